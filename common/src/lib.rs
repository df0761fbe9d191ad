//! What the day crates share: grids, [reading](input) them from text, [searching](search) them, and
//! [pictures](picture).
//!
//! ```
//! use common::input::{Alphabet, Sheet};
//! use common::{Point, search};
//!
//! const MAZE: Alphabet = Alphabet::new(b".#S", "a maze of . # and one S");
//! let sheet = Sheet::read("S#.\n...", &MAZE)?;
//! let maze = sheet.to_grid();
//! let steps = search::distances(maze.size(), [sheet.only(b'S')?], |cell| maze[cell] != b'#');
//! assert_eq!(steps[Point { x: 2, y: 0 }], Some(4));
//! # Ok::<(), common::input::InputError>(())
//! ```
//!
//! What these pages leave out is the day crates' own tools, which may change in any release.

mod geometry;
mod grid;
pub mod input;
pub mod picture;
pub mod progress;
pub mod search;

#[doc(hidden)]
pub mod bits;
#[doc(hidden)]
pub mod mistake;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod simd;
#[doc(hidden)]
pub mod trial;

pub use geometry::{Direction, MAX_SIDE, Point, Size, SizeError};
pub use grid::Grid;
