//! Where the solver runs, and how each puzzle reaches it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use aoc_grids::core::failure::Failure;
use tempfile::TempDir;

use super::scratch::{Scratch, is_installed_packages, project_of};

/// What Cargo and rustup tell a program that they run. A solver built with Cargo must not inherit it.
const SET_BY_CARGO: [&str; 7] = [
    "CARGO_MANIFEST_",
    "CARGO_PKG_",
    "CARGO_BIN_",
    "CARGO_CRATE_",
    "CARGO_PRIMARY_",
    "RUSTUP_TOOLCHAIN",
    "RUST_RECURSION_",
];

pub struct Stage {
    _temporary: TempDir,
    command: Vec<OsString>,
    /// The copy of the working folder, if the solver runs in a copy.
    folder: Option<PathBuf>,
    puzzle: PathBuf,
    line_end: &'static str,
    /// What follows the last row.
    ending: String,
    pub is_partial: bool,
}

impl Stage {
    /// `file` is where the solver reads its input, and puzzles are written the way that `own` is.
    pub fn new(
        command: &[OsString],
        file: Option<&Path>,
        own: Option<&str>,
    ) -> Result<Self, Failure> {
        let temporary = tempfile::tempdir().map_err(cannot_prepare)?;
        let root = temporary.path().canonicalize().map_err(cannot_prepare)?;
        let own = own.unwrap_or("\n");
        let mut stage = Self {
            _temporary: temporary,
            command: command.to_vec(),
            folder: None,
            puzzle: root.join("input.txt"),
            line_end: ["\r\n", "\r"].into_iter().find(|end| own.contains(end)).unwrap_or("\n"),
            ending: own[own.trim_end_matches(['\r', '\n']).len()..].into(),
            is_partial: false,
        };
        if let Some(file) = file {
            stage.move_into_copy(Scratch::new(root), file).map_err(cannot_prepare)?;
        }
        Ok(stage)
    }

    fn move_into_copy(&mut self, mut scratch: Scratch, file: &Path) -> io::Result<()> {
        let (here, input) = (env::current_dir()?.canonicalize()?, file.canonicalize()?);
        self.puzzle = scratch.copy_file(&input)?;
        let mut folders = project_of(&here, &input);
        for (at, word) in self.command.iter_mut().enumerate() {
            let Ok(path) = Path::new(word).canonicalize() else { continue };
            let is_program = at == 0;
            let is_the_users = folders.iter().any(|folder| path.starts_with(folder))
                || path.parent() == input.parent();
            let is_installed = std::path::absolute(&word)?.ancestors().any(is_installed_packages);
            if is_program && Path::new(word).components().count() == 1 {
                continue;
            }
            if is_installed || is_program && !is_the_users {
                *word = std::path::absolute(&word)?.into();
            } else if path.is_file() {
                if !is_program && let Some(folder) = path.parent() {
                    folders.insert(0, folder.into());
                    folders.extend(project_of(folder, &input));
                }
                *word = scratch.copy_file(&path)?.into();
            } else if path.is_dir() && Path::new(word).is_absolute() {
                folders.extend(project_of(&path, &input));
                *word = scratch.place_of(&path).into();
            }
        }
        fs::create_dir_all(scratch.place_of(&here))?;
        scratch.copy_folders(folders)?;
        (self.folder, self.is_partial) = (Some(scratch.place_of(&here)), scratch.is_partial);
        Ok(())
    }

    pub fn has_copy(&self) -> bool {
        self.folder.is_some()
    }

    /// Puts `puzzle` in place, and gives the command that solves it.
    pub fn command_for(&self, puzzle: &str) -> Result<Command, Failure> {
        let rows: Vec<&str> = common::input::lines(puzzle.trim_end()).collect();
        // The copy may be read-only, as the original was.
        let _ = fs::remove_file(&self.puzzle);
        fs::write(&self.puzzle, rows.join(self.line_end) + &self.ending).map_err(cannot_prepare)?;
        let (program, arguments) = (&self.command[0], &self.command[1..]);
        let mut command = Command::new(program);
        command.args(
            arguments.iter().map(|word| if word == "{}" { self.puzzle.as_os_str() } else { word }),
        );
        if arguments.iter().any(|argument| argument == "{}") {
            command.stdin(Stdio::null());
        } else {
            command.stdin(File::open(&self.puzzle).map_err(cannot_prepare)?);
        }
        if let Some(folder) = &self.folder {
            // Python and Cargo would otherwise write to linked packages, or to the user's own build.
            command.current_dir(folder).env("PWD", folder).env("PYTHONDONTWRITEBYTECODE", "1");
            command.env("CARGO_TARGET_DIR", folder.join("target"));
        }
        if env::var_os("CARGO").is_some() {
            forget_cargo(&mut command);
        }
        Ok(command)
    }
}

fn forget_cargo(command: &mut Command) {
    for (name, _) in env::vars_os() {
        if name == "CARGO"
            || SET_BY_CARGO.iter().any(|start| name.to_string_lossy().starts_with(start))
        {
            command.env_remove(name);
        }
    }
    let ours = env::current_exe().unwrap_or_default().with_file_name("");
    for name in ["LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"] {
        let Some(folders) = env::var_os(name) else { continue };
        let is_cargos = |folder: &PathBuf| {
            folder.starts_with(&ours)
                || folder.iter().any(|name| name == "toolchains" || name == "rustlib")
        };
        match env::join_paths(env::split_paths(&folders).filter(|folder| !is_cargos(folder))) {
            Ok(rest) if !rest.is_empty() => command.env(name, rest),
            _ => command.env_remove(name),
        };
    }
}

fn cannot_prepare(error: impl std::fmt::Display) -> Failure {
    Failure::new(format_args!("cannot prepare a temporary folder for the solver: {error}"))
}
