//! From wrong answers to the known mistakes that give them.

mod diagnosis;
mod evidence;
mod finding;
mod lineup;

pub use diagnosis::Diagnosis;
pub use evidence::Evidence;
pub use finding::{Example, Finding};
pub use lineup::{Lineup, SEVERAL};
