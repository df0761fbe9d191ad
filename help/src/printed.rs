//! Reading what a solver printed, and showing it again safely.

mod line;
mod number;
mod printable;

pub use line::{Numeral, numerals, pattern, without_colours, without_timings};
pub use number::Number;
pub use printable::{CUT, printable, shorten};
