//! Picks the grids or the numbers out of all that a program printed.

use std::collections::{BTreeMap, BTreeSet};

use crate::day::states::Frame;
use common::{Grid, MAX_SIDE, Size};

type Row = Vec<char>;

/// Fewer rows or columns than this could be any text, so they are a grid only at the input's own size.
const SMALLEST_SIDE: usize = 4;

/// Longer lines, and later numbers, are passed over.
const LONGEST_ROW: usize = 8 * MAX_SIDE;
const MOST_NUMBERS: usize = 200_000;

#[derive(Default)]
pub struct Found {
    pub grids: Vec<Grid<char>>,
    /// The first block that looks like a grid, but of another size.
    pub misfit: Option<Size>,
}

/// Ends every line with a line feed alone. Unlike `common::input::lines`, this keeps the spaces at the
/// end of a line, since they may be cells.
pub fn with_line_feeds(output: &str) -> String {
    let lines = output.split('\n').flat_map(|piece| piece.trim_matches('\r').split('\r'));
    lines.flat_map(|line| [line, "\n"]).collect()
}

pub fn grids(output: &str, frame: Frame) -> Found {
    let output = without_lists(output);
    // A space may stand between cells, or be one. Whichever reading finds more is right.
    let readings = [as_it_stands, spaced_out].map(|cells| {
        let (mut found, mut block) = (Found::default(), Vec::<Row>::new());
        for line in output.lines().chain([""]) {
            let row =
                if line.len() > LONGEST_ROW || is_prose(line) { Row::new() } else { cells(line) };
            if block.last().is_some_and(|last| last.len() != row.len()) {
                found.add(&std::mem::take(&mut block), frame);
            }
            block.extend((!row.is_empty()).then_some(row));
        }
        found
    });
    let cells = |found: &Found| {
        found
            .grids
            .iter()
            .flat_map(Grid::cells)
            .filter(|&&cell| cell != ' ' && !cell.is_ascii_digit())
            .count()
    };
    readings.into_iter().max_by_key(cells).unwrap_or_default()
}

impl Found {
    /// Cuts a block of equally long rows into grids.
    fn add(&mut self, block: &[Row], frame: Frame) {
        let size @ Size { width, height } = Size { width: block[0].len(), height: block.len() };
        let is_large = width.min(height) >= SMALLEST_SIDE;
        // Each shape is a height, and a margin that some solvers put round the input.
        let shapes = match frame {
            Frame::Exactly(own) => [0, 1]
                .into_iter()
                .flat_map(|margin| {
                    [[own.width, own.height], [own.height, own.width]]
                        .map(|sides| (sides.map(|side| side + 2 * margin), margin))
                })
                .filter_map(|([wide, high], margin)| (wide == width).then_some((high, margin)))
                .collect(),
            _ if !is_large => Vec::new(),
            Frame::Tiled { tile, .. } => {
                vec![((width * tile.height / tile.width).max(1), 0), (height, 0)]
            }
            Frame::Any => {
                let walls = |y: usize| block[y].iter().map(|&cell| cell == '#');
                let repeats = |&high: &usize| {
                    height.is_multiple_of(high)
                        && (high..height).all(|y| walls(y).eq(walls(y - high)))
                };
                let has_walls = block.iter().flatten().any(|&cell| cell == '#');
                vec![(
                    (SMALLEST_SIDE..height).filter(|_| has_walls).find(repeats).unwrap_or(height),
                    0,
                )]
            }
        };
        match shapes
            .into_iter()
            .find(|&(high, _)| height.is_multiple_of(high) && width.max(high) <= MAX_SIDE + 2)
        {
            Some((high, margin)) => self.grids.extend(block.chunks(high).map(|rows| {
                Grid::from_fn(Size { width: width - 2 * margin, height: high - 2 * margin }, |at| {
                    rows[at.y + margin][at.x + margin]
                })
            })),
            None if is_large
                && block.iter().flatten().any(|cell| !cell.is_ascii_digit() && *cell != ' ') =>
            {
                self.misfit = self.misfit.or(Some(size));
            }
            None => {}
        }
    }
}

