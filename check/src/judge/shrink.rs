//! Makes a puzzle as small and simple as it can be while it shows the same bug.
//!
//! A solver often has a second bug, and a user who fixes that one is no better off. So a simpler puzzle
//! must keep all that is known of the first: the sign of the error, what it depends on, the known mistake
//! that gives it, and the assumption that it breaks.

use std::rc::Rc;

use help::day::trials::Oddity;
use help::diagnosing::{Lineup, SEVERAL};
use help::questions::Failure;
use help::trials::{Trial, edits, grid};

use super::confirm::observation;
use super::experiments::{Effect, Fault, Table, kind, run_on};
use crate::run::record::{Purpose, Run};
use crate::run::runner::Runner;

/// How many small puzzles to try afresh. One that fails saves the hundreds of runs that it takes to
/// whittle a large one down.
const SMALL_PUZZLES: usize = 48;

struct Shrinker<'a, 'b> {
    runner: &'a mut Runner<'b>,
    fault: Fault<'a>,
    deciding: Option<&'a Table>,
    assumption: Option<Oddity>,
    /// The known mistakes that give the solver's first answers, if any do.
    known: Option<Lineup<'b>>,
    /// Each is simpler than the one before.
    adopted: Vec<Rc<Run>>,
}

/// The simplest failure that can be shown without giving away the answer to the user's input.
pub fn shrink(
    runner: &mut Runner,
    fault: Fault,
    deciding: Option<&Table>,
    assumption: Option<Oddity>,
) -> Result<Option<Rc<Run>>, Failure> {
    let first = &fault.first.trial;
    let mut earlier: Vec<Rc<Run>> = runner.runs.clone();
    earlier.retain(|run| !run.is_control() && run.trial.is_as_fair_as(first));
    let known = fault.part.and_then(|part| {
        let mut lineup = Lineup::of_single_mistakes(runner.day, part, &first.text)?;
        let comparable = earlier.iter().filter(|run| fault.is_comparable(run)).take(SEVERAL);
        let seen = comparable.filter_map(|run| observation(fault.judgement, run, part));
        seen.for_each(|seen| lineup.observe(seen));
        (lineup.wrong() > 0).then_some(lineup)
    });
    let deciding = deciding.filter(|table| table.effect > Some(Effect::MovesAnswer));
    let adopted = vec![fault.first.clone()];
    let mut shrinker = Shrinker { runner, fault, deciding, assumption, known, adopted };

    let clutter = |run: &Rc<Run>| (run.trial.text.len(), run.trial.text.replace('.', "").len());
    earlier
        .retain(|run| clutter(run) <= clutter(fault.first) || fault.first.purpose == Purpose::Own);
    earlier.retain(|run| !shrinker.spoils(run));
    earlier.sort_by_cached_key(clutter);
    for run in earlier {
        if shrinker.adopts(run.trial.clone())? {
            break;
        }
    }
    shrinker.start_afresh()?;
    while shrinker.pass()? {}
    Ok(shrinker.adopted.iter().rfind(|run| !shrinker.spoils(run)).cloned())
}

impl Shrinker<'_, '_> {
    fn simplest(&self) -> &Trial {
        &self.adopted[self.adopted.len() - 1].trial
    }

    /// A puzzle that was made from the user's input often has its answer.
    fn spoils(&self, run: &Run) -> bool {
        let Some(own) = self.runner.own() else { return false };
        let got = self.fault.part.and_then(|part| self.fault.judgement.reading.answer(run, part));
        run.trial.shares_an_answer_with(&own.trial)
            || got.is_some_and(|it| own.trial.has_answer(it))
    }

    fn start_afresh(&mut self) -> Result<(), Failure> {
        let text = self.simplest().text.clone();
        for turn in 0..2 * SMALL_PUZZLES {
            let plan = &mut self.runner.plan;
            let trial = if turn < SMALL_PUZZLES {
                plan.small(turn).filter(|trial| trial.text.len() < text.len())
            } else {
                plan.embedded(turn - SMALL_PUZZLES, grid(&text).size())
                    .filter(|trial| trial.text.matches('.').count() > text.matches('.').count())
            };
            if self.runner.cut().is_some()
                || trial.map(|it| self.adopts(it)).transpose()? == Some(true)
            {
                break;
            }
        }
        Ok(())
    }

    /// Tries each edit in turn, and says whether any held. A change of size ends the pass.
    fn pass(&mut self) -> Result<bool, Failure> {
        let mut current = grid(&self.simplest().text);
        let size = current.size();
        let mut any_held = false;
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
                current = edited;
                any_held = true;
            }
        }
        Ok(any_held)
    }

    fn adopts(&mut self, trial: Trial) -> Result<bool, Failure> {
        let first = &self.fault.first.trial;
        let breaks_assumption = self.assumption.is_none_or(|it| trial.oddities.contains(&it));
        let is_of_same_kind = self
            .deciding
            .is_none_or(|it| kind(it.experiment, &trial) == kind(it.experiment, first));
        if !(trial.is_as_fair_as(first) && breaks_assumption && is_of_same_kind) {
            return Ok(false);
        }
        let Some(run) = run_on(self.runner, trial, Purpose::FollowUp)? else { return Ok(false) };
        let is_same =
            self.fails_alike(&run) && self.has_same_cure(&run)? && self.is_not_for_size(&run);
        if is_same {
            self.adopted.push(run);
        }
        Ok(is_same)
    }

    fn fails_alike(&self, run: &Run) -> bool {
        let Fault { judgement, first, part } = self.fault;
        let Some(part) = part else {
            return self.fault.shows_in(run) == Some(true)
                && run.behaviour.ending == first.behaviour.ending
                && run.behaviour.last_words() == first.behaviour.last_words();
        };
        let sign = |run| self.fault.error(run).map(i128::signum);
        let is_predicted = |known: &Lineup| {
            observation(judgement, run, part).is_some_and(|seen| known.predicts(seen))
        };
        sign(run) == sign(first) && self.known.as_ref().is_none_or(is_predicted)
    }

    /// Whether a change that made the solver right on the first puzzle does so on this one.
    fn has_same_cure(&mut self, run: &Run) -> Result<bool, Failure> {
        let Some(table) = self.deciding.filter(|it| kind(it.experiment, &run.trial).is_none())
        else {
            return Ok(true);
        };
        let cures =
            || table.rows.iter().filter(|row| row.right > 0).map(|it| it.group.variation.label);
        for group in self.runner.plan.groups(table.experiment, &run.trial, 2) {
            let is_cure = cures().any(|label| label == group.variation.label);
            for trial in group.trials.into_iter().filter(|_| is_cure) {
                let changed = run_on(self.runner, trial, Purpose::FollowUp)?;
                if changed.is_some_and(|it| self.fault.shows_in(&it) == Some(false)) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// A solver that is written for one size fails on any other, whatever its bug is.
    fn is_not_for_size(&self, run: &Run) -> bool {
        let Fault { first, part, .. } = self.fault;
        let is_right_on_other_size =
            |it: &Rc<Run>| it.is_resized_from(first) && self.fault.shows_in(it) == Some(false);
        let has_same_mark = match part {
            Some(_) => self.known.is_some() || self.fault.error(run) == self.fault.error(first),
            None => !run.behaviour.last_words().is_empty(),
        };
        !run.is_resized_from(first)
            || !first.is_real()
            || has_same_mark
            || self.runner.runs.iter().any(is_right_on_other_size)
    }
}
