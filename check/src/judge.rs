//! From the runs to a verdict, and the further runs that look into a failure.

mod assumption;
pub mod candidate;
pub mod confirm;
pub mod experiments;
pub mod findings;
pub mod reading;
pub mod search;
mod shrink;
pub mod verdict;
