//! All that a check found out: the verdict, and what further runs showed about a failure.

use std::rc::Rc;
use std::time::Duration;

use aoc_grids::core::diagnosis::Diagnosis;
use aoc_grids::core::failure::Failure;

use super::run::{Cause, Purpose, Run};
use super::runner::{Cut, Runner};
use super::shrink::shrink;
use super::verdict::{Judgement, Outcome, Verdict};

const SHRINKING_TIME: Duration = Duration::from_secs(15);

pub struct Findings {
    pub judgement: Judgement,
    pub cut: Option<Cut>,
    /// Of the wrong answer that the verdict rests on, or else of that to the user's own input.
    pub diagnosis: Option<Diagnosis>,
    /// The simplest failure on a puzzle that is not the user's own.
    pub simplest: Option<Rc<Run>>,
}

impl Findings {
    pub fn gather(runner: &mut Runner, cut: Option<Cut>) -> Result<Self, Failure> {
        let (judgement, day) = (runner.judge(), runner.day);
        let diagnose = |run: &Run| match judgement.outcome(run) {
            Outcome::Wrong { part, got } => run.trial.diagnose(day, part, &got).ok(),
            _ => None,
        };
        let (mut diagnosis, mut simplest) = (None, None);
        match &judgement.verdict {
            Verdict::Wrong(_) if judgement.is_cured_by_newline(&runner.runs) => {}
            Verdict::Wrong(first) | Verdict::Assumes(first) => {
                diagnosis = diagnose(first).filter(|_| first.is_real());
                let names = |diagnosis: Option<&Diagnosis>| -> Vec<&str> {
                    diagnosis
                        .iter()
                        .flat_map(|found| &found.findings)
                        .map(|finding| finding.suspect.fault.name)
                        .collect()
                };
                let known = names(diagnosis.as_ref());
                let is_known = |run: &Run| {
                    names(diagnose(run).as_ref()).iter().any(|name| known.contains(name))
                };
                // A smaller puzzle would only hide a fault that comes of its size.
                if !first.behaviour.was_stopped()
                    && first.behaviour.cause() != Some(Cause::Recursion)
                {
                    runner.allow(SHRINKING_TIME);
                    simplest = shrink(runner, &judgement, first, &is_known)?;
                }
                simplest = simplest
                    .or_else(|| Some(first.clone()).filter(|run| run.purpose != Purpose::Own));
            }
            Verdict::Unusable(..) => {
                diagnosis = runner
                    .runs
                    .first()
                    .filter(|run| run.purpose == Purpose::Own)
                    .and_then(|run| diagnose(run));
            }
            Verdict::Agrees => {}
        }
        let cut = runner.cut().filter(|&cut| cut == Cut::Interrupted).or(cut);
        Ok(Self { judgement, cut, diagnosis, simplest })
    }
}
