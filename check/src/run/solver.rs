//! Running the user's solver on one puzzle, and stopping it if need be.

use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use help::questions::Failure;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::printed::Printed;
use super::record::{Behaviour, Ending, Purpose};
use super::signals::Signals;
use crate::stage::Stage;

/// The most that a solver may print on each stream. It leaves room for plenty of debugging output.
pub const MAX_OUTPUT: usize = 64 << 20;

/// How much of the end of each stream is kept after the run, to quote from.
const KEPT_BYTES: usize = 8 << 10;

/// How long to wait for a pipe that something outside the solver's process group still holds open.
const LAST_WORDS: Duration = Duration::from_millis(300);

const POLL: Duration = Duration::from_millis(2);

pub struct Solver {
    pub stage: Stage,
    pub signals: Signals,
}

pub fn cannot_prepare(error: impl std::fmt::Display) -> Failure {
    Failure::new(format_args!("cannot prepare a temporary folder for the solver: {error}"))
}

impl Solver {
    /// Calls `tick` again and again while it waits.
    pub fn run(
        &self,
        puzzle: &str,
        purpose: Purpose,
        timeout: Duration,
        tick: impl Fn(),
    ) -> Result<Behaviour, Failure> {
        let (mut command, mut stdin) =
            self.stage.command_for(puzzle, purpose).map_err(cannot_prepare)?;
        let shared =
            stdin.as_ref().map(std::fs::File::try_clone).transpose().map_err(cannot_prepare)?;
        command.stdin(shared.map_or(Stdio::null(), Stdio::from));
        let mut child = start(command)?;
        let streams = [
            Capture::new(child.stdout().take(), MAX_OUTPUT),
            Capture::new(child.stderr().take(), KEPT_BYTES),
        ];
        // The wrapper would wait for all that the solver started, which may outlive it.
        let ending = self.wait(child.inner_mut(), &streams, timeout, tick);
        // This ends those too. It fails only if nothing is left to end.
        let _ = child.start_kill();
        let _ = child.inner_mut().kill();
        let ending = ending?;
        let [stdout, stderr] = streams.map(Capture::finish);
        let has_ended = matches!(ending, Ending::Finished | Ending::Crashed(_));
        let printed = if has_ended { Printed::read(&stdout) } else { Printed::default() };
        let [stdout, stderr] = [stdout, stderr].map(|bytes| {
            self.stage.as_original(&String::from_utf8_lossy(
                &bytes[bytes.len().saturating_sub(KEPT_BYTES)..],
            ))
        });
        // The solver shares our position in the file, so that has moved if it read any.
        let read_stdin =
            stdin.as_mut().is_some_and(|file| file.stream_position().is_ok_and(|at| at > 0));
        Ok(Behaviour { ending, printed, stdout, stderr, read_stdin })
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
                return Ok(if status.success() {
                    Ending::Finished
                } else {
                    Ending::Crashed(status.to_string())
                });
            } else if start.elapsed() > timeout {
                return Ok(Ending::TimedOut(timeout));
            }
            tick();
            thread::sleep(POLL);
        }
    }
}

fn start(mut command: Command) -> Result<Box<dyn ChildWrapper>, Failure> {
    let program = command.get_program().display().to_string();
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn().map_err(|error| {
        Failure::new(format_args!("cannot start `{program}`: {error}"))
            .with_help("no shell is involved: give the program, then each argument as its own word")
    })
}

/// A pipe being read by a thread of its own, so that the solver never waits for us.
struct Capture {
    received: Arc<Mutex<Received>>,
    reader: JoinHandle<io::Result<()>>,
}

#[derive(Default)]
struct Received {
    latest: Vec<u8>,
    total: usize,
}

impl Capture {
    /// At least the last `kept` bytes are kept.
    fn new(pipe: Option<impl Read + Send + 'static>, kept: usize) -> Self {
        let received = Arc::new(Mutex::new(Received::default()));
        let shared = Arc::clone(&received);
        let reader = thread::spawn(move || {
            let Some(pipe) = pipe else { return Ok(()) };
            let (mut pipe, mut chunk) = (pipe.take(MAX_OUTPUT as u64 + 1), vec![0; 64 << 10]);
            while let count @ 1.. = pipe.read(&mut chunk)? {
                let Received { latest, total } =
                    &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
                latest.drain(..latest.len().saturating_sub(kept));
                latest.extend(&chunk[..count]);
                *total += count;
            }
            Ok(())
        });
        Self { received, reader }
    }

    fn is_full(&self) -> bool {
        self.received.lock().is_ok_and(|received| received.total > MAX_OUTPUT)
    }

    fn finish(self) -> Vec<u8> {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < LAST_WORDS {
            thread::sleep(POLL);
        }
        std::mem::take(&mut self.received.lock().unwrap_or_else(PoisonError::into_inner).latest)
    }
}
