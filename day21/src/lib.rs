//! # Step Counter (2023, day 21)
//!
//! On how many plots can a walk of exactly N steps end? Part 1 walks 64 steps inside the map, and
//! part 2 walks 26,501,365 on the map repeated for ever.
//!
//! A walk can waste steps in pairs by going back and forth. So it can end on a plot if the plot's
//! distance is at most N, and is odd or even as N is. Each [`Method`] counts such plots:
//!
//! | file | applies to |
//! |---|---|
//! | `detours.rs` | gardens shaped like the real ones, in microseconds |
//! | `straight.rs` | any garden with a rock-free row and a rock-free column |
//! | `winding.rs` | any garden |
//! | `flood.rs` | any garden, inside the map or up to [`DIRECT_STEPS`] steps |
//! | `extrapolate.rs` | what passes the work limit, on request and without proof |
//!
//! ```
//! use day21::{Map, Method};
//!
//! let garden = day21::parse(".#.\n.S.\n...")?;
//! assert_eq!(day21::part1(&garden)?, 5);
//! assert_eq!(day21::part2(&garden)?, 624_286_571_769_434);
//! let reach = garden.reach(Map::Endless, 100)?;
//! assert_eq!((reach.plots, reach.method), (9044, Method::Roads));
//! # Ok::<(), day21::Error>(())
//! ```

mod detours;
mod diamond;
mod extrapolate;
mod flood;
mod generate;
mod mistakes;
mod picture;
mod quadratic;
mod reference;
mod straight;
mod survey;
mod sweeps;
mod tally;
#[cfg(test)]
mod tests;
mod trials;
mod winding;
mod work;

use std::fmt;
use std::str::FromStr;

use common::bits::BitGrid;
use common::input::{Alphabet, InputError, Place, Sheet};
use common::{Direction, Grid, MAX_SIDE, Point, Size};

use detours::Detours;
pub use generate::{SMALLEST_SIDE, USUAL_SIZE, generate};
#[doc(hidden)]
pub use mistakes::is_example;
pub use quadratic::Quadratic;
#[doc(hidden)]
pub use survey::Survey;
#[doc(hidden)]
pub use trials::TRIALS;

/// How far part 1 walks.
pub const PART1_STEPS: u64 = 64;

/// How far part 2 walks.
pub const PART2_STEPS: u64 = 26_501_365;

/// The longest walk. Its count still fits 128 bits with room to spare.
pub const MAX_STEPS: u64 = 1_000_000_000_000_000_000;

/// How far a direct search of the endless map goes. It visits up to 200 million plots.
pub const DIRECT_STEPS: u64 = 10_000;

const ALPHABET: Alphabet = Alphabet::new(b".#S", "a garden of . # and one S");

/// One tile of the map.
#[derive(Clone, Debug)]
pub struct Garden {
    rocks: BitGrid,
    start: Point,
    /// What both parts need, if the garden is shaped like the real ones.
    detours: Option<Detours>,
}

/// What lies beyond the garden's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Map {
    /// Nothing, as in part 1.
    Bounded,
    /// The same garden again, as in part 2.
    Endless,
}

/// Where a walk can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reach {
    /// On how many plots.
    pub plots: u128,
    /// How they were counted.
    pub method: Method,
}

/// A way of counting plots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The garden is a square with rock-free lines along its border and through its middle, `S`.
    Detours,
    /// The garden has a rock-free row and a rock-free column.
    Roads,
    /// Rocks enclose `S`, and all that they enclose was searched.
    Enclosed,
    /// Every plot in range was visited.
    Direct,
    /// The counts of a direct search followed a pattern, which was continued. This is no proof.
    Extrapolated {
        /// The counts at steps this far apart lay on a quadratic.
        period: u64,
    },
    /// The garden lacks a rock-free row or column, so its fastest routes wind among the rocks.
    Winding {
        /// How many it has, counting a route and its reverse as one.
        roads: usize,
    },
}

impl Reach {
    /// False if the count rests on a pattern that was only observed.
    pub fn is_proved(&self) -> bool {
        !matches!(self.method, Method::Extrapolated { .. })
    }
}

