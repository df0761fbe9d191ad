//! Why there is no answer, and what to try instead.

use std::fmt::Display;

use common::input::Place;
use serde::Serialize;

use super::parameter::Setting;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[cfg_attr(feature = "ts", ts(optional_fields))]
pub struct Failure {
    #[serde(rename = "error")]
    pub message: String,
    /// Where in the input it lies, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<Hint>,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::at(None, message)
    }

    pub fn at(place: Option<Place>, message: impl Display) -> Self {
        let (line, column) = place.map(|place| (place.line, place.column)).unzip();
        Self { message: message.to_string(), line, column, help: None }
    }

    pub fn place(&self) -> Option<Place> {
        Some(Place { line: self.line?, column: self.column? })
    }

    /// A front end calls this before it writes a failure as JSON.
    #[must_use]
    pub fn spelled(&self, spell: impl Fn(&Setting) -> String) -> Self {
        Self { help: self.help.as_ref().map(|help| help.spelled(spell).into()), ..self.clone() }
    }

    #[must_use]
    pub fn with_help(self, help: impl Into<Hint>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

/// Advice, which may name a setting. Each front end has its own way to spell one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(as = "String"))]
#[serde(transparent)]
pub struct Hint {
    words: String,
    #[serde(skip)]
    setting: Option<Setting>,
}

impl Hint {
    /// The setting takes the place of `{}` in `words`.
    pub fn about(setting: Setting, words: &str) -> Self {
        Self { words: words.into(), setting: Some(setting) }
    }

    pub fn spelled(&self, spell: impl Fn(&Setting) -> String) -> String {
        match &self.setting {
            Some(setting) => self.words.replace("{}", &spell(setting)),
            None => self.words.clone(),
        }
    }
}

impl<Words: Into<String>> From<Words> for Hint {
    fn from(words: Words) -> Self {
        Self { words: words.into(), setting: None }
    }
}
