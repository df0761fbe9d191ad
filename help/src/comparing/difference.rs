//! Shows the first cell in which two grids differ, and what all such cells share.

use crate::day::states::Reason;
use common::{Grid, Point, Size};

use super::reading::Reading;
use super::reply::{Comparison, Difference};

/// Two of these, at three characters a cell, fit a terminal of 80 columns.
const CORNER: Size = Size { width: 11, height: 7 };

/// What fewer cells share is likely chance, and more would take too long to examine.
const FEWEST_TO_SHARE: usize = 2;
const MOST_TO_SHARE: usize = 20_000;

/// Adds its words to `comparison`. `None` if the grids do not differ.
pub fn describe(
    theirs: &Reading,
    ours: &Grid<u8>,
    examine: &dyn Fn(Point) -> Reason,
    heading: &str,
    comparison: &mut Comparison,
) -> Option<Difference> {
    let (view, size, cells) =
        (theirs.view, ours.size(), theirs.differences(ours).collect::<Vec<_>>());
    let &first = cells.first()?;
    let (reason, cell @ [x, y]) = (examine(first), view.frame.place(size, first));
    let yours = |at: Point| view.words[theirs.kinds[at] as usize];
    let why = format!("{}, but yours is {}", reason.why, yours(first));
    comparison.lines.push(format!(
        "{heading} in {} {}{}.",
        cells.len(),
        view.cell,
        if cells.len() == 1 { "" } else { "s" }
    ));
    comparison.lines.extend(
        theirs
            .turn
            .map(|turn| format!("Yours is printed {turn}, and is shown here the usual way up.")),
    );
    comparison.lines.push(format!("The first is at (x,y) = ({x},{y}), from 0: {why}."));

    let traits = |at: Point| {
        let is_on_border = size.neighbours(at).count() < 4;
        examine(at)
            .sharing(at.x == size.width - 1, "are in the last column")
            .sharing(at.y == size.height - 1, "are in the last row")
            .sharing(at.x == first.x && at.x < size.width - 1, format!("have x = {x}"))
            .sharing(at.y == first.y && at.y < size.height - 1, format!("have y = {y}"))
            .sharing(is_on_border, "are on the border")
            .sharing(true, format!("are {} in yours", yours(at)))
            .traits
    };
    if (FEWEST_TO_SHARE..=MOST_TO_SHARE).contains(&cells.len()) {
        let mut shared = traits(first);
        for &at in &cells {
            let own = traits(at);
            shared.retain(|words| own.contains(words));
        }
        // Beside a known cause, most of what the cells share is only noise.
        shared.truncate(if comparison.findings.is_empty() { usize::MAX } else { 1 });
        let all = if cells.len() == 2 { "Both".into() } else { format!("All {}", cells.len()) };
        comparison.notes.extend(shared.iter().map(|words| format!("{all} {words}.")));
    }
    Some(Difference {
        cell: Some(cell),
        why,
        excerpt: excerpt(&theirs.symbols, ours, first, &reason.cells),
        ..Difference::default()
    })
}

fn excerpt(theirs: &Grid<char>, ours: &Grid<u8>, cell: Point, deciders: &[Point]) -> Vec<String> {
    let around = |middle: usize, side: usize, most: usize| {
        let from = middle.saturating_sub(most / 2).min(side.saturating_sub(most));
        from..side.min(from + most)
    };
    let columns = around(cell.x, ours.size().width, CORNER.width);
    let row = |y: usize, symbol: &dyn Fn(Point) -> char, deciders: &[Point]| -> String {
        let draw = |at: Point| match symbol(at) {
            symbol if at == cell => ['[', symbol, ']'],
            symbol if deciders.contains(&at) => ['(', symbol, ')'],
            symbol => [' ', symbol, ' '],
        };
        columns.clone().flat_map(|x| draw(Point { x, y })).collect()
    };
    let pair = |left: &str, right: &str| {
        format!("{left:0$}    {right}", (3 * columns.len()).max(6)).trim_end().to_owned()
    };
    let rows = around(cell.y, ours.size().height, CORNER.height)
        .map(|y| pair(&row(y, &|at| theirs[at], &[]), &row(y, &|at| ours[at].into(), deciders)));
    let key = if deciders.is_empty() { " ours" } else { " ours, with ( ) on what decides it" };
    [pair(" yours", key)].into_iter().chain(rows).collect()
}
