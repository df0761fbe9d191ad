//! What the further runs showed about a failure, in words.
//!
//! No number here comes from a right answer or from an error, since either would give the answer to
//! the user's input away. The one exception is the split of an error that is not the user's own.

use help::day::experiments::Term;
use help::diagnosing::{Evidence, Finding};
use help::printed::shorten;

use crate::judge::conclusion::{Conclusion, Inquiry};
use crate::judge::confirm::Fit;
use crate::judge::experiments::{AlwaysWrong, Effect, Row, Split, Steady, Table};
use crate::judge::symptom::Symptom;
use crate::judge::verdict::Outcome;
use crate::run::runner::Runner;

/// Paragraphs, and the known mistakes that stand below them.
#[derive(Default)]
pub struct Account {
    pub notes: Vec<String>,
    pub mistakes: Vec<Finding>,
}

pub fn account(runner: &Runner, conclusion: &Conclusion) -> Account {
    let Conclusion { judgement, inquiry, .. } = conclusion;
    let mut account = Account::default();
    account.notes.extend(not_reached(conclusion));
    account.notes.extend(small_puzzles(conclusion));
    let own = runner.own();
    let Some(first) = judgement.verdict.failure().or(own) else { return account };
    let symptom = Symptom::new(judgement, first);
    let mut diagnosis = None;
    if let Outcome::Wrong { part, got } = judgement.outcome(first) {
        diagnosis = first.trial.diagnose(runner.day, part, &got).ok();
        if let Some(diagnosis) = diagnosis.as_ref().filter(|_| first.is_own()) {
            let got = shorten(&got.to_string());
            account.notes.push(format!("{part} of your input: {got} is {}.", diagnosis.verdict));
        }
    }
    account.notes.extend(experiments(inquiry, symptom));
    let own_error = own.and_then(|own| symptom.error(own));
    account.notes.extend(inquiry.split.as_ref().map(|it| split(it, own_error)));
    if let Some(fit) = &inquiry.fit {
        account.notes.push(summary(fit));
        account.mistakes = fit.lineup.findings();
    } else if let Some(mut diagnosis) = diagnosis {
        // Other runs have ruled out each mistake that gives the same number. The size of an error is
        // only a hint, which is not needed beside a better one.
        if !inquiry.tables.is_empty() || inquiry.assumption.is_some() {
            let is_needed = inquiry.deciding().next().is_none() && symptom.first.is_real();
            diagnosis.findings.retain(|it| is_needed && it.evidence == Evidence::Shape);
        }
        account.mistakes = diagnosis.findings;
    }
    // The details are of the first failure, which is seldom the puzzle that is printed below them.
    let source = if symptom.first.is_own() { "your input" } else { "the first puzzle it failed" };
    for how in account.mistakes.iter_mut().map(|it| &mut it.suspect.how) {
        if !how.is_empty() {
            *how = format!("On {source}: {how}");
        }
    }
    if !inquiry.fit.as_ref().is_some_and(|it| it.lineup.is_confirmed()) {
        account.notes.extend(inquiry.deciding().next().map(|it| it.experiment.advice.into()));
    }
    account
}

fn not_reached(conclusion: &Conclusion) -> Option<String> {
    let lines = conclusion.not_reached.iter().map(|it| format!("\n  - {}", it.subject));
    let list = Some(lines.collect::<String>()).filter(|list| !list.is_empty())?;
    Some(format!("I did not finish testing whether it depends on:{list}"))
}

fn small_puzzles(conclusion: &Conclusion) -> Option<String> {
    let count = |test: fn(&Outcome) -> bool| {
        conclusion.small.iter().filter(|run| test(&conclusion.judgement.outcome(run))).count()
    };
    let right = count(|outcome| *outcome == Outcome::Right);
    let wrong = count(|outcome| matches!(outcome, Outcome::Wrong { .. }));
    let result = match [right, wrong] {
        _ if conclusion.small.is_empty() => return None,
        [0, 0] => "It gave no full answer to a small puzzle either.".into(),
        [_, 0] => format!("It is right on {right} small puzzles, so it may only be slow."),
        _ => format!("On small puzzles it is right {right} times, and wrong {wrong} times."),
    };
    Some(format!("It ran out of time on a puzzle of real size. {result}"))
}

