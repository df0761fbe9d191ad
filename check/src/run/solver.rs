//! Runs the user's solver on several puzzles at once, each in its own copy of the project.
//!
//! One thread does it all. If one wrote a program's copy while another started a process, that process
//! would hold the file open, and Linux would refuse to run it.

use std::collections::HashMap;
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use common::progress;

use super::process::Process;
use super::record::{Behaviour, Ending, Purpose};
use super::signals::Signals;
use crate::stage::Stage;

const MOST_CORES: usize = 4;
const POLL: Duration = Duration::from_millis(2);

pub struct Solver<'a> {
    pub stage: Stage<'a>,
    pub signals: Signals,
    /// True once runs have been seen to disturb each other.
    pub must_run_alone: bool,
    /// More copies, made when they are first needed.
    spares: Vec<Stage<'a>>,
}

pub struct Task<'a> {
    pub puzzle: &'a str,
    pub purpose: Purpose,
    pub timeout: Duration,
}

/// A failure of ours to run the solver.
pub enum Mishap {
    NotPrepared(io::Error),
    /// With the name of the program.
    NotStarted(String, io::Error),
    LostTrack(io::Error),
}
use Mishap::{LostTrack, NotPrepared, NotStarted};

impl<'a> Solver<'a> {
    pub fn new(stage: Stage<'a>, signals: Signals) -> Self {
        Self { stage, signals, must_run_alone: false, spares: Vec::new() }
    }

    /// A solver that its command builds keeps to one copy, or each copy would need a build of its own.
    pub fn most_at_once(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        if self.must_run_alone || self.stage.has_build { 1 } else { cores.min(MOST_CORES) }
    }

    /// What it did on each puzzle. A signal or the `deadline` stops all that are not done, and none
    /// is started after a timeout. `done` is how many runs there were before these.
    pub fn run<'t>(
        &mut self,
        tasks: &[Task<'t>],
        deadline: Option<Instant>,
        done: usize,
    ) -> Result<HashMap<&'t str, Behaviour>, Mishap> {
        let at_once = self.most_at_once().min(tasks.len());
        while self.spares.len() + 1 < at_once {
            self.spares.push(self.stage.another().map_err(NotPrepared)?);
        }
        let mut free: Vec<&mut Stage> =
            iter::once(&mut self.stage).chain(&mut self.spares).take(at_once).collect();
        let mut waiting = tasks.iter();
        let mut running: Vec<(&Task, &mut Stage, Process)> = Vec::new();
        let mut results = HashMap::new();
        while self.signals.caught().is_none() && deadline.is_none_or(|end| Instant::now() < end) {
            if !free.is_empty()
                && let Some(task) = waiting.next()
            {
                let stage = free.remove(0);
                let (command, stdin) =
                    stage.command_for(task.puzzle, task.purpose).map_err(NotPrepared)?;
                let program = command.get_program().display().to_string();
                let process =
                    Process::start(command, stdin).map_err(|why| NotStarted(program, why))?;
                running.push((task, stage, process));
                continue;
            }
            let Some((task, stage, mut process)) = running.pop() else { break };
            let Some(ending) = process.ending(task.timeout).map_err(LostTrack)? else {
                running.insert(0, (task, stage, process));
                progress::report("puzzles", (done + results.len()) as u64, None);
                thread::sleep(POLL);
                continue;
            };
            if let Ending::TimedOut(_) = ending {
                waiting = [].iter();
            }
            results.insert(task.puzzle, process.finish(ending, stage));
            stage.restore().map_err(NotPrepared)?;
            free.push(stage);
        }
        for (_, stage, process) in running {
            drop(process);
            stage.restore().map_err(NotPrepared)?;
        }
        Ok(results)
    }
}
