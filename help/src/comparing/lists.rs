//! Sorts the numbers of an output into lists, by how their lines are worded.

use std::collections::BTreeMap;

use super::figure::Found;
use super::reply::{Comparison, Judged, doubt, quote};
use crate::printed::{Number, numerals, without_timings};

/// Of the lines that have a digit in them.
const MOST_BYTES: usize = 1 << 20;

/// The numbers that stand at one place in lines that are worded alike.
type Column = Vec<i128>;

/// A lone number is a list of one.
pub struct List<'a> {
    /// Its first line.
    pub text: &'a str,
    /// The numbers beside the values, which may say what state each is of.
    pub labels: Option<Vec<i128>>,
    pub values: Vec<i128>,
}

pub fn unread(text: &str) -> Box<Comparison> {
    doubt(format!("I cannot tell what the numbers mean in the line {}.", quote(text)))
}

/// The headings of grids are passed over.
pub fn find<'a>(found: &Found<'a>) -> Judged<Vec<List<'a>>> {
    let has_value = |text: &str| text.contains(char::is_numeric) || ends_in_no_number(text);
    let lines = found.rest.iter().enumerate().filter(|(_, text)| has_value(text));
    if lines.clone().map(|(_, text)| text.len()).sum::<usize>() > MOST_BYTES {
        return Err(doubt("The lines with numbers that I do not know as cells are over 1 MiB."));
    }
    let mut lists = Vec::new();
    // For each wording: its first line, and each column of its numbers.
    let mut by_wording: BTreeMap<(String, usize), (usize, Vec<Column>)> = BTreeMap::new();
    for (at, &text) in lines {
        let mut line = without_timings(text).to_lowercase();
        for label in ["part 1", "part 2", "part1", "part2", "result", "solution"] {
            line = line.replace(label, "answer");
        }
        // In a list a comma parts two numbers, and does not group the digits of one.
        let line = if line.contains('[') { line.replace(',', ", ") } else { line };
        let whole = |number: Number| if number.is_whole() { number.saturated() } else { -1 };
        let mut values: Vec<i128> =
            numerals(&line).into_iter().map(|one| whole(one.number)).collect();
        if values.is_empty() && line.contains("answer") && ends_in_no_number(text) {
            values.push(-1);
        }
        let listed = line.trim_start_matches(|symbol: char| !symbol.is_numeric());
        let is_plain_list =
            !listed.contains(|symbol: char| symbol.is_alphabetic() || ":([+>".contains(symbol));
        if line.contains("answer") && values.len() == 1 || is_plain_list && values.len() > 2 {
            lists.push(List { text, labels: None, values });
        } else if !values.is_empty() {
            // "1 cycle" and "2 cycles" are worded alike.
            let wording = line.replace(|symbol: char| !symbol.is_alphabetic() || symbol == 's', "");
            let empty = || (at, vec![Vec::new(); values.len()]);
            let (_, columns) = by_wording.entry((wording, values.len())).or_insert_with(empty);
            columns.iter_mut().zip(values).for_each(|(column, value)| column.push(value));
        }
    }
    for (at, mut columns) in by_wording.into_values() {
        let text = found.rest[at];
        if at < found.above && columns.len() <= 3 && columns.iter().all(|column| is_even(column)) {
            continue;
        }
        // Besides constants, one column may count the lines, and one must hold the values.
        while let Some(at) =
            columns.iter().position(|column| column.len() > 1 && rises_by(column, 0))
            && columns.len() > 1
        {
            columns.remove(at);
        }
        let counter = columns.iter().position(|column| rises_by(column, 1));
        let counter = counter.or(columns[0].is_sorted().then_some(0)).filter(|_| columns.len() > 1);
        let labels = counter.map(|at| columns.remove(at));
        let [values] = columns.try_into().map_err(|_| unread(text))?;
        lists.push(List { text, labels, values });
    }
    Ok(lists)
}

/// Whether it ends in what a solver prints when it has found nothing.
fn ends_in_no_number(text: &str) -> bool {
    let word = text.trim_end().rsplit(|symbol: char| !symbol.is_alphabetic()).next();
    matches!(word, Some("None" | "inf" | "nan" | "NaN" | "null"))
}

fn rises_by(column: &[i128], by: i128) -> bool {
    column.windows(2).all(|pair| pair[0].checked_add(by) == Some(pair[1]))
}

/// Whether it only counts, as the numbers in headings do.
fn is_even(column: &[i128]) -> bool {
    let by = if let [first, second, _, ..] = *column { second.saturating_sub(first) } else { 1 };
    rises_by(column, by) || rises_by(column, 0)
}
