//! Which input to use, and reading it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use aoc_grids::core::day::Day;
use aoc_grids::core::failure::Failure;
use aoc_grids::core::text::{Input, MAX_BYTES};

pub enum Source {
    Stdin,
    File(PathBuf),
    Folder(PathBuf),
    BuiltIn,
}

impl Source {
    pub fn choose(flag: Option<&Path>) -> Self {
        match flag {
            Some(path) if path == Path::new("-") => Self::Stdin,
            Some(path) if path.is_dir() => Self::Folder(path.into()),
            Some(path) => Self::File(path.into()),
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
            Self::File(path) => path.display().to_string(),
            Self::Folder(folder) => folder.join(day.file_name()).display().to_string(),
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
        Input::decode(name, &bytes)
    }
}

fn read_to_limit(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
