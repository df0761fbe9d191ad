//! Lays a grid or a set of cells on the puzzle's map, the way up that fits the input best.

use std::collections::HashMap;

use common::{Grid, Point, Size};

use super::Context;
use super::figure::{Figure, pairs};
use super::reply::{Comparison, Judged, doubt, doubt_with};
use crate::day::states::{Canvas, Coordinates, Decoded, Frame, Ink};

const MOST_CELLS: usize = 2048 * 2048;

/// A grid that matches the input's walls less well than this may be of another input.
const LEAST_FIT: f64 = 0.5;

/// On the endless map the first tile may be right, and all the others wrong by a bug.
const LEAST_FIT_OF_TILES: f64 = 0.25;

/// By bits: whether to transpose, then to mirror left to right, then top to bottom.
const TURNS: [&str; 8] = [
    "the usual way up",
    "with rows and columns swapped",
    "mirrored left to right",
    "turned a quarter to the right",
    "mirrored top to bottom",
    "turned a quarter to the left",
    "turned upside down",
    "with rows and columns swapped, and upside down",
];

pub struct Laid {
    pub decoded: Decoded,
    /// The words for the way up, to follow "I read it".
    pub how: &'static str,
    /// In a dict, the cell with the lowest value that is not its distance.
    pub misplaced: Option<Coordinates>,
}

/// Every way to lay a figure, the usual one first. There is none if it is too large.
pub fn all<'a>(context: &'a Context, figure: &'a Figure) -> impl Iterator<Item = Laid> {
    (0..TURNS.len()).filter_map(move |turn| match figure {
        Figure::Grid(rows) => lay_grid(context, rows, turn),
        Figure::Set(text) => lay_set(context, text, turn ^ usize::from(context.is_row_first)),
    })
}

/// The first sets of a search are too small to show the order of their pairs, so the last must.
pub fn is_row_first(context: &Context, last: &Figure) -> bool {
    let fit = |text, turn| lay_set(context, text, turn).map(|laid| laid.decoded.fit);
    matches!(last, Figure::Set(text) if fit(text, 1) > fit(text, 0))
}

/// `name` is what to call the figure.
pub fn best(context: &Context, figure: &Figure, name: &str) -> Judged<Laid> {
    let mut ways = all(context, figure);
    let mut best = ways.next().ok_or_else(|| doubt(format!("{name} is too large to read.")))?;
    while best.decoded.fit < 1.0
        && let Some(laid) = ways.next()
    {
        best = if laid.decoded.fit > best.decoded.fit { laid } else { best };
    }
    let Decoded { fit, inks, marks, oddity, .. } = &best.decoded;
    let is_wider = |tile: Size| inks.grid.size().width >= 2 * tile.width;
    let has_tiles = matches!(context.course.frame, Frame::Tiled(tile) if is_wider(tile));
    if *fit < if has_tiles { LEAST_FIT_OF_TILES } else { LEAST_FIT } {
        let why = format!("{name} does not fit the walls or pipes of this input, any way up.");
        Err(doubt_with(why, "Check that your solver ran on this input, and how it reads it."))
    } else if let Some(oddity) = oddity {
        Err(doubt(format!("{name} {oddity}.")))
    } else if marks.len() > 1 {
        let marks: Vec<char> = marks.iter().copied().take(10).collect();
        let why = format!("I cannot tell which symbol is the mark in {}.", name.to_lowercase());
        let help =
            "Say which symbol marks the cells that you count. Change my guess if it is wrong.";
        Err(Box::new(Comparison { marks, ..*doubt_with(why, help) }))
    } else {
        Ok(best)
    }
}

