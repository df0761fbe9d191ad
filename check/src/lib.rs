//! Looks for a puzzle that someone's own solver gets wrong.
//!
//! Each step uses only those before it:
//!
//! 1. `stage` makes a private copy of the user's project, in which a puzzle can take the input's place.
//! 2. `run` runs the solver there, which yields plain data.
//! 3. `judge` turns that data into a verdict, and chooses what to run next.
//! 4. `report` puts it into words.
//!
//! It serves this workspace only, and may change in any release.
#![doc(hidden)]

mod judge;
mod report;
mod run;
mod stage;

use std::path::Path;

use help::questions::Failure;
use help::trials::Trial;

use judge::conclusion::Conclusion;
use judge::search::search;
use judge::verdict::Verdict;
pub use run::options::Options;
use run::runner::Runner;
use run::signals::Signals;
use run::solver::{Mishap, Solver};
use stage::{Own, Stage};

pub struct Checked {
    pub reply: String,
    pub agrees: bool,
    /// The number of the signal that cut it short, if one did.
    pub signal: Option<u8>,
}

/// `own` is the user's input, and `file` is where it came from. `tell` hears early how the solver does on it.
pub fn check(
    options: &Options,
    own: Option<&Trial>,
    file: Option<&Path>,
    tell: impl FnOnce(String),
) -> Result<Checked, Failure> {
    report::refuse_notebook(options)?;
    let signals = Signals::catch().map_err(Failure::new)?;
    stage::remove_stale();
    let input = own.map(|trial| Own { text: &trial.text, file });
    let stage = Stage::new(options.day, options.command, input).map_err(Mishap::NotPrepared)?;
    let mut runner = Runner::new(options, Solver::new(stage, signals.clone()));
    let cut = search(&mut runner, own, |judgement| tell(report::own_outcome(judgement)));
    let conclusion = Conclusion::gather(&mut runner, cut);
    if let Some(mishap) = runner.mishap {
        return Err(mishap.into());
    }
    Ok(Checked {
        reply: report::reply(&runner, &conclusion),
        agrees: matches!(conclusion.judgement.verdict, Verdict::Agrees),
        signal: signals.caught(),
    })
}
