//! # Seating System (2020, day 11)
//!
//! Round after round, an empty seat (`L`) fills if it has no taken neighbour, and a taken one (`#`)
//! empties if it has too many. Both parts count the taken seats once nothing changes. In part 1 the
//! neighbours are the eight cells around, and four are too many. In part 2 they are the first seat
//! in each of the eight directions, and it takes five.
//!
//! ## The insight
//!
//! Everyone moves at once, so each round is read from the old grid and written to a new one. Playing
//! rounds until two grids are equal solves both parts. Here is part 1:
//!
//! ```text
//!   start        round 1      round 2      round 3
//!   L L L L L    # # # # #    # L L L #    # L # L #
//!   L L L L L    # # # # #    L L L L L    L L # L L
//!   L L L L L    # # # # #    # L L L #    # L # L #
//! ```
//!
//! A corner has only three neighbours, so it stays taken for good, and the seats beside it can
//! never fill again. The room settles like this from the outside in, while the middle blinks.
//!
//! ## The usual traps
//!
//! - `new = old[:]` copies the list of rows, but not the rows. The round then reads its own changes.
//! - In Python, index -1 is the far side of the room, and raises no `IndexError`.
//! - In part 2 an empty seat blocks the view, and the limit is five.
//! - The example is square and real inputs are not, so swapped bounds pass the example.
//!
//! ## Using it
//!
//! ```
//! use day11::Rules;
//!
//! let layout = day11::parse("LLL\nLLL\nLLL")?;
//! assert_eq!(day11::part1(&layout)?, 4);
//! assert_eq!(layout.taken_once_settled(Rules { tolerance: 6, ..Rules::PART1 })?, 8);
//! # Ok::<(), day11::Error>(())
//! ```
//!
//! ## Reading on
//!
//! `reference.rs` plays the rounds plainly. In `methods/`, `peeling.rs` settles an empty room from the
//! outside in, 256 cells at a time, and `ripples.rs` takes any other start. `help/` has nothing to do
//! with solving.

mod film;
mod generate;
#[cfg(feature = "help")]
#[doc(hidden)]
pub mod help;
mod methods;
#[allow(dead_code, reason = "only the tests and `help` need all of the plain solver")]
mod reference;
#[cfg(test)]
mod tests;

use common::bits::BitGrid;
use common::input::{Alphabet, InputError, Place, Sheet};
use common::{Grid, Point};

pub use generate::{SMALLEST_SIDE, USUAL_SIZE, generate};
use methods::ripples::Ripples;

const ALPHABET: Alphabet = Alphabet::new(b".L#", "a seat layout of L . and #");

/// The waiting area before the first round.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    empty: BitGrid,
    taken: BitGrid,
}

/// How people choose their seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Which seats count as neighbours.
    pub sight: Sight,
    /// A seat empties when at least this many of its neighbours are taken.
    pub tolerance: u32,
}

impl Rules {
    /// The rules of part 1.
    pub const PART1: Self = Self { sight: Sight::Adjacent, tolerance: 4 };
    /// The rules of part 2.
    pub const PART2: Self = Self { sight: Sight::FirstSeat, tolerance: 5 };
}

/// How far people look, in each of the eight directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sight {
    /// To the next cell.
    Adjacent,
    /// Across any floor, to the first seat.
    FirstSeat,
}

/// Where the rounds lead. They either stop or alternate between two states.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fate {
    /// The rounds before the first state that comes back.
    pub rounds: u64,
    /// The seats that are taken in that state.
    pub taken: u64,
    /// The seats that change in every round from then on. There are none if the layout settles.
    pub blinking: Vec<Point>,
}

/// Why a layout has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a seat layout.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The layout alternates between two states.
    #[error(
        "the layout never settles: after round {rounds}, {blinking} of its seats blink for ever"
    )]
    NeverSettles {
        /// The rounds before it starts to alternate.
        rounds: u64,
        /// How many seats change in every round.
        blinking: usize,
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

impl Layout {
    /// The taken seats once nothing changes.
    ///
    /// # Errors
    /// If the layout never settles.
    pub fn taken_once_settled(&self, rules: Rules) -> Result<u64, Error> {
        self.fate(rules).taken_once_settled()
    }

    /// Whether and when the layout settles.
    pub fn fate(&self, rules: Rules) -> Fate {
        methods::peeling::fate(self, rules).unwrap_or_else(|| {
            let mut ripples = Ripples::new(self, rules);
            while ripples.play_round(|_| {}) {}
            ripples.fate()
        })
    }

    fn symbols(&self) -> Grid<u8> {
        Grid::from_fn(self.empty.size(), |at| match self.empty.contains(at) {
            true => b'L',
            false if self.taken.contains(at) => b'#',
            false => b'.',
        })
    }
}

impl Fate {
    /// The taken seats once nothing changes.
    ///
    /// # Errors
    /// If the layout never settles.
    pub fn taken_once_settled(&self) -> Result<u64, Error> {
        match self.blinking.len() {
            0 => Ok(self.taken),
            blinking => Err(Error::NeverSettles { rounds: self.rounds, blinking }),
        }
    }
}

common::text_conversions!(Layout, |layout| layout.symbols().text());

/// Reads a seat layout.
///
/// # Errors
/// If the text is not a rectangle of `L`, `.` and `#`.
pub fn parse(text: &str) -> Result<Layout, Error> {
    let sheet = Sheet::read(text, &ALPHABET)?;
    Ok(Layout { empty: sheet.cells_of(b'L'), taken: sheet.cells_of(b'#') })
}

/// The taken seats once settled, when people mind four adjacent neighbours.
///
/// # Errors
/// If the layout never settles.
pub fn part1(layout: &Layout) -> Result<u64, Error> {
    layout.taken_once_settled(Rules::PART1)
}

/// The taken seats once settled, when people mind five neighbours in sight.
///
/// # Errors
/// If the layout never settles.
pub fn part2(layout: &Layout) -> Result<u64, Error> {
    layout.taken_once_settled(Rules::PART2)
}
