//! The verdict in one sentence, and how the solver's answers were read.

use help::printed::shorten;
use help::questions::Part;

use crate::judge::candidate::Position;
use crate::judge::verdict::{Judgement, Obstacle, Outcome, Verdict};
use crate::run::capture::MAX_OUTPUT;
use crate::run::printed::{Mention, Stream};
use crate::run::record::{Cause, Ending, Run};
use crate::run::runner::Runner;

/// The first thing that the user wants to know, told while the search goes on.
pub fn own_outcome(judgement: &Judgement) -> String {
    if let Some(Outcome::Wrong { part, .. }) = judgement.own {
        return format!("Its answer to {part} is wrong on your input. Looking for the reason.");
    }
    let parts = names(&judgement.reading.parts);
    format!("It is right on your input in {parts}. Trying other puzzles.")
}

/// What follows "your solver".
pub fn verdict(runner: &Runner, judgement: &Judgement) -> String {
    let own = runner.own();
    let right = own.map(|own| judgement.right_parts(own)).unwrap_or_default();
    let is_unusable = matches!(judgement.verdict, Verdict::Unusable(..));
    let but = match &judgement.own {
        Some(Outcome::Wrong { part, .. }) if is_unusable => {
            format!("is wrong on your input in {part}, but ")
        }
        _ if right.is_empty() => String::new(),
        _ => format!("is right on your input in {}, but ", names(&right)),
    };
    let parts = names(&judgement.reading.parts);
    let what = match &judgement.verdict {
        Verdict::Agrees if runner.tried == 1 && own.is_some() => {
            return format!("is right on your input in {parts}. No other puzzle was tried");
        }
        Verdict::Agrees => return format!("is right in {parts} on every puzzle that was tried"),
        Verdict::Assumes(_) => {
            let fails = if stops_itself(judgement) { "stops at its own assert" } else { "fails" };
            if !runner.runs.iter().any(|run| run.is_tried() && run.is_real()) {
                return format!("{fails} on an unusual puzzle. No usual one was tried");
            }
            return format!(
                "is right in {parts} on the usual puzzles. It {fails} on an unusual one"
            );
        }
        Verdict::Wrong(run) => format!("{} on {}", failing(judgement, run), puzzle_of(run)),
        Verdict::Unusable(Obstacle::NotReached, Some(run)) if !run.behaviour.is_finished() => {
            "crashes in the same way with a puzzle and without one".into()
        }
        Verdict::Unusable(Obstacle::NotReached, _) => {
            "does not read the puzzles it is given".into()
        }
        Verdict::Unusable(Obstacle::SameAnswer(part), _) => {
            format!("gives the same answer to {part} on every puzzle")
        }
        Verdict::Unusable(Obstacle::UnclearOutput(part), _) => {
            let which = if right.is_empty() { String::new() } else { format!(" in {part}") };
            format!("could not be judged{which}. I can't tell which number is its answer")
        }
        Verdict::Unusable(Obstacle::CrashesOnOthers, _) => "crashes on all of my puzzles".into(),
        Verdict::Unusable(Obstacle::NoAnswer, Some(run)) => {
            format!("{}, so the test stopped there", failing(judgement, run))
        }
        Verdict::Unusable(..) => "did not get through enough puzzles to be judged".into(),
    };
    but + &what
}

fn puzzle_of(run: &Run) -> &'static str {
    match run {
        _ if run.is_own() => "your input",
        _ if run.is_real() => "a puzzle of real size",
        _ => "an unusual puzzle. I can't tell whether a real input could show that too",
    }
}

/// Whether it only fails on an assumption that its author knows about already.
pub fn stops_itself(judgement: &Judgement) -> bool {
    let Verdict::Assumes(run) = &judgement.verdict else { return false };
    judgement.outcome(run) == Outcome::Crashed && run.behaviour.cause() == Some(Cause::Assertion)
}

/// What the solver did, to follow "it".
pub fn failing(judgement: &Judgement, run: &Run) -> String {
    match (judgement.outcome(run), &run.behaviour.ending) {
        (Outcome::Wrong { part, .. }, _) => format!("is wrong in {part}"),
        (Outcome::Missing(part), _) => format!("printed no number for {part}"),
        _ if run.behaviour.cause() == Some(Cause::Recursion) => "hit the recursion limit".into(),
        (_, Ending::Crashed(status)) => format!("crashed ({status})"),
        (_, Ending::TimedOut(limit)) => format!("timed out after {limit:.1?}"),
        _ => format!("was stopped after printing {} MiB", MAX_OUTPUT >> 20),
    }
}

/// `None` if no answer was read.
pub fn reading(judgement: &Judgement, asked: &[Part]) -> Option<String> {
    let is_unclear = |part| match judgement.verdict {
        Verdict::Unusable(Obstacle::UnclearOutput(unclear), _) => unclear == part,
        _ => false,
    };
    let sentence = |part: &Part| match judgement.reading.place(*part) {
        _ if is_unclear(*part) => None,
        Some(place) => Some(format!("I read {part} from {}.", describe(place, *part))),
        None if judgement.reading.parts.contains(part) => None,
        None => Some(format!("I found no answer to {part}, so it was not judged.")),
    };
    asked.iter().filter_map(sentence).reduce(|first, second| first + " " + &second)
}

/// The line's digits are left out, since they may be the answer to the user's input.
fn describe(place: &Position, part: Part) -> String {
    let Mention { wording, line, span, .. } = &place.model;
    let stream = if wording.stream == Stream::Error { ", in its error output" } else { "" };
    if wording.label == Some(part) && wording.stands_alone {
        return format!("its label{stream}");
    }
    let hidden = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "_");
    let like = format!("{}N{}", hidden(&line[..span.start]), hidden(&line[span.end..]));
    let which = match (place.from_first, place.from_last) {
        (Some(0), Some(0)) => "the only",
        (Some(0), _) => "the first",
        (_, Some(0)) => "the last",
        _ => "one",
    };
    match like.trim() {
        "N" => format!("{which} line with just a number{stream}"),
        like => format!("{which} line like \"{}\"{stream}", shorten(like)),
    }
}

fn names(parts: &[Part]) -> String {
    match parts {
        [only] => only.to_string(),
        _ => "parts 1 and 2".into(),
    }
}
