//! One run of the solver, as plain data. Nothing here is judged yet.

use std::time::Duration;

use help::trials::Trial;

use super::printed::Printed;
pub use crate::stage::Purpose;

pub struct Run {
    pub trial: Trial,
    pub purpose: Purpose,
    pub behaviour: Behaviour,
}

/// What the solver did.
pub struct Behaviour {
    pub ending: Ending,
    pub printed: Printed,
    /// Only the end of each stream is kept.
    pub stdout: String,
    pub stderr: String,
    pub read_stdin: bool,
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    Finished,
    /// With its exit status, in words.
    Crashed(String),
    TimedOut(Duration),
    PrintedTooMuch,
}

/// What an error message shows a crash to be about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// It met the dead proxy or the stand-in token that `check` gives it.
    Network,
    /// A file, a module or an argument is missing, or the program does not compile.
    Setup,
    Recursion,
    Assertion,
}

/// The words that give each cause away, in lower case. The first cause that matches wins.
const SIGNS: [(Cause, &[&str]); 4] = [
    (
        Cause::Network,
        &[
            "proxyerror",
            "connection refused",
            "econnrefused",
            "urlerror",
            "maxretryerror",
            "aocderror",
            "127.0.0.1:9",
            "127.0.0.1 port 9",
        ],
    ),
    (
        Cause::Recursion,
        &[
            "recursionerror",
            "stackoverflow",
            "stack overflow",
            "maximum call stack",
            "stack level too deep",
        ],
    ),
    (
        Cause::Setup,
        &[
            "no such file",
            "filenotfound",
            "enoent",
            "command not found",
            ": not found",
            "cannot find",
            "could not find",
            "not open",
            "can't open",
            "modulenotfound",
            "importerror",
            "no module named",
            "syntaxerror",
            "indentationerror",
            "taberror",
            "usage:",
            "argv[",
            "could not compile",
            "permission denied",
            "permissionerror",
        ],
    ),
    (Cause::Assertion, &["assert"]),
];

/// A traceback quotes source lines all the way down, and only its end tells what went wrong.
const TELLING_LINES: usize = 12;

impl Run {
    /// Whether it belongs to the search for a failure, and so counts as a puzzle that was tried.
    pub fn is_tried(&self) -> bool {
        matches!(self.purpose, Purpose::Own | Purpose::Generated)
    }

    pub fn is_control(&self) -> bool {
        matches!(self.purpose, Purpose::WithoutInput | Purpose::WithoutFinalNewline)
    }

    pub fn is_real(&self) -> bool {
        self.purpose == Purpose::Own || self.trial.is_like_real()
    }

    pub fn is_resized_from(&self, first: &Self) -> bool {
        let size = |run: &Self| {
            let mut rows = run.trial.text.split_whitespace();
            (rows.next().filter(|row| row.parse::<u64>().is_err()).map(str::len), rows.count())
        };
        !self.is_real() && size(self) != size(first)
    }
}

impl Behaviour {
    pub fn was_stopped(&self) -> bool {
        !matches!(self.ending, Ending::Finished | Ending::Crashed(_))
    }

    pub fn cause(&self) -> Option<Cause> {
        let words = if self.stderr.trim().is_empty() { &self.stdout } else { &self.stderr };
        let ends = words.lines().rev().take(TELLING_LINES).chain(words.lines().take(2));
        let words = ends.collect::<String>().to_lowercase();
        let (cause, _) =
            SIGNS.iter().find(|(_, signs)| signs.iter().any(|sign| words.contains(sign)))?;
        Some(*cause)
    }

    /// The end of its error output without the numbers, which tells one crash from another.
    pub fn last_words(&self) -> String {
        let lines = self.stderr.lines().rev().filter(|line| !line.trim().is_empty()).take(4);
        lines.flat_map(str::chars).filter(|character| character.is_alphabetic()).collect()
    }
}
