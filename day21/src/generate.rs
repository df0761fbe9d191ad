//! Random gardens like the real ones.

use common::random::Random;
use common::{Grid, Point, Size, SizeError};

/// The size of real inputs.
pub const USUAL_SIZE: Size = Size::square(131);

/// The shortest side that [`generate`] takes.
pub const SMALLEST_SIDE: usize = 5;

/// A garden with `S` in the middle. The same arguments always give the same text.
///
/// As in real inputs, no rock lies on the border, on the row or column of `S`, or on the diamond
/// that joins the middles of the sides. How thickly the rocks lie elsewhere varies.
///
/// # Errors
/// If the size is not an odd square, or its side is too short or too long.
pub fn generate(seed: u64, size: Size) -> Result<String, SizeError> {
    size.check_sides(SMALLEST_SIDE)?;
    if size.width != size.height || size.width.is_multiple_of(2) {
        return Err(SizeError::NotOddSquare);
    }
    let mut random = Random::new(seed);
    let rock_chance = random.within(13..=19);
    let middle = size.width / 2;
    let diamond_width = (size.width / 40).min(3);
    let garden = Grid::from_fn(size, |Point { x, y }| {
        let (across, down) = (x.abs_diff(middle), y.abs_diff(middle));
        let on_road = across.min(down) == 0 || across.max(down) == middle;
        let on_diamond = (across + down).abs_diff(middle) <= diamond_width;
        if across + down == 0 {
            b'S'
        } else if !on_road && !on_diamond && random.percent(rock_chance) {
            b'#'
        } else {
            b'.'
        }
    });
    Ok(garden.text())
}
