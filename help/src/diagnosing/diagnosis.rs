//! What to tell someone whose answer was rejected. Nothing here holds the right answer.

use std::cmp::Ordering;

use super::evidence::{self, Evidence};
use crate::day::mistakes::{Mistake, Posed, Suspect};
use crate::day::{Day, Puzzle, Solved};
use crate::printed::Number;
use crate::questions::{Failure, Hint, Part, Question, Setting};
use serde_json::{Value, json};

const ROUNDING: Mistake = Mistake {
    name: "float-rounding",
    what: "Working in floating point, or printing too few digits.",
    mend: "An answer is a whole number, with all its digits. In Python, divide with // and not with /.",
};
const EXAMPLE_INPUT: Mistake = Mistake {
    name: "example-input",
    what: "Solving the puzzle's example, not your own input.",
    mend: "Check which file or number the solver reads.",
};

pub struct Diagnosis {
    pub part: Part,
    pub got: Number,
    /// How `got` compares with the right answer.
    pub comparison: Ordering,
    pub is_proved: bool,
    /// The likeliest first.
    pub findings: Vec<Finding>,
    pub not_tried: Option<&'static str>,
    /// What can be said about a number that no known mistake gives.
    pub clue: Option<&'static str>,
}

/// A known mistake that gives the same number.
pub struct Finding {
    pub suspect: Suspect,
    pub evidence: Evidence,
    pub example: Option<Example>,
}

/// A tiny puzzle on which a mistake shows.
pub struct Example {
    pub text: &'static str,
    pub question: Question,
    pub right: i128,
    pub mistaken: i128,
}

fn pose(day: &Day, part: Part, posed: &Posed) -> Option<(Question, Solved)> {
    let question = day.question(part, posed.setting.as_slice());
    let solved = (day.parse)(posed.text).ok()?.with_mistakes(&question).ok()?;
    Some((question, solved))
}

impl Example {
    /// Made in the same way, if a tiny puzzle shows that, and giving no hint of the `real` answer.
    pub fn of(day: &Day, part: Part, real: &Solved, suspect: &Suspect) -> Option<Self> {
        let mut examples = Vec::new();
        for posed in real.case.tiny() {
            let Some((question, tiny)) = pose(day, part, &posed) else { continue };
            let others =
                tiny.case.suspects().into_iter().filter(|other| other.mistake == suspect.mistake);
            for (at, way) in [suspect.clone()].into_iter().chain(others).enumerate() {
                let right = tiny.answer.value as i128;
                let Some(mistaken) = tiny.case.answer_of(&[&way]).filter(|&number| number != right)
                else {
                    continue;
                };
                let spoils = [right, mistaken].contains(&(real.answer.value as i128));
                examples.push((
                    (spoils, at > 0),
                    Self { text: posed.text, question: question.clone(), right, mistaken },
                ));
            }
        }
        examples.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, example)| example)
    }

    /// What it shows, to stand above its text.
    pub fn caption(&self) -> Hint {
        let outcome =
            format!("the right answer is {}, and the mistake gives {}:", self.right, self.mistaken);
        match self.question.settings.first() {
            Some(setting) => {
                Hint::about(setting.clone(), &format!("On this puzzle, with {{}}, {outcome}"))
            }
            None => format!("On this puzzle {outcome}").into(),
        }
    }
}