/// A table for each experiment that mattered, and a line for the others.
fn experiments(inquiry: &Inquiry, symptom: Symptom) -> Vec<String> {
    let mut paragraphs: Vec<String> = inquiry.deciding().map(|it| table(it, symptom)).collect();
    if let Some(AlwaysWrong { puzzles, by }) = inquiry.always_wrong {
        let by = match by {
            Some(Steady::Amount) => ", always by the same amount",
            Some(Steady::Factor) => ", always by about the same factor",
            None => "",
        };
        paragraphs.push(format!("It is wrong on all {puzzles} puzzles that I compared{by}."));
    }
    let has_only_failed = |table: &&Table| {
        let always_fails = table.rows.iter().all(|it| it.right == 0 && it.wrong > 0);
        table.experiment.is_varied()
            && table.effect.is_none()
            && !table.rows.is_empty()
            && always_fails
    };
    let idle = inquiry.tables.iter().filter(has_only_failed).map(|it| it.experiment.subject);
    let idle: Vec<&str> = idle.collect();
    if !idle.is_empty() && inquiry.always_wrong.is_none() {
        paragraphs.push(format!("It still fails when I change: {}.", idle.join("; ")));
    }
    paragraphs
}

fn table(Table { experiment, rows, effect }: &Table, symptom: Symptom) -> String {
    let subject = experiment.subject;
    if *effect == Some(Effect::MovesAnswer) {
        return format!("Its answer changes when I change {subject}. The right answer does not.");
    }
    let label = |Row { group, .. }: &Row| match group.side_effect {
        Some(also) => format!("{} ({also})", group.label),
        None => group.label.into(),
    };
    let width = rows.iter().map(|row| label(row).len()).max().unwrap_or(0);
    let wrong = if symptom.part.is_some() { "wrong" } else { "fails" };
    let line = |row: &Row| {
        let result = match [row.right, row.wrong] {
            [0, 0] => return None,
            [1, 0] => "right".into(),
            [0, 1] => wrong.into(),
            [right, 0] => format!("right {right} times"),
            [0, times] => format!("{wrong} {times} times"),
            [right, times] => format!("right on {right} of {}", right + times),
        };
        Some(format!("\n  {:width$}   {result}", label(row)))
    };
    let lines: String = rows.iter().filter_map(line).collect();
    match effect {
        Some(Effect::CuresSometimes) => {
            format!("It can be right when I change nothing but {subject}:{lines}")
        }
        _ => format!("Whether it is right depends on {subject}:{lines}"),
    }
}

fn split(Split { label, terms, error }: &Split, own_error: Option<i128>) -> String {
    let line = |Term { amount, unit, counts }: &Term| {
        let way = if *amount > 0 { "too high" } else { "too low" };
        let is_secret = own_error == Some(*error);
        let times = if is_secret { "a multiple of".into() } else { format!("{} x", amount.abs()) };
        format!("\n  {way} by {times} {unit}. The walk covers {unit} {counts}.")
    };
    let lines: String = terms.iter().map(line).collect();
    format!(
        "Say the walk crosses n whole tiles each way. With {label}, leaving out any small rest, your solver is:{lines}"
    )
}

fn summary(Fit { lineup, is_of_one_size }: &Fit) -> String {
    let which = match (lineup.has_rivals(), lineup.is_of_pairs()) {
        (false, false) => "this mistake",
        (false, true) => "these two mistakes together",
        (true, false) => "each of these mistakes",
        (true, true) => "several pairs of these mistakes",
    };
    let size = if *is_of_one_size { " of real size" } else { "" };
    let doubt = match (lineup.is_confirmed(), lineup.has_rivals()) {
        (true, _) => "",
        (_, true) => " No puzzle told them apart.",
        _ => " Too few of those answers are wrong to be sure.",
    };
    format!("It gives the same answers as {which}, on {} puzzles{size}.{doubt}", lineup.observed())
}
