//! Rows of 128 cells, folded so that looking around is cheap.
//!
//! One vector holds two rows, as far from the top as from the bottom, and each row is split into
//! its even and its odd columns:
//!
//! ```text
//!   row 0   a b c d e f        pair 0   [ a c e | b d f | s u w | t v x ]
//!   row 1   g h i j k l        pair 1   [ g i k | h j l | m o q | n p r ]
//!   row 2   m n o p q r
//!   row 3   s t u v w x
//! ```
//!
//! Moving one column sideways then swaps neighbouring lanes, and no bit has to cross between words.
//!
//! Marked seats shine beams that pass over floor and stop at seats. A sweep from the outer pair to
//! the fold carries the beams of both halves inwards. There they change halves, and a sweep back
//! carries them on outwards. By then every cell has been reached from above and from below.

use common::Point;
use common::bits::{BitGrid, ones};
use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use crate::Sight;

pub const WIDTH: usize = 128;

/// Two rows of cells.
pub type Pair<S> = u64x4<S>;

/// Which cells of the room are folded.
#[derive(Clone, Copy)]
pub struct Fold {
    corner: Point,
    pairs: usize,
}

/// Where a cell is kept.
pub struct FoldedCell {
    pub pair: usize,
    pub lane: usize,
    pub bit: u64,
}

impl Fold {
    /// An odd height must end at the room's last row. It gets one more, of floor.
    pub fn new(corner: Point, height: usize) -> Self {
        Self { corner, pairs: height.div_ceil(2) }
    }

    #[inline(always)]
    pub fn cells<S: Simd>(self, simd: S, cells: &BitGrid) -> Vec<Pair<S>> {
        let word = |x, y| if y < cells.size().height { cells.window(Point { x, y }) } else { 0 };
        let mut pairs = Vec::with_capacity(self.pairs);
        for at in 0..self.pairs {
            let mut pair = Pair::splat(simd, 0);
            for x in [0, 64] {
                let [top, bottom] = self.rows(at).map(|y| word(self.corner.x + x, y));
                let half = Pair::simd_from(simd, [top, top >> 1, bottom, bottom >> 1]);
                pair |= even_bits(half) << (x as u32 / 2);
            }
            pairs.push(pair);
        }
        pairs
    }

    fn rows(self, pair: usize) -> [usize; 2] {
        [self.corner.y + pair, self.corner.y + 2 * self.pairs - 1 - pair]
    }

    #[inline]
    pub fn slot(self, cell: Point) -> FoldedCell {
        let (x, y) = (cell.x - self.corner.x, cell.y - self.corner.y);
        let lane = 2 * usize::from(y >= self.pairs) + x % 2;
        FoldedCell { pair: y.min(2 * self.pairs - 1 - y), lane, bit: 1 << (x / 2) }
    }

    /// Adds the cells of one pair to `list`.
    pub fn list(self, pair: usize, lanes: [u64; 4], list: &mut Vec<Point>) {
        for place in ones(&lanes) {
            let (lane, bit) = (place / 64, place % 64);
            let x = self.corner.x + 2 * bit + lane % 2;
            list.push(Point { x, y: self.rows(pair)[lane / 2] });
        }
    }
}

/// Packs bits 0, 2, 4, ... of each lane into its low half.
#[inline(always)]
fn even_bits<S: Simd>(mut bits: Pair<S>) -> Pair<S> {
    for gap in [1, 2, 4, 8, 16] {
        let alternate_groups = u64::MAX / ((1 << gap) + 1);
        bits &= alternate_groups;
        bits |= bits >> gap;
    }
    bits & u64::from(u32::MAX)
}

#[derive(Clone, Copy)]
enum Sideways {
    East,
    West,
}

impl Sideways {
    /// Moves every cell one column.
    #[inline(always)]
    fn step<S: Simd>(self, cells: Pair<S>) -> Pair<S> {
        let swapped = cells.slide_within_blocks::<1>(cells);
        match self {
            Self::East => swapped << Pair::simd_from(cells.token(), [1, 0, 1, 0]),
            Self::West => swapped >> Pair::simd_from(cells.token(), [0, 1, 0, 1]),
        }
    }
}

/// The three beams that travel from one row to the next.
#[derive(Clone, Copy)]
struct Beams<S: Simd>([Pair<S>; 3]);

impl<S: Simd> Beams<S> {
    #[inline(always)]
    fn pass(self, marked: Pair<S>, floor: Pair<S>) -> Self {
        let [west, straight, east] = self.0;
        Self([
            Sideways::West.step(marked | west & floor),
            marked | straight & floor,
            Sideways::East.step(marked | east & floor),
        ])
    }

    #[inline(always)]
    fn cross_the_fold(mut self) -> Self {
        for beam in &mut self.0 {
            *beam = beam.rotate_elements_left::<2>();
        }
        self
    }
}

