//! The numbers in the puzzle's questions that a user may replace.

use help::questions::{Parameter, Part, ValueForm};

pub const STEPS: &Parameter = &Parameter {
    name: "steps",
    form: ValueForm::Counter,
    parts: Part::BOTH,
    help: "how far to walk [default: 64, then 26501365]",
};
pub const EXTRAPOLATE: &Parameter = &Parameter {
    name: "extrapolate",
    form: ValueForm::Switch,
    parts: &[Part::Two],
    help: "past the work limit, try for a likely count",
};
