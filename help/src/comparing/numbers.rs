//! Holds the lists of numbers against ours, which are never shown.

use super::Context;
use super::figure::Found;
use super::lists::{self, List};
use super::reply::{Judged, ask_which, differs, doubt_with, name_counts, quote};
use crate::day::states::Frame;
use crate::questions::{Part, Series};

/// This many numbers are enough to tell where in the run a list starts.
const HEAD: usize = 30;

const LATER: &str = "Check where your solver stops, and how it gets from these to the answer.";

/// Gives where to look next, unless there is no list.
pub fn judge(
    context: &Context,
    found: &Found,
    notes: &mut Vec<String>,
) -> Judged<Option<&'static str>> {
    let mut lists = lists::find(found)?;
    lists.sort_by_key(|list| list.values.len());
    let is_pinned = found.figures.is_empty() && context.question.pinned(1).is_some();
    let longest = lists.pop_if(|list| list.values.len() > 1 || list.labels.is_some() || is_pinned);
    longest.as_ref().map(|list| judge_list(context, list, notes)).transpose()?;
    let answers = if lists.is_empty() { Vec::new() } else { answers(context) };
    for List { text, values, labels } in &lists {
        let is_judged = longest.as_ref().is_some_and(|longest| longest.values.starts_with(values));
        if !is_judged && (values.len() > 1 || !answers.contains(&values[0])) {
            let why = format!("I cannot match the line {} with anything.", quote(text));
            let help = match (labels, values.len()) {
                (None, 1) => "If that is your answer, it is wrong. If not, leave the line out.",
                _ => "Leave that line out, and compare again.",
            };
            return Err(doubt_with(why, if notes.is_empty() { "" } else { help }));
        }
    }
    Ok(longest.map(|_| LATER))
}

fn answers(Context { day, puzzle, question, .. }: &Context) -> Vec<i128> {
    let solve = |&part: &Part| puzzle.solve(&day.question(part, &question.settings));
    Part::BOTH.iter().flat_map(solve).map(|answer| answer.value as i128).collect()
}

/// Empty if we cannot work them out.
fn ours(context: &Context, series: &Series) -> Vec<i128> {
    let answers = context.puzzle.series(context.question, series).unwrap_or_default();
    answers.iter().map(|answer| answer.value as i128).collect()
}

fn judge_list(context: &Context, list: &List, notes: &mut Vec<String>) -> Judged<()> {
    let theirs = &list.values;
    let pinned = context.question.pinned(theirs.len());
    let series = pinned.clone().or_else(|| best_series(context, list));
    let series = series.ok_or_else(|| lists::unread(list.text))?;
    let ours = ours(context, &series);
    if ours.len() != theirs.len() {
        return Err(lists::unread(list.text));
    }
    let (unit, counts) = (series.parameter.name, &series.counts);
    let right = theirs.iter().zip(&ours).take_while(|(theirs, ours)| theirs == ours).count();
    let matching = theirs.iter().zip(&ours).filter(|(theirs, ours)| theirs == ours).count();
    let is_by_tiles = by_tiles(context, theirs.len()).contains(counts);
    let is_stated = pinned.is_some() || is_by_tiles && list.labels.is_some();
    // Other quantities share the first two numbers of a run, and a few numbers may fit its middle.
    let is_from_start = counts[0] <= 1 && counts.get(1) == Some(&(counts[0] + 1))
        || list.labels.is_some()
        || is_by_tiles && right > 1;
    let is_anchored =
        is_from_start && (right == theirs.len() || counts[..right].iter().any(|&count| count >= 2));
    if !(is_stated || is_anchored || matching >= 3 && 2 * matching > theirs.len()) {
        let why =
            format!("The numbers from {} on are wrong, or of something else.", quote(list.text));
        let labelled = Some(counts.clone()).filter(|_| list.labels.is_some() && counts[0] > 1);
        let guess = labelled.or(by_tiles(context, theirs.len()).into_iter().next());
        return Err(ask_which(why, context.course, guess, theirs.len()));
    }
    let named = name_counts(unit, &counts[..right]);
    notes.extend((right > 0).then(|| format!("Your numbers are right for {named}.")));
    let Some(&wrong) = theirs.get(right) else { return Ok(()) };
    let is_bare = pinned.is_none() && list.labels.is_none() && !list.text.contains(',');
    let tail = if right + 3 >= theirs.len() { &theirs[right..] } else { &theirs[right..=right] };
    let has_answer = || answers(context).iter().any(|answer| tail.contains(answer));
    let may_be_answer = (right == 0 || right + 3 >= theirs.len()) && has_answer();
    if is_bare && (right > 0 && wrong == theirs[0] || may_be_answer) {
        let why = format!("Number {} is wrong, or it is not part of this list.", right + 1);
        return Err(doubt_with(why, "Print one part only, and put a word before your answer."));
    }
    let state = name_counts(unit, &counts[right..=right]);
    let side = if wrong > ours[right] { "high" } else { "low" };
    let why = format!("Number {} of your list is too {side} for {state}.", right + 1);
    let help = format!("To see why, have your solver print its cells up to {state}.");
    let mut reply = differs(right, &why, vec![why.clone()], help);
    reply.python = Some(context.day.python_to_print[0]);
    reply.held_against = Some(series.parameter.set_to(counts[right]));
    Err(reply)
}

