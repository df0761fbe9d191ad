//! A notebook is no program, but Jupyter can run one from top to bottom and print what it shows.

use std::ffi::OsString;
use std::path::Path;

use help::questions::Failure;

const RUN_NOTEBOOK: &str = "jupyter nbconvert --to markdown --execute --stdout";

/// Fails if `command` is a notebook by itself, or gives one to Python.
pub fn refuse_notebook(command: &[OsString]) -> Result<(), Failure> {
    let is_python = |word: &&OsString| ["python", "python3", "py"].iter().any(|name| word == name);
    let script = Path::new(command.iter().find(|word| !is_python(word)).unwrap_or(&command[0]));
    if script.extension() != Some("ipynb".as_ref()) {
        return Ok(());
    }
    let name = script.to_string_lossy();
    let quoted = shlex::try_quote(&name).unwrap_or_default();
    Err(Failure::new(format_args!("`{name}` is a notebook, so Jupyter must run it"))
        .with_help(format!("after `--`, write: {RUN_NOTEBOOK} {quoted}")))
}
