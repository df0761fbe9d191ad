//! The reply: the verdict, the evidence for it, and what to do next.

mod advice;
mod counterexample;
mod doubt;
mod excerpt;
mod headline;
pub mod notebook;
mod quote;

use help::day::trials::{Departure, Oddity};
use help::diagnosing::Finding;
use serde::Serialize;

use crate::judge::findings::Findings;
use crate::judge::verdict::{Obstacle, Outcome, Verdict};
use crate::run::record::Run;
use crate::run::runner::{Cut, Runner};
pub use headline::own_outcome;
use quote::quotes;

/// What `--json` prints. The text is made from it too.
#[derive(Serialize)]
struct Reply<'a> {
    verdict: &'static str,
    tried: usize,
    interrupted: bool,
    message: String,
    /// Those that were judged.
    parts: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_input: Option<&'static str>,
    /// The solver's lines that could hold an answer, if it is unclear which does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    mistakes: &'a [Finding],
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assumptions: Option<Vec<&'static str>>,
}

pub fn reply(runner: &Runner, findings: &Findings) -> String {
    let reply = Reply::new(runner, findings);
    if runner.options.json {
        serde_json::to_string(&reply).expect("a reply holds only text and numbers")
    } else {
        reply.lines(runner, findings).join("\n")
    }
}

impl<'a> Reply<'a> {
    fn new(runner: &Runner, findings: &'a Findings) -> Self {
        let judgement = &findings.judgement;
        let judged = runner.asked.iter().filter(|&&part| judgement.reading.place(part).is_some());
        Self {
            verdict: judgement.verdict.name(),
            tried: runner.tried,
            interrupted: findings.cut == Some(Cut::Interrupted),
            message: format!("your solver {}", headline::verdict(runner, judgement)),
            parts: judged.map(|part| part.number()).collect(),
            reading: headline::reading(judgement, runner.asked),
            own_input: match (&judgement.own, &judgement.verdict) {
                (Some(Outcome::Right), _) => Some("right"),
                (Some(Outcome::Wrong { .. }), _) => Some("wrong"),
                (Some(Outcome::Missing(_)), Verdict::Wrong(run)) if run.is_own() => Some("wrong"),
                _ => None,
            },
            candidates: advice::candidates(judgement),
            help: advice::advice(runner, judgement),
            notes: findings.notes.clone(),
            mistakes: &findings.mistakes,
            puzzle: match &judgement.verdict {
                Verdict::Wrong(first) | Verdict::Assumes(first) => {
                    Some(&findings.simplest.as_ref().unwrap_or(first).trial.text)
                }
                _ => None,
            },
            assumptions: match &judgement.verdict {
                Verdict::Assumes(first) => Some(assumptions(findings, first)),
                _ => None,
            },
        }
    }

    fn lines(self, runner: &Runner, findings: &Findings) -> Vec<String> {
        let judgement = &findings.judgement;
        let mut lines = vec![format!("Day {}: {}.", runner.day.number, self.message)];
        if matches!(&judgement.verdict, Verdict::Assumes(run) if headline::stops_itself(judgement, run))
        {
            return lines;
        }
        let cut = match findings.cut {
            Some(Cut::OutOfTime) => " Then time was up.",
            Some(Cut::Interrupted) => " Then it was interrupted.",
            None => "",
        };
        lines.push(format!("Puzzles tried: {}.{cut}", self.tried));
        lines.extend(self.reading);
        if let Some(assumptions) = self.assumptions {
            lines.push("\nUnlike that puzzle, in every real input that we know:".into());
            lines.extend(assumptions.iter().map(|usually| format!("  - {usually}")));
        }
        if !self.candidates.is_empty() {
            lines.push("\nThe answer could be in any of these lines:".into());
            lines.extend(self.candidates.iter().map(|line| format!("  | {line}")));
        }
        if !self.notes.is_empty() {
            lines.push(format!("\n{}", self.notes.join("\n")));
        }
        lines.extend(findings.mistakes.iter().flat_map(Finding::lines));
        lines.extend(match (&findings.simplest, &judgement.verdict) {
            (Some(shown), _) => counterexample::lines(runner, judgement, shown),
            (_, Verdict::Unusable(Obstacle::UnclearOutput(_), _))
                if !self.candidates.is_empty() =>
            {
                Vec::new()
            }
            (_, Verdict::Wrong(run) | Verdict::Unusable(_, Some(run))) => quotes(run),
            _ => Vec::new(),
        });
        lines.extend(self.help.map(|help| format!("\n{help}")));
        lines
    }
}

/// The main ways in which the puzzle differs from real ones.
fn assumptions(findings: &Findings, first: &Run) -> Vec<&'static str> {
    let now = &findings.simplest.as_deref().unwrap_or(first).trial.oddities;
    let part = match findings.judgement.outcome(first) {
        Outcome::Wrong { part, .. } => Some(part),
        _ => None,
    };
    let matters = |oddity: &&Oddity| {
        now.contains(oddity) && oddity.part.zip(part).is_none_or(|(only, part)| only == part)
    };
    let mut oddities: Vec<&Oddity> = first.trial.oddities.iter().filter(matters).collect();
    if oddities.iter().any(|oddity| oddity.kind != Departure::Measure) {
        oddities.retain(|oddity| oddity.kind != Departure::Measure);
    }
    let mut told = std::collections::HashSet::new();
    oddities.iter().map(|oddity| oddity.usually).filter(|usually| told.insert(*usually)).collect()
}
