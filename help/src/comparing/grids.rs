//! Works out which state each grid is, as far as the first that is wrong or that cannot be judged.

use super::figure::Figure;
use super::laying::{self, Laid};
use super::reply::{Comparison, Judged, differs, doubt, doubt_with, name_counts};
use super::{Context, difference};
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

/// Gives where to look next, unless there are no grids.
pub fn judge(
    context: &Context,
    figures: &[Figure],
    notes: &mut Vec<String>,
) -> Judged<Option<&'static str>> {
    let pinned = context.question.pinned(figures.len()).and_then(|Series { parameter, counts }| {
        let unit = context.course.units.iter().find(|unit| unit.parameter == parameter)?;
        Some(counts.iter().map(|count| count.saturating_mul(unit.size)).collect())
    });
    let mut sequence =
        Sequence { context, figures, pinned, right: vec![], counts: vec![], asked_at: None };
    let mut how = None;
    let judged = figures.iter().try_for_each(|figure| {
        let mut laid = laying::best(context, figure, &sequence.grid_name())?;
        let mark = laid.decoded.marks.first().map(|mark| format!(", with {mark:?} as the mark"));
        let name = sequence.grid_name().to_lowercase();
        how = Some(format!("I read {name} {}{}.", laid.how, mark.unwrap_or_default()));
        sequence.judge_next(&mut laid)
    });
    // This does not count the grids, since there may be one for each step of the answer.
    let right = sequence.right.last().map(|last| sequence.name(last.view, &sequence.counts));
    notes
        .extend(how.into_iter().chain(right.map(|right| format!("You have this right: {right}."))));
    judged?;
    sequence.right.last().map(|&last| sequence.conclude(last, notes)).transpose()
}

impl Sequence<'_> {
    /// What to call the grid that is being judged. The last one's number could be the answer.
    pub fn grid_name(&self) -> String {
        let is_set = matches!(self.figures[self.right.len()], Figure::Set(_));
        let noun = if is_set { "set" } else { "grid" };
        match self.figures.len() {
            1 => format!("Your {noun}"),
            _ if self.is_at_last() => format!("Your last {noun}"),
            _ => format!("{} {}", if is_set { "Set" } else { "Grid" }, self.right.len() + 1),
        }
    }

    fn is_at_last(&self) -> bool {
        self.right.len() + 1 == self.figures.len()
    }

    /// The counts that the next grid is likeliest to have, the likeliest first.
    pub fn likely(&self) -> Vec<u64> {
        let (course, before) = (self.context.course, self.counts.last().copied().unwrap_or(0));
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

    fn judge_next(&mut self, laid: &mut Laid) -> Judged<()> {
        let (at, name, views) = (self.right.len(), self.grid_name(), &mut laid.decoded.views);
        // A finished search may have taken any course, but one that is shown step by step may not.
        if views[0].is_counted && !(self.is_at_last() && self.counts.is_empty()) {
            views.retain(|view| view.is_counted);
        }
        // In the first steps the views of a search look alike. After that it must keep to one.
        if let Some(before) = self.right.last().filter(|before| before.count > 2) {
            views.retain(|view| *view == before.view);
        }
        let found = nearest(self.context.states, &laid.decoded, &self.possible(), 1);
        let (id, _) = found.ok_or_else(|| difference::tell(self, &laid.decoded))?;
        if let Some([x, y]) = laid.misplaced {
            let why = format!("The value at x = {x}, y = {y} is not that cell's fewest steps.");
            let help = "Check your moves, and that a cell keeps its lowest distance.".into();
            let reply = differs(at, &why, vec![why.clone()], help);
            return Err(Box::new(Comparison { x: Some(x), y: Some(y), ..*reply }));
        }
        let is_asked = self.asked_view(&laid.decoded).is_some_and(|view| view.is_counted);
        let is_in_order = match self.counts[..] {
            _ if !id.view.is_counted || self.likely().contains(&id.count) => true,
            // The first grid may be any state, and the second sets the stride.
            [] => true,
            [before] if id.count > before && !self.is_at_last() => true,
            _ => is_asked && self.is_at_last(),
        };
        if !is_in_order {
            let what = if self.figures[at] == self.figures[at - 1] {
                "the same as the one before: it is printed twice, or nothing was done".into()
            } else {
                format!("{}, which does not come next", self.name(id.view, &[id.count]))
            };
            return Err(doubt_with(format!("{name} is {what}."), difference::ONE_PART));
        }
        self.asked_at = if is_asked { Some(at) } else { self.asked_at };
        self.counts.extend(id.view.is_counted.then_some(id.count));
        self.right.push(id);
        Ok(())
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
        let when = self
            .series(view, counts)
            .map(|series| name_counts(series.parameter.name, &series.counts));
        when.map_or(view.name.into(), |when| format!("{} after {when}", view.name))
    }

    /// Right grids get no verdict if they are right only for another question.
    fn conclude(&self, last: StateId, notes: &mut Vec<String>) -> Judged<&'static str> {
        let later = last.view.later.ok_or_else(|| doubt("That shows too little to judge."))?;
        let is_stated = self.pinned.is_some() || self.context.course.asked.is_none();
        if is_stated || !last.view.is_counted || self.asked_at == Some(self.right.len() - 1) {
            return Ok(later);
        }
        let why = "That is not where the question stops, so your answer must not come from it.";
        let series = self.series(last.view, &self.counts).filter(|_| last.count > 0);
        if self.counts.len() > 1 {
            let why = why.replace("That", "The last");
            let is_walk = series.is_some() && self.context.states.spread().is_some();
            if is_walk && Some(last.count) > self.context.course.asked {
                return Err(doubt_with(why, "Check where your solver stops: it goes too far."));
            }
            notes.push(why);
            return Ok(later);
        }
        let series = series.ok_or_else(|| doubt(why))?;
        let help = "Check where your solver stops. If you meant to print this state, say so.";
        let mut stop = doubt_with(why, help);
        stop.setting = Some(series.parameter.set_to(series.counts[0]).to_string());
        Err(stop)
    }
}
