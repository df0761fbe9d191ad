//! Finds the grids and the sets of cells in an output.

use super::printout::Line;
use crate::day::states::{Coordinates, Course, Frame};

const MOST_PAIRS: usize = 1_000_000;

/// Fewer rows or columns than this could be any text, so they are a grid only at the input's size.
const SMALLEST_SIDE: usize = 4;

#[derive(PartialEq)]
pub enum Figure<'a> {
    /// Rows of equal length.
    Grid(Vec<&'a str>),
    /// A set or a list of pairs, or a dict from pairs to distances.
    Set(&'a str),
}

#[derive(Default)]
pub struct Found<'a> {
    pub figures: Vec<Figure<'a>>,
    /// The other lines.
    pub rest: Vec<&'a str>,
    /// How many of those come before the last figure.
    pub above: usize,
    /// The first row that looks like part of a grid, but is in none.
    pub left_out: Option<&'a str>,
}

pub fn find<'a>(lines: &'a [Line], course: Course) -> Found<'a> {
    let mut found = Found::default();
    for block in lines.chunk_by(|one, next| one.width() == next.width()) {
        if let Some(height) = height_of_grids(block, course) {
            let grid =
                |rows: &'a [Line]| Figure::Grid(rows.iter().map(|row| &*row.cells).collect());
            found.figures.extend(block.chunks(height).map(grid));
            found.above = found.rest.len();
            continue;
        }
        for Line { text, cells } in block {
            let row = if cells.is_empty() { *text } else { cells };
            if pairs(text).is_some() {
                found.figures.push(Figure::Set(text));
                found.above = found.rest.len();
            } else if looks_drawn(row, block, course) {
                found.left_out.get_or_insert(row);
            } else {
                found.rest.push(text);
            }
        }
    }
    found
}

/// Whether a row that is of no grid is still too much like one to pass over.
fn looks_drawn(row: &str, block: &[Line], course: Course) -> bool {
    let drawn =
        || row.chars().filter(|&cell| course.symbols.contains(&cell) || "|-LJF".contains(cell));
    let is_mixed = drawn().min() != drawn().max();
    let is_large = block.len() >= SMALLEST_SIDE && block[0].width() >= SMALLEST_SIDE;
    is_mixed && 2 * drawn().count() > row.chars().count() || is_large && row.parse::<f64>().is_err()
}

/// Cuts a block of equally long rows into grids, if it can.
fn height_of_grids(block: &[Line], course: Course) -> Option<usize> {
    let (width, height) = (block[0].width(), block.len());
    let walls = |y: usize| block[y].cells.chars().map(|cell| cell == course.symbols[2]);
    let starts_again =
        |&y: &usize| height % y == 0 && walls(0).any(|is| is) && walls(y).eq(walls(0));
    let is_number =
        |line: &Line| line.cells.parse::<u64>().is_ok() && line.cells.contains(|digit| digit > '2');
    let heights = match course.frame {
        _ if block.iter().any(is_number) || pairs(block[0].text).is_some() => Vec::new(),
        // Some solvers put a margin of one cell round the input.
        Frame::Exactly(own) => [0, 2]
            .into_iter()
            .flat_map(|more| {
                [[own.width + more, own.height + more], [own.height + more, own.width + more]]
            })
            .filter_map(|[wide, high]| (wide == width).then_some(high))
            .collect(),
        _ if width.min(height) < SMALLEST_SIDE => Vec::new(),
        Frame::Tiled(tile) => vec![(width * tile.height / tile.width).max(1), height],
        Frame::Any => vec![(SMALLEST_SIDE..height).find(starts_again).unwrap_or(height)],
    };
    heights.into_iter().find(|high| height % high == 0)
}

/// The cells of a set, each with its value if it is a dict.
pub fn pairs(text: &str) -> Option<Vec<(Coordinates, Option<u64>)>> {
    let mut rest = text.split_once(['{', '['])?.1.trim_start();
    let mut pairs = Vec::new();
    while let Some(inside) = rest.strip_prefix(['(', '[']).filter(|_| pairs.len() < MOST_PAIRS) {
        let (pair, after) = inside.split_once([')', ']'])?;
        let (x, y) = pair.trim().trim_end_matches(',').split_once(',')?;
        let [x, y] = [x, y].map(|number| number.trim().parse::<i16>().ok().map(isize::from));
        let (value, after) = after.split_at(after.find([',', '}', ']'])?);
        let value = value.strip_prefix(':').map(|value| value.trim().parse()).transpose().ok()?;
        pairs.push(([x?, y?], value));
        rest = after.trim_start_matches(',').trim_start();
    }
    (!pairs.is_empty() && !rest.contains(char::is_numeric)).then_some(pairs)
}
