//! Collects what the solver prints.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The most that a solver may print on each stream. It leaves room for plenty of debugging output.
pub const MAX_OUTPUT: usize = 64 << 20;

/// How long to wait for a pipe that something outside the solver's process group still holds open.
const LAST_WORDS: Duration = Duration::from_millis(300);

pub const POLL: Duration = Duration::from_millis(2);

/// A pipe being read by a thread of its own, so that the solver never waits for us.
pub struct Capture {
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
    pub fn new(pipe: Option<impl Read + Send + 'static>, kept: usize) -> Self {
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

    pub fn is_full(&self) -> bool {
        self.received.lock().is_ok_and(|received| received.total > MAX_OUTPUT)
    }

    pub fn finish(self) -> Vec<u8> {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < LAST_WORDS {
            thread::sleep(POLL);
        }
        std::mem::take(&mut self.received.lock().unwrap_or_else(PoisonError::into_inner).latest)
    }
}
