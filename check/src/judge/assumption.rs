//! Tests whether what is odd about a puzzle is why the solver fails on it.
//!
//! A bug that real inputs can show too may first be met on an odd puzzle, by chance. So an oddity is
//! blamed only if the solver fails again on other puzzles that have it.

use std::rc::Rc;

use help::day::trials::{Departure, Oddity};
use help::trials::{REPEATS, Trial};

use super::symptom::Symptom;
use super::verdict::Outcome;
use crate::run::record::Run;
use crate::run::runner::Runner;

/// The turns of `Plan::small` whose puzzles are looked through.
const SMALL_TURNS: std::ops::Range<usize> = 18..78;

/// A broken rule need not trip a solver each time, so it gets this many tries.
const TRIES_FOR_A_RULE: usize = 16;

pub fn assumption(runner: &mut Runner, symptom: Symptom) -> Option<Oddity> {
    let first = &symptom.first.trial;
    let matters = |oddity: &Oddity| symptom.part.is_none_or(|part| oddity.matters_to(part));
    let is_rule = |oddity: &&Oddity| oddity.kind == Departure::Rule && matters(oddity);
    let rules_broken = |trial: &Trial| trial.oddities.iter().filter(is_rule).count();
    let fails = |run: &Run| {
        symptom.shows_in(run).unwrap_or(symptom.judgement.outcome(run) != Outcome::Right)
    };

    let mut pool = runner.plan.siblings(first).unwrap_or_default();
    pool.extend(SMALL_TURNS.filter_map(|turn| runner.plan.small(turn)));
    pool.retain(|trial| trial.text != first.text && trial.is_as_fair_as(first));
    pool.sort_by_key(rules_broken);

    // A solver for one size fails on every small puzzle, whatever else is odd about it.
    let mut oddities: Vec<Oddity> = first.oddities.iter().copied().filter(matters).collect();
    oddities.sort_by_key(|oddity| oddity.kind != Departure::Size);
    for oddity in oddities {
        let mut tries = REPEATS + 1;
        if oddity.kind == Departure::Rule {
            let is_usual =
                |run: &&Rc<Run>| !run.purpose.is_control() && rules_broken(&run.trial) == 0;
            if runner.runs.iter().filter(is_usual).any(|run| fails(run)) {
                continue;
            }
            tries = TRIES_FOR_A_RULE;
        }
        let mut failures = 1;
        for trial in pool.iter().filter(|trial| trial.oddities.contains(&oddity)).take(tries) {
            failures += usize::from(runner.run_on(trial.clone()).is_some_and(|run| fails(&run)));
            if failures == REPEATS + usize::from(oddity.kind != Departure::Rule) {
                return Some(oddity);
            }
        }
    }
    None
}
