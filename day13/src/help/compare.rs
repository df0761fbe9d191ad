//! The maze and the cells reached, and why a cell is a wall or within reach.

use std::collections::HashMap;
use std::iter::successors;

use common::{Grid, Point, Size};
use help::day::mistakes::Slips;
use help::day::states::{Frame, Numbering, Reason, States, Trace, View};

use super::mistakes::{Case, Goal, MOST_STEPS, Slip};
use crate::reference::{Location, neighbours, rings, sum};

fn location(at: Point) -> Location {
    [at.x as i64, at.y as i64]
}

impl Case {
    fn distances(&self) -> HashMap<Location, u64> {
        let rings = (0..=MOST_STEPS).zip(rings(self.maze.number));
        rings.flat_map(|(steps, ring)| ring.into_iter().map(move |at| (at, steps))).collect()
    }
}

impl Trace for Case {
    fn views(&self) -> Vec<View> {
        let reached = View {
            name: "the cells reached",
            cell: "cell",
            frame: Frame::Any,
            mark: b'O',
            fixed: Some(b'#'),
            plain: ".",
            words: ["not reached", "reached", "a wall"],
            is_mark_unsure: false,
            is_fallback: false,
            units: &[("steps", 1)],
            later: "in a later step, in cells beyond your picture (negative ones too), or in the counting",
        };
        let walls = View {
            name: "the walls",
            mark: b'#',
            fixed: None,
            plain: ".O",
            words: ["open", "a wall", ""],
            // In part 1, O may well mark a route.
            is_fallback: matches!(self.goal, Goal::Within(_)),
            units: &[],
            later: "in the search, or in taking x for y. Print the maze after each step, with O on each cell reached",
            ..reached
        };
        vec![reached, walls]
    }

    fn states(&self, view: &View, slips: &Slips, _: u64) -> Option<States<'_>> {
        let slips = &slips.of::<Slip>()[..];
        let (slips, is_of_walls, distances) =
            (slips.to_vec(), view.units.is_empty(), self.distances());
        let asked = match self.goal {
            _ if is_of_walls => Some(0),
            Goal::Within(steps) => Some(steps),
            Goal::Target(_) => None,
        };
        let last = if is_of_walls { 0 } else { distances.values().copied().max()? };
        Some(States::new(last, asked, move |steps, size| {
            (steps <= MOST_STEPS || last < MOST_STEPS).then_some(())?;
            let slipped = (!slips.is_empty() && !is_of_walls)
                .then(|| self.counted(steps.min(MOST_STEPS), &slips));
            let is_reached = |at| match &slipped {
                Some(counted) => counted.contains_key(&at),
                None => {
                    !is_of_walls && distances.get(&at).is_some_and(|&distance| distance <= steps)
                }
            };
            Some(Grid::from_fn(size, |at| match location(at) {
                at if is_reached(at) => b'O',
                at if self.is_wall(at, &slips) => b'#',
                _ => b'.',
            }))
        }))
    }

    fn examiner(&self, view: &View, steps: u64, _: Size) -> Box<dyn Fn(Point) -> Reason + '_> {
        let (distances, is_of_walls) = (self.distances(), view.units.is_empty());
        Box::new(move |cell| {
            let (at, is_wall) = (location(cell), self.is_wall(location(cell), &[]));
            if is_of_walls || is_wall {
                let sum = sum(self.maze.number, at);
                let kind = if is_wall { "odd, so it is a wall" } else { "even, so it is open" };
                let why = format!(
                    "its sum is {sum}, or {sum:b} in binary, and {} one-bits is {kind}",
                    sum.count_ones()
                );
                return Reason::new(why, Vec::new()).sharing(is_wall, "are walls");
            }
            let Some(&distance) = distances.get(&at) else {
                let why = format!("no walk of up to {MOST_STEPS} steps leads there from (1,1)");
                return Reason::new(why, Vec::new()).sharing(true, "are cut off from the start");
            };
            let nearer = |at: &Location| {
                let fewer = distances[at].checked_sub(1)?;
                neighbours(*at).into_iter().find(|from| distances.get(from) == Some(&fewer))
            };
            let walk = successors(nearer(&at), nearer)
                .map(|[x, y]| Point { x: x as usize, y: y as usize });
            // The length of a walk to the target, or to a cell beside it, would give part 1 away.
            let length = if distance <= steps { "at most" } else { "more than" };
            Reason::new(
                format!("a shortest walk to it takes {length} {steps} steps"),
                walk.collect(),
            )
            .sharing(distance == steps, "are first reached in this very step")
            .sharing(distance.checked_sub(1) == Some(steps), "are one step too far")
        })
    }

    fn numberings(&self) -> Vec<Numbering> {
        if matches!(self.goal, Goal::Within(_)) { Numbering::usual("steps") } else { Vec::new() }
    }
}
