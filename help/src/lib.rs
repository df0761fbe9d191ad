//! What it takes to help with a puzzle, for any day. Both front ends show what this crate works out.
//!
//! It knows no day, flag, file, process or terminal, so it builds for WebAssembly. It serves this
//! workspace only, and may change in any release.
#![doc(hidden)]

// These three use nothing else in this crate.
pub mod pictures;
pub mod printed;
pub mod questions;

// What each day must say about itself, in those terms.
pub mod day;

// The jobs that are done for a day.
pub mod comparing;
pub mod diagnosing;
pub mod recognising;
pub mod trials;
