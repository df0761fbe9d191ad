//! Collects what the solver prints.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// The most that a solver may print on each stream. It leaves room for plenty of debugging output.
pub const MAX_OUTPUT: usize = 64 << 20;

/// How long to wait for a pipe that something outside the solver's process group still holds open.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// A pipe being read by a thread of its own, so that the solver never waits for us.
pub struct Capture {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Capture {
    pub fn new(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let Some(mut pipe) = pipe.map(|pipe| pipe.take(MAX_OUTPUT as u64 + 1)) else { return };
            let mut chunk = vec![0; 64 << 10];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let _ = sender.send(chunk[..count].to_vec());
            }
        });
        Self { chunks, bytes: Vec::new() }
    }

    pub fn is_full(&mut self) -> bool {
        self.chunks.try_iter().for_each(|chunk| self.bytes.extend(chunk));
        self.bytes.len() > MAX_OUTPUT
    }

    pub fn finish(mut self) -> Vec<u8> {
        let end = Instant::now() + LAST_WORDS;
        while let Ok(chunk) = self.chunks.recv_timeout(end - Instant::now()) {
            self.bytes.extend(chunk);
        }
        self.bytes
    }
}
