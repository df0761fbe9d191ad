//! Running the user's solver on one puzzle, and stopping it if need be.

use std::io::{self, Read};
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use aoc_grids::core::failure::Failure;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::signals::Signals;
use super::stage::Stage;

/// The most that a solver may print on each stream. It leaves room for plenty of debugging output.
pub const MAX_OUTPUT: usize = 64 << 20;

/// How long to wait for a pipe that something outside the solver's process group still holds open.
const LAST_WORDS: Duration = Duration::from_secs(1);

const POLL: Duration = Duration::from_millis(2);

pub struct Solver {
    pub stage: Stage,
    pub signals: Signals,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn failed_assertion(&self) -> bool {
        self.stderr.to_lowercase().contains("assert")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    PrintedTooMuch,
    Interrupted,
}

impl Solver {
    /// Calls `tick` again and again while it waits.
    pub fn run(&self, puzzle: &str, timeout: Duration, tick: impl Fn()) -> Result<Run, Failure> {
        let mut child = self.start(puzzle)?;
        let streams = [Capture::new(child.stdout().take()), Capture::new(child.stderr().take())];
        // The wrapper would wait for all that the solver started, which may outlive it.
        let ending = self.wait(child.inner_mut(), &streams, timeout, tick);
        // This ends those too. It fails only if nothing is left to end.
        let _ = child.start_kill();
        let _ = child.inner_mut().kill();
        let ending = ending?;
        let [stdout, stderr] = streams.map(Capture::finish);
        Ok(Run { ending, stdout, stderr })
    }

    fn start(&self, puzzle: &str) -> Result<Box<dyn ChildWrapper>, Failure> {
        let mut command = self.stage.command_for(puzzle)?;
        let program = command.get_program().display().to_string();
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map_err(|error| {
            Failure::new(format_args!("cannot start `{program}`: {error}")).with_help(
                "no shell is involved: give the program, then each argument as its own word",
            )
        })
    }

    fn wait(
        &self,
        child: &mut dyn ChildWrapper,
        streams: &[Capture],
        timeout: Duration,
        tick: impl Fn(),
    ) -> Result<Ending, Failure> {
        let start = Instant::now();
        loop {
            // A solver that overflows its pipe may die of that, so the overflow is looked at last.
            let status = child.try_wait().map_err(Failure::new)?;
            if self.signals.caught().is_some() {
                return Ok(Ending::Interrupted);
            } else if streams.iter().any(Capture::is_full) {
                return Ok(Ending::PrintedTooMuch);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if start.elapsed() > timeout {
                return Ok(Ending::TimedOut(timeout));
            }
            tick();
            thread::sleep(POLL);
        }
    }
}

/// A pipe being read by a thread of its own, so that the solver never waits for us.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<io::Result<()>>,
}

impl Capture {
    fn new(pipe: Option<impl Read + Send + 'static>) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let Some(pipe) = pipe else { return Ok(()) };
            let (mut pipe, mut chunk) = (pipe.take(MAX_OUTPUT as u64 + 1), [0; 8192]);
            while let count @ 1.. = pipe.read(&mut chunk)? {
                shared.lock().unwrap_or_else(PoisonError::into_inner).extend(&chunk[..count]);
            }
            Ok(())
        });
        Self { bytes, reader }
    }

    fn is_full(&self) -> bool {
        self.bytes.lock().is_ok_and(|bytes| bytes.len() > MAX_OUTPUT)
    }

    fn finish(self) -> String {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < LAST_WORDS {
            thread::sleep(POLL);
        }
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        encoding_rs::UTF_8.decode(&bytes).0.into_owned()
    }
}
