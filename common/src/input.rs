//! Reading puzzle text, and saying where it is wrong.

mod alphabet;
mod error;
mod lines;
mod number;
mod sheet;
mod tidy;

pub use error::{InputError, Place, Problem};
#[doc(hidden)]
pub use {alphabet::Alphabet, number::read_number, sheet::Sheet, tidy::Margins};
