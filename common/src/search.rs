//! Breadth-first search: [`distances`] on a grid, and [`rings`] over anything that has neighbours.

use std::collections::{HashSet, VecDeque};
use std::hash::Hash;
use std::iter;

use crate::{Grid, Point, Size};

/// The places 0, 1, 2, ... moves from `start`, a ring at a time. It ends when none are left.
///
/// Every move must be reversible. Then a ring's neighbours lie in that ring or in one beside it,
/// and older rings need not be remembered.
///
/// ```
/// let clock = common::search::rings(0, |hour| [(hour + 1) % 4, (hour + 3) % 4]);
/// assert_eq!(clock.collect::<Vec<_>>(), [vec![0], vec![1, 3], vec![2]]);
/// ```
pub fn rings<P, N>(start: P, mut neighbours: impl FnMut(P) -> N) -> impl Iterator<Item = Vec<P>>
where
    P: Copy + Eq + Hash,
    N: IntoIterator<Item = P>,
{
    let mut previous = Vec::new();
    iter::successors(Some(vec![start]), move |ring: &Vec<P>| {
        let mut seen: HashSet<P> = previous.iter().chain(ring).copied().collect();
        let around = ring.iter().flat_map(|&place| neighbours(place));
        let next: Vec<P> = around.filter(|&place| seen.insert(place)).collect();
        previous.clone_from(ring);
        (!next.is_empty()).then_some(next)
    })
}

/// The fewest steps from any of `starts` to each cell of a grid, or `None` where there is no way.
///
/// A step goes north, east, south or west, on to a cell that `is_open`.
///
/// # Panics
/// If a start is off the grid.
///
/// ```
/// use common::{Point, Size, search};
///
/// let corridor = Size { width: 4, height: 1 };
/// let steps = search::distances(corridor, [Point { x: 0, y: 0 }], |cell| cell.x != 2);
/// assert_eq!(steps.cells(), [Some(0), Some(1), None, None]);
/// ```
pub fn distances(
    size: Size,
    starts: impl IntoIterator<Item = Point>,
    is_open: impl Fn(Point) -> bool,
) -> Grid<Option<u32>> {
    let mut distances = Grid::from_fn(size, |_| None);
    let mut queue: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
    for &(start, _) in &queue {
        distances[start] = Some(0);
    }
    while let Some((cell, steps)) = queue.pop_front() {
        for next in size.neighbours(cell) {
            if distances[next].is_none() && is_open(next) {
                distances[next] = Some(steps + 1);
                queue.push_back((next, steps + 1));
            }
        }
    }
    distances
}
