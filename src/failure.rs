//! Why there is no answer, and how that is told.

use std::error::Error;
use std::fmt::Display;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use common::input::{InputError, Place};

use crate::source::Input;
use crate::terminal::{self, printable};

#[derive(Clone, PartialEq)]
pub struct Failure {
    pub message: String,
    /// Where in the input it lies.
    pub place: Option<Place>,
    /// What to try instead.
    pub help: Option<String>,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), place: None, help: None }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    pub fn with_help(self, help: impl Display) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    /// Gets a day's own error back out of the box that the harness put it in.
    pub fn unbox<E: Error + Into<Self> + 'static>(error: Box<dyn Error>) -> Self {
        error.downcast::<E>().map_or_else(Self::new, |error| (*error).into())
    }

    /// Writes it to standard error, with a caret under its place in `input`.
    pub fn print(&self, input: Option<&Input>) {
        let mut report = Group::with_title(Level::ERROR.primary_title(printable(&self.message)));
        if let Some((place, input)) = self.place.zip(input) {
            let line = input.text.split('\n').nth(place.line - 1).unwrap_or_default().trim_end();
            // The rest of a very long line would be cut off anyway.
            let line = printable(&line.chars().take(place.column + 200).collect::<String>());
            let caret = line.char_indices().nth(place.column - 1).map_or(line.len(), |(at, _)| at);
            // The line feed keeps a blank line from being taken for no source at all.
            let snippet = Snippet::source(line + "\n").line_start(place.line).path(&input.name);
            report = report.element(snippet.annotation(AnnotationKind::Primary.span(caret..caret)));
        }
        if let Some(help) = &self.help {
            report = report.element(Level::HELP.message(help));
        }
        let renderer = Renderer::styled().term_width(terminal::error_width());
        terminal::print_error(renderer.render(&[report]));
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::new(&error).at(error.place)
    }
}

/// How a command ends when it does not succeed.
pub enum Stop {
    Usage(String),
    Failed(Failure),
    /// It failed, and has already said why.
    Reported,
}

impl Stop {
    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(message) => {
                Failure::new(message).print(None);
                return ExitCode::from(2);
            }
            Self::Failed(failure) => failure.print(None),
            Self::Reported => {}
        }
        ExitCode::FAILURE
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}
