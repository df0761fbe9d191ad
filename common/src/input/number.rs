//! An input that is one number.

use super::lines::{empty, filled_lines};
use super::{InputError, Problem};

/// Reads a text that holds one whole number and white space.
///
/// ```
/// assert_eq!(common::input::read_number(" 1364\r\n"), Ok(1364));
/// assert_eq!(common::input::read_number("13 64").unwrap_err().place.column, 3);
/// ```
///
/// # Errors
/// If there is anything else, or the number does not fit 64 bits.
pub fn read_number(text: &str) -> Result<u64, InputError> {
    const EXPECTED: &str = "one whole number, in digits only";
    let mut lines = filled_lines(text);
    let line = lines.next().ok_or_else(|| empty(EXPECTED))?;
    line.expect(EXPECTED, |character| character.is_ascii_digit())?;
    if let Some(extra) = lines.next() {
        extra.expect("nothing after the number", |_| false)?;
    }
    line.text.parse().map_err(|_| Problem::Overflow.at(line.start))
}
