//! The lines of a text that have something on them.

use super::{InputError, Place, Problem};

/// A line, without the white space around it.
pub struct FilledLine<'a> {
    pub text: &'a str,
    pub start: Place,
}

impl FilledLine<'_> {
    pub fn place_after(&self, characters: usize) -> Place {
        Place { column: self.start.column + characters, ..self.start }
    }

    /// Fails at the first character that does not `belong`.
    pub fn expect(
        &self,
        expected: &'static str,
        belong: impl Fn(char) -> bool,
    ) -> Result<(), InputError> {
        match self.text.chars().enumerate().find(|&(_, found)| !belong(found)) {
            Some((at, found)) => {
                Err(Problem::Unexpected { found, expected }.at(self.place_after(at)))
            }
            None => Ok(()),
        }
    }
}

pub fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// The lines that a [`Place`] counts. One ends at a line feed, or at a carriage return that has no
/// line feed beside it.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').enumerate().flat_map(|(at, piece)| {
        let piece = if at > 0 { piece.trim_start_matches('\r') } else { piece };
        piece.trim_end().split('\r')
    })
}

pub fn filled_lines(text: &str) -> impl Iterator<Item = FilledLine<'_>> {
    lines(without_byte_order_mark(text)).zip(1..).filter_map(|(whole, line)| {
        let indent = whole.chars().position(|character| !character.is_whitespace())?;
        Some(FilledLine { text: whole.trim(), start: Place { line, column: indent + 1 } })
    })
}

pub fn empty(expected: &'static str) -> InputError {
    Problem::Empty { expected }.at(Place { line: 1, column: 1 })
}
