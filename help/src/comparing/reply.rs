//! What a comparison found, and the words for which states were compared.

use serde_json::{Value, json};

use crate::diagnosing::Finding;
use crate::questions::Setting;

#[derive(Default)]
pub struct Comparison {
    /// Which states these are, and the first difference.
    pub lines: Vec<String>,
    pub difference: Option<Difference>,
    /// What follows the picture of the difference.
    pub notes: Vec<String>,
    /// The known mistakes that give exactly the grid that differs.
    pub findings: Vec<Finding>,
}

#[derive(Default)]
pub struct Difference {
    /// Which of the user's states, from 1.
    pub state: usize,
    /// Which of ours it was held against, if there are several.
    pub setting: Option<Setting>,
    /// The first cell, from the input's top left corner.
    pub cell: Option<[isize; 2]>,
    pub why: String,
    /// Their corner and ours, side by side.
    pub excerpt: Vec<String>,
}

impl Comparison {
    pub fn agrees(&self) -> bool {
        self.difference.is_none()
    }

    pub fn json(&self) -> Value {
        let mut object = json!({ "verdict": if self.agrees() { "agrees" } else { "differs" } });
        if let Some(Difference { state, cell, why, .. }) = &self.difference {
            object["state"] = (*state).into();
            for (name, value) in ["x", "y"].into_iter().zip(cell.iter().flatten()) {
                object[name] = (*value).into();
            }
            object["why"] = why.as_str().into();
        }
        object["notes"] = [&self.lines[..], &self.notes].concat().into();
        object["mistakes"] = json!(self.findings);
        object
    }
}

/// Such as "round 3", "rounds 1 to 9" or "steps 2, 4, 6, ... 64". `unit` is a plural.
pub fn name_states(unit: &str, counts: &[u64]) -> String {
    let is_every =
        |stride: u64| counts.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(stride));
    match *counts {
        [only] => format!("{} {only}", unit.trim_end_matches('s')),
        [first, _, .., last] if is_every(1) => format!("{unit} {first} to {last}"),
        [first, second, third, _, _, .., last] => {
            format!("{unit} {first}, {second}, {third}, ... {last}")
        }
        [ref most @ .., last] => format!(
            "{unit} {} and {last}",
            most.iter().map(u64::to_string).collect::<Vec<_>>().join(", ")
        ),
        [] => String::new(),
    }
}

/// Says that the first `right` of `all` grids or numbers are the `states`.
pub fn are_right(noun: &str, right: usize, all: usize, states: &str) -> String {
    let first = if right < all { "first " } else { "" };
    match right {
        1 => format!("Your {first}{noun} is {states}, and is right."),
        _ => format!("Your {first}{right} {noun}s are {states}, and are right."),
    }
}
