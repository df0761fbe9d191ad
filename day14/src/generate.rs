//! Random dishes like the real ones.

use common::random::Random;
use common::{Grid, Size, SizeError};

use crate::parse;

/// The size of real inputs.
pub const USUAL_SIZE: Size = Size::square(100);

/// The shortest side that [`generate`] takes.
pub const SMALLEST_SIDE: usize = 1;

/// Real dishes repeat within about 200 cycles, and users' solvers count on something like that.
const LATEST_REPEAT: u128 = 250;

/// A dish with about 20% round rocks and 16% cubes. The same arguments always give the same text.
///
/// Up to the usual size, the whole dish repeats within 250 cycles. Larger random dishes seldom do,
/// so they are taken as they come.
///
/// # Errors
/// If a side is too short or too long.
pub fn generate(seed: u64, size: Size) -> Result<String, SizeError> {
    size.check_sides(SMALLEST_SIDE)?;
    let mut random = Random::new(seed);
    let is_large = size.width > USUAL_SIZE.width || size.height > USUAL_SIZE.height;
    loop {
        let cells = Grid::from_fn(size, |_| match random.below(100) {
            0..20 => b'O',
            20..36 => b'#',
            _ => b'.',
        });
        let text = cells.text();
        if text.contains('O') && (is_large || repeats_early(&text)) {
            return Ok(text);
        }
    }
}

pub fn repeats_early(text: &str) -> bool {
    parse(text).and_then(|dish| dish.rhythm()).is_ok_and(|rhythm| {
        let spare = LATEST_REPEAT.saturating_sub(rhythm.lead_in.into());
        rhythm.period().is_some_and(|period| period <= spare)
    })
}
