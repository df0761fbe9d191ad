//! The area of a loop, by casting rays down between the columns, a vector at a time.
//!
//! ```text
//!    ↓ ↓ ↓          A ray passes from outside to inside, or back, wherever the loop runs from
//!   F-7 F-7         one column to the next. Each row that it spends inside is one square of area.
//!   |1|0|1|
//!   | L-J |         Every such piece of the loop has one black end, so the black tiles that the
//!   |1 1 1|         walkers visited are all that the rays need.
//!   L-----J
//! ```

use common::Direction::{East, West};
use common::{Point, Size};
use fearless_simd::prelude::*;

use crate::tiles::{Tiles, side};

/// `visited` masks each black tile's openings down to those that are on the loop.
#[inline(always)]
pub fn area<S: Simd>(simd: S, tiles: &Tiles, visited: &[u8]) -> u64 {
    let (Size { width, height }, lanes) = (tiles.size, S::u8s::LEN);
    let visited = &visited[..tiles.black.len()];
    let mut area = 0;
    // A colour holds every second tile, so a vector has the even or the odd rays of some columns.
    for x in (0..width).filter(|x| x % (2 * lanes) < 2) {
        let rays = u64::MAX >> (64 - (width - x).div_ceil(2).min(lanes));
        // The black end is on the ray's left in one row, and on its right in the next.
        let mut left = tiles.index(Point { x, y: 0 });
        let mut crossing = S::u8s::splat(simd, side([East, West][left % 2]));
        let mut inside = 0;
        for _ in 0..height {
            let black = left.div_ceil(2)..left.div_ceil(2) + lanes;
            let on_loop = S::u8s::from_slice(simd, &tiles.black[black.clone()])
                & S::u8s::from_slice(simd, &visited[black]);
            inside ^= (on_loop & crossing).simd_eq(crossing).to_bitmask() & rays;
            area += u64::from(inside.count_ones());
            left += tiles.pitch;
            crossing ^= side(East) | side(West);
        }
    }
    area
}
