//! Which input to use, and reading it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use common::MAX_SIDE;

use crate::cli::SourceArgs;
use crate::days::Day;
use crate::failure::Failure;
use crate::terminal::printable;

/// Room for the largest grid in UTF-16, with as much again for its margins.
const MAX_BYTES: usize = 4 * MAX_SIDE * MAX_SIDE;

pub enum Source {
    Stdin,
    File(PathBuf),
    Folder(PathBuf),
    BuiltIn,
}

pub struct Input {
    /// Where it came from, ready to print.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn choose(args: &SourceArgs) -> Self {
        match &args.input {
            Some(path) if path == Path::new("-") => Self::Stdin,
            Some(path) if path.is_dir() => Self::Folder(path.clone()),
            Some(path) => Self::File(path.clone()),
            None => std::env::var_os("AOC_INPUTS")
                .filter(|folder| !folder.is_empty())
                .map_or(Self::BuiltIn, |folder| Self::Folder(folder.into())),
        }
    }

    pub fn has_every_day(&self) -> bool {
        matches!(self, Self::Folder(_) | Self::BuiltIn)
    }

    pub fn name(&self, day: &Day) -> String {
        match self {
            Self::Stdin => "standard input".into(),
            Self::File(path) => printable(&path.to_string_lossy()),
            Self::Folder(folder) => printable(&folder.join(day.file_name()).to_string_lossy()),
            Self::BuiltIn => format!("inputs/{} (generated, built in)", day.file_name()),
        }
    }

    pub fn read(&self, day: &Day) -> Result<Input, Failure> {
        let name = self.name(day);
        let bytes = match self {
            Self::Stdin => read_to_limit(io::stdin()),
            Self::File(path) => File::open(path).and_then(read_to_limit),
            Self::Folder(folder) => {
                File::open(folder.join(day.file_name())).and_then(read_to_limit)
            }
            Self::BuiltIn => Ok(day.sample.to_vec()),
        };
        let bytes =
            bytes.map_err(|error| Failure::new(format_args!("cannot read {name}: {error}")))?;
        Ok(Input { name, text: encoding_rs::UTF_8.decode(&bytes).0.into_owned() })
    }
}

fn read_to_limit(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
        let mebibytes = MAX_BYTES >> 20;
        let why =
            format!("it is over {mebibytes} MiB, and a grid has at most {MAX_SIDE} cells a side");
        return Err(io::Error::other(why));
    }
    Ok(bytes)
}
