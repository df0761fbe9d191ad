//! The fast and the general methods. The lesson in `lib.rs` says which to read first.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "only the hidden `help` exports these")]

pub mod detours;
pub mod extrapolate;
pub mod flood;
pub mod quadratic;
pub mod ring_sizes;
pub mod straight;
pub mod survey;
pub mod sweeps;
pub mod tally;
pub mod winding;
pub mod work;
