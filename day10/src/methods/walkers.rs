//! Two walkers leave `S` in opposite directions, and have measured the loop when they meet.
//!
//! ```text
//!   S - - 7    S . 1 .     The walkers land only on black tiles, by turns. Here the sixth leap
//!   | . . |    . . . 3     joins them at 5. A leap is one load of a bend and two additions,
//!   L - 7 |    2 . 4 .     with no branch to mispredict. The load has to wait for the one before,
//!   . . L J    . . . 5     which leaves time to move the second walker for nothing.
//! ```

use common::{Direction, Point, simd};
use fearless_simd::dispatch;

use crate::Loop;
use crate::methods::bends::Bends;
use crate::methods::rays;
use crate::methods::tiles::{PIPES, Pipe, Tiles};

/// Every loop through `start`, found by trying each pipe that `S` could be.
pub fn loops(tiles: &Tiles, start: Point) -> Vec<Loop> {
    let mut bends = dispatch!(simd::level(), simd => Bends::new(simd, tiles));
    bends.of_tile[tiles.index(start) / 2] = bends.dead_end;
    PIPES.into_iter().filter_map(|shape| walk(tiles, &bends, start, shape)).collect()
}

fn walk(tiles: &Tiles, bends: &Bends, start: Point, shape: Pipe) -> Option<Loop> {
    let one = Walker::set_out(tiles, start, shape.ends[0])?;
    let other = Walker::set_out(tiles, start, shape.ends[1])?;
    let mut visited = vec![0; bends.of_tile.len()];
    let leaps = 2 + meet(one, other, bends, &mut visited)?;
    visited[tiles.index(start) / 2] = shape.openings();
    let area = dispatch!(simd::level(), simd => {
        visited.iter_mut().zip(&tiles.black).for_each(|(visited, openings)| *visited &= openings);
        rays::area(simd, tiles, &visited)
    });
    Some(Loop { start_shape: char::from(shape.symbol), length: 2 * leaps, area })
}

/// The leaps that it takes the walkers to meet, unless one of them comes to a dead end.
// Inlined, its loop would have to share registers with the caller.
#[inline(never)]
fn meet(mut one: Walker, mut other: Walker, bends: &Bends, visited: &mut [u8]) -> Option<u64> {
    let visited = &mut visited[..bends.of_tile.len()];
    let mut leaps = 0;
    while one.at != other.at {
        one.advance(bends, visited)?;
        leaps += 1;
        if one.at != other.at {
            other.advance(bends, visited)?;
            leaps += 1;
        }
    }
    visited[one.at as usize] = u8::MAX;
    Some(leaps)
}

/// Its numbers are places among the black tiles.
struct Walker {
    at: isize,
    leap: isize,
}

impl Walker {
    /// Makes the first leap the slow way, as `S` has no bend.
    fn set_out(tiles: &Tiles, start: Point, heading: Direction) -> Option<Self> {
        let white = tiles.joined(start, heading)?;
        let black = tiles.joined(white, tiles.pipe(white)?.turn(heading)?)?;
        let [from, at] = [start, black].map(|tile| tiles.index(tile) as isize / 2);
        Some(Self { at, leap: at - from })
    }

    fn advance(&mut self, bends: &Bends, visited: &mut [u8]) -> Option<()> {
        let bend = isize::from(*bends.of_tile.get(self.at as usize)?);
        if bend == isize::from(bends.dead_end) {
            return None;
        }
        visited[self.at as usize] = u8::MAX;
        // In this order only one addition waits for the load.
        let next = self.at + self.leap + bend;
        *self = Self { at: next, leap: next - self.at };
        Some(())
    }
}
