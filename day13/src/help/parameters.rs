//! The numbers in the puzzle's questions that a user may replace.

use help::questions::{Parameter, Part, Setting, Value, ValueForm};

pub const TARGET: &Parameter = &Parameter {
    name: "target",
    form: ValueForm::Cell,
    parts: &[Part::One],
    help: "where to go [default: 31,39]",
};
pub const STEPS: &Parameter = &Parameter {
    name: "steps",
    form: ValueForm::Counter,
    parts: &[Part::Two],
    help: "how far to walk [default: 50]",
};

pub fn target_at([x, y]: [u64; 2]) -> Setting {
    Setting { parameter: TARGET, value: Value::Cell { x, y } }
}
