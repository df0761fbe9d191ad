//! The search for a failure: which puzzles to run next, given the verdict so far.

use help::trials::Trial;

use super::reading::{ENOUGH_SAMPLES, MOST_SAMPLES};
use super::verdict::{Judgement, Obstacle, Outcome, Verdict};
use crate::run::record::{Cause, Purpose};
use crate::run::runner::{Cut, Runner};

const CASES: u32 = 100;

/// How many puzzles are dealt before the verdict is looked at again. It is the same on every machine,
/// so that the verdict is too, however many of them can run side by side.
const BATCH: usize = 4;

/// The puzzles like real ones that a solver should pass, for a failure to count as an assumption.
const REAL_TO_PASS: usize = 24;

/// Past this many, a run that went well is only counted, so that a long check needs no more memory.
const MOST_KEPT: usize = 300;

pub fn judge(runner: &Runner) -> Judgement {
    Judgement::of(&runner.runs, runner.asked, runner.options.got)
}

/// Calls `tell` once, as soon as it is known how the solver does on the user's `own` input.
pub fn search(
    runner: &mut Runner,
    own: Option<&Trial>,
    tell: impl FnOnce(&Judgement),
) -> Option<Cut> {
    let cases = runner.options.cases.unwrap_or(CASES) as usize;
    let mut tell = Some(tell);
    if let Some(own) = own {
        runner.plan.begin_with(own);
        runner.run(own.clone(), Purpose::Own);
    }
    // Tiny puzzles often come out the same, and are tried once.
    for _ in 0..2 * cases + ENOUGH_SAMPLES {
        let judgement = judge(runner);
        let count = wanted(runner, &judgement).min(cases).saturating_sub(runner.tried).min(BATCH);
        if let Some(tell) = tell.take_if(|_| is_own_settled(runner, &judgement)) {
            tell(&judgement);
        }
        if count == 0 || runner.cut().is_some() {
            break;
        }
        let kept = runner.runs.len().min(MOST_KEPT);
        let mut later = runner.runs.split_off(kept);
        later.retain(|run| judgement.outcome(run) != Outcome::Right);
        runner.runs.extend(later);

        let is_exam = matches!(judgement.verdict, Verdict::Agrees | Verdict::Unusable(_, None));
        let deal = |_| if is_exam { runner.plan.deal() } else { runner.plan.like_real() };
        let trials: Vec<Trial> = (0..count).filter_map(deal).collect();
        runner.run_all(&trials, Purpose::Generated);
    }
    let cut = runner.cut().filter(|_| runner.tried < cases);
    run_controls(runner);
    cut
}

/// How many puzzles should have been tried before the verdict so far is looked at again.
fn wanted(runner: &Runner, judgement: &Judgement) -> usize {
    match &judgement.verdict {
        // The first run may have to build the solver.
        Verdict::Unusable(_, None) => 1,
        Verdict::Wrong(run) | Verdict::Unusable(_, Some(run)) if run.behaviour.was_stopped() => 0,
        _ if runner.tried < ENOUGH_SAMPLES => ENOUGH_SAMPLES,
        Verdict::Agrees => usize::MAX,
        Verdict::Assumes(_) => {
            let odd = runner.runs.iter().filter(|run| run.is_tried() && !run.is_real()).count();
            odd + REAL_TO_PASS
        }
        Verdict::Unusable(Obstacle::UnclearOutput(_) | Obstacle::CrashesOnOthers, _) => {
            MOST_SAMPLES - 1
        }
        Verdict::Wrong(_) | Verdict::Unusable(..) => 0,
    }
}

/// Whether later runs can no longer change the outcome on the user's input.
fn is_own_settled(runner: &Runner, judgement: &Judgement) -> bool {
    let is_read = runner.options.got.is_some() || runner.tried >= ENOUGH_SAMPLES;
    match judgement.own {
        Some(Outcome::Right) => is_read || judgement.reading.parts == runner.asked,
        Some(Outcome::Wrong { .. }) => is_read,
        _ => false,
    }
}

/// Two experiments on the puzzle that failed, which tell a fault of the solver from one of its setting.
fn run_controls(runner: &mut Runner) {
    let judgement = judge(runner);
    let (Verdict::Wrong(failure) | Verdict::Unusable(_, Some(failure))) = &judgement.verdict else {
        return;
    };
    if failure.behaviour.was_stopped() || failure.behaviour.cause() == Some(Cause::Network) {
        return;
    }
    runner.allow(runner.time_for(3));
    let has_passed = runner.runs.iter().any(|run| judgement.outcome(run) == Outcome::Right);
    let is_unclear = matches!(judgement.verdict, Verdict::Unusable(Obstacle::UnclearOutput(_), _));
    if !has_passed && !is_unclear && runner.solver.stage.has_final_newline() {
        runner.run(failure.trial.clone(), Purpose::WithoutFinalNewline);
    }
    if matches!(judgement.verdict, Verdict::Unusable(Obstacle::TooFewRuns, _)) {
        runner.run(failure.trial.clone(), Purpose::WithoutInput);
    }
}