fn counts(first: u64, stride: u64, length: usize) -> Vec<u64> {
    (0..length as u64).map(|at| first + at * stride).collect()
}

/// On the endless map people count each time that the walk has crossed one or two more tiles.
fn by_tiles(context: &Context, length: usize) -> Vec<Vec<u64>> {
    let Frame::Tiled(tile) = context.course.frame else { return Vec::new() };
    [1, 2].map(|tiles| counts(tile.width as u64 / 2, tiles * tile.width as u64, length)).into()
}

/// The states for which most of the list's first numbers are right.
fn best_series(context: &Context, list: &List) -> Option<Series> {
    let (length, head) = (list.values.len(), list.values.len().min(HEAD));
    let matching = |ours: &mut dyn Iterator<Item = &i128>| {
        ours.zip(&list.values[..head]).filter(|(ours, theirs)| ours == theirs).count()
    };
    let mut guesses: Vec<(usize, Series)> = Vec::new();
    let part = context.question.part;
    let units = context.course.units.iter().rev();
    for unit in units.filter(|unit| unit.parameter.parts.contains(&part)) {
        let series = |counts: Vec<u64>| Series { parameter: unit.parameter, counts };
        // A label may count from 0 where the states count from 1, or the other way round. But where
        // a walk is counted at chosen steps, one step too many is the very bug to find.
        let labelled = [0, 1, -1].into_iter().filter_map(|more| {
            let labels = list.labels.as_ref()?;
            let is_chosen = context.states.spread().is_some() && labels[0] > 1;
            if is_chosen && more != 0 {
                return None;
            }
            labels.iter().map(|label| u64::try_from(label + more).ok()).collect()
        });
        for counts in labelled.chain(by_tiles(context, length)) {
            let first = ours(context, &series(counts[..head].into()));
            guesses.push((matching(&mut first.iter()), series(counts)));
        }
        if list.labels.is_none() {
            let latest = context.course.last / unit.size;
            let table = ours(context, &series(counts(0, 1, latest as usize + 2 * HEAD)));
            for stride in [1, 2] {
                let score =
                    |first: &u64| matching(&mut table.iter().skip(*first as usize).step_by(stride));
                let first = [1, 0].into_iter().chain(2..=latest).rev().max_by_key(score)?;
                guesses.push((score(&first), series(counts(first, stride as u64, length))));
            }
        }
    }
    guesses.into_iter().rev().max_by_key(|(matching, _)| *matching).map(|(_, series)| series)
}