/// Why a garden has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a garden with exactly one `S`.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The walk is longer than [`MAX_STEPS`].
    #[error("a walk may have at most {MAX_STEPS} steps")]
    TooManySteps,
    /// One of the checks within the general method failed. No garden is known to cause this.
    #[error("no count can be proved: this garden fails a check in the proof, so please report it")]
    Unproved,
    /// The search for roads and along them ran out of work. Up to [`DIRECT_STEPS`] steps never do.
    #[error("no count can be proved: the distances did not repeat within the work limit")]
    WorkLimit,
    /// The counts of a direct search follow no pattern that could be continued.
    #[error("the counts up to {DIRECT_STEPS} steps follow no pattern that can be extrapolated")]
    NoPattern,
    /// The plots that the walk may reach do not fit a picture.
    #[error(
        "the picture would be over {MAX_SIDE} cells a side; up to {most_steps} steps would fit"
    )]
    TooLargeToDraw {
        /// The longest walk that can be drawn.
        most_steps: u64,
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

impl Garden {
    /// The columns and rows of one tile.
    pub fn size(&self) -> Size {
        self.rocks.size()
    }

    /// Where a walk of exactly `steps` steps can end. The count is always proved.
    ///
    /// # Errors
    /// If there are too many steps, or the work limit is reached.
    pub fn reach(&self, map: Map, steps: u64) -> Result<Reach, Error> {
        Ok(self.survey(map, steps)?.reach(steps))
    }

    /// Like [`Self::reach`] on the endless map, but where no count can be proved, it continues the
    /// pattern of a direct search. See [`Reach::is_proved`].
    ///
    /// # Errors
    /// If there are too many steps, or there is neither a proof nor a pattern.
    pub fn extrapolate(&self, steps: u64) -> Result<Reach, Error> {
        self.reach(Map::Endless, steps).or_else(|error| self.extrapolate_after(error, steps))
    }

    /// What [`Self::extrapolate`] does once the exact methods have failed with `error`.
    ///
    /// # Errors
    /// If there is no pattern, or `error` is not one that a pattern can make up for.
    #[doc(hidden)]
    pub fn extrapolate_after(&self, error: Error, steps: u64) -> Result<Reach, Error> {
        match error {
            Error::Unproved | Error::WorkLimit => {
                extrapolate::reach(&flood::rings(self, Map::Endless, DIRECT_STEPS), steps)
            }
            _ => Err(error),
        }
    }

    fn symbols(&self) -> Grid<u8> {
        Grid::from_fn(self.rocks.size(), |at| match self.rocks.contains(at) {
            true => b'#',
            false if at == self.start => b'S',
            false => b'.',
        })
    }

    fn is_walled_in(&self, map: Map) -> bool {
        Direction::ALL.into_iter().all(|direction| {
            let next = match map {
                Map::Bounded => self.rocks.size().step(self.start, direction),
                Map::Endless => Some(self.wrap(
                    self.start.x as isize + direction.dx(),
                    self.start.y as isize + direction.dy(),
                )),
            };
            next.is_none_or(|next| self.rocks.contains(next))
        })
    }

    /// The cell of the garden that a cell of the endless map is a copy of.
    fn wrap(&self, x: isize, y: isize) -> Point {
        let size = self.rocks.size();
        Point {
            x: x.rem_euclid(size.width as isize) as usize,
            y: y.rem_euclid(size.height as isize) as usize,
        }
    }
}

impl FromStr for Garden {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text)
    }
}

/// The puzzle as clean text.
impl fmt::Display for Garden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.symbols().to_text(|&symbol| symbol))
    }
}

/// Reads a garden and, if it is shaped like the real ones, measures its detours.
///
/// # Errors
/// If the text is not a rectangle of `.` and `#` with one `S`.
pub fn parse(text: &str) -> Result<Garden, Error> {
    let sheet = Sheet::read(text, &ALPHABET)?;
    let (start, rocks) = (sheet.only(b'S')?, sheet.cells_of(b'#'));
    Ok(Garden { detours: Detours::new(&rocks, start), rocks, start })
}

/// The plots where 64 steps can end, inside the map.
///
/// # Errors
/// None. It returns a `Result` so that every day's parts look alike.
pub fn part1(garden: &Garden) -> Result<u128, Error> {
    Ok(garden.reach(Map::Bounded, PART1_STEPS)?.plots)
}

/// The plots where 26,501,365 steps can end, on the endless map.
///
/// # Errors
/// If the work limit is reached.
pub fn part2(garden: &Garden) -> Result<u128, Error> {
    Ok(garden.reach(Map::Endless, PART2_STEPS)?.plots)
}
