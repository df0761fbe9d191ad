//! From the runs to a verdict, and the further runs that look into a failure.

pub mod candidate;
mod confirm;
pub mod findings;
mod pattern;
pub mod reading;
pub mod search;
mod shrink;
pub mod verdict;
