//! The load after one tilt north, without moving a rock.
//!
//! A rock rolls as far as there are empty cells between it and the cube or edge above it, and each
//! cell that it rolls adds one to the load. So we go down the rows, counting that gap in each column:
//!
//! ```text
//!   cell   .  O  .  O  #  O  .  O        one column, from the top
//!   gap    1  1  2  2  0  0  1  1        the rocks gain 1 + 2 + 0 + 1
//! ```
//!
//! The gaps of 64 columns are kept in binary, one word for each digit, and count up all together.

use common::bits::BitGrid;
use common::simd;
use fearless_simd::dispatch;

/// What a tilt north adds to the load.
pub fn load_gained(cubes: &BitGrid, rocks: &BitGrid) -> u64 {
    let size = rocks.size();
    // There are no vectors here, but this lets `count_ones` be one instruction.
    dispatch!(simd::level(), _simd => {
        let mut gained = 0;
        for word in 0..size.width.div_ceil(64) {
            let mut digits = vec![0; size.height.ilog2() as usize + 1];
            for y in 0..size.height {
                let (rocks, cubes) = (rocks.row(y)[word], cubes.row(y)[word]);
                let mut carry = !rocks;
                for (place, digit) in digits.iter_mut().enumerate() {
                    (*digit, carry) = ((*digit ^ carry) & !cubes, *digit & carry);
                    gained += u64::from((*digit & rocks).count_ones()) << place;
                }
            }
        }
        gained
    })
}
