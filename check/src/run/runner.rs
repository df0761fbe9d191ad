//! Runs the solver on puzzle after puzzle, within the time that there is, and keeps the list of runs.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::time::{Duration, Instant};

use common::progress;
use help::day::Day;
use help::questions::{Failure, Part};
use help::trials::{Plan, Trial};

use super::options::Options;
use super::record::{Ending, Purpose, Run};
use super::solver::Solver;

/// For the search, unless a number of cases was asked for.
const SEARCH_TIME: Duration = Duration::from_secs(45);

/// The first run may have to build the solver, and nothing can be said without it.
const FIRST_TIMEOUT: Duration = Duration::from_mins(1);
const TIMEOUT: Duration = Duration::from_secs(30);

/// The least that an odd puzzle is allowed, once the solver's pace is known.
const SHORTEST_TIMEOUT: Duration = Duration::from_secs(2);

/// Why the search ended early.
#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    OutOfTime,
    Interrupted,
}

pub struct Runner<'a> {
    pub options: &'a Options<'a>,
    pub day: &'a Day,
    pub asked: &'a [Part],
    pub plan: Plan<'a>,
    pub solver: Solver,
    pub runs: Vec<Rc<Run>>,
    /// How many puzzles the search has tried, and how many runs there have been in all.
    pub tried: usize,
    pub total: usize,
    deadline: Option<Instant>,
    slowest: Duration,
    /// Hashes are kept, as thousands of large texts would not fit.
    seen: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Runner<'a> {
    pub fn new(options: &'a Options<'a>, solver: Solver) -> Self {
        let (day, asked) = (options.day, options.parts);
        Self {
            options,
            day,
            asked,
            plan: Plan::new(day, asked, options.seed, options.size),
            solver,
            runs: Vec::new(),
            tried: 0,
            total: 0,
            deadline: options.cases.is_none().then(|| Instant::now() + SEARCH_TIME),
            slowest: Duration::ZERO,
            seen: HashSet::new(),
            hasher: RandomState::new(),
        }
    }

    /// Starts a new stage of the work, which has this long.
    pub fn allow(&mut self, time: Duration) {
        self.deadline = Some(Instant::now() + time);
    }

    /// Enough time for so many runs like the slowest so far.
    pub fn time_for(&self, runs: u32) -> Duration {
        SHORTEST_TIMEOUT + runs * self.slowest
    }

    fn time_left(&self) -> Duration {
        self.deadline
            .map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn cut(&self) -> Option<Cut> {
        let interrupted = self.solver.signals.caught().map(|_| Cut::Interrupted);
        interrupted.or(self.time_left().is_zero().then_some(Cut::OutOfTime))
    }

    pub fn has_seen(&self, text: &str) -> bool {
        self.seen.contains(&self.hasher.hash_one(text))
    }

    /// `None` if the puzzle was tried before, or the run was cut short through no fault of the solver.
    pub fn run(&mut self, trial: Trial, purpose: Purpose) -> Result<Option<Rc<Run>>, Failure> {
        let is_control = matches!(purpose, Purpose::WithoutInput | Purpose::WithoutFinalNewline);
        if self.cut().is_some()
            || !self.seen.insert(self.hasher.hash_one(&trial.text)) && !is_control
        {
            return Ok(None);
        }
        let full = TIMEOUT.max(2 * self.slowest);
        let is_fair = matches!(purpose, Purpose::Generated | Purpose::Sample)
            && (trial.is_like_real() || self.options.size.is_some());
        let timeout = match self.options.timeout {
            Some(timeout) => timeout,
            None if self.total == 0 => FIRST_TIMEOUT,
            None if is_fair || is_control => full,
            // A solver may well hang on an odd puzzle.
            None => (10 * self.slowest).clamp(SHORTEST_TIMEOUT, full),
        };
        // One puzzle of ours is always seen through, or a slow solver would be tried on nothing new.
        let allowed = if self.total < 2 { timeout } else { timeout.min(self.time_left()) };
        let (start, done) = (Instant::now(), self.total as u64);
        let behaviour = self
            .solver
            .run(&trial.text, purpose, allowed, || progress::report("puzzles", done, None))?;
        match behaviour.ending {
            Ending::Interrupted => return Ok(None),
            Ending::TimedOut(_) if allowed < timeout => return Ok(None),
            Ending::Finished | Ending::Crashed(_) => {
                self.slowest = self.slowest.max(start.elapsed());
            }
            _ => {}
        }
        let run = Rc::new(Run { trial, purpose, behaviour });
        self.total += 1;
        self.tried += usize::from(run.is_tried());
        self.runs.push(run.clone());
        Ok(Some(run))
    }
}
