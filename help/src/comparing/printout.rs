//! Cuts an output into lines, and finds the cells of each line that could be a row of a grid.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::reply::{Judged, doubt, doubt_with};

const MOST_LINES: usize = 500_000;

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

pub struct Line<'a> {
    /// As it was printed. A bracket that is still open joins the next line to it.
    pub text: &'a str,
    /// A character for each cell. It is empty if this is no row.
    pub cells: Cow<'a, str>,
}

impl Line<'_> {
    pub fn width(&self) -> usize {
        self.cells.chars().count()
    }
}

fn is_symbol(character: char) -> bool {
    !matches!(character, ' ' | '\t' | ',' | ':' | '0'..='9')
}

pub fn lines(output: &str) -> Judged<Vec<Line<'_>>> {
    let texts: Vec<&str> = joined_lines(output).take(MOST_LINES + 1).collect();
    if texts.iter().any(|text| is_cut_by_numpy(text)) {
        let why = "numpy left out the middle of your array, and printed ... in its place.";
        let mut cut = doubt_with(why, "Have numpy print all of it.");
        cut.python = Some("np.set_printoptions(threshold=10**9)");
        return Err(cut);
    }
    // A space may stand between cells, or be one. A misreading gives rows of uneven length.
    let readings = [false, true].map(|is_spaced| {
        let rows = texts.iter().flat_map(|text| rows(text, is_spaced));
        rows.take(MOST_LINES + 1).collect::<Vec<Line>>()
    });
    let drawn = |lines: &Vec<Line>| {
        let even = lines.windows(2).filter(|pair| pair[0].width() == pair[1].width());
        even.flat_map(|pair| pair[1].cells.matches(is_symbol)).count()
    };
    let lines = readings.into_iter().max_by_key(drawn).unwrap_or_default();
    if lines.len() > MOST_LINES {
        return Err(doubt(format!("The output has over {MOST_LINES} lines.")));
    }
    Ok(lines)
}

fn joined_lines(output: &str) -> impl Iterator<Item = &str> {
    let line_end = if output.contains('\n') { '\n' } else { '\r' };
    let mut rest = output;
    let mut brackets_close = true;
    std::iter::from_fn(move || {
        let mut depth = 0_usize;
        let mut ends = |symbol: char| {
            depth += usize::from(OPENING.contains(&symbol) && brackets_close);
            depth = depth.saturating_sub(CLOSING.contains(&symbol).into());
            symbol == line_end && depth == 0
        };
        let split = rest.split_once(&mut ends);
        brackets_close &= depth == 0;
        let whole = || rest.split_once(line_end).filter(|_| !brackets_close).unwrap_or((rest, ""));
        let (line, after) = split.unwrap_or_else(whole);
        (!std::mem::replace(&mut rest, after).is_empty()).then(|| line.trim_matches('\r'))
    })
}

fn is_cut_by_numpy(text: &str) -> bool {
    text.contains("[[") && [" ... ", " ...,", " ...\n"].iter().any(|cut| text.contains(cut))
}

/// A line is one row at most, unless it holds Python's lists or tuples, or numpy's arrays.
fn rows(text: &str, is_spaced: bool) -> Vec<Line<'_>> {
    let mut rows: Vec<Cow<str>> = Vec::new();
    for piece in text.split_inclusive(CLOSING).filter_map(|piece| piece.strip_suffix(CLOSING)) {
        let Some((_, list)) = piece.rsplit_once(OPENING) else { continue };
        let quoted = list.split(['\'', '"']).skip(1).step_by(2);
        let is_quoted = list.contains(['\'', '"']);
        match if is_quoted { row_of(quoted.clone()) } else { row_of(words(list)) } {
            Some(row) => rows.push(row.into()),
            None => rows.extend(quoted.take(MOST_LINES + 1).map(Cow::from)),
        }
        if rows.len() > MOST_LINES {
            break;
        }
    }
    if rows.is_empty() {
        // A ruler's digits are neither cells nor numbers to judge.
        if !text.contains(is_symbol) && text.replace(' ', "").starts_with("0123") {
            return vec![Line { text: "", cells: "".into() }];
        }
        let row = if is_spaced { without_spaces(text) } else { Some(text.into()) };
        rows.push(row.filter(|row| !is_prose(row)).unwrap_or_default());
    }
    let texts = [text].into_iter().chain(std::iter::repeat(""));
    texts.zip(rows).map(|(text, cells)| Line { text, cells }).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| symbol == ',' || symbol.is_whitespace())
        .filter(|word| !word.is_empty())
}

/// `None` unless each item is one cell.
fn row_of<'a>(items: impl Iterator<Item = &'a str>) -> Option<String> {
    let cell = |item: &'a str| match item {
        "True" => Some('1'),
        "False" => Some('0'),
        _ => item.parse::<char>().ok(),
    };
    items.map(cell).collect()
}

/// Drops the row's number too, if it has one at either end.
fn without_spaces(text: &str) -> Option<Cow<'_, str>> {
    let is_number = |word: &str| word.trim_end_matches([':', '|']).parse::<u16>().is_ok();
    // A spaced row may start with the cell 7, so there a number needs its colon.
    let row = match text.trim().split_once([' ', '\t']) {
        Some((number, row)) if !number.ends_with(':') && words(row).nth(1).is_some() => text.trim(),
        Some((number, row)) if is_number(number) && row.contains(is_symbol) => row.trim(),
        Some((row, number)) if is_number(number) && row.contains(is_symbol) => row,
        _ => text.trim(),
    };
    if words(row).nth(1).is_some() { row_of(words(row)).map(Cow::from) } else { Some(row.into()) }
}

/// A heading or a rule.
fn is_prose(row: &str) -> bool {
    let is_odd = |symbol: char| ":=\u{fffd}".contains(symbol) || symbol.is_control();
    let is_letter = |symbol: &char| symbol.is_alphabetic() && !"FJLSIOXox".contains(*symbol);
    let has_words = row.chars().filter(is_letter).take(99).collect::<BTreeSet<_>>().len() >= 3;
    let is_rule = row.len() >= 4 && row.chars().all(|symbol| "-~".contains(symbol));
    has_words || is_rule || row.contains(is_odd)
}
