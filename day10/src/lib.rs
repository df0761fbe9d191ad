//! # Pipe Maze (2023, day 10)
//!
//! A field of pipes holds one closed loop through `S`, whose own shape is hidden. All other pipes
//! are junk. Part 1 asks how far the loop gets from `S`, and part 2 how many tiles it encloses.
//!
//! ## The insight
//!
//! Follow the pipes until you are back at `S`. The farthest tile is half way round.
//!
//! For part 2, wipe the junk and give `S` its real shape. Then walk along each row from the left.
//! You start outside, and every time you cross the loop you change sides. Imagine walking just
//! under the top edge of the tiles: there you cross only the pipes that reach north, `|`, `L` and `J`.
//!
//! ```text
//! F - - - - - - 7
//! | . F - 7 . . |
//! | . | . L - 7 |      this row:   | . | . L - 7 |
//! L - J . . . L J      crossings:  1 1 2 2 3 3 3 4
//! ```
//!
//! An odd count means inside. So the first `.` of that row is inside, and the second is not.
//! `L-7` comes to one crossing, and `L-J`, which turns back, would come to two.
//!
//! ## The usual traps
//!
//! - `S` is a pipe too. If it reaches north and you skip it, the rest of its row is inside out.
//! - Junk inside the loop counts as enclosed, and junk is never a crossing.
//! - A flood from the border cannot squeeze between two pipes that touch, but the outside does.
//! - In Python, index -1 is the far side of the grid, and a recursive walk runs out of stack.
//!
//! ## Using it
//!
//! ```
//! let field = day10::parse("S--7\n|.F|\nL--J")?;
//! assert_eq!(day10::part1(&field)?, 5);
//! assert_eq!(day10::part2(&field)?, 2);
//! assert_eq!(field.main_loop()?.start_shape, 'F');
//! # Ok::<(), day10::Error>(())
//! ```
//!
//! ## Reading on
//!
//! `reference.rs` is the solver above, written plainly. The fast one is in `methods/`, and [`parse`]
//! runs it: `bends.rs` prepares the pipes so that `walkers.rs` can take two tiles at a time, which
//! gives the loop's length. `rays.rs` gives its area, and Pick's theorem turns the two into the
//! number of tiles inside. `help/` has nothing to do with solving.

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

use common::input::{InputError, Margins, Place, Sheet};
use common::{Direction, Grid, Point};

pub use generate::{SMALLEST_SIDE, USUAL_SIZE, generate};
use methods::tiles::{ALPHABET, Tiles};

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

common::text_conversions!(Field, |field| field.symbols().text());

/// Reads a field, and walks its loop.
///
/// # Errors
/// If the text is not a rectangle of pipes with one `S`. A field with no loop still parses, so that
/// it can be drawn.
pub fn parse(text: &str) -> Result<Field, Error> {
    let sheet = Sheet::read(text, &ALPHABET)?;
    let start = sheet.only(b'S')?;
    let tiles = Tiles::new(&sheet, start);
    let loops = methods::walkers::loops(&tiles, start);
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
