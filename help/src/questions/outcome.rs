//! What comes of a question.

use common::picture::Film;

use super::failure::Failure;

#[derive(Clone, Copy, PartialEq)]
pub struct Answer {
    pub value: u128,
    pub is_proved: bool,
}

impl Answer {
    pub fn proved(value: impl Into<u128>) -> Self {
        Self { value: value.into(), is_proved: true }
    }
}

pub struct Outcome {
    pub result: Result<Answer, Failure>,
    /// `None` if none was asked for, or there is nothing to add to the reason for a failure.
    pub explanation: Option<Explanation>,
}

impl Outcome {
    pub fn explained(answer: Answer, lines: Vec<String>, fields: serde_json::Value) -> Self {
        Self { result: Ok(answer), explanation: Some(Explanation { lines, fields }) }
    }
}

impl From<Result<Answer, Failure>> for Outcome {
    fn from(result: Result<Answer, Failure>) -> Self {
        Self { result, explanation: None }
    }
}

/// The same facts twice: for people, and for programs.
pub struct Explanation {
    pub lines: Vec<String>,
    pub fields: serde_json::Value,
}

pub struct Scene<'a> {
    pub film: Film<'a>,
    /// Why the puzzle in the picture has no answer, if it has none.
    pub fault: Option<Failure>,
}
