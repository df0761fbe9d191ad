//! What the page asks. Every field is a string, as the user typed it.

use std::fmt::Display;
use std::str::FromStr;

use aoc_grids::core::day::{Day, Parsed};
use aoc_grids::core::days;
use aoc_grids::core::failure::{Failure, Hint};
use aoc_grids::core::parameter;
use aoc_grids::core::question::{Part, Question};
use aoc_grids::core::text::Input;
use serde_json::Value;

pub const INPUT_NAME: &str = "the input";

pub fn spelled(hint: &Hint) -> String {
    hint.spelled(|setting| format!("{} {}", setting.parameter.name, setting.value))
}

pub struct Request {
    fields: Value,
    pub text: String,
}

impl Request {
    pub fn read(json: &str, input: &[u8]) -> Result<Self, Failure> {
        let text = Input::decode(INPUT_NAME.into(), input)?.text;
        Ok(Self { fields: serde_json::from_str(json).map_err(Failure::new)?, text })
    }

    /// Empty if it is missing.
    pub fn field(&self, name: &str) -> &str {
        self.fields[name].as_str().unwrap_or_default().trim()
    }

    pub fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, Failure> {
        self.read_with(name, str::parse)
    }

    fn read_with<T, E: Display>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Failure> {
        let text = Some(self.field(name)).filter(|text| !text.is_empty());
        text.map(read).transpose().map_err(|why| Failure::new(format_args!("{name}: {why}")))
    }

    pub fn day(&self) -> Result<&'static Day, Failure> {
        days::find(self.field("day")).map_err(Failure::new)
    }

    pub fn puzzle(&self) -> Parsed {
        (self.day()?.parse)(&self.text)
    }

    pub fn question(&self) -> Result<Question, Failure> {
        let part = if self.field("part") == "2" { Part::Two } else { Part::One };
        let settings = parameter::ALL.iter().filter_map(|parameter| {
            self.read_with(parameter.name, |text| parameter.read(text)).transpose()
        });
        Ok(Question { part, settings: settings.collect::<Result<_, _>>()? })
    }
}
