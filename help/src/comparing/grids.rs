//! Works out which of our states each printed grid is, as far as the first that is none of them.

use std::ops::RangeInclusive;

use crate::day::Day;
use crate::day::mistakes::{OTHER_PART, Slips};
use crate::day::states::{Frame, MOST_CELLS_KEPT, States, Trace, View};
use crate::diagnosing::{Evidence, Finding};
use crate::questions::{Failure, Question};
use common::Grid;

use super::difference;
use super::reading::Reading;
use super::reply::{Comparison, are_right, name_states};

/// One way to take a grid, and the states to hold it against.
struct Candidate<'a> {
    reading: Reading,
    states: &'a States<'a>,
}

/// A grid that is right.
struct Placed {
    view: View,
    count: u64,
    turn: Option<&'static str>,
    is_asked: bool,
}

impl Candidate<'_> {
    fn distance(&self, states: &States, count: u64) -> Option<usize> {
        Some(self.reading.differences(&(states.draw)(count, self.reading.kinds.size())?).count())
    }

    fn is(&self, count: u64) -> bool {
        self.distance(self.states, count) == Some(0)
    }

    /// The states that the next grid is likeliest to be, the likeliest first.
    fn likely(&self, placed: &[Placed]) -> Vec<u64> {
        let before = placed.last().map_or(0, |last| last.count);
        let next = self.reading.view.units.iter().map(|(_, states)| before.saturating_add(*states));
        // A frame on the endless map is mostly drawn just large enough for its walk.
        let to_edge = matches!(self.reading.view.frame, Frame::Tiled { .. })
            .then_some(self.reading.kinds.size().width as u64 / 2);
        expected(placed)
            .into_iter()
            .chain((placed.is_empty() || self.reading.view.units.is_empty()).then_some(0))
            .chain(next)
            .chain(to_edge)
            .collect()
    }

    fn all_counts(&self) -> RangeInclusive<u64> {
        0..=self.states.last.min((MOST_CELLS_KEPT / self.reading.kinds.size().area()) as u64)
    }
}

/// The next state, once two grids have shown the stride.
fn expected(placed: &[Placed]) -> Option<u64> {
    let [.., before, last] = placed else { return None };
    let stride = last
        .count
        .checked_sub(before.count)
        .filter(|&stride| stride > 0 && before.view == last.view)?;
    last.count.checked_add(stride)
}

/// The counts in the largest unit that divides them all.
fn in_units(view: &View, counts: &[u64]) -> Option<(&'static str, Vec<u64>)> {
    let &(unit, states) =
        view.units.iter().rfind(|(_, states)| counts.iter().all(|count| count % states == 0))?;
    Some((unit, counts.iter().map(|count| count / states).collect()))
}

fn name(view: &View, counts: &[u64]) -> String {
    in_units(view, counts).map_or(view.name.into(), |(unit, counts)| {
        format!("{} after {}", view.name, name_states(unit, &counts))
    })
}

