//! The paths that the solver's command names. Each is copied, and an absolute one is led to its copy.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::project::{Project, folders_around, is_installed_packages};
use super::scratch::{Scratch, place_of};

/// Variables that list folders of the user's own modules.
const SEARCH_PATHS: [&str; 5] = ["PYTHONPATH", "NODE_PATH", "CLASSPATH", "RUBYLIB", "PERL5LIB"];

/// What ends a path within a longer word, such as `--input=/a/b` or a line for `sh -c`.
const SEPARATORS: [char; 11] = ['=', ':', ';', ' ', '<', '>', '"', '\'', '&', '(', ')'];

/// A script that is larger than this is not searched for the paths that it mentions.
const LARGEST_SCRIPT: u64 = 1 << 20;

/// The solver's command, as it is run in the copy.
pub struct Invocation {
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    /// The copy of the working folder, if the solver runs in a copy.
    pub folder: Option<PathBuf>,
}

struct Mover<'a> {
    scratch: &'a Scratch,
    input: Option<&'a Path>,
    project: Project,
    /// The folders of the projects that the command's files belong to. They are copied last.
    surroundings: Vec<PathBuf>,
}

/// Lists all that `command` needs, and rewrites it to use the copy. `input` is as the user wrote it.
pub fn move_into_copy(
    command: &[OsString],
    input: Option<&Path>,
    scratch: &Scratch,
) -> io::Result<(Invocation, Project)> {
    let here = dunce::canonicalize(env::current_dir()?)?;
    let resolved = input.map(dunce::canonicalize).transpose()?;
    let surroundings = folders_around(&here, resolved.as_deref());
    let mut mover =
        Mover { scratch, input: resolved.as_deref(), project: Project::default(), surroundings };
    if let Some(input) = input {
        mover.project.add(input);
    }
    let mut words = vec![mover.program(&command[0])?];
    words.extend(command[1..].iter().map(|word| mover.word(word)));
    let variables = SEARCH_PATHS.into_iter().filter_map(|name| {
        let folders: Vec<OsString> = env::split_paths(&env::var_os(name)?)
            .map(|folder| mover.path(&folder).unwrap_or(folder.into()))
            .collect();
        Some((name, env::join_paths(folders).ok()?))
    });
    let variables = variables.collect();
    for folder in &mover.surroundings {
        mover.project.add(folder);
    }
    Ok((
        Invocation { words, variables, folder: Some(scratch.path(place_of(&here))) },
        mover.project,
    ))
}

impl Mover<'_> {
    /// An interpreter stays where it is installed, as it finds its libraries by its own place.
    fn program(&mut self, word: &OsStr) -> io::Result<OsString> {
        let written = Path::new(word);
        let (Ok(path), 2..) = (dunce::canonicalize(written), written.components().count()) else {
            return Ok(word.into());
        };
        let absolute = std::path::absolute(written)?;
        let is_the_users = written.is_relative()
            || self.surroundings.iter().any(|folder| path.starts_with(folder))
            || path.parent() == self.input.and_then(Path::parent);
        let is_installed = absolute.ancestors().any(is_installed_packages)
            || path.parent().is_some_and(|folder| {
                folder.ends_with("bin") && folder.with_file_name("lib").is_dir()
            });
        if is_installed || !is_the_users {
            return Ok(absolute.into());
        }
        self.project.add(written);
        Ok(self.scratch.path(place_of(&path)).into())
    }

    fn word(&mut self, word: &OsStr) -> OsString {
        if let Some(moved) = self.path(Path::new(word)) {
            return moved;
        }
        let Some(text) = word.to_str() else { return word.into() };
        // A flag's value is tried whole first, as it may have spaces or a drive letter in it.
        if let Some((flag, value)) = text.split_once('=')
            && let Some(moved) = self.path(Path::new(value))
        {
            return format!("{flag}={}", moved.display()).into();
        }
        let mut moved = OsString::new();
        for piece in text.split_inclusive(SEPARATORS) {
            let (path, separator) = piece.split_at(piece.trim_end_matches(SEPARATORS).len());
            let is_program = Path::new(path).parent().is_some_and(|folder| folder.ends_with("bin"));
            let copy = if is_program { None } else { self.path(Path::new(path)) };
            moved.extend([copy.unwrap_or(path.into()), separator.into()]);
        }
        moved
    }

    /// `None` if there is no such file or folder. A relative path already means the copy, and is never
    /// rewritten: the `14` of `run.py 14` stays as it is, even if there is a folder of that name.
    fn path(&mut self, written: &Path) -> Option<OsString> {
        let is_device = written.starts_with("/dev") || written.starts_with("/proc");
        let path = dunce::canonicalize(written)
            .ok()
            .filter(|path| !is_device && path.parent().is_some())?;
        if path.is_dir()
            && let Some(packages) = path.ancestors().find(|above| is_installed_packages(above))
        {
            self.project.packages.insert(packages.into());
        } else {
            self.project.add(written);
        }
        if path.is_file()
            && Some(&*path) != self.input
            && let Some(folder) = path.parent()
        {
            self.surroundings.insert(0, folder.into());
            self.surroundings.extend(folders_around(folder, self.input));
            self.add_mentioned(&path, folder);
        }
        Some(if written.is_absolute() {
            self.scratch.path(place_of(&path)).into()
        } else {
            written.into()
        })
    }

    /// A script may reach far up for its helpers, as with `sys.path.append("../../../utils")`.
    fn add_mentioned(&mut self, script: &Path, folder: &Path) {
        let is_small = script.metadata().is_ok_and(|found| found.len() <= LARGEST_SCRIPT);
        let text = is_small.then(|| fs::read_to_string(script).ok()).flatten().unwrap_or_default();
        for path in text.split(SEPARATORS).filter(|word| word.starts_with("../")) {
            self.surroundings
                .extend([folder.join(path), path.into()].into_iter().flat_map(dunce::canonicalize));
        }
    }
}