fn lay_grid(context: &Context, rows: &[&str], turn: usize) -> Option<Laid> {
    let printed = Size { width: rows[0].chars().count(), height: rows.len() };
    let Size { width, height } = Some(printed).filter(|size| size.area() <= MOST_CELLS)?;
    let size = if turn & 1 == 1 { Size { width: height, height: width } } else { printed };
    let cells: Vec<char> = rows.iter().flat_map(|row| row.chars()).collect();
    let grid = Grid::from_fn(size, |Point { x, y }| {
        let [x, y] = if turn & 1 == 1 { [y, x] } else { [x, y] };
        let y = if turn & 4 == 0 { y } else { height - 1 - y };
        cells[y * width + if turn & 2 == 0 { x } else { width - 1 - x }]
    });
    // The endless map is drawn in whole tiles round the first, or else round the start.
    let [x, y] = context.states.spread().map_or([0, 0], |spread| spread.start);
    let before = |side: usize, tile: usize, start: isize| match side % tile {
        0 => -((side / tile / 2 * tile) as isize),
        _ => start - side as isize / 2,
    };
    let printed = match context.course.frame {
        Frame::Tiled(tile) => Canvas {
            corner: [before(size.width, tile.width, x), before(size.height, tile.height, y)],
            grid,
        },
        Frame::Exactly(own) if own != size => without_margin(grid, own)?,
        _ => Canvas { corner: [0, 0], grid },
    };
    let decoded = context.states.read(&printed, context.mark);
    Some(Laid { decoded, how: TURNS[turn], misplaced: None })
}

/// `None` unless the grid has one more cell all round, and all those are alike.
fn without_margin(grid: Grid<char>, size: Size) -> Option<Canvas<char>> {
    let mut edge = grid.size().points().filter(|&at| grid.size().is_on_edge(at));
    let fits = grid.size().width == size.width + 2 && edge.all(|at| grid[at] == grid.cells()[0]);
    let whole = Canvas { corner: [-1, -1], grid };
    fits.then(|| Canvas::from_fn([0, 0], size, |at| whole.get(at).unwrap_or(' ')))
}

/// Draws the set as marks on blank paper, with room round it for the cells that it lacks.
fn lay_set(context: &Context, text: &str, turn: usize) -> Option<Laid> {
    let how = ["as pairs of (x, y)", "as pairs of (row, column)"].get(turn)?;
    let pairs = pairs(text)?;
    let cells: HashMap<Coordinates, Option<u64>> =
        pairs.iter().map(|&(at, value)| ([at[turn], at[1 - turn]], value)).collect();
    let (room, corners) = match context.course.frame {
        Frame::Exactly(own) => (0, vec![[0, 0], [own.width as isize - 1, own.height as isize - 1]]),
        _ => (2, Vec::new()),
    };
    let along = |axis: usize| cells.keys().chain(&corners).map(move |at| at[axis]);
    let corner = [along(0).min()? - room, along(1).min()? - room];
    let extent = |axis: usize| Some((along(axis).max()? + room + 1 - corner[axis]) as usize);
    let size = Size { width: extent(0)?, height: extent(1)? };
    if size.width.saturating_mul(size.height) > MOST_CELLS {
        return None;
    }
    let symbol = |at: Coordinates| if cells.contains_key(&at) { '*' } else { ' ' };
    let mut decoded = context.states.read(&Canvas::from_fn(corner, size, symbol), Some('*'));
    decoded.marks.clear();

    let values = || cells.iter().filter_map(|(&at, &value)| Some((value?, at)));
    let spread = context.states.spread().filter(|spread| values().min() == Some((0, spread.start)));
    if cells.len() < pairs.len() {
        decoded.oddity = Some("has a cell twice, so its length is not the number of cells".into());
    } else if spread.is_none() && values().next().is_some() {
        decoded.oddity = Some("has values that I cannot judge. Print only its keys".into());
    }
    // A search that goes well past the steps in the question is meant to, and is cut short later.
    let asked = context.course.asked.unwrap_or(u64::MAX);
    if values().any(|(steps, _)| steps.saturating_sub(asked) > 3) {
        let is_beyond = |at| cells.get(&at).is_some_and(|&steps| steps > Some(asked));
        decoded.inks = decoded.inks.map(|at, ink| if is_beyond(at) { Ink::Either } else { ink });
    }
    let is_wrong =
        |&(steps, at): &(u64, Coordinates)| spread.is_some_and(|spread| spread.denies(at, steps));
    Some(Laid { decoded, how, misplaced: values().filter(is_wrong).min().map(|(_, at)| at) })
}
