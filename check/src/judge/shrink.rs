//! Makes a puzzle as small and simple as it can be while it shows the same bug.
//!
//! A solver often has a second bug, and a user who fixes that one is no better off. So a simpler puzzle
//! must keep all that is known of the first: the sign of the error, what it depends on, the known mistake
//! that gives it, and the assumption that it breaks.

use std::rc::Rc;

use help::day::trials::Oddity;
use help::diagnosing::{Lineup, SEVERAL};
use help::trials::{Trial, edits, grid};

use super::experiments::{Effect, Table};
use super::symptom::Symptom;
use crate::run::record::Run;
use crate::run::runner::Runner;

/// How many small puzzles to try afresh. One that fails saves the hundreds of runs that it takes to
/// whittle a large one down.
const SMALL_PUZZLES: usize = 48;

struct Shrinker<'a, 'b> {
    runner: &'a mut Runner<'b>,
    symptom: Symptom<'a>,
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
    symptom: Symptom,
    deciding: Option<&Table>,
    assumption: Option<Oddity>,
) -> Option<Rc<Run>> {
    let mut earlier = symptom.fair_runs(runner);
    let known = symptom.part.and_then(|part| {
        let mut lineup = Lineup::of_single_mistakes(runner.day, part, &symptom.first.trial.text)?;
        for run in earlier.iter().filter(|run| symptom.is_comparable(run)).take(SEVERAL) {
            symptom.test(&mut lineup, run);
        }
        (lineup.wrong() > 0).then_some(lineup)
    });
    let deciding = deciding.filter(|table| table.effect > Some(Effect::MovesAnswer));
    let adopted = vec![symptom.first.clone()];
    let mut shrinker = Shrinker { runner, symptom, deciding, assumption, known, adopted };

    let clutter = |run: &Rc<Run>| (run.trial.text.len(), run.trial.text.replace('.', "").len());
    earlier.retain(|run| clutter(run) <= clutter(symptom.first) || symptom.first.is_own());
    earlier.retain(|run| !shrinker.spoils(run));
    earlier.sort_by_cached_key(clutter);
    // The first that shows the same bug is the simplest.
    for run in earlier {
        if shrinker.adopts(run.trial.clone()) {
            break;
        }
    }
    shrinker.start_afresh();
    while shrinker.pass() {}
    shrinker.adopted.iter().rfind(|run| !shrinker.spoils(run)).cloned()
}

impl Shrinker<'_, '_> {
    fn simplest(&self) -> &Trial {
        &self.adopted[self.adopted.len() - 1].trial
    }

    /// A puzzle that was made from the user's input often has its answer.
    fn spoils(&self, run: &Run) -> bool {
        let Some(own) = self.runner.own() else { return false };
        let prints_own_answer = self.symptom.got(run).is_some_and(|got| own.trial.has_answer(got));
        prints_own_answer || run.trial.shares_an_answer_with(&own.trial)
    }

    fn start_afresh(&mut self) {
        let text = self.simplest().text.clone();
        for turn in 0..2 * SMALL_PUZZLES {
            let plan = &mut self.runner.plan;
            let trial = if turn < SMALL_PUZZLES {
                plan.small(turn).filter(|trial| trial.text.len() < text.len())
            } else {
                plan.embedded(turn - SMALL_PUZZLES, grid(&text).size())
                    .filter(|trial| trial.text.matches('.').count() > text.matches('.').count())
            };
            if self.runner.cut().is_some() || trial.is_some_and(|trial| self.adopts(trial)) {
                break;
            }
        }
    }

    /// Tries each edit in turn, and says whether any held. A change of size ends the pass.
    fn pass(&mut self) -> bool {
        let mut current = grid(&self.simplest().text);
        let size = current.size();
        let mut any_held = false;
        for edit in edits(self.runner.day, size) {
            if current.size() != size || self.runner.cut().is_some() {
                break;
            }
            let Some(edited) = edit.apply(&current) else { continue };
            let text = edited.text();
            if !self.runner.has_seen(&text)
                && let Ok(trial) = Trial::new(self.runner.day, text, self.runner.asked)
                && self.adopts(trial)
            {
                current = edited;
                any_held = true;
            }
        }
        any_held
    }

    fn adopts(&mut self, trial: Trial) -> bool {
        let first = &self.symptom.first.trial;
        let breaks_assumption = self.assumption.is_none_or(|it| trial.oddities.contains(&it));
        let kind = |trial: &Trial| self.deciding.and_then(|it| it.experiment.kind(&trial.text));
        if !(trial.is_as_fair_as(first) && breaks_assumption && kind(&trial) == kind(first)) {
            return false;
        }
        let Some(run) = self.runner.run_on(trial) else { return false };
        let is_same =
            self.fails_alike(&run) && self.has_same_cure(&run) && self.is_not_for_size(&run);
        if is_same {
            self.adopted.push(run);
        }
        is_same
    }

    fn fails_alike(&self, run: &Run) -> bool {
        let first = self.symptom.first;
        if self.symptom.part.is_none() {
            return self.symptom.shows_in(run) == Some(true)
                && run.behaviour.ending == first.behaviour.ending
                && run.behaviour.last_words() == first.behaviour.last_words();
        }
        let sign = |run| self.symptom.error(run).map(i128::signum);
        let is_predicted = |known: &Lineup| {
            self.symptom
                .got(run)
                .is_some_and(|got| known.predicts(&run.trial.text, got.saturated()))
        };
        sign(run) == sign(first) && self.known.as_ref().is_none_or(is_predicted)
    }

    /// Whether a change that made the solver right on the first puzzle does so on this one.
    fn has_same_cure(&mut self, run: &Run) -> bool {
        let Some(table) = self.deciding.filter(|it| it.experiment.kind(&run.trial.text).is_none())
        else {
            return true;
        };
        let mut cures = self.runner.plan.groups(table.experiment, &run.trial, 2);
        cures
            .retain(|it| table.rows.iter().any(|row| row.right > 0 && row.group.label == it.label));
        let trials = cures.into_iter().flat_map(|group| group.trials);
        trials
            .filter_map(|trial| self.runner.run_on(trial))
            .any(|it| self.symptom.shows_in(&it) == Some(false))
    }

    /// A solver that is written for one size fails on any other, whatever its bug is.
    fn is_not_for_size(&self, run: &Run) -> bool {
        let Symptom { first, part, .. } = self.symptom;
        let is_right_on_other_size =
            |it: &Rc<Run>| it.is_resized_from(first) && self.symptom.shows_in(it) == Some(false);
        let has_same_mark = match part {
            Some(_) => self.known.is_some() || self.symptom.error(run) == self.symptom.error(first),
            None => !run.behaviour.last_words().is_empty(),
        };
        !run.is_resized_from(first)
            || !first.is_real()
            || has_same_mark
            || self.runner.runs.iter().any(is_right_on_other_size)
    }
}
