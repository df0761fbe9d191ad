//! Runs the solver on the puzzles that tell the known mistakes apart, until one is confirmed or none is left.

use std::rc::Rc;
use std::time::{Duration, Instant};

use help::diagnosing::{Lineup, Observation, SEVERAL};
use help::questions::{Failure, Part};

use super::experiments::Fault;
use super::verdict::Judgement;
use crate::run::record::{Purpose, Run};
use crate::run::runner::Runner;

/// How many fresh puzzles a theory should survive, the most that it is put to, and the most that
/// are looked through to find those.
const FEWEST_TESTS: usize = 2;
const MOST_TESTS: usize = 10;
const PATIENCE: usize = 90;

/// Shrinking can leave a thousand runs of the real size, and making a mistake on each takes a while.
const TIME_TO_COMPARE: Duration = Duration::from_secs(6);

/// The known mistakes that give all the answers that the solver gave.
pub struct Suspicion<'a> {
    pub lineup: Lineup<'a>,
    /// True if it fits only once puzzles of other sizes are left out, as for a solver written for one.
    pub is_of_one_size: bool,
}

pub fn observation<'a>(judgement: &Judgement, run: &'a Run, part: Part) -> Option<Observation<'a>> {
    Some(Observation {
        text: &run.trial.text,
        got: judgement.reading.answer(run, part)?.saturated(),
    })
}

/// `None` if no mistake and no pair of them fits. `shown` is the puzzle that the reply will print.
pub fn confirm<'a>(
    runner: &mut Runner<'a>,
    Fault { judgement, first, part }: Fault,
    shown: &Rc<Run>,
) -> Result<Option<Suspicion<'a>>, Failure> {
    let Some(part) = part else { return Ok(None) };
    for start in [Lineup::of_single_mistakes, Lineup::of_pairs] {
        for is_of_one_size in [false, true] {
            let is_fair = |run: &Run| {
                run.trial.is_as_fair_as(&first.trial)
                    && !(is_of_one_size && run.is_resized_from(first))
            };
            let Some(mut lineup) = start(runner.day, part, &first.trial.text) else {
                return Ok(None);
            };
            let mut runs: Vec<&Rc<Run>> =
                runner.runs.iter().filter(|run| is_fair(run) && !run.is_control()).collect();
            // Small puzzles end most theories cheaply.
            let is_needed = |run: &Rc<Run>| {
                run.is_tried() || Rc::ptr_eq(run, shown) || run.is_resized_from(first)
            };
            runs.sort_by_key(|run| (!is_needed(run), run.trial.text.len()));
            let began = Instant::now();
            let in_time = runs
                .into_iter()
                .take_while(|run| is_needed(run) || began.elapsed() < TIME_TO_COMPARE);
            in_time
                .filter_map(|run| observation(judgement, run, part))
                .for_each(|seen| lineup.observe(seen));

            let mut tests = 0;
            for turn in 0..PATIENCE {
                let is_done = lineup.is_confirmed() && tests >= FEWEST_TESTS || tests == MOST_TESTS;
                if is_done || !lineup.has_entries() || runner.cut().is_some() {
                    break;
                }
                // Answers on a small puzzle agree by chance too easily, so real sizes go first.
                let small = (!is_of_one_size && (turn >= SEVERAL * 2))
                    .then(|| runner.plan.varied(turn))
                    .flatten();
                let small = small.filter(|trial| trial.is_as_fair_as(&first.trial));
                let trial = small
                    .or_else(|| (turn < PATIENCE / 3).then(|| runner.plan.like_real()).flatten());
                let Some(trial) = trial.filter(|trial| lineup.is_telling(&trial.text)) else {
                    continue;
                };
                if let Some(seen) = runner
                    .run(trial, Purpose::Sample)?
                    .as_deref()
                    .and_then(|run| observation(judgement, run, part))
                {
                    lineup.observe(seen);
                    tests += 1;
                }
            }
            if lineup.wrong() > 0 {
                return Ok(Some(Suspicion { lineup, is_of_one_size }));
            }
        }
    }
    Ok(None)
}
