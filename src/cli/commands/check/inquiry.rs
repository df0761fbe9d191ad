//! From runs to a verdict. No solver is blamed until it is known to read the puzzle, and to be read rightly.

use std::time::Instant;

use aoc_grids::core::failure::Failure;
use aoc_grids::core::trials::trial::Trial;

use super::attempt::{Attempt, Fault};
use super::shrink::shrink;
use super::tester::{BUDGET, Cut, Patience, Tester};
use super::verdict::{Counterexample, Obstacle, Verdict};

const CASES: u32 = 100;

/// Further puzzles on which a failing solver may show that it works at all.
const SECOND_CHANCES: usize = 3;

/// The puzzles like real ones that a solver must pass for a failure to count as an assumption.
const REAL_TO_CONFIRM: usize = 24;

/// What the runs so far have shown.
#[derive(Default)]
struct Evidence {
    first: Option<Attempt>,
    own: Option<Attempt>,
    reads_puzzle: bool,
    is_read_rightly: bool,
}

impl Evidence {
    fn note(&mut self, attempt: &Attempt) {
        let first = self.first.get_or_insert_with(|| attempt.clone());
        let has_answers = |attempt: &Attempt| attempt.answers.iter().all(Option::is_some);
        self.reads_puzzle |=
            first.answers != attempt.answers && (has_answers(first) || has_answers(attempt));
        self.is_read_rightly |= attempt.fault.is_none();
    }
}

pub fn inquire(tester: &mut Tester, own: Option<Trial>) -> Result<Verdict, Failure> {
    let mut evidence = Evidence::default();
    let verdict = match first_failure(tester, own, &mut evidence)? {
        Some(failure) => weigh(tester, failure, evidence)?,
        None if tester.runs == 0 => Verdict::Unusable(Obstacle::TooFewRuns, None),
        None => Verdict::Agrees,
    };
    if tester.tried == 0 {
        tester.tried = tester.runs;
    }
    Ok(verdict)
}

fn first_failure(
    tester: &mut Tester,
    mut own: Option<Trial>,
    evidence: &mut Evidence,
) -> Result<Option<Attempt>, Failure> {
    let cases = tester.args.cases.unwrap_or(CASES) as usize;
    // Tiny puzzles often come out the same, and are tried once.
    for _ in 0..2 * cases {
        if tester.runs == cases || !tester.can_go_on() {
            break;
        }
        let is_own = own.is_some();
        let Some(trial) = own.take().or_else(|| tester.plan.deal()) else { continue };
        let is_fair = is_own || trial.is_like_real() || tester.args.generate.size.is_some();
        let Some(attempt) =
            tester.attempt(trial, if is_fair { Patience::Full } else { Patience::Short })?
        else {
            continue;
        };
        evidence.note(&attempt);
        evidence.reads_puzzle |= !is_own && attempt.fault.is_none();
        if is_own {
            evidence.own = Some(attempt.clone());
        }
        if attempt.fault.is_some() {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}

fn weigh(
    tester: &mut Tester,
    mut failure: Attempt,
    mut evidence: Evidence,
) -> Result<Verdict, Failure> {
    if let Some(obstacle) = obstacle(tester, &failure, &mut evidence)? {
        let shown =
            evidence.own.filter(|_| matches!(obstacle, Obstacle::IgnoresPuzzle)).unwrap_or(failure);
        return Ok(Verdict::Unusable(obstacle, Some(shown.into())));
    }
    let is_own = evidence.own.as_ref().is_some_and(|own| own.fault.is_some());
    let mut is_real = is_own || failure.trial.is_like_real();
    // Part of the time is kept back for shrinking.
    while !is_real
        && tester.right_on_real < REAL_TO_CONFIRM
        && tester.time_left() > BUDGET / 4
        && tester.can_go_on()
    {
        let Some(trial) = tester.plan.like_real().filter(|trial| !tester.has_seen(&trial.text))
        else {
            break;
        };
        if let Some(attempt) =
            tester.attempt(trial, Patience::Full)?.filter(|attempt| attempt.fault.is_some())
        {
            (failure, is_real) = (attempt, true);
        }
    }
    tester.tried = tester.runs;
    let wrong = failure.wrong().filter(|_| is_real);
    let diagnosis = wrong
        .map(|wrong| failure.trial.diagnose(tester.day, wrong.part, &wrong.got))
        .transpose()?;
    let soonest = Instant::now() + BUDGET / 6;
    tester.deadline =
        Some(tester.deadline.map_or(Instant::now() + BUDGET, |deadline| deadline.max(soonest)));
    tester.cut = tester.cut.filter(|&cut| cut == Cut::Interrupted);
    let smallest = shrink(tester, &failure, diagnosis.as_ref())?;
    let counterexample =
        Counterexample { first: failure, smallest, diagnosis, own: evidence.own }.into();
    Ok(if is_real { Verdict::Wrong(counterexample) } else { Verdict::Assumes(counterexample) })
}

fn obstacle(
    tester: &mut Tester,
    failure: &Attempt,
    evidence: &mut Evidence,
) -> Result<Option<Obstacle>, Failure> {
    if failure.was_stopped() {
        return Ok((!evidence.is_read_rightly).then_some(Obstacle::NoAnswer));
    }
    let asserts =
        |attempt: &Attempt| attempt.fault == Some(Fault::Ended) && attempt.run.failed_assertion();
    let is_right_on_own = evidence.own.as_ref().is_some_and(|own| own.fault.is_none());
    let mut always_asserts = asserts(failure) && is_right_on_own && tester.runs == 2;
    let may_be_misread = failure.wrong().is_some_and(|wrong| wrong.may_be_misread);
    let mut always_misread = may_be_misread;
    for _ in 0..SECOND_CHANCES {
        let is_clear = evidence.is_read_rightly || failure.wrong().is_some() && !always_misread;
        if evidence.reads_puzzle && is_clear && !always_asserts {
            break;
        }
        let Some(trial) = tester.plan.like_real() else { break };
        let Some(attempt) = tester.attempt(trial, Patience::Short)? else { continue };
        evidence.note(&attempt);
        always_asserts &= asserts(&attempt);
        always_misread &= attempt.wrong().is_some_and(|wrong| wrong.may_be_misread);
    }
    let was_wrong_on_own = evidence.own.as_ref().is_some_and(|own| own.wrong().is_some());
    Ok(match failure.fault {
        _ if always_asserts => Some(Obstacle::AssertsOwnAnswer),
        Some(Fault::Missing(_) | Fault::Ended) if !evidence.is_read_rightly => {
            Some(Obstacle::NoAnswer)
        }
        _ if always_misread && !evidence.is_read_rightly => Some(Obstacle::MayBeMisread),
        _ if evidence.reads_puzzle => None,
        _ if tester.runs > 1 => Some(Obstacle::IgnoresPuzzle),
        _ if was_wrong_on_own => None,
        _ => Some(Obstacle::TooFewRuns),
    })
}
