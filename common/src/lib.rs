//! What the day crates share: grids, reading them from text, breadth-first search, and pictures.
//!
//! The documented items are those that appear in a day's public functions. The hidden modules are
//! the day crates' own tools, and not for other programs.

mod geometry;
mod grid;
pub mod input;
pub mod picture;
pub mod progress;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[doc(hidden)]
pub mod bits;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod simd;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;

pub use geometry::{Direction, Point, Size, SizeError};
pub use grid::Grid;

/// The most cells that a grid or a picture may have on a side.
pub const MAX_SIDE: usize = 4096;

/// The greatest common divisor.
#[doc(hidden)]
pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
