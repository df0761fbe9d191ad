//! Why there is no answer, and what to try instead.

use std::fmt::Display;

use common::input::Place;

use super::parameter::Setting;

#[derive(Clone, PartialEq)]
pub struct Failure {
    pub message: String,
    /// Where in the input it lies.
    pub place: Option<Place>,
    pub help: Option<Hint>,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::at(None, message)
    }

    pub fn at(place: Option<Place>, message: impl Display) -> Self {
        Self { message: message.to_string(), place, help: None }
    }

    #[must_use]
    pub fn with_help(self, help: impl Into<Hint>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

/// Advice, which may name a setting. Each front end has its own way to spell one.
#[derive(Clone, PartialEq)]
pub struct Hint {
    words: String,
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