/// Enough to cross a whole row.
const MAX_LEAPS: usize = 6;

/// What a beam meets in one pair of rows.
#[derive(Clone, Copy)]
struct Ground<S: Simd> {
    /// The cells that can be seen across.
    floor: Pair<S>,
    /// Those where a beam going east can come from two columns back.
    eastwards: Pair<S>,
    /// The same going west, from 2, 4, 8, ... columns back.
    westwards: [Pair<S>; MAX_LEAPS],
    /// How many of those it takes to cross the longest stretch of floor between two seats.
    leaps: usize,
}

impl<S: Simd> Ground<S> {
    #[inline(always)]
    fn new(seats: Pair<S>) -> Self {
        let floor = !seats;
        let mut westwards = [floor & Sideways::West.step(floor); MAX_LEAPS];
        for leap in 1..MAX_LEAPS {
            westwards[leap] = westwards[leap - 1] & westwards[leap - 1] >> (1_u32 << (leap - 1));
        }
        let mut ground = Self {
            floor,
            eastwards: floor & Sideways::East.step(floor),
            westwards,
            leaps: MAX_LEAPS,
        };
        let in_sight = ground.west(seats) & seats;
        ground.leaps = 0;
        while (ground.west(seats) & seats).simd_ne(in_sight).any_true() {
            ground.leaps += 1;
        }
        ground
    }

    /// The cells that beams reach going east. Two columns are one bit of a lane, so a carry runs
    /// along the floor as a beam does, and flips each bit that it enters.
    #[inline(always)]
    fn east(&self, marked: Pair<S>) -> Pair<S> {
        let lit = marked | Sideways::East.step(marked) & self.floor;
        let entries = (lit << 1) & self.eastwards;
        Sideways::East.step(lit | entries | self.eastwards & !(self.eastwards + entries))
    }

    /// No carry runs west, so there a beam doubles its range with each leap.
    #[inline(always)]
    fn west(&self, marked: Pair<S>) -> Pair<S> {
        let mut lit = marked | Sideways::West.step(marked) & self.floor;
        for leap in 0..MAX_LEAPS {
            if leap == self.leaps {
                break;
            }
            lit |= lit >> (1_u32 << leap) & self.westwards[leap];
        }
        Sideways::West.step(lit)
    }
}

/// The lines of sight within some folded rows.
pub struct Sightlines<S: Simd> {
    /// Empty where nobody looks across the floor.
    grounds: Vec<Ground<S>>,
    /// Scratch space: the beams that reached each pair on the way in.
    inward: Vec<Beams<S>>,
}

impl<S: Simd> Sightlines<S> {
    #[inline(always)]
    pub fn new(seats: &[Pair<S>], sight: Sight) -> Self {
        let inward = vec![Beams([seats[0]; 3]); seats.len()];
        let mut grounds = Vec::new();
        if sight == Sight::FirstSeat {
            grounds.reserve_exact(seats.len());
            for &seats in seats {
                grounds.push(Ground::new(seats));
            }
        }
        Self { grounds, inward }
    }

    /// Calls `visit(pair, seen)` for each of `pairs`, which are the last ones before the fold. For
    /// each direction, `seen` has the cells whose neighbour that way is `marked`.
    #[inline(always)]
    pub fn look<const ACROSS_FLOOR: bool, P>(
        &mut self,
        pairs: &mut [P],
        marked: impl Fn(&P) -> Pair<S>,
        mut visit: impl FnMut(&mut P, [Pair<S>; 8]),
    ) {
        let none = Pair::splat(self.inward[0].0[0].token(), 0);
        let first = self.inward.len() - pairs.len();
        let grounds = if ACROSS_FLOOR { &self.grounds[first..][..pairs.len()] } else { &[] };
        let inward = &mut self.inward[..pairs.len()];
        let floor = |at: usize| if ACROSS_FLOOR { grounds[at].floor } else { none };
        let mut beams = Beams([none; 3]);
        for at in 0..pairs.len() {
            inward[at] = beams;
            beams = beams.pass(marked(&pairs[at]), floor(at));
        }
        beams = beams.cross_the_fold();
        for at in (0..pairs.len()).rev() {
            let marked = marked(&pairs[at]);
            let [east, west] = if ACROSS_FLOOR {
                [grounds[at].east(marked), grounds[at].west(marked)]
            } else {
                [Sideways::East.step(marked), Sideways::West.step(marked)]
            };
            let (Beams(one), Beams(other)) = (inward[at], beams);
            let seen = [one[0], one[1], one[2], other[0], other[1], other[2], east, west];
            visit(&mut pairs[at], seen);
            beams = beams.pass(marked, floor(at));
        }
    }
}
