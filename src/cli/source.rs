//! Which input to use, and reading it.

mod file;
mod finder;
mod path_words;

use std::io;
use std::path::{Path, PathBuf};

use aoc_grids::days;
use help::day::Day;
use help::questions::{Failure, Input};

use crate::cli::flags::SourceArgs;
use crate::cli::output::errors::Stop;
use crate::cli::output::terminal;

pub enum Source {
    Stdin,
    File(PathBuf),
    Folder(PathBuf),
    BuiltIn,
}

impl Source {
    pub fn choose(args: &SourceArgs) -> Result<Self, Stop> {
        if let Some(first) = args.stray.first() {
            let flagged = args.stray.iter().map(|word| {
                let word = word.to_string_lossy();
                let flag = if days::find(&word).is_ok() { "-d" } else { "-i" };
                format!("{flag} {}", terminal::pasteable(&word))
            });
            let flagged = flagged.take(2).collect::<Vec<_>>().join(" ");
            let why = format!("unexpected argument '{}'; did you mean {flagged}?", first.display());
            return Err(Stop::Usage(why));
        }
        if args.input.is_none() && is_stdin_redirected() {
            terminal::warn("standard input was not read; -i - reads it");
        }
        Ok(Self::given(args.input.as_deref()))
    }

    /// What `-i` names, or else the default.
    pub fn given(input: Option<&Path>) -> Self {
        let folder = std::env::var_os("AOC_INPUTS").filter(|folder| !folder.is_empty());
        let default = folder.map_or(Self::BuiltIn, |folder| Self::Folder(folder.into()));
        input.map_or(default, Self::at)
    }

    pub fn at(path: &Path) -> Self {
        if path == Path::new("-") {
            Self::Stdin
        } else if path.is_dir() {
            Self::Folder(path.into())
        } else {
            Self::File(path.into())
        }
    }

    pub fn has_every_day(&self) -> bool {
        matches!(self, Self::Folder(_) | Self::BuiltIn)
    }

    /// What to call the input before it has been found.
    pub fn name(&self, day: &Day) -> String {
        match self {
            Self::Stdin => "standard input".into(),
            Self::File(path) => path.display().to_string(),
            Self::Folder(folder) => folder.join(day.file_name()).display().to_string(),
            Self::BuiltIn => format!("inputs/{} (generated, built in)", day.file_name()),
        }
    }

    /// The file that holds the input, if it is in one.
    pub fn locate(&self, day: &Day) -> Result<Option<PathBuf>, Failure> {
        Ok(match self {
            Self::File(path) if is_the_input_itself(path, day) => None,
            Self::File(path) => Some(path.clone()),
            Self::Folder(folder) => Some(finder::find(folder, day)?),
            Self::Stdin | Self::BuiltIn => None,
        })
    }

    pub fn read(&self, day: &Day) -> Result<Input, Failure> {
        let name = self.name(day);
        match (self.locate(day)?, self) {
            (Some(path), _) => file::read(&path),
            (None, Self::Stdin) => file::read_from(name, Ok(io::stdin())),
            (None, Self::File(_)) => Ok(Input { text: name.clone(), name }),
            (None, _) => Input::decode(name, day.sample),
        }
    }
}

/// A day whose input is a number takes that number in place of a file.
fn is_the_input_itself(path: &Path, day: &Day) -> bool {
    day.grids.is_none() && !path.exists() && (day.parse)(&path.to_string_lossy()).is_ok()
}

/// Whether it is a pipe, or a file with something in it.
#[cfg(unix)]
fn is_stdin_redirected() -> bool {
    use std::os::unix::fs::FileTypeExt;
    let found = std::fs::metadata("/dev/stdin");
    found.is_ok_and(|found| found.file_type().is_fifo() || found.is_file() && found.len() > 0)
}

/// The same, except that the terminal of Git Bash is a pipe too.
#[cfg(windows)]
fn is_stdin_redirected() -> bool {
    use winapi_util::file::{information, typ};
    let is_pipe = typ(io::stdin()).is_ok_and(|kind| kind.is_pipe());
    let has_bytes = information(io::stdin()).is_ok_and(|file| file.file_size() > 0);
    (is_pipe || has_bytes) && !io::IsTerminal::is_terminal(&io::stdin())
}
