//! # Parabolic Reflector Dish (2023, day 14)
//!
//! Tilting a dish rolls its round rocks until they meet a cube, a rock or the rim. Part 1 asks for
//! their load after a tilt north, and part 2 after a billion cycles of north, west, south and east.
//!
//! `rolls.rs` answers part 1. For part 2, one cycle differs from the last in only a few cells, and
//! `changes.rs` computes only those. `regions.rs` watches the changes until it can prove how each
//! part of the dish repeats.
//!
//! ```
//! let dish = day14::parse(".#.\nO..\n.OO")?;
//! assert_eq!(day14::part1(&dish)?, 8);
//! assert_eq!(dish.load_after(0)?, 4);
//! assert_eq!(day14::part2(&dish)?, 3);
//! # Ok::<(), day14::Error>(())
//! ```

mod changes;
mod generate;
mod mistakes;
mod picture;
mod reference;
mod regions;
mod rhythm;
mod rolls;
mod runs;
mod spin;
#[cfg(test)]
mod tests;
mod trials;

use std::fmt;
use std::str::FromStr;

use common::Grid;
use common::bits::BitGrid;
use common::input::{Alphabet, InputError, Place, Sheet};

pub use generate::{SMALLEST_SIDE, USUAL_SIZE, generate};
pub use rhythm::Rhythm;
#[doc(hidden)]
pub use spin::Spin;
#[doc(hidden)]
pub use trials::TRIALS;

/// How many cycles part 2 asks for.
pub const CYCLES: u64 = 1_000_000_000;

const ALPHABET: Alphabet = Alphabet::new(b".O#", "a dish of O # and .");

/// The dish before any tilt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dish {
    cubes: BitGrid,
    rocks: BitGrid,
}

/// Why a dish has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a dish.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The work limit was reached before the dish was seen to repeat.
    #[error("no repeat was found within the work limit, which allows {cycles} cycles of this dish")]
    WorkLimit {
        /// The cycles that were played. Any count up to this has an answer.
        cycles: u64,
    },
}

impl Error {
    /// The place in the text that the error is about, if it is about one.
    pub fn place(&self) -> Option<Place> {
        match self {
            Self::Input(error) => Some(error.place),
            _ => None,
        }
    }
}

impl Dish {
    /// The load after `cycles` cycles of north, west, south and east.
    ///
    /// # Errors
    /// If the work limit is reached before that cycle, and before a repeat.
    pub fn load_after(&self, cycles: u64) -> Result<u64, Error> {
        if cycles == 0 { Ok(load(&self.rocks)) } else { self.spin().load_after(cycles) }
    }

    fn symbols(&self) -> Grid<u8> {
        self.symbols_with(&self.rocks)
    }

    fn symbols_with(&self, rocks: &BitGrid) -> Grid<u8> {
        Grid::from_fn(rocks.size(), |at| match (rocks.contains(at), self.cubes.contains(at)) {
            (true, _) => b'O',
            (_, true) => b'#',
            _ => b'.',
        })
    }
}

fn load(rocks: &BitGrid) -> u64 {
    let height = rocks.size().height;
    (0..height).map(|y| rocks.count_in_row(y) * (height - y) as u64).sum()
}

impl FromStr for Dish {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text)
    }
}

/// The puzzle as clean text.
impl fmt::Display for Dish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.symbols().to_text(|&symbol| symbol))
    }
}

/// Reads a dish.
///
/// # Errors
/// If the text is not a rectangle of `O`, `#` and `.`.
pub fn parse(text: &str) -> Result<Dish, Error> {
    let sheet = Sheet::read(text, &ALPHABET)?;
    Ok(Dish { cubes: sheet.cells_of(b'#'), rocks: sheet.cells_of(b'O') })
}

/// The load after a tilt north.
///
/// # Errors
/// None. It returns a `Result` so that every day's parts look alike.
pub fn part1(dish: &Dish) -> Result<u64, Error> {
    Ok(load(&dish.rocks) + rolls::load_gained(dish))
}

/// The load after a billion cycles.
///
/// # Errors
/// As [`Dish::load_after`].
pub fn part2(dish: &Dish) -> Result<u64, Error> {
    dish.load_after(CYCLES)
}
