//! A known mistake that fits what a solver did, with a tiny puzzle on which it shows.

use std::collections::BTreeMap;

use serde::Serialize;

use super::evidence::Evidence;
use crate::day::mistakes::{Posed, Suspect};
use crate::day::{Day, Solved};
use crate::questions::{Hint, Part, Question};

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Finding {
    #[serde(flatten)]
    pub suspect: Suspect,
    #[serde(skip)]
    pub evidence: Evidence,
    weak: bool,
    confirmed: bool,
    pub example: Option<Example>,
}

impl Finding {
    pub fn new(suspect: Suspect, evidence: Evidence, example: Option<Example>) -> Self {
        let confirmed = evidence == Evidence::Confirmed;
        Self { suspect, evidence, weak: evidence > Evidence::Firm, confirmed, example }
    }

    /// The mistake and how to fix it, after an empty line.
    pub fn lines(&self) -> Vec<String> {
        let Suspect { mistake, how, .. } = &self.suspect;
        // It is the same for every reason, as naming a near miss would give the answer away.
        let caveat =
            if self.weak { "This is a weak match: other bugs can give the same." } else { "" };
        let fix = format!("To fix it: {}", mistake.mend);
        let details = [how, caveat, &fix].into_iter().filter(|line| !line.is_empty());
        let details = details.map(|line| format!("  {line}"));
        [format!("\n{}", mistake.what)].into_iter().chain(details).collect()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Example {
    pub puzzle: &'static str,
    right: String,
    mistaken: String,
    #[serde(flatten)]
    #[cfg_attr(feature = "ts", ts(skip))]
    parameters: BTreeMap<String, String>,
    #[serde(skip)]
    pub question: Question,
}

pub fn pose(day: &Day, part: Part, posed: &Posed) -> Option<Solved> {
    (day.parse)(posed.text).ok()?.with_mistakes(&day.question(part, posed.setting.as_slice())).ok()
}

impl Example {
    /// Made in the same way, if a tiny puzzle shows that. Neither of its numbers is the `real` answer.
    pub fn of(day: &Day, part: Part, real: &Solved, suspect: &Suspect) -> Option<Self> {
        let mut in_another_way = None;
        for posed in real.case.tiny() {
            let Some(tiny) = pose(day, part, &posed) else { continue };
            let right = tiny.answer.value as i128;
            let show = |way: &Suspect| {
                let mistaken = tiny.case.answer_of(&[way]).filter(|&number| number != right)?;
                let spoils = [right, mistaken].contains(&(real.answer.value as i128));
                let question = day.question(part, posed.setting.as_slice());
                let [right, mistaken] = [right, mistaken].map(|number| number.to_string());
                let parameters = question.parameters();
                (!spoils).then_some(Self {
                    puzzle: posed.text,
                    right,
                    mistaken,
                    parameters,
                    question,
                })
            };
            if let Some(example) = show(suspect) {
                return Some(example);
            }
            let ways = tiny.case.suspects();
            let mut others = ways.iter().filter(|other| other.mistake == suspect.mistake);
            in_another_way = in_another_way.or_else(|| others.find_map(show));
        }
        in_another_way
    }

    /// What it shows, to stand above its text.
    pub fn caption(&self) -> Hint {
        let outcome =
            format!("the right answer is {}, and the mistake gives {}:", self.right, self.mistaken);
        let Some(setting) = self.question.settings.first() else {
            return format!("On this puzzle {outcome}").into();
        };
        Hint::about(setting.clone(), &format!("On this puzzle, with {{}}, {outcome}"))
    }
}
