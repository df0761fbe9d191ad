//! How a failure is told.

use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use aoc_grids::core::failure::{Failure, Hint};
use aoc_grids::core::question::Setting;
use aoc_grids::core::text::Input;

use super::terminal::{self, printable};

pub fn flag(setting: &Setting) -> String {
    format!("--{} {}", setting.parameter.name(), setting.value).trim_end().into()
}

pub fn spelled(hint: &Hint) -> String {
    printable(&hint.spelled(flag))
}

/// Writes to standard error, with a caret under the failure's place in `input`.
pub fn print(failure: &Failure, input: Option<&Input>) {
    let mut report = Group::with_title(Level::ERROR.primary_title(printable(&failure.message)));
    if let Some((place, input)) = failure.place.zip(input) {
        let line = input.text.split('\n').nth(place.line - 1).unwrap_or_default().trim_end();
        // The rest of a very long line would be cut off anyway.
        let line = printable(&line.chars().take(place.column + 200).collect::<String>());
        let caret = line.char_indices().nth(place.column - 1).map_or(line.len(), |(at, _)| at);
        // The line feed keeps a blank line from being taken for no source at all.
        let snippet =
            Snippet::source(line + "\n").line_start(place.line).path(printable(&input.name));
        report = report.element(snippet.annotation(AnnotationKind::Primary.span(caret..caret)));
    }
    if let Some(help) = &failure.help {
        report = report.element(Level::HELP.message(spelled(help)));
    }
    let renderer = Renderer::styled().term_width(terminal::error_width());
    terminal::print_error(renderer.render(&[report]));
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
                print(&Failure::new(message), None);
                return ExitCode::from(2);
            }
            Self::Failed(failure) => print(&failure, None),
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
