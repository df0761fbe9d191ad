//! The subcommands of stock cargo-aoc that our Cargo alias hides.

use std::process::Command;

use aoc_grids::days::DAYS;
use help::questions::Failure;

use crate::cli::flags::{BenchArgs, InputArgs};
use crate::cli::output::errors::Stop;
use crate::cli::output::terminal;

pub fn bench(args: &BenchArgs) -> Result<(), Stop> {
    let package = args.day.map_or("aoc-grids".into(), |day| format!("day{}", day.number));
    let cargo = std::env::var_os("CARGO").unwrap_or("cargo".into());
    let mut command = Command::new(cargo);
    command.args(["bench", "--package", &package, "--"]).args(&args.criterion);
    command.args(args.part.map(|part| format!("part{}", part.number())));
    let why = match command.status() {
        Ok(status) if status.success() => return Ok(()),
        Ok(status) => format!("cargo bench failed ({status})"),
        Err(error) => format!("cannot start cargo: {error}"),
    };
    Err(Failure::new(why).with_help("benches run from a checkout of aoc-grids").into())
}

pub fn explain_inputs(args: &InputArgs) -> Result<(), Stop> {
    let program = terminal::program();
    let advice = if let Some(day) = args.day {
        let (year, number, file) = (day.year, day.number, day.file_name());
        format!(
            "Log in with your browser, and save https://adventofcode.com/{year}/day/{number}/input as {file}.\n\
             Then run `{program} -d {number} -i {file}`. No token is needed.\n"
        )
    } else {
        let dates = DAYS.iter().map(|day| format!("{}/day/{}", day.year, day.number));
        let days = dates.collect::<Vec<_>>().join(", ");
        format!(
            "Log in with your browser, and save https://adventofcode.com/YEAR/day/N/input as dayN.txt ({days}).\n\
             Then run `{program} -i FOLDER`, or set AOC_INPUTS to that folder. No token is needed.\n"
        )
    };
    Ok(terminal::print(advice)?)
}
