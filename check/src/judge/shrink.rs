//! Makes a puzzle as small and simple as it can be while the solver fails on it in the same way.

use std::rc::Rc;

use help::questions::Failure;
use help::trials::{Trial, edits, grid};

use super::verdict::{Judgement, Outcome};
use crate::run::record::{Purpose, Run};
use crate::run::runner::Runner;

/// How many small puzzles to try afresh. One that fails saves the hundreds of runs that it takes to
/// whittle a large one down.
const SMALL_PUZZLES: usize = 48;

struct Shrinker<'a, 'b> {
    runner: &'a mut Runner<'b>,
    judgement: &'a Judgement,
    first: &'a Run,
    is_known: &'a dyn Fn(&Run) -> bool,
    smallest: Option<Rc<Run>>,
    /// Whether it has been right on a grid of another size, so that size alone does not break it.
    takes_other_sizes: bool,
}

/// `is_known` tells whether a wrong answer is that of a mistake which the `first` one fits too.
/// The result is `None` if nothing simpler was found.
pub fn shrink(
    runner: &mut Runner,
    judgement: &Judgement,
    first: &Run,
    is_known: &dyn Fn(&Run) -> bool,
) -> Result<Option<Rc<Run>>, Failure> {
    let takes_other_sizes = takes_other_sizes(runner, judgement, first);
    let mut shrinker =
        Shrinker { runner, judgement, first, is_known, smallest: None, takes_other_sizes };
    let size = grid(&first.trial.text).size();
    for turn in 0..2 * SMALL_PUZZLES {
        let plan = &mut shrinker.runner.plan;
        let trial = if turn < SMALL_PUZZLES {
            plan.small(turn).filter(|trial| trial.text.len() < first.trial.text.len())
        } else {
            plan.embedded(turn - SMALL_PUZZLES, size)
        };
        if trial.map(|trial| shrinker.adopts(trial)).transpose()? == Some(true) {
            break;
        }
    }
    while shrinker.pass()? {}
    Ok(shrinker.smallest)
}

pub fn takes_other_sizes(runner: &Runner, judgement: &Judgement, first: &Run) -> bool {
    !first.is_real()
        || runner
            .runs
            .iter()
            .any(|run| run.is_resized_from(first) && judgement.outcome(run) == Outcome::Right)
}

impl Shrinker<'_, '_> {
    /// Tries each edit in turn, and says whether any held. A change of size ends the pass.
    fn pass(&mut self) -> Result<bool, Failure> {
        let mut current = grid(&self.smallest.as_deref().unwrap_or(self.first).trial.text);
        let (size, mut any_held) = (current.size(), false);
        for edit in edits(&self.runner.day.trials, size) {
            if current.size() != size || self.runner.cut().is_some() {
                break;
            }
            let Some(edited) = edit.apply(&current) else { continue };
            let text = edited.to_text(|&symbol| symbol);
            if !self.runner.has_seen(&text)
                && let Ok(trial) = Trial::new(self.runner.day, text, self.runner.asked)
                && self.adopts(trial)?
            {
                (current, any_held) = (edited, true);
            }
        }
        Ok(any_held)
    }

    fn adopts(&mut self, trial: Trial) -> Result<bool, Failure> {
        let Self { judgement, first, .. } = *self;
        if !trial.is_as_fair_as(&first.trial) {
            return Ok(false);
        }
        let Some(run) = self.runner.run(trial, Purpose::FollowUp)? else { return Ok(false) };
        self.takes_other_sizes |=
            run.is_resized_from(first) && judgement.outcome(&run) == Outcome::Right;
        // On a grid of another size, a failure might be due to the size and not to the first mistake.
        let is_fair = self.takes_other_sizes || !run.is_resized_from(first);
        let is_same = match (judgement.outcome(first), judgement.outcome(&run)) {
            (Outcome::Wrong { part, .. }, Outcome::Wrong { part: now, .. }) => {
                let is_as_far_off = judgement.error(first, part) == judgement.error(&run, part);
                part == now && (is_fair || is_as_far_off || (self.is_known)(&run))
            }
            (then, now) => {
                let words = run.behaviour.last_words();
                then == now
                    && run.behaviour.ending == first.behaviour.ending
                    && words == first.behaviour.last_words()
                    && (is_fair || !words.is_empty())
            }
        };
        if is_same {
            self.smallest = Some(run);
        }
        Ok(is_same)
    }
}
