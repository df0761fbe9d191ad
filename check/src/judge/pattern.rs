//! What the failures have in common, for a bug that is not among the known mistakes.

use std::rc::Rc;

use help::questions::{Failure, Part};
use help::trials::Trial;

use super::shrink::takes_other_sizes;
use super::verdict::{Judgement, Outcome};
use crate::run::record::{Purpose, Run};
use crate::run::runner::Runner;

const SAMPLES: usize = 40;

/// A feature is told only if all the failures would have it by chance less often than this.
const CHANCE: f64 = 0.02;

/// Runs the solver on more puzzles, and gives a sentence for each thing that its failures share.
pub fn shared(
    runner: &mut Runner,
    judgement: &Judgement,
    first: &Run,
) -> Result<Vec<String>, Failure> {
    let may_be_small = takes_other_sizes(runner, judgement, first);
    for turn in 0..SAMPLES {
        if runner.cut().is_some() {
            break;
        }
        let small = may_be_small.then(|| runner.plan.varied(turn)).flatten();
        let trial = small
            .filter(|trial| trial.is_as_fair_as(&first.trial))
            .or_else(|| (turn % 3 == 0).then(|| runner.plan.like_real()).flatten());
        trial.map(|trial| runner.run(trial, Purpose::Sample)).transpose()?;
    }
    let is_fair = |run: &&Rc<Run>| {
        !run.is_control()
            && run.trial.is_as_fair_as(&first.trial)
            && (may_be_small || !run.is_resized_from(first))
    };
    let (passed, failed): (Vec<_>, Vec<_>) = runner
        .runs
        .iter()
        .filter(is_fair)
        .partition(|run| judgement.outcome(run) == Outcome::Right);

    let mut sentences = Vec::new();
    if let Outcome::Wrong { part, .. } = judgement.outcome(first)
        && failed.len() > 2
        && failed.iter().all(|run| judgement.error(run, part) == judgement.error(first, part))
    {
        sentences.push(format!(
            "It was off by the same amount on all {} puzzles that it got wrong.",
            failed.len()
        ));
    }
    // A shrunk puzzle takes after the one that it was made from, so it is no fresh evidence.
    let features = |runs: &[&Rc<Run>], is_fresh: bool| -> Vec<Vec<&str>> {
        let chosen = runs.iter().filter(|run| !is_fresh || run.purpose != Purpose::FollowUp);
        chosen.map(|run| (runner.day.trials.features)(&run.trial.text)).collect()
    };
    let (every_failure, fresh_failures, fresh_passes) =
        (features(&failed, false), features(&failed, true), features(&passed, true));
    for feature in (runner.day.trials.features)(&first.trial.text) {
        let without = fresh_passes.iter().filter(|features| !features.contains(&feature)).count();
        let all = fresh_passes.len() + fresh_failures.len();
        let share = 1.0 - f64::from(without as u32) / f64::from(all as u32);
        if every_failure.iter().all(|features| features.contains(&feature))
            && share.powi(fresh_failures.len() as i32) < CHANCE
        {
            sentences
                .push(format!("It failed only on puzzles {feature}. It was right on all {without} fresh ones that were not so."));
        }
    }
    Ok(sentences)
}

/// Runs the day's nearly empty puzzles. It gives a line for each, and the first that fails.
pub fn specimens(
    runner: &mut Runner,
    judgement: &Judgement,
    part: Part,
) -> Result<(Vec<String>, Option<Rc<Run>>), Failure> {
    let (mut lines, mut failure) = (Vec::new(), None);
    for specimen in (runner.day.trials.specimens)() {
        let Some(run) =
            runner.run(Trial::new(runner.day, specimen.text, runner.asked)?, Purpose::Sample)?
        else {
            continue;
        };
        let (Some(got), Some(error)) =
            (judgement.reading.answer(&run, part), judgement.error(&run, part))
        else {
            continue;
        };
        let solved = (runner.day.parse)(&run.trial.text)?.with_mistakes(&part.into())?;
        let shape = solved
            .case
            .shape(got.saturated())
            .map(|fault| fault.what)
            .or(solved.case.clue(got.saturated()));
        let outcome = match error {
            0 => "right.".into(),
            _ if failure
                .as_ref()
                .is_some_and(|earlier: &Rc<Run>| judgement.error(earlier, part) == Some(error)) =>
            {
                "off by the same.".into()
            }
            _ => format!("off by {error:+}. {}", shape.unwrap_or_default()),
        };
        lines.push(format!("With {}, it is {}", specimen.description, outcome.trim_end()));
        failure = failure.or((error != 0).then_some(run));
    }
    Ok((lines, failure))
}
