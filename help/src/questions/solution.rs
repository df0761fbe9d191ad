//! What comes of a question.

use std::fmt::Display;

use common::picture::Film;
use serde::{Serialize, Serializer};

use super::failure::Failure;

/// JSON holds a number that may pass 2^53 as a string, since many readers would round it.
pub fn as_text<S: Serializer>(number: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Answer {
    #[serde(rename = "answer", serialize_with = "as_text")]
    pub value: u128,
    #[serde(rename = "proved")]
    pub is_proved: bool,
}

impl Answer {
    pub fn proved(value: impl Into<u128>) -> Self {
        Self { value: value.into(), is_proved: true }
    }
}

/// An answer, and how it comes about.
pub struct Solution {
    pub result: Result<Answer, Failure>,
    pub lines: Vec<String>,
    /// The same facts for programs. Each day has its own type for them. It is null if there are none.
    pub facts: serde_json::Value,
}

impl Solution {
    pub fn new(result: Result<Answer, Failure>, lines: Vec<String>, facts: impl Serialize) -> Self {
        Self { result, lines, facts: serde_json::to_value(facts).unwrap_or_default() }
    }
}

impl From<Result<Answer, Failure>> for Solution {
    fn from(result: Result<Answer, Failure>) -> Self {
        Self::new(result, Vec::new(), ())
    }
}

pub struct Scene<'a> {
    pub film: Film<'a>,
    /// Why the puzzle in the picture has no answer, if it has none.
    pub fault: Option<Failure>,
}
