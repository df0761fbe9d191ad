//! The command line: flags in, a command, and output.

mod commands;
mod flags;
mod output;
mod source;

use std::process::ExitCode;

use clap::Parser;

use commands::{cargo_aoc, check, compare, generate, run, show};
use flags::{Cli, Command};
use output::{errors::Stop, terminal};

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = terminal::with_progress(|| match cli.command {
        None => run::run(&cli.run),
        Some(Command::Show(args)) => show::show(&args),
        Some(Command::Gen(args)) => generate::print(&args),
        Some(Command::Check(args)) => check::check(&args),
        Some(Command::Compare(args)) => compare::compare(&args),
        Some(Command::Bench(args)) => cargo_aoc::bench(&args),
        Some(Command::Input(args) | Command::Credentials(args)) => cargo_aoc::explain_inputs(&args),
    });
    outcome.map_or_else(Stop::report, |()| ExitCode::SUCCESS)
}