/// A heading, a rule, a ruler of digits, or a line of numbers.
fn is_prose(line: &str) -> bool {
    let distinct =
        |test: fn(&char) -> bool| line.chars().filter(test).collect::<BTreeSet<_>>().len();
    let is_rule = line.trim().len() >= SMALLEST_SIDE
        && line.trim().chars().all(|symbol| "-_~".contains(symbol));
    let is_numbers = line.chars().all(|symbol| symbol.is_ascii_digit() || " ,\t".contains(symbol))
        && line.contains(|digit| ('2'..='9').contains(&digit));
    is_rule
        || is_numbers
        || line.contains([':', '='])
        || line.contains(|symbol: char| symbol.is_control() && symbol != '\t')
        || distinct(|symbol| symbol.is_alphabetic() && !"FJLSIOXox".contains(*symbol)) >= 3
}

fn as_it_stands(line: &str) -> Row {
    line.chars().collect()
}

fn spaced_out(line: &str) -> Row {
    let words: Vec<&str> = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
    let is_label = |word: &str, row: &str| word.parse::<u32>().is_ok() && row.len() > word.len();
    match words[..] {
        [label, row] | [row, label] if is_label(label, row) => row.chars().collect(),
        [row] => row.chars().collect(),
        _ if words.iter().all(|word| word.chars().count() == 1) => words.concat().chars().collect(),
        _ => Row::new(),
    }
}

/// The text between each innermost pair of brackets, and what comes before it.
fn lists(output: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    output.split_inclusive([']', ')']).map(|piece| {
        let list = piece.strip_suffix([']', ')']).and_then(|piece| piece.rsplit_once(['[', '(']));
        list.map_or((piece, None), |(before, list)| (before, Some(list)))
    })
}

/// Writes out Python's lists and tuples, and numpy's arrays, as plain rows.
fn without_lists(output: &str) -> String {
    let mut plain = String::new();
    for (before, list) in lists(output) {
        let list = list.unwrap_or_default().replace("True", "1").replace("False", "0");
        let items: Vec<&str> = if list.contains('\'') {
            list.split('\'').skip(1).step_by(2).collect()
        } else {
            list.split([',', ' ', '\n', '"']).filter(|item| !item.is_empty()).collect()
        };
        // Commas, and one line break, only join the rows of a grid.
        if !before.chars().all(|symbol| symbol == ',' || symbol.is_whitespace())
            || before.matches('\n').count() > 1
        {
            plain.extend([before, "\n"]);
        }
        let is_one_row = items.iter().all(|item| item.chars().count() == 1);
        plain += &if is_one_row { items.concat() + "\n" } else { items.join("\n") + "\n\n" };
    }
    plain
}

/// A number, and the one before it on its line, which may say what state it is of.
#[derive(Clone, Copy, PartialEq)]
pub struct Printed {
    pub label: Option<u64>,
    pub value: u128,
}

/// The longest list, or the last number of each of the most lines that are worded alike.
pub fn numbers(output: &str) -> Vec<Printed> {
    let unlabelled = |text: &str| -> Option<Vec<Printed>> {
        let words = text
            .split(|symbol: char| symbol == ',' || symbol.is_whitespace())
            .filter(|word| !word.is_empty());
        words
            .take(MOST_NUMBERS)
            .map(|word| Some(Printed { label: None, value: word.parse().ok()? }))
            .collect()
    };
    let mut by_wording: BTreeMap<String, Vec<Printed>> = BTreeMap::new();
    for line in output
        .lines()
        .filter(|line| !line.to_lowercase().contains("part") && line.contains(char::is_numeric))
        .take(MOST_NUMBERS)
    {
        let mut numbers = line
            .split(|symbol: char| !symbol.is_ascii_digit())
            .filter_map(|digits| digits.parse::<u128>().ok());
        if let Some(value) = numbers.next_back() {
            let label = numbers.next().and_then(|label| label.try_into().ok());
            let wording = line.replace(
                |symbol: char| symbol.is_ascii_digit() || symbol.is_whitespace() || symbol == 's',
                "",
            );
            by_wording
                .entry(format!("{wording}{}", label.is_some()))
                .or_default()
                .push(Printed { label, value });
        }
    }
    let in_a_row =
        lists(output).filter_map(|(_, list)| list).chain(output.lines()).filter_map(unlabelled);
    in_a_row.chain(by_wording.into_values()).max_by_key(Vec::len).unwrap_or_default()
}
