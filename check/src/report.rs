//! The reply: the verdict, the evidence for it, and what to do next.

mod advice;
mod counterexample;
mod doubt;
mod evidence;
mod excerpt;
mod headline;
mod quote;
mod refusal;

use help::diagnosing::Finding;
use serde::Serialize;

use crate::judge::conclusion::Conclusion;
use crate::judge::verdict::{Outcome, Verdict};
use crate::run::runner::{Cut, Runner};
pub use headline::own_outcome;
use quote::quotes;
pub use refusal::refuse_notebook;

/// What `--json` prints. The text is made from it too.
#[derive(Serialize)]
struct Report<'a> {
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<Finding>,
    /// The experiments that were seen to matter to a wrong solver.
    #[serde(skip_serializing_if = "Option::is_none")]
    depends_on: Option<Vec<&'static str>>,
    /// The experiments that the exam did not get to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    not_reached: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assumptions: Option<[&'static str; 1]>,
}

pub fn reply(runner: &Runner, conclusion: &Conclusion) -> String {
    let report = Report::new(runner, conclusion);
    if runner.options.json {
        serde_json::to_string(&report).expect("a reply holds only text and numbers")
    } else {
        report.lines(runner, conclusion).join("\n")
    }
}

impl<'a> Report<'a> {
    fn new(runner: &Runner, conclusion: &'a Conclusion) -> Self {
        let judgement = &conclusion.judgement;
        let judged = runner.asked.iter().filter(|&&part| judgement.reading.place(part).is_some());
        let inquiry = &conclusion.inquiry;
        let account = evidence::account(runner, conclusion);
        Self {
            verdict: judgement.verdict.name(),
            tried: runner.tried,
            interrupted: conclusion.cut == Some(Cut::Interrupted),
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
            notes: account.notes,
            mistakes: account.mistakes,
            depends_on: matches!(judgement.verdict, Verdict::Wrong(_))
                .then(|| inquiry.deciding().map(|table| table.experiment.name).collect()),
            not_reached: conclusion.not_reached.iter().map(|it| it.name).collect(),
            puzzle: judgement
                .verdict
                .failure()
                .map(|first| &*inquiry.simplest.as_ref().unwrap_or(first).trial.text),
            assumptions: inquiry.assumption.map(|oddity| [oddity.usually]),
        }
    }

    fn lines(self, runner: &Runner, conclusion: &Conclusion) -> Vec<String> {
        let judgement = &conclusion.judgement;
        let mut lines = vec![format!("Day {}: {}.", runner.day.number, self.message)];
        if headline::stops_itself(judgement) {
            return lines;
        }
        let cut = match conclusion.cut {
            Some(Cut::OutOfTime) => " Then time was up.",
            Some(Cut::Interrupted) => " Then it was interrupted.",
            None => "",
        };
        // The count leaves out the puzzles of the experiments, whose tables would contradict it.
        if conclusion.inquiry.tables.is_empty() {
            lines.push(format!("Puzzles tried: {}.{cut}", self.tried));
        } else if self.interrupted {
            lines.push("I was interrupted while looking for the reason.".into());
        }
        lines.extend(self.reading);
        if let Some([usually]) = self.assumptions {
            lines.push(format!(
                "\nIt assumes that {usually}. That is so in the real inputs I know."
            ));
        }
        if !self.candidates.is_empty() {
            lines.push("\nThe answer could be in any of these lines:".into());
            lines.extend(self.candidates.iter().map(|line| format!("  | {line}")));
        }
        lines.extend(self.notes.iter().map(|note| format!("\n{note}")));
        lines.extend(self.mistakes.iter().flat_map(Finding::lines));
        lines.extend(match (&conclusion.inquiry.simplest, &judgement.verdict) {
            (Some(shown), _) => counterexample::lines(runner, conclusion, shown),
            _ if !self.candidates.is_empty() => Vec::new(),
            (_, Verdict::Wrong(run) | Verdict::Unusable(_, Some(run))) => quotes(run),
            _ => Vec::new(),
        });
        lines.extend(self.help.map(|help| format!("\n{help}")));
        lines
    }
}
