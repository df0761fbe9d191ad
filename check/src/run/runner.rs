//! Runs the solver on puzzle after puzzle, within the time that there is, and keeps the list of runs.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::time::{Duration, Instant};

use help::day::Day;
use help::questions::{Failure, Part};
use help::trials::{Plan, Trial};

use super::options::Options;
use super::record::{Behaviour, Ending, Purpose, Run};
use super::solver::{Solver, Task, Timed};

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
    pub solver: Solver<'a>,
    pub runs: Vec<Rc<Run>>,
    /// How many puzzles the search has tried, and how many runs there have been in all.
    pub tried: usize,
    pub total: usize,
    deadline: Option<Instant>,
    slowest: Duration,
    /// Hashes are kept, as thousands of large texts would not fit.
    seen: HashSet<u64>,
    hasher: RandomState,
    seen_alone: HashSet<Gist>,
}

impl<'a> Runner<'a> {
    pub fn new(options: &'a Options<'a>, solver: Solver<'a>) -> Self {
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
            seen_alone: HashSet::new(),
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

    pub fn cut(&self) -> Option<Cut> {
        let interrupted = self.solver.signals.caught().map(|_| Cut::Interrupted);
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        interrupted.or(is_late.then_some(Cut::OutOfTime))
    }

    /// The run on the user's own input.
    pub fn own(&self) -> Option<&Rc<Run>> {
        self.runs.first().filter(|run| run.purpose == Purpose::Own)
    }

    pub fn has_seen(&self, text: &str) -> bool {
        self.seen.contains(&self.hasher.hash_one(text))
    }

    /// `None` if the puzzle was tried before, or the run was cut short through no fault of the solver.
    pub fn run(&mut self, trial: Trial, purpose: Purpose) -> Result<Option<Rc<Run>>, Failure> {
        Ok(self.run_all([trial], purpose)?.pop().flatten())
    }

    /// Gives what [`Self::run`] would for each trial in turn, but runs several side by side.
    /// A run that times out is the last: the trials after it give `None`, and count as not tried.
    pub fn run_all(
        &mut self,
        trials: impl IntoIterator<Item = Trial>,
        purpose: Purpose,
    ) -> Result<Vec<Option<Rc<Run>>>, Failure> {
        let trials: Vec<Trial> = trials.into_iter().collect();
        let mut runs = vec![None; trials.len()];
        // The very first run is alone, since it shows the solver's pace and may have to build it.
        let first_in_company = usize::from(self.total == 0);
        let mut early = HashMap::new();
        for (index, trial) in trials.iter().enumerate() {
            if index == first_in_company {
                early = self.run_in_company(&trials[index..], purpose)?;
            }
            if !self.is_wanted(trial, purpose) {
                continue;
            }
            let early = early.remove(&*trial.text).filter(|_| !self.solver.must_run_alone);
            let Some(timed) = self.confirm(trial, purpose, early)? else {
                continue;
            };
            let has_timed_out = matches!(timed.behaviour.ending, Ending::TimedOut(_));
            runs[index] = Some(self.record(trial.clone(), purpose, timed));
            if has_timed_out {
                break;
            }
        }
        Ok(runs)
    }

    fn is_wanted(&self, trial: &Trial, purpose: Purpose) -> bool {
        is_control(purpose) || !self.has_seen(&trial.text)
    }

    fn run_in_company<'t>(
        &mut self,
        trials: &'t [Trial],
        purpose: Purpose,
    ) -> Result<HashMap<&'t str, Timed>, Failure> {
        let wanted = trials.iter().filter(|trial| self.is_wanted(trial, purpose));
        let tasks: Vec<Task> = wanted.map(|trial| self.task(trial, purpose)).collect();
        if tasks.len() < 2 || self.solver.most_at_once() < 2 {
            return Ok(HashMap::new());
        }
        self.solver.run(&tasks, self.deadline, self.total)
    }

    /// Runs in company can slow each other down, or clash over a file outside their copies. So an
    /// `early` result stands only if the solver has done the like of it alone. Else it runs again.
    fn confirm(
        &mut self,
        trial: &Trial,
        purpose: Purpose,
        early: Option<Timed>,
    ) -> Result<Option<Timed>, Failure> {
        let in_company = early.as_ref().map(|early| Gist::of(trial, &early.behaviour));
        if in_company.is_some_and(|gist| self.seen_alone.contains(&gist) && gist.has_ended) {
            return Ok(early);
        }
        // One puzzle of ours is always seen through, or a slow solver would be tried on nothing new.
        let deadline = self.deadline.filter(|_| self.total >= 2 && early.is_none());
        let task = self.task(trial, purpose);
        let alone = self.solver.run(&[task], deadline, self.total)?.remove(&*trial.text);
        if let Some(alone) = &alone {
            let gist = Gist::of(trial, &alone.behaviour);
            self.solver.must_run_alone |= in_company.is_some_and(|before| before != gist);
            self.seen_alone.insert(gist);
        }
        Ok(alone)
    }

    fn task<'t>(&self, trial: &'t Trial, purpose: Purpose) -> Task<'t> {
        let full = TIMEOUT.max(2 * self.slowest);
        let is_fair = matches!(purpose, Purpose::Generated | Purpose::Sample)
            && (trial.is_like_real() || self.options.size.is_some());
        let timeout = match self.options.timeout {
            Some(timeout) => timeout,
            None if self.total == 0 => FIRST_TIMEOUT,
            None if is_fair || is_control(purpose) => full,
            // A solver may well hang on an odd puzzle.
            None => (10 * self.slowest).clamp(SHORTEST_TIMEOUT, full),
        };
        Task { puzzle: &trial.text, purpose, timeout }
    }

    fn record(&mut self, trial: Trial, purpose: Purpose, timed: Timed) -> Rc<Run> {
        if !timed.behaviour.was_stopped() {
            self.slowest = self.slowest.max(timed.time);
        }
        self.seen.insert(self.hasher.hash_one(&trial.text));
        let run = Rc::new(Run { trial, purpose, behaviour: timed.behaviour });
        self.total += 1;
        self.tried += usize::from(run.is_tried());
        self.runs.push(run.clone());
        run
    }
}

fn is_control(purpose: Purpose) -> bool {
    matches!(purpose, Purpose::WithoutInput | Purpose::WithoutFinalNewline)
}

/// Enough of a run to tell whether it went as another did. It is no verdict.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Gist {
    has_ended: bool,
    has_crashed: bool,
    /// For each part, whether the digits of the right answer stand near the end of the output.
    shows_answer: [bool; 2],
}

impl Gist {
    fn of(trial: &Trial, behaviour: &Behaviour) -> Self {
        let output = [&*behaviour.stdout, &behaviour.stderr].concat();
        let shows =
            |part| trial.answer(part).is_some_and(|right| output.contains(&right.to_string()));
        Self {
            has_ended: !behaviour.was_stopped(),
            has_crashed: matches!(behaviour.ending, Ending::Crashed(_)),
            shows_answer: [Part::One, Part::Two].map(shows),
        }
    }
}
