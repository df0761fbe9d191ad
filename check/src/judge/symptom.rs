//! The failure that is being looked into, and how other runs compare with it.

use std::rc::Rc;

use help::diagnosing::Lineup;
use help::printed::Number;
use help::questions::Part;

use super::verdict::{Judgement, Outcome};
use crate::run::record::{Purpose, Run};
use crate::run::runner::Runner;

#[derive(Clone, Copy)]
pub struct Symptom<'a> {
    pub judgement: &'a Judgement,
    pub first: &'a Rc<Run>,
    /// The part that it got wrong, unless it failed in another way.
    pub part: Option<Part>,
}

impl<'a> Symptom<'a> {
    pub fn new(judgement: &'a Judgement, first: &'a Rc<Run>) -> Self {
        let part = match judgement.outcome(first) {
            Outcome::Wrong { part, .. } => Some(part),
            _ => None,
        };
        Self { judgement, first, part }
    }

    /// `None` if the run failed in another way than the first did, which says nothing about this one.
    pub fn shows_in(self, run: &Run) -> Option<bool> {
        if self.part.is_some() {
            return self.error(run).map(|error| error != 0);
        }
        let outcome = self.judgement.outcome(run);
        let is_alike = outcome == self.judgement.outcome(self.first);
        (is_alike || outcome == Outcome::Right).then_some(is_alike)
    }

    /// The solver's answer to the part that it got wrong.
    pub fn got(self, run: &Run) -> Option<&Number> {
        self.judgement.reading.answer(run, self.part?)
    }

    pub fn error(self, run: &Run) -> Option<i128> {
        self.judgement.error(run, self.part?)
    }

    /// Holds the known mistakes against the run's answer. False if it has none.
    pub fn test(self, lineup: &mut Lineup, run: &Run) -> bool {
        self.got(run).inspect(|got| lineup.observe(&run.trial.text, got.saturated())).is_some()
    }

    /// Whether a run is on a puzzle that can be set beside the first, and was not made to be simple.
    pub fn is_comparable(self, run: &Run) -> bool {
        (run.is_tried() || run.purpose == Purpose::Sample) && !run.is_resized_from(self.first)
    }

    /// The runs so far, less the controls and those on puzzles that break more rules than the first.
    pub fn fair_runs(self, runner: &Runner) -> Vec<Rc<Run>> {
        let runs = runner.runs.iter().filter(|run| !run.purpose.is_control());
        runs.filter(|run| run.trial.is_as_fair_as(&self.first.trial)).cloned().collect()
    }
}
