//! Random fields like the real ones.
//!
//! The loop is the shore of an island that grows in the squares *between* the tiles. A square is
//! added only where the island keeps one shore that never touches itself.

use common::Direction::{East, North, South, West};
use common::random::Random;
use common::{Direction, Grid, Point, Size, SizeError, progress};

use crate::methods::tiles::{PIPES, Pipe, side};

/// The size of real inputs.
pub const USUAL_SIZE: Size = Size::square(140);

/// The shortest side that [`generate`] takes.
pub const SMALLEST_SIDE: usize = 3;

/// A field with one loop, and junk everywhere else. The same arguments always give the same text.
///
/// As in real inputs, `S` is not on the edge and exactly two pipes join it. Its shape, its place on
/// the loop and the junk beside it vary.
///
/// # Errors
/// If a side is too short or too long.
pub fn generate(seed: u64, size: Size) -> Result<String, SizeError> {
    size.check_sides(SMALLEST_SIDE)?;
    let mut random = Random::new(seed);
    loop {
        let island = Island::grow(size, &mut random);
        let shore = Grid::from_fn(size, |tile| Pipe::with_openings(island.shore_at(tile)));
        let may_start = |&tile: &Point| !size.is_on_edge(tile) && shore[tile].is_some();
        let starts: Vec<Point> = size.points().filter(may_start).collect();
        if starts.is_empty() {
            continue;
        }
        let start = random.pick(&starts);
        let field = Grid::from_fn(size, |tile| match shore[tile] {
            Some(_) if tile == start => b'S',
            Some(pipe) => pipe.symbol,
            None => junk(&mut random, |end| size.step(tile, end) == Some(start)),
        });
        return Ok(field.text());
    }
}

fn junk(random: &mut Random, leads_to_start: impl Fn(Direction) -> bool) -> u8 {
    let pipe = random.pick(&PIPES);
    if random.percent(10) || pipe.ends.into_iter().any(leads_to_start) { b'.' } else { pipe.symbol }
}

/// Square `(x, y)` has tile `(x, y)` at its bottom right corner. The outermost squares stay sea.
struct Island(Grid<bool>);

impl Island {
    fn grow(field: Size, random: &mut Random) -> Self {
        let size = Size { width: field.width + 1, height: field.height + 1 };
        // How far a square is from the middle, squared, as a percentage of the way to the edge.
        let remoteness = |square: Point| {
            let along = |at: usize, side: usize| ((2 * at).abs_diff(side) * 100 / side).pow(2);
            (along(square.x, field.width) + along(square.y, field.height)) / 100
        };
        let may_be_land = |square: Point| {
            let on_field =
                (1..field.width).contains(&square.x) && (1..field.height).contains(&square.y);
            on_field && remoteness(square) <= 88
        };
        // A small island needs more plump parts than a large one, to enclose anything at all.
        let plumpness = 1 + 150 / field.width.max(field.height);

        let mut island = Self(Grid::from_fn(size, |_| false));
        let first = Point { x: field.width / 2, y: field.height / 2 };
        island.0[first] = true;
        let around = |square| size.neighbours(square);
        let mut coast: Vec<Point> = around(first).collect();
        let mut land = 1;
        while !coast.is_empty() {
            let square = coast.swap_remove(random.below(coast.len()));
            if island.0[square] || !may_be_land(square) || !island.keeps_one_shore(square) {
                continue;
            }
            let is_thin = around(square).filter(|&next| island.0[next]).count() == 1;
            let in_heartland = remoteness(square) < 2;
            if in_heartland || random.percent(if is_thin { 97 } else { plumpness }) {
                island.0[square] = true;
                coast.extend(around(square));
                land += 1;
                if land % 4096 == 0 {
                    progress::report("squares", land, None);
                }
            }
        }
        island
    }

    /// True if the land among the eight squares around `square` is one unbroken arc.
    fn keeps_one_shore(&self, square: Point) -> bool {
        let ring = [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1]]
            .map(|[dx, dy]| self.0[Point { x: square.x + dx - 1, y: square.y + dy - 1 }]);
        (0..8).filter(|&at| ring[at] != ring[(at + 1) % 8]).count() == 2
    }

    /// The sides of `tile` that the shore runs through.
    fn shore_at(&self, tile: Point) -> u8 {
        let land = |dx, dy| self.0[Point { x: tile.x + dx, y: tile.y + dy }];
        let between = |one: bool, other: bool, way| u8::from(one != other) * side(way);
        between(land(0, 0), land(1, 0), North)
            | between(land(1, 0), land(1, 1), East)
            | between(land(0, 1), land(1, 1), South)
            | between(land(0, 0), land(0, 1), West)
    }
}
