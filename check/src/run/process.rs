//! The solver while it runs on one puzzle.

use std::fs::File;
use std::io::{self, Seek};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::printed::Printed;
use super::record::{Behaviour, Ending};
use super::tree::ProcessTree;
use crate::stage::{Stage, without_remarks};

/// How much of the end of each stream is kept after the run, to quote from.
const KEPT_BYTES: usize = 8 << 10;

pub struct Process {
    started: Instant,
    tree: ProcessTree,
    streams: [Capture; 2],
    stdin: Option<File>,
}

impl Process {
    pub fn start(mut command: Command, stdin: Option<File>) -> io::Result<Self> {
        let shared = stdin.as_ref().map(File::try_clone).transpose()?;
        command.stdin(shared.map_or(Stdio::null(), Stdio::from));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut tree = ProcessTree::start(command)?;
        let leader = tree.leader();
        let streams = [Capture::new(leader.stdout().take()), Capture::new(leader.stderr().take())];
        Ok(Self { started: Instant::now(), tree, streams, stdin })
    }

    /// `None` while it may go on.
    pub fn ending(&mut self, timeout: Duration) -> io::Result<Option<Ending>> {
        let status = self.tree.leader().try_wait()?;
        let is_full = self.streams.iter_mut().any(Capture::is_full);
        Ok(match status {
            // A solver that overflows its pipe may die of that.
            _ if is_full => Some(Ending::PrintedTooMuch),
            Some(status) if status.success() => Some(Ending::Finished),
            Some(status) => Some(Ending::Crashed(status.to_string())),
            None => (self.started.elapsed() > timeout).then_some(Ending::TimedOut(timeout)),
        })
    }

    pub fn finish(self, ending: Ending, stage: &Stage) -> Behaviour {
        let time = self.started.elapsed();
        drop(self.tree);
        let [stdout, stderr] = self.streams.map(|stream| without_remarks(&stream.finish()));
        let printed = Printed::read(&stdout, &stderr);
        let [stdout, stderr] = [stdout, stderr].map(|bytes| {
            let end = &bytes[bytes.len().saturating_sub(KEPT_BYTES)..];
            stage.as_original(&String::from_utf8_lossy(end))
        });
        // The solver shares our position in the file, so that has moved if it read any.
        let read_stdin =
            self.stdin.is_some_and(|mut file| file.stream_position().is_ok_and(|at| at > 0));
        Behaviour { ending, printed, stdout, stderr, read_stdin, time }
    }
}
