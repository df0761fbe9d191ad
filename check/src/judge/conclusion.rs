//! All that a check found out: the verdict, and what further runs showed about a failure.

use std::rc::Rc;
use std::time::Duration;

use help::day::experiments::Experiment;
use help::day::trials::Oddity;

use super::assumption::assumption;
use super::confirm::{Fit, confirm};
use super::experiments::{self, AlwaysWrong, Split, Table};
use super::search::judge;
use super::shrink::shrink;
use super::symptom::Symptom;
use super::verdict::{Judgement, Obstacle, Outcome, Verdict};
use crate::run::record::{Cause, Ending, Purpose, Run};
use crate::run::runner::{Cut, Runner};

/// Each stage of looking into a failure has this long, or time for a few runs of a slow solver.
const STAGE_TIME: Duration = Duration::from_secs(15);
const LONGEST_STAGE: Duration = Duration::from_secs(45);
const RUNS_TO_A_STAGE: u32 = 12;

/// The turns of `Plan::small` that are tried after a timeout.
const AFTER_TIMEOUT: std::ops::Range<usize> = 27..33;

pub struct Conclusion<'a> {
    pub judgement: Judgement,
    pub cut: Option<Cut>,
    /// The experiments of the exam that it did not get to, if no real fault was found.
    pub not_reached: Vec<&'static Experiment>,
    /// The runs on small puzzles, after a timeout on one of real size.
    pub small: Vec<Rc<Run>>,
    pub inquiry: Inquiry<'a>,
}

/// What is known about a failure.
#[derive(Default)]
pub struct Inquiry<'a> {
    /// What the solver was shown to rely on.
    pub assumption: Option<Oddity>,
    pub tables: Vec<Table>,
    pub always_wrong: Option<AlwaysWrong>,
    pub split: Option<Split>,
    pub fit: Option<Fit<'a>>,
    /// The simplest failure on a puzzle that is not the user's own.
    pub simplest: Option<Rc<Run>>,
}

impl<'a> Conclusion<'a> {
    pub fn gather(runner: &mut Runner<'a>, cut: Option<Cut>) -> Self {
        let mut judgement = judge(runner);
        let small = try_small_puzzles(runner, &mut judgement);
        let inquiry = match &judgement.verdict {
            Verdict::Wrong(_) if judgement.is_cured_by_newline(&runner.runs) => None,
            verdict => {
                verdict.failure().map(|first| Inquiry::new(runner, Symptom::new(&judgement, first)))
            }
        };
        let inquiry = inquiry.unwrap_or_default();
        if let (Verdict::Assumes(first), None) = (&judgement.verdict, inquiry.assumption) {
            judgement.verdict = Verdict::Wrong(first.clone());
        }
        let mut not_reached = Vec::new();
        if matches!(judgement.verdict, Verdict::Agrees | Verdict::Assumes(_)) {
            not_reached = runner.plan.not_reached(|trial| runner.has_seen(&trial.text));
        }
        let cut = runner.cut().filter(|&cut| cut == Cut::Interrupted).or(cut);
        Self { judgement, cut, not_reached, small, inquiry }
    }
}

impl<'a> Inquiry<'a> {
    fn new(runner: &mut Runner<'a>, symptom: Symptom) -> Self {
        let first = symptom.first;
        let assumption = if matches!(symptom.judgement.verdict, Verdict::Assumes(_)) {
            begin_stage(runner);
            assumption(runner, symptom)
        } else {
            None
        };
        let simplest = Some(first.clone()).filter(|first| !first.is_own());
        let mut inquiry = Self { assumption, simplest, ..Self::default() };
        // A smaller puzzle would only hide a fault that comes of its size.
        if first.behaviour.was_stopped() || first.behaviour.cause() == Some(Cause::Recursion) {
            return inquiry;
        }
        if assumption.is_none() {
            begin_stage(runner);
            inquiry.tables = experiments::experiment(runner, symptom);
            inquiry.always_wrong = experiments::always_wrong(runner, symptom);
            inquiry.split = experiments::split(runner, symptom, &inquiry.tables);
        }
        begin_stage(runner);
        let simpler = shrink(runner, symptom, inquiry.tables.first(), assumption);
        inquiry.simplest = simpler.or(inquiry.simplest);
        begin_stage(runner);
        inquiry.fit = confirm(runner, symptom, inquiry.simplest.as_ref().unwrap_or(first));
        inquiry
    }

    /// The experiments that were seen to matter, the clearest first.
    pub fn deciding(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter().filter(|table| table.effect.is_some())
    }
}

fn begin_stage(runner: &mut Runner) {
    runner.allow(runner.time_for(RUNS_TO_A_STAGE).clamp(STAGE_TIME, LONGEST_STAGE));
}

/// A solver that has timed out may still get through small puzzles. Those can show how to read what it
/// printed before it was stopped, and they can show a bug.
fn try_small_puzzles(runner: &mut Runner, judgement: &mut Judgement) -> Vec<Rc<Run>> {
    let Verdict::Unusable(Obstacle::NoAnswer, Some(first)) = judgement.verdict.clone() else {
        return Vec::new();
    };
    if !matches!(first.behaviour.ending, Ending::TimedOut(_)) || runner.day.grids.is_none() {
        return Vec::new();
    }
    begin_stage(runner);
    runner.plan.must_stay_small = true;
    let trials = AFTER_TIMEOUT.filter_map(|turn| runner.plan.small(turn));
    let trials: Vec<_> = trials.filter(|trial| trial.is_as_fair_as(&first.trial)).collect();
    let small = runner.run_all(&trials, Purpose::Sample);

    let unusable = judgement.verdict.clone();
    *judgement = judge(runner);
    let is_wrong = |run: &&Rc<Run>| matches!(judgement.outcome(run), Outcome::Wrong { .. });
    // It may be written for the real size, or not read our puzzles, unless its answers show otherwise.
    let is_right = |run: &Rc<Run>| !judgement.right_parts(run).is_empty();
    let wrong = small.iter().find(is_wrong).filter(|_| small.iter().any(is_right));
    let wrong = Some(&first).filter(is_wrong).or(wrong);
    judgement.verdict = wrong.cloned().map_or(unusable, Verdict::Wrong);
    small
}
