//! Runs the solver on puzzle after puzzle, within the time that there is.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use aoc_grids::core::day::Day;
use aoc_grids::core::failure::Failure;
use aoc_grids::core::question::Part;
use aoc_grids::core::trials::plan::Plan;
use aoc_grids::core::trials::trial::Trial;
use common::progress;

use super::attempt::Attempt;
use super::solver::{Ending, Solver};
use crate::cli::flags::CheckArgs;

/// For the whole check, unless a number of cases was asked for.
pub const BUDGET: Duration = Duration::from_mins(1);

const TIMEOUT: Duration = Duration::from_secs(30);

/// The least that a puzzle is allowed once the solver's pace is known.
const SHORTEST_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    Full,
    /// Ten times the slowest run so far, for a puzzle that the solver may well hang on.
    Short,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    OutOfTime,
    Interrupted,
}

pub struct Tester<'a> {
    pub args: &'a CheckArgs,
    pub day: &'a Day,
    pub parts: &'a [Part],
    pub plan: Plan<'a>,
    pub solver: Solver,
    pub deadline: Option<Instant>,
    pub cut: Option<Cut>,
    /// The puzzles that the solver was run on to the end, and how many of them came before shrinking.
    pub runs: usize,
    pub tried: usize,
    pub right_on_real: usize,
    slowest: Duration,
    /// Hashes are kept, as thousands of large texts would not fit.
    seen: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Tester<'a> {
    pub fn new(args: &'a CheckArgs, solver: Solver) -> Self {
        let (day, parts) = (args.generate.puzzle.day, Part::chosen(args.part.as_ref()));
        Self {
            args,
            day,
            parts,
            plan: Plan::new(day, parts, args.generate.seed, args.generate.size),
            solver,
            deadline: args.cases.is_none().then(|| Instant::now() + BUDGET),
            cut: None,
            runs: 0,
            tried: 0,
            right_on_real: 0,
            slowest: Duration::ZERO,
            seen: HashSet::new(),
            hasher: RandomState::new(),
        }
    }

    pub fn time_left(&self) -> Duration {
        self.deadline
            .map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn can_go_on(&mut self) -> bool {
        if self.solver.signals.caught().is_some() {
            self.cut = Some(Cut::Interrupted);
        } else if self.time_left().is_zero() {
            self.cut = Some(Cut::OutOfTime);
        }
        self.cut.is_none()
    }

    pub fn has_seen(&self, text: &str) -> bool {
        self.seen.contains(&self.hasher.hash_one(text))
    }

    /// `None` if the puzzle was tried before, or the run was cut short through no fault of the solver.
    pub fn attempt(
        &mut self,
        trial: Trial,
        patience: Patience,
    ) -> Result<Option<Attempt>, Failure> {
        if !self.can_go_on() || !self.seen.insert(self.hasher.hash_one(&trial.text)) {
            return Ok(None);
        }
        // The first run may have to build the solver, and nothing can be said without it.
        let is_first = self.runs == 0;
        let timeout = match (self.args.timeout, patience) {
            (Some(timeout), _) => timeout,
            _ if is_first => BUDGET,
            (_, Patience::Full) => TIMEOUT.max(2 * self.slowest),
            (_, Patience::Short) => {
                SHORTEST_TIMEOUT.max(10 * self.slowest).min(TIMEOUT.max(2 * self.slowest))
            }
        };
        let allowed = if is_first { timeout } else { timeout.min(self.time_left()) };
        let start = Instant::now();
        let run = self
            .solver
            .run(&trial.text, allowed, || progress::report("puzzles", self.runs as u64, None))?;
        match run.ending {
            Ending::Interrupted => self.cut = Some(Cut::Interrupted),
            Ending::TimedOut(_) if allowed < timeout => self.cut = Some(Cut::OutOfTime),
            Ending::Exited(_) => self.slowest = self.slowest.max(start.elapsed()),
            _ => {}
        }
        if self.cut.is_some() {
            return Ok(None);
        }
        self.runs += 1;
        let attempt = Attempt::judge(trial, run, self.parts);
        self.right_on_real += usize::from(attempt.fault.is_none() && attempt.trial.is_like_real());
        Ok(Some(attempt))
    }
}
