//! # Pipe Maze (2023, day 10)
//!
//! A field of pipes holds one closed loop through `S`, whose own shape is hidden. Part 1 asks how
//! far the loop gets from `S`, and part 2 how many tiles it encloses.
//!
//! Both answers come from one walk, which [`parse`] makes. `bends.rs` prepares the pipes so that the
//! walk in `walkers.rs` can take two tiles at a time with no branch. That gives the loop's length,
//! `rays.rs` gives its area, and Pick's theorem turns the two into the number of tiles inside.
//!
//! ```
//! let field = day10::parse("S--7\n|.F|\nL--J")?;
//! assert_eq!(day10::part1(&field)?, 5);
//! assert_eq!(day10::part2(&field)?, 2);
//! assert_eq!(field.main_loop()?.start_shape, 'F');
//! # Ok::<(), day10::Error>(())
//! ```

mod bends;
mod generate;
mod mistakes;
mod picture;
mod rays;
mod reference;
#[cfg(test)]
mod tests;
mod tiles;
mod trail;
mod trials;
mod walkers;

use std::fmt;
use std::str::FromStr;

use common::input::{InputError, Margins, Place, Sheet};
use common::{Direction, Grid, Point};

pub use generate::{SMALLEST_SIDE, USUAL_SIZE, generate};
use tiles::{ALPHABET, Tiles};
#[doc(hidden)]
pub use trials::TRIALS;

/// The field of pipes, and the loops through `S`.
#[derive(Clone, Debug)]
pub struct Field {
    tiles: Tiles,
    start: Point,
    loops: Vec<Loop>,
    margins: Margins,
}

/// The measures of a loop through `S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Loop {
    /// The pipe that `S` stands for.
    pub start_shape: char,
    /// The number of tiles on the loop, which is always even.
    pub length: u64,
    /// The area of the polygon through the middles of those tiles.
    pub area: u64,
}

impl Loop {
    /// The steps from `S` to the tile farthest along the loop.
    pub fn farthest(&self) -> u64 {
        self.length / 2
    }

    /// The tiles that it encloses, by Pick's theorem: `area = inside + length / 2 - 1`.
    pub fn inside(&self) -> u64 {
        self.area + 1 - self.length / 2
    }
}

/// Why a field has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a field with exactly one `S`.
    #[error(transparent)]
    Input(#[from] InputError),
    /// No pipe leads to `S`, which is at this place.
    #[error("there is no loop: no pipe joins S ({0})")]
    NoLoop(Place),
    /// Pipes lead away from `S`, but none comes back.
    #[error("the loop is broken: the pipe at {place} leads {heading} and joins nothing")]
    Broken {
        /// The last pipe of the longest trail from `S`.
        place: Place,
        /// The way that its loose end points.
        heading: Direction,
    },
    /// `S`, which is at this place, closes two loops.
    #[error("two loops pass through S ({0}), so its shape is ambiguous")]
    TwoLoops(Place),
}

impl Error {
    /// The place in the text that the error is about.
    pub fn place(&self) -> Place {
        match self {
            Self::Input(error) => error.place,
            Self::NoLoop(place) | Self::Broken { place, .. } | Self::TwoLoops(place) => *place,
        }
    }
}

impl Field {
    /// The one loop through `S`.
    ///
    /// # Errors
    /// If there is none, or there are two.
    pub fn main_loop(&self) -> Result<Loop, Error> {
        let start = self.margins.place(self.start);
        match self.loops[..] {
            [only] => Ok(only),
            [] => Err(match self.trails().iter().max_by_key(|trail| trail.length) {
                Some(trail) => {
                    Error::Broken { place: self.margins.place(trail.end), heading: trail.heading }
                }
                None => Error::NoLoop(start),
            }),
            _ => Err(Error::TwoLoops(start)),
        }
    }

    fn symbols(&self) -> Grid<u8> {
        Grid::from_fn(self.tiles.size, |tile| match self.tiles.pipe(tile) {
            Some(pipe) => pipe.symbol,
            None if tile == self.start => b'S',
            None => b'.',
        })
    }
}

impl FromStr for Field {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text)
    }
}

/// The puzzle as clean text.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.symbols().to_text(|&symbol| symbol))
    }
}

/// Reads a field, and walks its loop.
///
/// # Errors
/// If the text is not a rectangle of pipes with one `S`. A field with no loop still parses, so that
/// it can be drawn.
pub fn parse(text: &str) -> Result<Field, Error> {
    let sheet = Sheet::read(text, &ALPHABET)?;
    let start = sheet.only(b'S')?;
    let tiles = Tiles::new(&sheet, start);
    let loops = walkers::loops(&tiles, start);
    Ok(Field { tiles, start, loops, margins: sheet.margins })
}

/// The steps along the loop to the tile farthest from `S`.
///
/// # Errors
/// As [`Field::main_loop`].
pub fn part1(field: &Field) -> Result<u64, Error> {
    Ok(field.main_loop()?.farthest())
}

/// The tiles that the loop encloses.
///
/// # Errors
/// As [`Field::main_loop`].
pub fn part2(field: &Field) -> Result<u64, Error> {
    Ok(field.main_loop()?.inside())
}
