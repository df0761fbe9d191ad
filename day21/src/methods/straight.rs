//! Any garden with a rock-free row and a rock-free column. `winding.rs` would give the same counts,
//! but here the roads need no finding, and the map can be searched block by block.
//!
//! These roads cut the endless map into equal blocks. No shortest walk needs to leave a rectangle of
//! roads that holds both its ends, since following the road is never longer. So there are three
//! kinds of block:
//!
//! ```text
//!   q q | a | q q      H  home, with S in it: searched once.
//!   q q | a | q q      q  off the axes: every walk may as well enter by the corner nearest home,
//!   ----+---+----         so one search serves a whole quadrant.
//!   a a | H | a a      a  on an axis: searched from the distances along the road that it is entered
//!   ----+---+----         by. Once a block hands on the distances that it was given, plus its own
//!   q q | a | q q         length, so does every block after it.
//! ```
//!
//! Why the corner? The corner of home lies on two roads, and a walk into that quadrant crosses both.
//! From where it first meets one of them to where it last leaves the other, it can go along the two
//! instead, through the corner. That never turns back, so it is no longer. The same holds at the
//! corner of each block farther out.
//!
//! The blocks on an axis must repeat in the end. Take each distance that a block hands on, less the
//! distance of the corner where the road along the axis leaves it. From block to block that can only
//! rise, because no walk gains on a straight road. It also has a ceiling, because one can always walk
//! to the corner and then up the crossing road. Whole numbers that rise under a ceiling stop changing.

use common::Direction::{self, East, North, South, West};
use common::bits::BitGrid;
use common::{Point, Size};

use crate::methods::flood::{Flood, Patch};
use crate::methods::tally::{Copies, Tally};
use crate::methods::work::Work;
use crate::{Error, Garden};

const UNREACHED: u64 = u64::MAX;

/// The endless map, cut into blocks by its straight roads.
pub struct Blocks {
    /// A block with all four of its roads, not yet flooded.
    block: Flood,
    /// Its cells on those roads.
    on_roads: BitGrid,
    /// From one road to the next. A block owns its north and west roads, but not the other two.
    size: Size,
    start: Point,
}

/// A plot where a search enters a block, and how far that is from `S`.
struct Entrance {
    plot: Point,
    distance: u64,
}

/// What one search of a block found.
struct Searched {
    /// The distance of `rings[0]`.
    nearest: u64,
    /// How many of the block's own plots lie at each distance.
    rings: Vec<i32>,
    /// The distances along the road on each side, from the north or the west.
    sides: [Vec<u64>; 4],
}

impl Searched {
    fn side(&self, side: Direction) -> &[u64] {
        &self.sides[side as usize]
    }

    fn add_to(&self, tally: &mut Tally, copies: Copies) {
        tally.add(copies, self.nearest, self.rings.iter().copied());
    }
}

impl Blocks {
    pub fn find(garden: &Garden) -> Option<Self> {
        let size = garden.size();
        let top = (0..size.height).find(|&y| garden.rocks.is_row_empty(y))? as isize;
        let left = (0..size.width).find(|&x| garden.rocks.is_column_empty(x))? as isize;
        let with_roads = Size { width: size.width + 1, height: size.height + 1 };
        let block = Flood::new(garden, Patch { left, top, size: with_roads });
        let start = garden.wrap(garden.start.x as isize - left, garden.start.y as isize - top);
        let across = (0..=size.width).flat_map(|x| [0, size.height].map(|y| Point { x, y }));
        let down = (1..size.height).flat_map(|y| [0, size.width].map(|x| Point { x, y }));
        let on_roads = block.frame(across.chain(down));
        Some(Self { block, on_roads, size, start })
    }

    /// The distances of all plots, or at least of all that are within `horizon`.
    pub fn survey(&self, horizon: u64, work: &Work) -> Result<Tally, Error> {
        let mut home = self.search(vec![Entrance { plot: self.start, distance: 0 }]);
        let mut tally = Tally::default();
        tally.add(Copies::None, 0, std::mem::take(&mut home.rings));
        if home.side(North)[0] == UNREACHED {
            return Ok(tally);
        }
        let lengths = [self.size.width as u64, self.size.height as u64];
        for side in [North, South] {
            for x in [0, self.size.width] {
                let corner = self.on_side(side.opposite(), self.size.width - x);
                let block =
                    self.search(vec![Entrance { plot: corner, distance: home.side(side)[x] }]);
                block.add_to(&mut tally, Copies::Cone(lengths));
            }
        }
        for heading in Direction::ALL {
            let length = lengths[usize::from(heading.dx() == 0)];
            let mut road = home.side(heading).to_vec();
            loop {
                if road.iter().all(|&distance| distance > horizon) {
                    tally.is_cut_short = true;
                    break;
                }
                work.spend(self.size.area())?;
                let way_in = heading.opposite();
                let entry = |(at, &distance)| Entrance { plot: self.on_side(way_in, at), distance };
                let block = self.search(road.iter().enumerate().map(entry).collect());
                if block.side(heading).iter().zip(&road).all(|(&out, &into)| out == into + length) {
                    block.add_to(&mut tally, Copies::Line(length));
                    break;
                }
                block.add_to(&mut tally, Copies::None);
                road = block.side(heading).to_vec();
            }
        }
        Ok(tally)
    }

    /// The cell `along` cells down the road on one side of a block.
    fn on_side(&self, side: Direction, along: usize) -> Point {
        match side {
            North => Point { x: along, y: 0 },
            South => Point { x: along, y: self.size.height },
            West => Point { x: 0, y: along },
            East => Point { x: self.size.width, y: along },
        }
    }

    fn search(&self, mut entries: Vec<Entrance>) -> Searched {
        let Size { width, height } = self.size;
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.distance));
        let nearest = entries.last().map_or(0, |entry| entry.distance);
        let mut sides = [width, height, width, height].map(|length| vec![UNREACHED; length + 1]);
        let mut flood = self.block.clone();
        let mut rings = Vec::new();
        for distance in nearest.. {
            while let Some(entry) = entries.pop_if(|entry| entry.distance == distance) {
                flood.pour(entry.plot);
            }
            if flood.ring().len() == 0 {
                break;
            }
            let mut own = flood.ring().len() as i32;
            for plot in flood.ring_among(&self.on_roads) {
                own -= i32::from(plot.x == width || plot.y == height);
                for (side, along) in
                    [(North, plot.x), (East, plot.y), (South, plot.x), (West, plot.y)]
                {
                    if plot == self.on_side(side, along) {
                        sides[side as usize][along] = distance;
                    }
                }
            }
            rings.push(own);
            flood.spread();
        }
        Searched { nearest, rings, sides }
    }
}
