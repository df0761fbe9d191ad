//! The `gen` command.

use crate::cli::flags::GenArgs;
use crate::cli::output::errors::Stop;
use crate::cli::output::terminal;

pub fn print(args: &GenArgs) -> Result<(), Stop> {
    args.check_size().map_err(Stop::Usage)?;
    let text = args.puzzle.day.generator.generate(args.seed, args.size);
    Ok(terminal::print(text.map_err(|why| Stop::Usage(format!("--size: {why}")))?)?)
}
