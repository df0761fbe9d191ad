//! What is asked of a puzzle: a part, and any settings that replace the puzzle's own numbers.

use std::collections::BTreeMap;

use super::parameter::{Parameter, Setting, Value};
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
        let is_it = |setting: &&Setting| setting.parameter.name == parameter.name;
        Some(&self.settings.iter().find(is_it)?.value)
    }

    /// Each value by its parameter's name, as a user would type it.
    pub fn parameters(&self) -> BTreeMap<String, String> {
        let typed = |setting: &Setting| (setting.parameter.name.into(), setting.value.to_string());
        self.settings.iter().map(typed).collect()
    }

    pub fn number(&self, parameter: &Parameter) -> Option<u64> {
        if let Value::Number(number) = self.value(parameter)? { Some(*number) } else { None }
    }

    /// The steps, cycles, tilts or rounds that it sets, if it sets a single count of them.
    pub fn count(&self) -> Option<(&'static Parameter, u64)> {
        let Setting { parameter, .. } =
            self.settings.iter().find(|it| it.parameter.is_counter())?;
        Some((parameter, self.number(parameter)?))
    }

    /// Which states a user says that they printed: a list, or a single count for a single state.
    pub fn pinned(&self, states: usize) -> Option<Series> {
        let single =
            self.count().map(|(parameter, count)| Series { parameter, counts: vec![count] });
        single.filter(|_| states == 1).or(Series::among(&self.settings))
    }

    /// How it differs from the puzzle's own, such as " with steps 6", or nothing.
    pub fn changes(&self, spell: impl Fn(&Setting) -> String) -> String {
        let changed = self.settings.iter().filter(|setting| setting.value != Value::On);
        let words = [" with ", " and "].into_iter().cycle();
        changed.zip(words).map(|(setting, word)| word.to_owned() + &spell(setting)).collect()
    }

    /// The same question after so many steps, cycles, tilts or rounds.
    #[must_use]
    pub fn after(&self, parameter: &'static Parameter, count: u64) -> Self {
        let mut after = self.clone();
        after.settings.retain(|setting| setting.parameter.name != parameter.name);
        after.settings.push(parameter.set_to(count));
        after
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

    /// `question` after each count.
    pub fn questions(&self, question: &Question) -> impl Iterator<Item = Question> {
        self.counts.iter().map(|&count| question.after(self.parameter, count))
    }

    pub fn greatest(&self) -> u64 {
        self.counts.iter().copied().max().unwrap_or(0)
    }
}
