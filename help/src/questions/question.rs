//! What is asked of a puzzle: a part, and any settings that replace the puzzle's own numbers.

use std::collections::BTreeMap;

use super::parameter::{Parameter, Setting, Value, ValueForm};
use super::part::Part;

#[derive(Clone)]
pub struct Question {
    pub part: Part,
    pub settings: Vec<Setting>,
}

/// One question after several numbers of steps, cycles, tilts or rounds.
#[derive(Clone)]
pub struct Series {
    pub parameter: &'static Parameter,
    pub counts: Vec<u64>,
}

impl From<Part> for Question {
    /// The question that the puzzle itself asks.
    fn from(part: Part) -> Self {
        Self { part, settings: Vec::new() }
    }
}

impl Question {
    pub fn value(&self, parameter: &Parameter) -> Option<&Value> {
        self.settings
            .iter()
            .find(|setting| setting.parameter.name == parameter.name)
            .map(|setting| &setting.value)
    }

    /// Each value by its parameter's name, as a user would type it.
    pub fn parameters(&self) -> BTreeMap<String, String> {
        let typed = |setting: &Setting| (setting.parameter.name.into(), setting.value.to_string());
        self.settings.iter().map(typed).collect()
    }

    pub fn number(&self, parameter: &Parameter) -> Option<u64> {
        if let Value::Number(number) = self.value(parameter)? { Some(*number) } else { None }
    }

    /// Which states a user says that they printed: a list, or a single count for a single state.
    pub fn pinned(&self, states: usize) -> Option<Series> {
        let Setting { parameter, .. } =
            self.settings.iter().find(|setting| setting.parameter.form == ValueForm::Counter)?;
        let single = self.number(parameter).filter(|_| states == 1);
        single
            .map(|count| Series { parameter, counts: vec![count] })
            .or(Series::among(&self.settings))
    }

    /// How it differs from the puzzle's own, such as " with steps 6", or nothing.
    pub fn changes(&self, spell: impl Fn(&Setting) -> String) -> String {
        let changed = self.settings.iter().filter(|setting| setting.value != Value::On);
        changed
            .zip([" with ", " and "].into_iter().cycle())
            .map(|(setting, word)| word.to_owned() + &spell(setting))
            .collect()
    }

    /// The same question after so many steps, cycles, tilts or rounds.
    #[must_use]
    pub fn after(&self, parameter: &'static Parameter, count: u64) -> Self {
        let others =
            self.settings.iter().filter(|setting| setting.parameter.name != parameter.name);
        Self {
            part: self.part,
            settings: others.cloned().chain([parameter.set_to(count)]).collect(),
        }
    }
}

impl Series {
    /// The setting whose value is a list, if there is one.
    pub fn among(settings: &[Setting]) -> Option<Self> {
        settings.iter().find_map(|Setting { parameter, value }| match value {
            Value::List(counts) => Some(Self { parameter, counts: counts.clone() }),
            _ => None,
        })
    }

    pub fn greatest(&self) -> u64 {
        self.counts.iter().copied().max().unwrap_or(0)
    }
}
