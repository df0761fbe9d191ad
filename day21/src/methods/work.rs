//! The bound on a survey's work, so that every survey ends, and shows how far it has come.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use common::progress;

use crate::Error;

/// In visits to a plot, each of which takes 5 to 10 nanoseconds.
const LIMIT: u64 = 2_000_000_000;

pub struct Work {
    done: AtomicU64,
    limit: u64,
}

impl Default for Work {
    fn default() -> Self {
        Self::up_to(LIMIT)
    }
}

impl Work {
    pub fn up_to(limit: u64) -> Self {
        Self { done: AtomicU64::new(0), limit }
    }

    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// Fails now if so many visits would fail later.
    pub fn expect(&self, visits: u64) -> Result<(), Error> {
        if self.done() + visits > self.limit { Err(Error::WorkLimit) } else { Ok(()) }
    }

    pub fn spend(&self, visits: usize) -> Result<(), Error> {
        let before = self.done.fetch_add(visits as u64, Relaxed);
        if (before + visits as u64) >> 20 != before >> 20 {
            progress::report("visits", before.min(self.limit), Some(self.limit));
        }
        self.expect(0)
    }
}
