//! The bound on a survey's work, so that every survey ends, and shows how far it has come.

use common::progress;

use crate::Error;

/// In visits to a plot, each of which takes 5 to 10 nanoseconds.
pub const LIMIT: u64 = 2_000_000_000;

pub struct Work {
    done: u64,
    limit: u64,
}

impl Work {
    pub fn up_to(limit: u64) -> Self {
        Self { done: 0, limit }
    }

    pub fn done(&self) -> u64 {
        self.done
    }

    /// Fails now if so many visits would fail later.
    pub fn expect(&self, visits: u64) -> Result<(), Error> {
        if self.done + visits > self.limit { Err(Error::WorkLimit) } else { Ok(()) }
    }

    pub fn spend(&mut self, visits: usize) -> Result<(), Error> {
        let before = self.done;
        self.done += visits as u64;
        if self.done >> 20 != before >> 20 {
            progress::report("visits", self.done.min(self.limit), Some(self.limit));
        }
        self.expect(0)
    }
}
