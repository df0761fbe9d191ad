//! Telling the user the verdict, and what to do next.

mod advice;
mod counterexample;
mod doubt;
mod excerpt;
pub mod notebook;
mod quote;

use help::day::trials::{Departure, Oddity};
use help::diagnosing::Finding;
use serde_json::{Value, json};

use crate::judge::findings::Findings;
use crate::judge::verdict::{Obstacle, Outcome, Verdict};
use crate::run::record::{Cause, Purpose, Run};
use crate::run::runner::{Cut, Runner};
use advice::advice;
use counterexample::failing;
use help::printed::shorten;
use quote::quotes;

const MOST_FILES_NAMED: usize = 3;

/// The first thing that the user wants to know, told while the search goes on.
pub fn own_outcome(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Wrong { part, .. } => {
            format!("Its answer to {part} is wrong on your input. Looking for the reason.")
        }
        _ => "It is right on your input. Trying other puzzles.".into(),
    }
}

pub struct Report<'a> {
    pub runner: &'a Runner<'a>,
    pub findings: &'a Findings,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        if self.runner.options.json {
            self.json().to_string()
        } else {
            self.lines().join(
                "
",
            )
        }
    }

    fn json(&self) -> Value {
        let Findings { judgement, cut, notes, mistakes, simplest } = self.findings;
        let mut object = json!({
            "verdict": judgement.verdict.name(),
            "tried": self.runner.tried,
            "interrupted": *cut == Some(Cut::Interrupted),
            "message": self.headline(),
            "parts": judgement.reading.parts().iter().map(|part| part.number()).collect::<Value>(),
        });
        let mut set = |name: &str, value: Option<Value>| value.map(|value| object[name] = value);
        set("reading", judgement.reading.describe(self.runner.asked).map(Value::from));
        set("own_input", self.own_answer().map(Value::from));
        set("help", Some(self.help().join(" ")).filter(|help| !help.is_empty()).map(Value::from));
        set("notes", (!notes.is_empty()).then(|| notes.clone().into()));
        set("mistakes", (!mistakes.is_empty()).then(|| json!(mistakes)));
        if let Verdict::Wrong(first) | Verdict::Assumes(first) = &judgement.verdict {
            set("puzzle", Some(simplest.as_ref().unwrap_or(first).trial.text.as_str().into()));
        }
        if let Verdict::Assumes(first) = &judgement.verdict {
            set("assumptions", Some(self.assumptions(first).into()));
        }
        object
    }

    fn lines(&self) -> Vec<String> {
        let Findings { judgement, notes, mistakes, simplest, .. } = self.findings;
        let mut lines =
            vec![format!("Day {}: {}. {}", self.runner.day.number, self.headline(), self.extent())];
        lines.extend(
            judgement
                .reading
                .describe(self.runner.asked)
                .map(|reading| help::printed::printable(&reading)),
        );
        lines.extend(self.holders());
        lines.extend(self.help());
        if let Verdict::Assumes(first) = &judgement.verdict {
            lines.push("That is no fault on a real input. In all those that were measured:".into());
            lines.extend(self.assumptions(first).iter().map(|usually| format!("  - {usually}")));
        }
        lines.extend((!notes.is_empty()).then(|| format!("\n{}", notes.join("\n"))));
        lines.extend(mistakes.iter().flat_map(Finding::lines));
        lines.extend(match (simplest, &judgement.verdict) {
            (Some(shown), _) => counterexample::lines(self.runner, judgement, shown),
            (None, Verdict::Wrong(run) | Verdict::Unusable(_, Some(run))) => quotes(run),
            _ => Vec::new(),
        });
        lines
    }

    fn own_answer(&self) -> Option<&'static str> {
        match self.findings.judgement.own {
            Some(Outcome::Right) => Some("right"),
            Some(Outcome::Wrong { .. }) => Some("wrong"),
            _ => None,
        }
    }

    fn headline(&self) -> String {
        let judgement = &self.findings.judgement;
        let own = self
            .own_answer()
            .map(|answer| format!("is {answer} on your input, but "))
            .unwrap_or_default();
        let predicate = match &judgement.verdict {
            Verdict::Agrees => match judgement.reading.parts()[..] {
                _ if self.runner.tried == 1 && judgement.own.is_some() => {
                    "agrees on your input, and no other puzzle was tried".into()
                }
                [only] if self.runner.asked.len() == 2 => {
                    format!("agrees on every puzzle in {only}; {} was not judged", only.other())
                }
                _ => "agrees on every puzzle".into(),
            },
            Verdict::Wrong(run) if run.purpose == Purpose::Own => {
                format!("{} on your input", failing(judgement, run))
            }
            Verdict::Wrong(run) => {
                format!("{own}{} on a puzzle like a real one", failing(judgement, run))
            }
            Verdict::Assumes(_) => {
                match self.runner.runs.iter().filter(|run| run.is_tried() && run.is_real()).count()
                {
                    0 => "fails on an odd puzzle, and none like a real one was tried".into(),
                    passed => {
                        format!(
                            "is right on puzzles like real ones ({passed} of them), but assumes something"
                        )
                    }
                }
            }
            Verdict::Unusable(Obstacle::IgnoresPuzzle(part), _) => {
                format!(
                    "{own}gives the same answer to {part} whatever the puzzle, so it seems not to read it"
                )
            }
            Verdict::Unusable(Obstacle::UnclearOutput, _) => {
                "could not be judged, as it is unclear which numbers are its answers".into()
            }
            Verdict::Unusable(Obstacle::AssertsOwnAnswer, _) => {
                format!("{own}fails an assertion on every other")
            }
            Verdict::Unusable(Obstacle::NoAnswer, Some(run)) => {
                format!("{own}could not be tested, as it {}", failing(judgement, run))
            }
            Verdict::Unusable(..) => format!("{own}did not get through enough puzzles to judge it"),
        };
        format!("your solver {predicate}")
    }

    fn extent(&self) -> String {
        let Runner { tried, total, .. } = self.runner;
        let more = if total > tried {
            format!(", and {} more to look into it", total - tried)
        } else {
            String::new()
        };
        let cut = match self.findings.cut {
            Some(Cut::OutOfTime) => " Then time was up.",
            Some(Cut::Interrupted) => " Then it was interrupted.",
            None => "",
        };
        format!("Tried: {tried}{more}.{cut}")
    }

    /// Where the puzzles were put, which a user can hardly guess if that is more than the one file.
    fn holders(&self) -> Option<String> {
        let (holders, here) = (
            &self.runner.solver.stage.holders,
            std::env::current_dir().and_then(dunce::canonicalize).ok()?,
        );
        let names = holders
            .iter()
            .map(|file| shorten(&file.strip_prefix(&here).unwrap_or(file).to_string_lossy()));
        let more = if holders.len() > MOST_FILES_NAMED { " and others" } else { "" };
        let names = names.take(MOST_FILES_NAMED).collect::<Vec<_>>().join(", ");
        (!holders.is_empty())
            .then(|| format!("Each puzzle took your input's place in a copy of {names}{more}."))
    }

    fn help(&self) -> Vec<String> {
        let judgement = &self.findings.judgement;
        match &judgement.verdict {
            Verdict::Unusable(obstacle, Some(run)) => {
                advice(self.runner, judgement, *obstacle, run)
            }
            Verdict::Wrong(_) if judgement.is_cured_by_newline(&self.runner.runs) => {
                vec!["Without the final newline it is right. Strip the text before you split it into lines.".into()]
            }
            Verdict::Wrong(run) if run.behaviour.cause() == Some(Cause::Recursion) => {
                vec!["A real input needs thousands of nested calls. Use a queue or a stack of your own, or in Python raise sys.setrecursionlimit.".into()]
            }
            _ => Vec::new(),
        }
    }

    /// The weightiest ways in which the puzzle differs from real ones.
    fn assumptions(&self, first: &Run) -> Vec<&'static str> {
        let now = &self.findings.simplest.as_deref().unwrap_or(first).trial.oddities;
        let part = match self.findings.judgement.outcome(first) {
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
        oddities.iter().map(|oddity| oddity.usually).collect()
    }
}