pub fn compare(
    day: &Day,
    case: &dyn Trace,
    question: &Question,
    grids: &[Grid<char>],
) -> Result<Comparison, Failure> {
    let views: Vec<_> = case
        .views()
        .into_iter()
        .filter_map(|view| Some((view, case.states(&view, &Slips::default(), u64::MAX)?)))
        .collect();
    let pinned = question.pinned(grids.len());
    let mut placed: Vec<Placed> = Vec::new();
    for (at, grid) in grids
        .iter()
        .enumerate()
        .take(pinned.as_ref().map_or(usize::MAX, |series| series.counts.len()))
    {
        let candidates = candidates(&views, grid);
        let pin = |candidate: &Candidate| {
            let series = pinned.as_ref()?;
            let (_, states) = candidate
                .reading
                .view
                .units
                .iter()
                .find(|(unit, _)| *unit == series.parameter.name)?;
            Some(series.counts[at].saturating_mul(*states))
        };
        let among = |counts: &dyn Fn(&Candidate) -> Vec<u64>| {
            candidates.iter().find_map(|candidate| {
                let counts = pin(candidate).map_or_else(|| counts(candidate), |pin| vec![pin]);
                Some((candidate, counts.into_iter().find(|&count| candidate.is(count))?))
            })
        };
        let exact = among(&|candidate| candidate.likely(&placed))
            .or_else(|| among(&|candidate| candidate.all_counts().collect()));
        let Some((candidate, count)) = exact else {
            let mut comparison =
                Comparison { lines: summary(&placed, grids.len()), ..Comparison::default() };
            return match differ(day, case, &candidates, &placed, pin, &mut comparison) {
                Some(()) => Ok(comparison),
                None => Err(cannot_tell(&comparison.lines, grid, at, candidates.is_empty())),
            };
        };
        let Reading { view, turn, .. } = candidate.reading;
        placed.push(Placed {
            view,
            count,
            turn,
            is_asked: candidate.states.asked.is_none_or(|asked| candidate.is(asked)),
        });
    }
    let mut comparison =
        Comparison { lines: summary(&placed, grids.len()), ..Comparison::default() };
    if let Some(last) = placed.last() {
        let unasked = "The last is not the state that the question is about, which is a fault only if your answer comes from it.";
        comparison.notes.extend((!last.is_asked && pinned.is_none()).then(|| unasked.into()));
        comparison.notes.push(format!("Any other fault lies later: {}.", last.view.later));
    }
    Ok(comparison)
}

