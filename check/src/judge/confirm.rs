//! Runs the solver on the puzzles that tell the known mistakes apart, until one is confirmed or none is left.

use std::rc::Rc;
use std::time::{Duration, Instant};

use help::diagnosing::{Lineup, SEVERAL};
use help::trials::{Plan, Trial};

use super::symptom::Symptom;
use crate::run::record::{Purpose, Run};
use crate::run::runner::Runner;

/// How many fresh puzzles a mistake should survive, the most that it is put to, and the most that
/// are looked through to find those.
const FEWEST_TESTS: usize = 2;
const MOST_TESTS: usize = 10;
const PATIENCE: usize = 90;

/// Shrinking can leave a thousand runs of the real size, and making a mistake on each takes a while.
const TIME_TO_COMPARE: Duration = Duration::from_secs(6);

/// The known mistakes that give all the answers that the solver gave.
pub struct Fit<'a> {
    pub lineup: Lineup<'a>,
    /// True if it fits only once puzzles of other sizes are left out, as for a solver written for one.
    pub is_of_one_size: bool,
}

/// `None` if no mistake and no pair of them fits. `shown` is the puzzle that the reply will print.
pub fn confirm<'a>(runner: &mut Runner<'a>, symptom: Symptom, shown: &Rc<Run>) -> Option<Fit<'a>> {
    let first = symptom.first;
    let is_needed =
        |run: &Rc<Run>| run.is_tried() || Rc::ptr_eq(run, shown) || run.is_resized_from(first);
    for start in [Lineup::of_single_mistakes, Lineup::of_pairs] {
        for is_of_one_size in [false, true] {
            let mut lineup = start(runner.day, symptom.part?, &first.trial.text)?;
            let mut runs = symptom.fair_runs(runner);
            runs.retain(|run| !(is_of_one_size && run.is_resized_from(first)));
            // Small puzzles rule out most mistakes cheaply.
            runs.sort_by_key(|run| (!is_needed(run), run.trial.text.len()));
            let began = Instant::now();
            for run in
                runs.iter().take_while(|it| is_needed(it) || began.elapsed() < TIME_TO_COMPARE)
            {
                symptom.test(&mut lineup, run);
            }

            let mut tests = 0;
            for turn in 0..PATIENCE {
                let is_done = lineup.is_confirmed() && tests >= FEWEST_TESTS || tests == MOST_TESTS;
                if is_done || !lineup.has_entries() || runner.cut().is_some() {
                    break;
                }
                if let Some(trial) = fresh(&mut runner.plan, turn, &first.trial, is_of_one_size)
                    && lineup.is_telling(&trial.text)
                    && let Some(run) = runner.run(trial, Purpose::Sample)
                {
                    tests += usize::from(symptom.test(&mut lineup, &run));
                }
            }
            if lineup.wrong() > 0 {
                return Some(Fit { lineup, is_of_one_size });
            }
        }
    }
    None
}

/// Answers on a small puzzle agree by chance too easily, so real sizes go first.
fn fresh(plan: &mut Plan, turn: usize, first: &Trial, is_of_one_size: bool) -> Option<Trial> {
    let small = (!is_of_one_size && turn >= SEVERAL * 2).then(|| plan.varied(turn)).flatten();
    let small = small.filter(|trial| trial.is_as_fair_as(first));
    small.or_else(|| (turn < PATIENCE / 3).then(|| plan.like_real())?)
}
