//! Runs the solver on puzzle after puzzle, within the time that there is, and keeps the list of runs.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::time::{Duration, Instant};

use help::day::Day;
use help::questions::Part;
use help::trials::{Plan, Trial};

use super::options::Options;
use super::record::{Behaviour, Ending, Purpose, Run};
use super::solver::{Mishap, Solver, Task};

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
    total: usize,
    /// It cuts the work short, as a signal does.
    pub mishap: Option<Mishap>,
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
            mishap: None,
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
        if self.solver.signals.caught().is_some() || self.mishap.is_some() {
            return Some(Cut::Interrupted);
        }
        self.deadline.filter(|&deadline| Instant::now() >= deadline).map(|_| Cut::OutOfTime)
    }

    /// The run on the user's own input.
    pub fn own(&self) -> Option<&Rc<Run>> {
        self.runs.first().filter(|run| run.is_own())
    }

    pub fn has_seen(&self, text: &str) -> bool {
        self.seen.contains(&self.hasher.hash_one(text))
    }

    /// The run on `trial`, unless there has been none but a control.
    pub fn earlier(&self, trial: &Trial) -> Option<&Rc<Run>> {
        self.runs.iter().find(|run| !run.purpose.is_control() && run.trial.text == trial.text)
    }

    /// The run on `trial`. It is made now, if there has been none.
    pub fn run_on(&mut self, trial: Trial) -> Option<Rc<Run>> {
        self.earlier(&trial).cloned().or_else(|| self.run(trial, Purpose::FollowUp))
    }

    /// `None` if the puzzle was tried before, or the run was cut short through no fault of the solver.
    pub fn run(&mut self, trial: Trial, purpose: Purpose) -> Option<Rc<Run>> {
        self.run_all(&[trial], purpose).pop()
    }

    /// As [`Self::run`] for each trial in turn, but several run side by side. A run that times out
    /// is the last: the trials after it count as not tried.
    pub fn run_all(&mut self, trials: &[Trial], purpose: Purpose) -> Vec<Rc<Run>> {
        let before = self.runs.len();
        // The very first run is alone, since it shows the solver's pace and may have to build it.
        let first_in_company = usize::from(self.total == 0);
        let mut early = HashMap::new();
        for (index, trial) in trials.iter().enumerate() {
            if index == first_in_company {
                let wanted = trials[index..].iter().filter_map(|trial| self.task(trial, purpose));
                let tasks: Vec<Task> = wanted.collect();
                if tasks.len().min(self.solver.most_at_once()) > 1 {
                    early = self.launch(&tasks, self.deadline);
                }
            }
            let Some(task) = self.task(trial, purpose) else { continue };
            let early = early.remove(task.puzzle).filter(|_| !self.solver.must_run_alone);
            let Some(behaviour) = self.confirm(trial, task, early) else { continue };
            let has_timed_out = matches!(behaviour.ending, Ending::TimedOut(_));
            self.record(Run { trial: trial.clone(), purpose, behaviour });
            if has_timed_out {
                break;
            }
        }
        self.runs[before..].to_vec()
    }

    fn launch<'t>(
        &mut self,
        tasks: &[Task<'t>],
        deadline: Option<Instant>,
    ) -> HashMap<&'t str, Behaviour> {
        let tasks = if self.mishap.is_none() { tasks } else { &[] };
        let results = self.solver.run(tasks, deadline, self.total);
        results.map_err(|mishap| self.mishap = Some(mishap)).unwrap_or_default()
    }

    /// Runs in company can slow each other down, or clash over a file outside their copies. So an
    /// `early` result stands only if the solver has done the like of it alone. Else it runs again.
    fn confirm(
        &mut self,
        trial: &Trial,
        task: Task,
        early: Option<Behaviour>,
    ) -> Option<Behaviour> {
        let in_company = early.as_ref().map(|early| Gist::of(trial, early));
        if in_company.is_some_and(|gist| self.seen_alone.contains(&gist) && gist.has_ended) {
            return early;
        }
        // One puzzle of ours is always seen through, or a slow solver would be tried on nothing new.
        let deadline = self.deadline.filter(|_| self.total >= 2 && early.is_none());
        let alone = self.launch(&[task], deadline).into_values().next()?;
        let gist = Gist::of(trial, &alone);
        self.solver.must_run_alone |= in_company.is_some_and(|before| before != gist);
        self.seen_alone.insert(gist);
        Some(alone)
    }

    /// `None` if the puzzle was tried before.
    fn task<'t>(&self, trial: &'t Trial, purpose: Purpose) -> Option<Task<'t>> {
        let full = TIMEOUT.max(2 * self.slowest);
        let is_fair = matches!(purpose, Purpose::Generated | Purpose::Sample)
            && (trial.is_like_real() || self.options.size.is_some());
        let timeout = match self.options.timeout {
            Some(timeout) => timeout,
            None if self.total == 0 => FIRST_TIMEOUT,
            None if is_fair || purpose.is_control() => full,
            // A solver may well hang on an odd puzzle.
            None => (10 * self.slowest).clamp(SHORTEST_TIMEOUT, full),
        };
        let is_wanted = purpose.is_control() || !self.has_seen(&trial.text);
        is_wanted.then_some(Task { puzzle: &trial.text, purpose, timeout })
    }

    fn record(&mut self, run: Run) {
        if !run.behaviour.was_stopped() {
            self.slowest = self.slowest.max(run.behaviour.time);
        }
        self.seen.insert(self.hasher.hash_one(&run.trial.text));
        self.total += 1;
        self.tried += usize::from(run.is_tried());
        self.runs.push(Rc::new(run));
    }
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
