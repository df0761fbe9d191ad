//! What to tell someone whose answer was rejected. Nothing here holds the right answer.

use std::cmp::Ordering;

use common::mistake::{Evidence, Example, Finding, Findings};
use serde_json::{Value, json};

use super::day::{Day, Puzzle};
use super::failure::{Failure, Hint};
use super::number::Number;
use super::question::{Parameter, Part, Question, Setting};

pub struct Diagnosis {
    pub part: Part,
    pub got: Number,
    /// How `got` compares with the right answer.
    pub comparison: Ordering,
    pub is_proved: bool,
    pub suspects: Vec<Suspect>,
    pub not_tried: Option<&'static str>,
    /// What to compare, for when no mistake is known.
    pub next_step: Hint,
}

/// A known mistake that gives the same number.
pub struct Suspect {
    pub finding: Finding,
    /// How the question about its tiny puzzle differs from the puzzle's own.
    pub setting: Option<Setting>,
}

impl Diagnosis {
    pub fn new(
        day: &Day,
        puzzle: &dyn Puzzle,
        question: Question,
        got: &Number,
    ) -> Result<Self, Failure> {
        let answer = puzzle.solve(question)?;
        let comparison = got.saturated().cmp(&(answer.value as i128));
        let comparison = comparison.then(if got.is_whole() {
            Ordering::Equal
        } else {
            got.to_f64().total_cmp(&0.0)
        });
        let Findings { found, not_tried } = match comparison {
            Ordering::Equal => Findings::default(),
            _ => puzzle.mistakes(question, answer.value, got.saturated()),
        };
        let suspect = |finding: Finding| {
            let posed = finding.example.as_ref().map(|example| &example.posed);
            let target = posed
                .and_then(|posed| posed.target)
                .map(|at| Parameter::Target.set_to(format!("{},{}", at.x, at.y)));
            let count =
                posed.and_then(|posed| Some(day.counter(question.part)?.set_to(posed.count?)));
            Suspect { setting: target.or(count), finding }
        };
        let suspects = found.into_iter().map(suspect).collect();
        let next_step = puzzle.next_step(question.part);
        Ok(Self {
            part: question.part,
            got: got.clone(),
            comparison,
            is_proved: answer.is_proved,
            suspects,
            not_tried,
            next_step,
        })
    }

    pub fn is_right(&self) -> bool {
        self.comparison == Ordering::Equal
    }

    pub fn verdict(&self) -> &'static str {
        match self.comparison {
            Ordering::Less => "too low",
            Ordering::Equal => "right",
            Ordering::Greater => "too high",
        }
    }

    /// What comes before the suspects, or in place of them.
    pub fn notes(&self) -> Vec<String> {
        self.summary()
            .into_iter()
            .chain(self.not_tried.map(|what| format!("Not tried: {what}.")))
            .collect()
    }

    fn summary(&self) -> Option<String> {
        let is_shape =
            self.suspects.iter().any(|suspect| suspect.finding.evidence == Evidence::Shape);
        Some(match self.suspects.len() {
            _ if self.is_right() => return None,
            0 if self.not_tried.is_some() => "No mistake that was tried gives this number.".into(),
            0 => "No known mistake gives this number.".into(),
            _ if is_shape => {
                "No known mistake gives exactly this number, but its error has a known shape."
                    .into()
            }
            1 => "One known mistake gives the same number. A match can be chance.".into(),
            many => format!(
                "{many} known mistakes give the same number, likeliest first. A match can be chance."
            ),
        })
    }

    pub fn mistakes_json(&self) -> Value {
        self.suspects.iter().map(Suspect::json).collect()
    }
}

impl Suspect {
    pub fn caveat(&self) -> Option<&'static str> {
        (self.finding.evidence != Evidence::Exact)
            .then_some("This is weak evidence: many nearby numbers would match too.")
    }

    /// What its tiny puzzle shows.
    pub fn moral(&self) -> Option<Hint> {
        let Example { right, mistaken, .. } = self.finding.example.as_ref()?;
        let outcome = format!("the right answer is {right}, and the mistake gives {mistaken}:");
        Some(match self.setting.clone() {
            Some(setting) => Hint::about(setting, &format!("On this puzzle, with {{}}, {outcome}")),
            None => format!("On this puzzle {outcome}").into(),
        })
    }

    pub fn json(&self) -> Value {
        let Finding { name, what, how, mend, evidence, example } = &self.finding;
        let example = example.as_ref().map(|Example { posed, right, mistaken, .. }| {
            let mut example = json!({ "puzzle": posed.text, "right": right.to_string(), "mistaken": mistaken.to_string() });
            if let Some(Setting { parameter, value }) = &self.setting {
                example[parameter.name()] = value.as_str().into();
            }
            example
        });
        let is_weak = *evidence != Evidence::Exact;
        json!({ "name": name, "what": what, "how": how, "mend": mend, "weak": is_weak, "example": example })
    }
}
