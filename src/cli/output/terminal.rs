//! Standard output and standard error: text that is safe to print, closed pipes, and progress.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use common::progress::{self, Progress};
use console::Term;
use help::printed::printable;
use help::questions::Failure;
use indicatif::{HumanCount, ProgressBar};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// Work shows its progress once it has gone on for this long.
const QUIET_TIME: Duration = Duration::from_secs(1);

const REDRAW_TIME: Duration = Duration::from_millis(100);

/// The progress line, while there is one. Anything else that is printed clears it first.
static SPINNER: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// One word of a command, quoted so that the command can be pasted into a shell as it is.
pub fn pasteable(word: &str) -> String {
    let word = printable(word);
    if cfg!(windows) {
        // Double quotes are the only kind that both cmd and PowerShell know.
        let is_plain = |symbol: char| symbol.is_alphanumeric() || r"-_./\:".contains(symbol);
        let needs_quotes = word.is_empty() || !word.chars().all(is_plain);
        return if needs_quotes { format!("\"{}\"", word.replace('"', "\"\"")) } else { word };
    }
    shlex::try_quote(&word).map_or_else(|_| word.clone(), Into::into)
}

/// A reader that has closed the pipe has seen all that it wants, so that is no failure.
pub fn print(text: impl Display) -> Result<(), Failure> {
    clear_progress();
    let mut stdout = anstream::stdout();
    match stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::new(format_args!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn print_error(line: impl Display) {
    clear_progress();
    // If standard error fails too, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn warn(warning: impl Display) {
    const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
    print_error(format_args!("{YELLOW}warning{YELLOW:#}: {warning}"));
}

/// How the user starts this program, for commands that they are told to run.
pub fn program() -> &'static str {
    let is_in_cargo = std::env::var_os("CARGO").is_some_and(|cargo| !cargo.is_empty());
    if is_in_cargo { "cargo aoc" } else { "aoc-grids" }
}

/// The columns of the terminal on standard output, if that is one.
pub fn width() -> Option<usize> {
    Term::stdout().size_checked().map(|(_, columns)| columns.into())
}

pub fn error_width() -> usize {
    Term::stderr().size_checked().map_or(100, |(_, columns)| columns.into())
}

/// Runs `work`, and shows what it reports if it is slow and standard error is a terminal.
pub fn with_progress<T>(work: impl FnOnce() -> T) -> T {
    if !Term::stderr().is_term() {
        return work();
    }
    let mut due = Instant::now() + QUIET_TIME;
    let show = move |Progress { unit, done, total, .. }| {
        if Instant::now() >= due
            && let Ok(mut spinner) = SPINNER.lock()
        {
            let count = HumanCount(done);
            let message = total.map_or(format!("{count} {unit}"), |total| {
                let percent = u128::from(done) * 100 / u128::from(total.max(1));
                format!("{count} of {} {unit} ({percent}%)", HumanCount(total))
            });
            let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(message);
            spinner.tick();
            due = Instant::now() + REDRAW_TIME;
        }
    };
    let result = progress::observe(show, work);
    clear_progress();
    result
}

fn clear_progress() {
    if let Some(spinner) = SPINNER.lock().ok().and_then(|mut spinner| spinner.take()) {
        spinner.finish_and_clear();
    }
}
