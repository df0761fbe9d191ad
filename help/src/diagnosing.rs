//! From wrong answers to the known mistakes that give them.

mod diagnosis;
mod evidence;
mod lineup;

pub use diagnosis::{Diagnosis, Example, Finding};
pub use evidence::Evidence;
pub use lineup::{Lineup, Observation, SEVERAL};
