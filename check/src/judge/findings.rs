//! All that a check found out: the verdict, and what further runs showed about a failure.

use std::rc::Rc;
use std::time::Duration;

use help::diagnosing::{Diagnosis, Evidence, Finding, Lineup};
use help::questions::{Failure, Part};

use super::confirm::{Tested, confirm, observation};
use super::pattern;
use super::search::judge;
use super::shrink::shrink;
use super::verdict::{Judgement, Outcome, Verdict};
use crate::run::record::{Cause, Purpose, Run};
use crate::run::runner::{Cut, Runner};
use help::printed::shorten;

/// Each stage of looking into a failure has this long, or time for a few runs of a slow solver.
const STAGE_TIME: Duration = Duration::from_secs(15);
const LONGEST_STAGE: Duration = Duration::from_secs(45);

pub struct Findings {
    pub judgement: Judgement,
    pub cut: Option<Cut>,
    /// What is known about the cause, to stand above the mistakes.
    pub notes: Vec<String>,
    pub mistakes: Vec<Finding>,
    /// The simplest failure on a puzzle that is not the user's own.
    pub simplest: Option<Rc<Run>>,
}

impl Findings {
    pub fn gather(runner: &mut Runner, cut: Option<Cut>) -> Result<Self, Failure> {
        let mut findings = Self {
            judgement: judge(runner),
            cut,
            notes: Vec::new(),
            mistakes: Vec::new(),
            simplest: None,
        };
        match findings.judgement.verdict.clone() {
            Verdict::Wrong(_) if findings.judgement.is_cured_by_newline(&runner.runs) => {}
            Verdict::Wrong(first) | Verdict::Assumes(first) => {
                findings.look_into(runner, &first)?;
            }
            // With no other answer to go by, the one to the user's input is all the evidence.
            Verdict::Unusable(..) => {
                let own = runner.runs.first().filter(|run| run.purpose == Purpose::Own);
                if let Some(diagnosis) = own.and_then(|run| findings.diagnose(runner, run)) {
                    findings.notes.extend(diagnosis.notes);
                    findings.mistakes = diagnosis.findings;
                }
            }
            Verdict::Agrees => {}
        }
        findings.cut = runner.cut().filter(|&cut| cut == Cut::Interrupted).or(cut);
        Ok(findings)
    }

    /// From the number alone. It notes whether that is too high or too low.
    fn diagnose(&mut self, runner: &Runner, run: &Run) -> Option<Diagnosis> {
        let Outcome::Wrong { part, got } = self.judgement.outcome(run) else { return None };
        let diagnosis = run.trial.diagnose(runner.day, part, &got).ok()?;
        if run.purpose == Purpose::Own {
            self.notes.push(format!(
                "{part} of your input: {} is {}.",
                shorten(&got.to_string()),
                diagnosis.verdict
            ));
        }
        Some(diagnosis)
    }

    fn look_into(&mut self, runner: &mut Runner, first: &Rc<Run>) -> Result<(), Failure> {
        let diagnosis = self.diagnose(runner, first);
        let is_ours = |run: &&Rc<Run>| run.purpose != Purpose::Own;
        self.simplest = Some(first).filter(is_ours).cloned();
        // A smaller puzzle would only hide a fault that comes of its size.
        if first.behaviour.was_stopped() || first.behaviour.cause() == Some(Cause::Recursion) {
            return Ok(());
        }
        let judgement = &self.judgement;
        let part = match judgement.outcome(first) {
            Outcome::Wrong { part, .. } => Some(part),
            _ => None,
        };
        let stage = runner.time_for(4).clamp(STAGE_TIME, LONGEST_STAGE);
        runner.allow(stage);
        let (specimens, specimen) = match part.filter(|_| first.is_real()) {
            Some(part) => pattern::specimens(runner, judgement, part)?,
            None => Default::default(),
        };
        let simpler =
            if specimen.is_some() { specimen } else { simplify(runner, judgement, first, part)? };
        runner.allow(stage);
        let shown = simpler.as_ref().unwrap_or(first);
        let tested = part
            .map(|part| confirm(runner, judgement, part, [first, shown]))
            .transpose()?
            .flatten();
        if tested.as_ref().is_none_or(|tested| !tested.experiment.is_confirmed()) {
            runner.allow(stage);
            self.notes
                .extend(specimens.into_iter().chain(pattern::shared(runner, judgement, first)?));
        }
        let fails_alike = |run: &&Rc<Run>| {
            run.is_real()
                && part
                    .is_some_and(|part| judgement.error(run, part).is_some_and(|error| error != 0))
        };
        let other = runner
            .runs
            .iter()
            .filter(is_ours)
            .filter(fails_alike)
            .min_by_key(|run| run.trial.text.len());
        self.simplest = simpler.or(self.simplest.take()).or(other.cloned());

        if let Some(tested) = tested {
            self.notes.push(summary(&tested));
            self.mistakes = tested.experiment.findings();
        } else if let Some(diagnosis) = diagnosis {
            let untried = diagnosis.not_tried.map(|what| format!("Not tried: {what}."));
            self.notes.push(untried.unwrap_or(
                "No known mistake, and no pair of them, answers as your solver does.".into(),
            ));
            self.notes.extend(diagnosis.clue.map(String::from));
            // A shape predicts no answer, so the other runs cannot have refuted it.
            self.mistakes = diagnosis
                .findings
                .into_iter()
                .filter(|finding| finding.evidence == Evidence::Shape)
                .collect();
        }
        Ok(())
    }
}

/// `part` is the one that the `first` run got wrong, unless that failed in another way.
fn simplify(
    runner: &mut Runner,
    judgement: &Judgement,
    first: &Run,
    part: Option<Part>,
) -> Result<Option<Rc<Run>>, Failure> {
    let seen = |run| observation(judgement, run, part?);
    let mut known =
        part.and_then(|part| Lineup::of_single_mistakes(runner.day, part, &first.trial.text));
    if let Some((known, seen)) = known.as_mut().zip(seen(first)) {
        known.observe(seen);
    }
    let is_known = |run: &Run| {
        let seen = part.and_then(|part| observation(judgement, run, part));
        known.as_ref().zip(seen).is_some_and(|(known, seen)| known.predicts(seen))
    };
    shrink(runner, judgement, first, &is_known)
}

fn summary(Tested { experiment, is_of_one_size }: &Tested) -> String {
    let (observed, wrong) = (experiment.observed(), experiment.wrong());
    let which = match (experiment.has_rivals(), experiment.is_of_pairs()) {
        (false, false) => "this mistake does",
        (false, true) => "these two mistakes together do",
        (true, false) => "each of these mistakes does",
        (true, true) => "several pairs of these mistakes do",
    };
    let size = if *is_of_one_size { " of the real size" } else { "" };
    let doubt = match (experiment.is_confirmed(), experiment.has_rivals()) {
        (true, _) => "",
        (_, true) => " No puzzle told them apart, so none is confirmed.",
        _ => " That is too few to confirm it.",
    };
    format!(
        "Your solver answers as {which} on {observed} of {observed} puzzles{size}, {wrong} of them wrongly.{doubt}"
    )
}
