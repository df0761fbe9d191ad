//! Puzzles to try someone else's solver on, and simpler versions of one that it fails on.

pub mod edits;
pub mod plan;
pub mod trial;
