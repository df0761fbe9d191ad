//! Users' own text, made safe to print.

use super::line::without_colours;

/// Marks where a long line was cut. The usual three dots would look like ground.
pub const CUT: &str = "[cut]";

const QUOTED_COLUMNS: usize = 160;

/// Replaces each character that could command a terminal or reorder its text, one for one.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// A line to quote, which is cut if it is long.
pub fn shorten(line: &str) -> String {
    let line = without_colours(line);
    match line.char_indices().nth(QUOTED_COLUMNS) {
        Some((cut, _)) => printable(&line[..cut]) + CUT,
        None => printable(&line),
    }
}
