//! The `gen` command, and the days' generators as the commands see them.

use common::{Size, SizeError};

use crate::cli::GenArgs;
use crate::days::{DAYS, Day};
use crate::failure::Stop;
use crate::terminal;

pub enum Generator {
    Grids(Grids),
    /// Inputs that have no size.
    Numbers(fn(u64) -> String),
}

pub struct Grids {
    pub generate: fn(u64, Size) -> Result<String, SizeError>,
    pub smallest: usize,
    pub usual: Size,
    pub outline: Outline,
}

/// The outline that real inputs have.
pub enum Outline {
    Square,
    OddSquare,
    Oblong,
}

impl Generator {
    pub fn generate(&self, seed: u64, size: Option<Size>) -> Result<String, Stop> {
        match (self, size) {
            (Self::Grids(grids), _) => {
                let size = size.unwrap_or(grids.usual);
                (grids.generate)(seed, size)
                    .map_err(|why| Stop::Usage(format!("--size {size}: {why}")))
            }
            (Self::Numbers(generate), None) => Ok(generate(seed)),
            (Self::Numbers(_), Some(_)) => {
                let has_size = |day: &&Day| matches!(day.generator, Self::Grids(_));
                let days: Vec<_> =
                    DAYS.iter().filter(has_size).map(|day| day.number.to_string()).collect();
                Err(Stop::Usage(format!("--size applies only to days {}", days.join(", "))))
            }
        }
    }
}

pub fn print(args: &GenArgs) -> Result<(), Stop> {
    Ok(terminal::print(args.puzzle.day.generator.generate(args.seed, args.size)?)?)
}
