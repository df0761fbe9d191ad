//! Running the user's solver on one puzzle, and stopping it if need be.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use aoc_grids::core::failure::Failure;

/// The most that a solver may print on each stream. It leaves room for plenty of debugging output.
pub const MAX_OUTPUT: usize = 64 << 20;

/// How long to wait for a pipe that something outside the solver's process group still holds open.
const LAST_WORDS: Duration = Duration::from_secs(1);

const POLL: Duration = Duration::from_millis(2);

/// The solver has its own process group, which Ctrl-C does not reach, so we must pass that on.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Solver<'a> {
    command: &'a [OsString],
    timeout: Duration,
    folder: TempDir,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    PrintedTooMuch,
}

impl<'a> Solver<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Result<Self, Failure> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Failure::new)?;
        let folder = tempfile::tempdir().map_err(cannot_store)?;
        Ok(Self { command, timeout, folder })
    }

    /// Calls `tick` again and again while it waits.
    pub fn run(&self, puzzle: &str, tick: impl Fn()) -> Result<Run, Failure> {
        let mut child = self.start(puzzle)?;
        let streams = [Capture::new(child.stdout().take()), Capture::new(child.stderr().take())];
        let ending = self.wait(child.as_mut(), &streams, tick);
        // This also ends whatever the solver started. It fails only if nothing is left to end.
        let _ = child.kill();
        let ending = ending?;
        let [stdout, stderr] = streams.map(Capture::finish);
        Ok(Run { ending, stdout, stderr })
    }

    fn start(&self, puzzle: &str) -> Result<Box<dyn ChildWrapper>, Failure> {
        let path = self.folder.path().join("input.txt");
        fs::write(&path, puzzle).map_err(cannot_store)?;
        let (program, arguments) = (&self.command[0], &self.command[1..]);
        let stdin = if arguments.iter().any(|argument| argument == "{}") {
            Stdio::null()
        } else {
            File::open(&path).map_err(cannot_store)?.into()
        };
        let mut command = Command::new(program);
        command
            .args(arguments.iter().map(|word| if word == "{}" { path.as_os_str() } else { word }));
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());

        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map_err(|error| {
            Failure::new(format_args!("cannot start `{}`: {error}", program.display())).with_help(
                "no shell is involved: give the program, then each argument as its own word",
            )
        })
    }

    fn wait(
        &self,
        child: &mut dyn ChildWrapper,
        streams: &[Capture],
        tick: impl Fn(),
    ) -> Result<Ending, Failure> {
        let start = Instant::now();
        loop {
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Failure::new("interrupted"));
            }
            // A solver that overflows its pipe may die of that, so the overflow is looked at last.
            let status = child.try_wait().map_err(Failure::new)?;
            if streams.iter().any(Capture::is_full) {
                return Ok(Ending::PrintedTooMuch);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if start.elapsed() > self.timeout {
                return Ok(Ending::TimedOut(self.timeout));
            }
            tick();
            thread::sleep(POLL);
        }
    }
}

fn cannot_store(error: impl std::fmt::Display) -> Failure {
    Failure::new(format_args!("cannot store the puzzle in a temporary file: {error}"))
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