impl Diagnosis {
    pub fn new(
        day: &Day,
        puzzle: &dyn Puzzle,
        question: &Question,
        got: &Number,
    ) -> Result<Self, Failure> {
        let (part, solved) = (question.part, puzzle.with_mistakes(question)?);
        let (Solved { answer, case, .. }, number) = (&solved, got.saturated());
        let fraction = if got.is_whole() { Ordering::Equal } else { got.to_f64().total_cmp(&0.0) };
        let comparison = number.cmp(&(answer.value as i128)).then(fraction);
        let not_tried = solved.not_tried.filter(|_| comparison.is_ne());
        let is_tried = comparison.is_ne() && not_tried.is_none();
        let is_of_example = || {
            let mut examples =
                case.examples().into_iter().filter_map(|posed| pose(day, part, &posed));
            examples.any(|(_, example)| example.answer.value as i128 == number)
        };
        let mut found = Vec::new();
        if comparison.is_ne() && got.is_rounding_of(answer.value) {
            found.push((ROUNDING.without_slips(), Evidence::Firm));
        } else if is_tried {
            found = evidence::giving(&solved, number);
            let is_alone =
                found.is_empty() && number.abs_diff(answer.value as i128) > evidence::NEAR_MISS;
            let evidence = if is_alone { Evidence::Firm } else { Evidence::Weak };
            found.extend(is_of_example().then(|| (EXAMPLE_INPUT.without_slips(), evidence)));
            let shape = case.shape(number).filter(|_| found.is_empty());
            found.extend(shape.map(|mistake| (mistake.without_slips(), Evidence::Shape)));
        }
        let clue = (is_tried && found.is_empty()).then(|| case.clue(number)).flatten();
        let finding = |(suspect, evidence)| Finding {
            example: Example::of(day, part, &solved, &suspect),
            suspect,
            evidence,
        };
        let findings = found.into_iter().map(finding).collect();
        Ok(Self {
            part,
            got: got.clone(),
            comparison,
            is_proved: answer.is_proved,
            findings,
            not_tried,
            clue,
        })
    }

    pub fn is_right(&self) -> bool {
        self.comparison.is_eq()
    }

    pub fn verdict(&self) -> &'static str {
        match self.comparison {
            Ordering::Less => "too low",
            Ordering::Equal => "right",
            Ordering::Greater => "too high",
        }
    }

    pub fn has_firm_finding(&self) -> bool {
        self.findings.iter().any(|finding| finding.evidence <= Evidence::Firm)
    }

    /// What comes before the findings, or in place of them.
    pub fn notes(&self) -> Vec<String> {
        let summary = match &self.findings[..] {
            _ if self.is_right() => {
                let spelling = self.got.odd_spelling().map(|spelling| {
                    format!(
                        "The site refuses the spelling {spelling}. Send the digits alone: {}",
                        self.got
                    )
                });
                let causes = format!(
                    "If the site refused it, check that it went to {}, and that this input is from the account that you are logged in to.",
                    self.part
                );
                return spelling.into_iter().chain([causes]).collect();
            }
            [] => self.not_tried.map_or("No known mistake gives this number.".into(), |what| {
                format!("Not tried: {what}.")
            }),
            [Finding { evidence: Evidence::Shape, .. }] => {
                "No known mistake gives exactly this number, but its error has a known shape."
                    .into()
            }
            [_] => "One known mistake gives the same number. A match can be chance.".into(),
            many => {
                format!(
                    "{} known mistakes give the same number, likeliest first. A match can be chance.",
                    many.len()
                )
            }
        };
        [summary].into_iter().chain(self.clue.map(String::from)).collect()
    }

    pub fn mistakes_json(&self) -> Value {
        self.findings.iter().map(Finding::json).collect()
    }
}

impl Finding {
    pub fn caveat(&self) -> Option<&'static str> {
        // It is the same for every reason, as naming a near miss would give the answer away.
        (self.evidence > Evidence::Firm)
            .then_some("This is weak evidence: other causes could give this number too.")
    }

    /// The mistake and how to fix it, after an empty line.
    pub fn lines(&self) -> Vec<String> {
        let Suspect { mistake, how, .. } = &self.suspect;
        let mend = format!("To mend it: {}", mistake.mend);
        let details = [how, self.caveat().unwrap_or_default(), &mend];
        let details =
            details.iter().filter(|line| !line.is_empty()).map(|line| format!("  {line}"));
        [format!("\n{}", mistake.what)].into_iter().chain(details).collect()
    }

    pub fn json(&self) -> Value {
        let Suspect { mistake: Mistake { name, what, mend }, how, .. } = &self.suspect;
        let example = self.example.as_ref().map(|Example { text, question, right, mistaken }| {
            let mut example = json!({ "puzzle": text, "right": right.to_string(), "mistaken": mistaken.to_string() });
            for Setting { parameter, value } in &question.settings {
                example[parameter.name] = value.to_string().into();
            }
            example
        });
        json!({ "name": name, "what": what, "how": how, "mend": mend, "weak": self.caveat().is_some(), "confirmed": self.evidence == Evidence::Confirmed, "example": example })
    }
}
