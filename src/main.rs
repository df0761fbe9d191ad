//! The `aoc-grids` program.

mod cargo_aoc;
mod check;
mod cli;
mod days;
mod failure;
mod generator;
mod question;
mod render;
mod report;
mod run;
mod show;
mod source;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use cli::{Cli, Command};
use failure::Stop;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = terminal::with_progress(|| match cli.command {
        None => run::run(&cli.run),
        Some(Command::Show(args)) => show::show(&args),
        Some(Command::Gen(args)) => generator::print(&args),
        Some(Command::Check(args)) => check::check(&args),
        Some(Command::Bench(args)) => cargo_aoc::bench(&args),
        Some(Command::Input(args) | Command::Credentials(args)) => cargo_aoc::explain_inputs(&args),
    });
    outcome.map_or_else(Stop::report, |()| ExitCode::SUCCESS)
}
