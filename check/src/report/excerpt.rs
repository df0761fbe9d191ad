//! As much of a puzzle as a person can read.

use common::{Grid, Point, Size};
use help::trials::grid;

/// The most cells that are printed as a grid, and as a list.
const MOST_DRAWN: usize = 1000;
const MOST_LISTED: usize = 16;

/// What follows "this puzzle". `None` if there is too much in it.
pub fn excerpt(puzzle: &str) -> Option<String> {
    let grid = grid(puzzle);
    if grid.size().area() <= MOST_DRAWN {
        return Some(format!(":\n\n{puzzle}"));
    }
    let filled: Vec<Point> = grid.points_where(|&cell| cell != b'.').collect();
    let columns = || filled.iter().map(|at| at.x);
    let corner = Point { x: columns().min()?, y: filled[0].y };
    let bottom = filled[filled.len() - 1].y;
    let size = Size { width: columns().max()? + 1 - corner.x, height: bottom + 1 - corner.y };
    let opening = format!(". It is {}, and all . but for", grid.size());
    if size.area() <= MOST_DRAWN {
        let part = Grid::from_fn(size, |at| grid[Point { x: corner.x + at.x, y: corner.y + at.y }]);
        let start = format!("which starts at (x,y) = {corner}, from 0");
        return Some(format!("{opening} this part, {start}:\n\n{}", part.text()));
    }
    let cells = filled.iter().map(|&at| format!("{} at {at}", char::from(grid[at])));
    let cells = cells.take(MOST_LISTED).collect::<Vec<_>>().join(", ");
    (filled.len() <= MOST_LISTED).then(|| format!("{opening} these, as (x,y) from 0:\n\n{cells}\n"))
}
