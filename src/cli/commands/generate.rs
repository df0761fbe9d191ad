//! The `gen` command.

use crate::cli::flags::GenArgs;
use crate::cli::output::errors::Stop;
use crate::cli::output::terminal;

pub fn print(args: &GenArgs) -> Result<(), Stop> {
    Ok(terminal::print(args.puzzle().map_err(Stop::Usage)?)?)
}
