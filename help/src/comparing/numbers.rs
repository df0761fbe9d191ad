//! Holds a list of numbers against ours.

use crate::day::states::Numbering;
use crate::day::{Day, Puzzle};
use crate::questions::{Failure, MOST_COUNTS, Question, Series};

use super::printout::Printed;
use super::reply::{Comparison, Difference, are_right, name_states};

pub fn compare(
    day: &Day,
    puzzle: &dyn Puzzle,
    question: &Question,
    numberings: &[Numbering],
    all: &[Printed],
) -> Result<Comparison, Failure> {
    let pinned = question.pinned(all.len());
    let theirs = &all[..all
        .len()
        .min(pinned.as_ref().map_or(MOST_COUNTS as usize, |series| series.counts.len()))];
    let labels: Option<Vec<u64>> = theirs.iter().map(|number| number.label).collect();
    let guesses = numberings.iter().flat_map(|&Numbering { unit, first, stride }| {
        // A label may count from 0 where the states count from 1.
        let labelled = labels
            .iter()
            .filter(|_| stride == 1)
            .map(|labels| labels.iter().map(|label| label.saturating_add(1 - first)).collect());
        let counts =
            labelled.chain([(0..theirs.len() as u64).map(|at| first + at * stride).collect()]);
        counts
            .filter_map(|counts| Some(Series { parameter: day.parameter(unit)?, counts }))
            .collect::<Vec<_>>()
    });
    let mut best: Option<(usize, Series, Option<u128>)> = None;
    for series in pinned.clone().map_or_else(|| guesses.collect(), |series| vec![series]) {
        // A guess that fails at once is not worth a long walk.
        let first = puzzle.solve(&question.after(series.parameter, series.counts[0]));
        if pinned.is_none() && !first.is_ok_and(|first| first.value == theirs[0].value) {
            continue;
        }
        let ours = puzzle.series(question, &series)?;
        let right = theirs
            .iter()
            .zip(&ours)
            .take_while(|(theirs, ours)| theirs.value == ours.value)
            .count();
        if best.as_ref().is_none_or(|best| right > best.0) {
            best = Some((right, series, ours.get(right).map(|ours| ours.value)));
        }
        if right == theirs.len() {
            break;
        }
    }
    let Some((right, Series { parameter, counts }, ours)) = best else {
        let (unit, first) = (numberings[0].unit, theirs[0].value);
        return Err(Failure::new(format_args!(
            "found a list of {} that starts with {first}, which is not ours after any of the first {unit}: either it is wrong already, or it is of something else; a list of {unit} as a parameter would say which",
            theirs.len()
        )));
    };
    let mut comparison = Comparison::default();
    let states = format!("ours after {}", name_states(parameter.name, &counts[..right]));
    comparison.lines.extend((right > 0).then(|| are_right("number", right, all.len(), &states)));
    let Some((wrong, ours)) = theirs.get(right).zip(ours) else {
        comparison
            .notes
            .push("So any fault lies later: in where your solver stops, or in how it gets from these to the answer.".into());
        return Ok(comparison);
    };
    let (state, side) = (
        name_states(parameter.name, &counts[right..=right]),
        if wrong.value > ours { "high" } else { "low" },
    );
    let why = format!("{} is too {side} for {state}", wrong.value);
    comparison.lines.push(format!("Number {} differs: {why}.", right + 1));
    if right + 1 == all.len() && pinned.is_none() {
        comparison
            .notes
            .push("If that last number is your answer, and not one of the list, then all the list is right.".into());
    }
    comparison.notes.push(format!("To see why, compare your grids up to {state}."));
    let setting = Some(parameter.set_to(counts[right]));
    comparison.difference =
        Some(Difference { state: right + 1, setting, why, ..Difference::default() });
    Ok(comparison)
}
