//! How a failure is told.

use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use help::printed::{CUT, printable};
use help::questions::{Failure, Hint, Input, Setting};

use super::terminal;

pub fn flag(setting: &Setting) -> String {
    format!("--{setting}")
}

pub fn spelled(hint: &Hint) -> String {
    printable(&hint.spelled(flag))
}

/// Writes to standard error, with a caret under the failure's place in `input`.
pub fn print(failure: &Failure, input: Option<&Input>) {
    let mut report = Group::with_title(Level::ERROR.primary_title(printable(&failure.message)));
    let mut place_in_excerpt = None;
    if let Some((place, input)) = failure.place().zip(input) {
        let line =
            common::input::lines(&input.text).nth(place.line - 1).unwrap_or_default().trim_end();
        let (line, caret) = excerpt(line, place.column);
        // The line feed keeps a blank line from being taken for no source at all.
        let name = printable(&input.name);
        let at = |column| format!("{name}:{}:{column}", place.line);
        place_in_excerpt = Some([at(line[..caret].chars().count() + 1), at(place.column)]);
        let snippet = Snippet::source(line + "\n").line_start(place.line).path(name);
        report = report.element(snippet.annotation(AnnotationKind::Primary.span(caret..caret)));
    }
    if let Some(help) = &failure.help {
        report = report.element(Level::HELP.message(spelled(help)));
    }
    let renderer = Renderer::styled().term_width(usize::from(u16::MAX));
    let text = renderer.render(&[report]);
    // The renderer counts columns from the start of the excerpt.
    let [counted, real] = place_in_excerpt.unwrap_or_default();
    terminal::print_error(text.replacen(&counted, &real, 1));
}

/// As much of `line` around `column` as the terminal has room for, and that column's byte in it.
fn excerpt(line: &str, column: usize) -> (String, usize) {
    const GUTTER: usize = 10;
    let room = terminal::error_width().saturating_sub(GUTTER + 2 * CUT.len()).max(20);
    let skipped = if column < room { 0 } else { column - room / 2 };
    let part =
        |from: usize, to: usize| printable(&line.chars().take(to).skip(from).collect::<String>());
    let before = format!("{}{}", if skipped > 0 { CUT } else { "" }, part(skipped, column - 1));
    let end = if line.chars().nth(skipped + room).is_some() { CUT } else { "" };
    (format!("{before}{}{end}", part(column - 1, skipped + room)), before.len())
}

/// How a command ends when it does not succeed.
pub enum Stop {
    Usage(String),
    Failed(Failure),
    /// It failed, and has already said why.
    Reported,
    /// The signal with this number cut it short.
    Signalled(u8),
}

impl Stop {
    /// Tells a failure now, while the input that it may point into is at hand.
    pub fn after_telling(failure: &Failure, input: &Input) -> Self {
        print(failure, Some(input));
        Self::Reported
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(message) => {
                print(&Failure::new(message), None);
                return ExitCode::from(2);
            }
            Self::Failed(failure) => print(&failure, None),
            Self::Reported => {}
            Self::Signalled(signal) => return ExitCode::from(128 + signal),
        }
        ExitCode::FAILURE
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}
