//! The days' generators, behind one type.

use common::{Size, SizeError};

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
    pub fn is_of_numbers(&self) -> bool {
        matches!(self, Self::Numbers(_))
    }

    /// Whether [`Self::generate`] takes this size.
    pub fn check(&self, size: Size) -> Result<(), SizeError> {
        let Self::Grids(grids) = self else { return Ok(()) };
        size.check_sides(grids.smallest)?;
        let is_odd_square = size.width == size.height && size.width % 2 == 1;
        (is_odd_square || !matches!(grids.outline, Outline::OddSquare))
            .then_some(())
            .ok_or(SizeError::NotOddSquare)
    }

    /// With no size, it is as large as a real input.
    pub fn generate(&self, seed: u64, size: Option<Size>) -> Result<String, SizeError> {
        match self {
            Self::Grids(grids) => (grids.generate)(seed, size.unwrap_or(grids.usual)),
            Self::Numbers(generate) => Ok(generate(seed)),
        }
    }
}
