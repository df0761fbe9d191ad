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

use crate::methods::tiles::{Tiles, side};

/// `on_loop` has the openings of the loop's black tiles, and none for other tiles.
#[inline(always)]
pub fn area<S: Simd>(simd: S, tiles: &Tiles, on_loop: &[u8]) -> u64 {
    let Size { width, height } = tiles.size;
    let lanes = S::u8s::LEN;
    let mut area = 0;
    // A colour holds every second tile, so a vector has the even or the odd rays of some columns.
    for x in (0..2).flat_map(|parity| (parity..width).step_by(2 * lanes)) {
        let rays = u64::MAX >> (64 - (width - x).div_ceil(2).min(lanes));
        // The black end is on the ray's left in one row, and on its right in the next.
        let left = tiles.index(Point { x, y: 0 });
        let [upper, lower] = [left, left + tiles.pitch].map(|left| {
            (&on_loop[left.div_ceil(2)..], S::u8s::splat(simd, side([East, West][left % 2])))
        });
        let mut inside = 0;
        // With an odd height the last row is margin, where no ray is inside.
        for pair in 0..height.div_ceil(2) {
            for (row, crossing) in [upper, lower] {
                let black = S::u8s::from_slice(simd, &row[pair * tiles.pitch..][..lanes]);
                inside ^= (black & crossing).simd_eq(crossing).to_bitmask();
                area += u64::from((inside & rays).count_ones());
            }
        }
    }
    area
}
