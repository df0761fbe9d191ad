//! One run of the solver, as plain data. Nothing here is judged yet.

use std::sync::LazyLock;
use std::time::Duration;

use help::printed::pattern;
use help::trials::Trial;
use regex_lite::Regex;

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
    pub time: Duration,
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    Finished,
    /// With its exit status, in words.
    Crashed(String),
    TimedOut(Duration),
    PrintedTooMuch,
}

/// What an error message says that a crash is about. It chooses the advice, and may keep a solver
/// from being blamed. It is never a reason to blame one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// It met the dead proxy or the stand-in token that `check` gives it.
    Network,
    Recursion,
    MissingFile,
    MissingModule,
    Assertion,
}

/// How languages word each cause. The first that matches wins.
const WORDINGS: [(Cause, &str); 5] = [
    (Cause::Network, r"proxyerror|urlerror|maxretryerror|aocderror|conn.*refused|127.0.0.1\D+9\b"),
    (Cause::Recursion, "recursionerror|stack ?overflow|maximum call stack|stack level too deep"),
    (
        Cause::MissingFile,
        "no ?such ?file|(file|kind:) ?not ?found|enoent|cannot find the (file|path)",
    ),
    (Cause::MissingModule, "no module named|importerror|cannot find (module|package)"),
    (Cause::Assertion, "assertion"),
];
static SIGNS: LazyLock<[(Cause, Regex); 5]> =
    LazyLock::new(|| WORDINGS.map(|(cause, words)| (cause, pattern(&format!("(?i){words}")))));

/// Only the end of an error output tells what went wrong.
const TELLING_LINES: usize = 12;

impl Run {
    /// Whether it belongs to the search for a failure, and so counts as a puzzle that was tried.
    pub fn is_tried(&self) -> bool {
        matches!(self.purpose, Purpose::Own | Purpose::Generated)
    }

    pub fn is_own(&self) -> bool {
        self.purpose == Purpose::Own
    }

    pub fn is_real(&self) -> bool {
        self.is_own() || self.trial.is_like_real()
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

    pub fn is_finished(&self) -> bool {
        self.ending == Ending::Finished
    }

    /// `None` unless it crashed. A traceback indents the source that it quotes, which is passed over.
    pub fn cause(&self) -> Option<Cause> {
        let Ending::Crashed(_) = self.ending else { return None };
        let words = if self.stderr.trim().is_empty() { &self.stdout } else { &self.stderr };
        let lines = || words.lines().rev().filter(|line| !line.starts_with([' ', '\t']));
        let is_told = |signs: &Regex| lines().take(TELLING_LINES).any(|line| signs.is_match(line));
        SIGNS.iter().find(|(_, signs)| is_told(signs)).map(|(cause, _)| *cause)
    }

    /// The end of its error output without the numbers, which tells one crash from another.
    pub fn last_words(&self) -> String {
        let lines = self.stderr.lines().rev().filter(|line| !line.trim().is_empty()).take(4);
        lines.flat_map(str::chars).filter(|character| character.is_alphabetic()).collect()
    }
}