fn candidates<'a>(views: &'a [(View, States<'a>)], grid: &Grid<char>) -> Vec<Candidate<'a>> {
    let (mut found, has_fallback) =
        (Vec::new(), views.iter().any(|(view, _)| view.units.is_empty()));
    for (view, states) in views {
        if found.is_empty() || !view.is_fallback {
            let readings = Reading::all(grid, *view, states)
                .into_iter()
                .filter(|reading| reading.has_marks() || !has_fallback);
            found.extend(readings.map(|reading| Candidate { reading, states }));
        }
    }
    found
}

fn summary(placed: &[Placed], all: usize) -> Vec<String> {
    let runs = placed.chunk_by(|one, other| one.view == other.view);
    let names: Vec<String> = runs
        .take(3)
        .map(|run| name(&run[0].view, &run.iter().map(|grid| grid.count).collect::<Vec<_>>()))
        .collect();
    let right =
        (!placed.is_empty()).then(|| are_right("grid", placed.len(), all, &names.join(", then ")));
    let turned = placed.iter().enumerate().find_map(|(at, grid)| Some((at + 1, grid.turn?)));
    right
        .into_iter()
        .chain(turned.map(|(at, turn)| {
            format!("Grid {at} is ours {turn}, which is no fault if you meant it.")
        }))
        .collect()
}

/// Fills in the first difference. `None` if the grid could be right after all.
fn differ(
    day: &Day,
    case: &dyn Trace,
    candidates: &[Candidate],
    placed: &[Placed],
    pin: impl Fn(&Candidate) -> Option<u64>,
    comparison: &mut Comparison,
) -> Option<()> {
    let known = |candidate: &Candidate| {
        pin(candidate).or(expected(placed).filter(|_| !candidate.reading.view.units.is_empty()))
    };
    let mut fits = Vec::new();
    for (at, candidate) in candidates.iter().enumerate() {
        let counts: Vec<u64> =
            known(candidate).map_or_else(|| candidate.all_counts().collect(), |count| vec![count]);
        // Another way up must fit far better to be believed.
        let weight = if candidate.reading.turn.is_some() { 4 } else { 1 };
        fits.extend(counts.into_iter().filter_map(|count| {
            Some((weight * candidate.distance(candidate.states, count)?, count, at))
        }));
    }
    let &(distance, nearest, at) = fits.iter().min()?;
    let (candidate, view) = (&candidates[at], candidates[at].reading.view);
    let mut likely = known(candidate).map_or_else(|| candidate.likely(placed), |count| vec![count]);
    let is_clear =
        fits.iter().all(|&(other, _, of)| of != at || other == distance || other >= 2 * distance);
    let is_sure = is_clear || likely.contains(&nearest) || candidate.states.asked == Some(nearest);
    // A grid may be right for a state that is too far for us to draw.
    let searched = *candidate.all_counts().end();
    let is_all_searched = searched == candidate.states.last
        && (candidate.states.draw)(searched + 2, candidate.reading.kinds.size()).is_some();
    (is_all_searched || known(candidate).is_some() || is_sure && nearest + 2 < searched)
        .then_some(())?;
    let mut count = is_sure.then_some(nearest);

    // A known mistake that gives the very grid also tells which state it is. A lone grid may be the last.
    likely.splice(0..0, count);
    let may_be_last = placed.is_empty() && pin(candidate).is_none();
    let most = if may_be_last { u64::MAX } else { likely.iter().copied().max()? };
    for suspect in case.suspects().into_iter().filter(|suspect| suspect.mistake != OTHER_PART) {
        let is_named =
            comparison.findings.iter().any(|finding| finding.suspect.mistake == suspect.mistake);
        let Some(states) = (!is_named).then(|| case.states(&view, &suspect.slips, most)).flatten()
        else {
            continue;
        };
        let last = states.asked.zip(candidate.states.asked).filter(|_| may_be_last);
        let mut pairs = likely.iter().map(|&count| (count, count)).chain(last);
        if let Some((_, ours)) =
            pairs.find(|&(theirs, _)| candidate.distance(&states, theirs) == Some(0))
        {
            count = Some(ours);
            comparison.findings.push(Finding::new(suspect, Evidence::Firm, None));
        }
    }
    let count = count.unwrap_or_else(|| {
        let asked = candidate.states.asked.filter(|_| may_be_last);
        let taken =
            if asked.is_some() { "the one that the question is about" } else { "the nearest" };
        comparison.lines.push(format!(
            "Grid {} is none of our states. It is not clear which it is meant to be, so it is held against {taken}.",
            placed.len() + 1
        ));
        asked.unwrap_or(nearest)
    });
    let ours = (candidate.states.draw)(count, candidate.reading.kinds.size())?;
    let heading = format!("Grid {} differs from {}", placed.len() + 1, name(&view, &[count]));
    let mut difference = difference::describe(
        &candidate.reading,
        &ours,
        &case.examiner(&view, count, ours.size()),
        &heading,
        comparison,
    )?;
    difference.state = placed.len() + 1;
    difference.setting = in_units(&view, &[count])
        .and_then(|(unit, counts)| Some(day.parameter(unit)?.set_to(counts[0])));
    comparison.difference = Some(difference);
    let before = placed.last().map_or(0, |last| last.count);
    if view.fixed.is_some() && count > before.saturating_add(1) && comparison.findings.is_empty() {
        let unit = view.units.first()?.0;
        comparison
            .notes
            .push(format!("The fault may be in any of the {unit} since the last grid that is right. Print each, to narrow it down."));
    }
    Some(())
}

fn cannot_tell(summary: &[String], grid: &Grid<char>, at: usize, is_unreadable: bool) -> Failure {
    let first_row: String = grid.cells().iter().take(grid.size().width.min(30)).collect();
    let why = if is_unreadable {
        "does not fit this input any way up, or its symbols are not clear; is it of another input?"
    } else {
        "is none of the states that we can follow; print each state from the first"
    };
    let before = summary.first().map(|right| format!(" ({right})")).unwrap_or_default();
    Failure::new(format_args!(
        "grid {}, which is {} and starts {first_row:?}, {why}{before}",
        at + 1,
        grid.size()
    ))
}
