//! How a long search tells its caller that it is getting on.
//!
//! The observer belongs to the thread and is not an argument, because aoc-runner fixes the
//! signatures of `part1` and `part2`.

use std::cell::Cell;

/// How far some work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being counted, in the plural: `"steps"`.
    pub unit: &'static str,
    /// How many are done.
    pub done: u64,
    /// How many there will be at most, where that is known.
    pub total: Option<u64>,
}

type Observer = Box<dyn FnMut(Progress)>;

thread_local! {
    static OBSERVER: Cell<Option<Observer>> = const { Cell::new(None) };
}

/// Runs `work`, calling `observer` whenever a solver on this thread has progress to report.
///
/// ```
/// let sum = common::progress::observe(|now| eprintln!("{} {}", now.done, now.unit), || 1 + 1);
/// assert_eq!(sum, 2);
/// ```
pub fn observe<T>(observer: impl FnMut(Progress) + 'static, work: impl FnOnce() -> T) -> T {
    let _outer = Displaced(OBSERVER.replace(Some(Box::new(observer))));
    work()
}

/// An observer that goes back to its post when dropped, so also after a panic.
struct Displaced(Option<Observer>);

impl Drop for Displaced {
    fn drop(&mut self) {
        OBSERVER.set(self.0.take());
    }
}

/// Tells this thread's observer, if it has one.
#[doc(hidden)]
pub fn report(unit: &'static str, done: u64, total: Option<u64>) {
    if let Some(observer) = &mut Displaced(OBSERVER.take()).0 {
        observer(Progress { unit, done, total });
    }
}
