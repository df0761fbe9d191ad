//! The grids of one output, and which of our states each could be.

use super::Context;
use super::figure::Figure;
use super::reply::name_counts;
use crate::day::states::{Coordinates, Decoded, Ink, State, States, View};
use crate::questions::Series;

/// Which state a grid is.
#[derive(Clone, Copy)]
pub struct StateId {
    pub view: &'static View,
    pub count: u64,
}

/// What a state has on a cell, with the walls put in.
pub fn ink(states: &dyn States, state: &State, at: Coordinates) -> Ink {
    Some(state(at)).filter(|&ink| ink == Ink::Marked || !states.is_fixed(at)).unwrap_or(Ink::Fixed)
}

/// The cells that do not fit `ours`. The middle row comes first, as most states differ there.
pub fn misfits(
    states: &dyn States,
    theirs: &Decoded,
    ours: &State,
) -> impl Iterator<Item = Coordinates> {
    let height = theirs.inks.grid.size().height;
    let cells = (height / 2..height).chain(0..height / 2).flat_map(|y| theirs.inks.row(y));
    cells.filter(move |&(at, theirs)| !theirs.fits(ink(states, ours, at))).map(|(at, _)| at)
}

/// Of the states with these counts, the first that has fewest wrong cells, if fewer than `limit`.
pub fn nearest(
    states: &dyn States,
    theirs: &Decoded,
    counts: &[u64],
    mut limit: usize,
) -> Option<(StateId, usize)> {
    let course = states.course();
    let counts = counts.iter().filter(|&&count| course.is_complete || count <= course.last);
    let (counted, single): (Vec<_>, Vec<_>) = theirs.views.iter().partition(|view| view.is_counted);
    let by_count =
        counts.flat_map(|&count| counted.iter().map(move |&view| StateId { view, count }));
    let mut best = None;
    for id in by_count.chain(single.into_iter().map(|view| StateId { view, count: 0 })) {
        let Some(ours) = states.state(id.view, id.count) else { continue };
        let wrong = misfits(states, theirs, &ours).take(limit).count();
        if wrong < limit {
            (best, limit) = (Some((id, wrong)), wrong);
        }
        if limit == 0 {
            break;
        }
    }
    best
}

/// The grids of one output, and what is known of those that were right so far.
pub struct Sequence<'a> {
    pub context: &'a Context<'a>,
    pub figures: &'a [Figure<'a>],
    /// The counts that the user says that they printed.
    pub pinned: Option<Vec<u64>>,
    pub right: Vec<StateId>,
    /// The counts of those that have one.
    pub counts: Vec<u64>,
    /// The last grid so far that is the state which the question is about.
    pub asked_at: Option<usize>,
}

impl Sequence<'_> {
    /// The one that is being judged.
    pub fn next_figure(&self) -> &Figure<'_> {
        &self.figures[self.right.len()]
    }

    /// What to call the grid that is being judged. The last one's number could be the answer.
    pub fn grid_name(&self) -> String {
        let is_set = matches!(self.next_figure(), Figure::Set(_));
        let noun = if is_set { "set" } else { "grid" };
        match self.figures.len() {
            1 => format!("Your {noun}"),
            _ if self.is_at_last() => format!("Your last {noun}"),
            _ => format!("{} {}", if is_set { "Set" } else { "Grid" }, self.right.len() + 1),
        }
    }

    pub fn is_at_last(&self) -> bool {
        self.right.len() + 1 == self.figures.len()
    }

    /// The counts that the next grid is likeliest to have, the likeliest first.
    pub fn likely(&self) -> Vec<u64> {
        let course = self.context.course;
        let before = self.counts.last().copied().unwrap_or(0);
        let next = course.units.iter().map(|unit| before.saturating_add(unit.size));
        let is_search = self.context.states.spread().is_some();
        match (&self.pinned, &self.counts[..]) {
            (Some(pinned), _) => pinned.get(self.right.len()).copied().into_iter().collect(),
            // Nobody prints only the first step of a search, though they may of a simulation.
            (None, []) if is_search && self.is_at_last() => vec![course.asked.unwrap_or(1)],
            (None, []) if self.is_at_last() => course.asked.into_iter().chain(next).collect(),
            (None, []) => next.chain([0]).collect(),
            (None, [_]) => next.collect(),
            (None, [first, second, ..]) => vec![before.saturating_add(second.abs_diff(*first))],
        }
    }

    /// Every count that the next grid could have.
    pub fn possible(&self) -> Vec<u64> {
        let (last, before) = (self.context.course.last, self.counts.last().copied().unwrap_or(0));
        let others = (before.saturating_add(1)..=last).chain(0..=before.min(last));
        self.likely().into_iter().chain(others.filter(|_| self.pinned.is_none())).collect()
    }

    /// The view in which the grid is the state that the question is about, if it is.
    pub fn asked_view(&self, theirs: &Decoded) -> Option<&'static View> {
        let (id, _) =
            nearest(self.context.states, theirs, self.context.course.asked.as_slice(), 1)?;
        id.view.later.map(|_| id.view)
    }

    /// The counts in the largest unit that divides them all. In a search whose steps the user
    /// cannot set, their number is the answer, and is not told.
    pub fn series(&self, view: &View, counts: &[u64]) -> Option<Series> {
        let mut units = self.context.course.units.iter().filter(|_| view.is_counted);
        let unit = units.rfind(|unit| counts.iter().all(|count| count % unit.size == 0))?;
        let is_settable = unit.parameter.parts.contains(&self.context.question.part);
        let counts = counts.iter().map(|count| count / unit.size).collect();
        let is_told = is_settable || self.context.states.spread().is_none();
        is_told.then_some(Series { parameter: unit.parameter, counts })
    }

    pub fn name(&self, view: &View, counts: &[u64]) -> String {
        let Some(Series { parameter, counts }) = self.series(view, counts) else {
            return view.name.into();
        };
        format!("{} after {}", view.name, name_counts(parameter.name, &counts))
    }
}
