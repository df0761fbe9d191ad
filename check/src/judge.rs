//! From the runs to a verdict, and the further runs that look into a failure.

mod assumption;
pub mod candidate;
pub mod conclusion;
pub mod confirm;
pub mod experiments;
pub mod reading;
pub mod search;
mod shrink;
pub mod symptom;
pub mod verdict;
