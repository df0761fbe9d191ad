//! The search for a failure: which puzzle to run next, given the verdict so far.

use help::questions::Failure;
use help::trials::Trial;

use super::verdict::{Judgement, Obstacle, Outcome, SAMPLES, Verdict};
use crate::run::record::{Cause, Purpose, Run};
use crate::run::runner::{Cut, Runner};

const CASES: u32 = 100;

/// The puzzles like real ones that a solver should pass, for a failure to count as an assumption.
const REAL_TO_PASS: usize = 24;

/// Past this many, a run that went well is only counted, so that a long check needs no more memory.
const MOST_KEPT: usize = 300;

/// Calls `tell` once, as soon as it is known how the solver does on the user's `own` input.
pub fn search(
    runner: &mut Runner,
    mut own: Option<Trial>,
    tell: impl FnOnce(&Outcome),
) -> Result<Option<Cut>, Failure> {
    let (cases, mut tell) = (runner.options.cases.unwrap_or(CASES) as usize, Some(tell));
    let mut judgement = Judgement::of(&runner.runs, runner.asked);
    // Tiny puzzles often come out the same, and are tried once.
    for _ in 0..2 * cases + SAMPLES {
        if runner.tried == cases || runner.cut().is_some() {
            break;
        }
        let purpose = if own.is_some() { Purpose::Own } else { Purpose::Generated };
        let trial = match &judgement.verdict {
            _ if own.is_some() => own.take(),
            Verdict::Agrees | Verdict::Unusable(_, None) => runner.plan.deal(),
            _ if wants_more(runner, &judgement) => runner.plan.like_real(),
            _ => break,
        };
        let Some(run) = trial.map(|trial| runner.run(trial, purpose)).transpose()?.flatten() else {
            continue;
        };
        judgement = Judgement::of(&runner.runs, runner.asked);
        if runner.runs.len() > MOST_KEPT && judgement.outcome(&run) == Outcome::Right {
            runner.runs.pop();
        }
        if let Some(outcome) = settled_own(runner, &judgement)
            && let Some(tell) = tell.take()
        {
            tell(outcome);
        }
    }
    let cut = runner.cut().filter(|_| runner.tried < cases);
    run_controls(runner, &judgement)?;
    Ok(cut)
}

/// Whether another puzzle like a real one could still change the verdict on a solver that has failed.
fn wants_more(runner: &Runner, judgement: &Judgement) -> bool {
    match &judgement.verdict {
        Verdict::Assumes(_) => {
            runner.runs.iter().filter(|run| run.is_real()).count() < REAL_TO_PASS
        }
        Verdict::Wrong(run) | Verdict::Unusable(_, Some(run)) if run.behaviour.was_stopped() => {
            false
        }
        // Two runs show that it reads the puzzle, and labels leave no doubt about the reading.
        Verdict::Wrong(_)
            if runner.asked.iter().all(|&part| judgement.reading.is_labelled(part)) =>
        {
            runner.tried < 2
        }
        _ => runner.tried < SAMPLES,
    }
}

/// The outcome on the user's input, once later runs can no longer change it.
fn settled_own<'a>(runner: &Runner, judgement: &'a Judgement) -> Option<&'a Outcome> {
    let is_settled = runner.tried >= SAMPLES;
    judgement.own.as_ref().filter(|outcome| match outcome {
        Outcome::Right => {
            is_settled
                || judgement.reading.parts() == runner.asked
                || runner.runs[0].behaviour.printed.lines.len() == 1
        }
        Outcome::Wrong { part, .. } => {
            // A number alone, or two of them, can be meant in only one way.
            let lines = &runner.runs[0].behaviour.printed.lines;
            let is_plain = lines.len() == runner.asked.len()
                && lines.iter().all(|line| line.form.words.is_empty());
            is_settled || is_plain || judgement.reading.is_labelled(*part)
        }
        _ => false,
    })
}

/// Two experiments on the puzzle that failed, which tell a fault of the solver from one of its setting.
fn run_controls(runner: &mut Runner, judgement: &Judgement) -> Result<(), Failure> {
    let (failure, is_in_doubt): (&Run, _) = match &judgement.verdict {
        Verdict::Wrong(run) => (run, false),
        Verdict::Unusable(
            Obstacle::NoAnswer | Obstacle::IgnoresPuzzle(_) | Obstacle::TooFewRuns,
            Some(run),
        ) => (run, true),
        _ => return Ok(()),
    };
    let has_passed = runner.runs.iter().any(|run| judgement.outcome(run) == Outcome::Right);
    if has_passed
        || failure.behaviour.was_stopped()
        || matches!(failure.behaviour.cause(), Some(Cause::Network | Cause::Setup))
    {
        return Ok(());
    }
    runner.allow(runner.time_for(3));
    if runner.solver.stage.has_final_newline() {
        runner.run(failure.trial.clone(), Purpose::WithoutFinalNewline)?;
    }
    if is_in_doubt {
        runner.run(failure.trial.clone(), Purpose::WithoutInput)?;
    }
    Ok(())
}
