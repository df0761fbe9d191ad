//! Decides what of the user's files the solver needs, and then copies that.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use walkdir::WalkDir;

use super::scratch::{Scratch, place_of};

/// Copying stops at these bounds. The files nearest the solver go first.
const MOST_ENTRIES: usize = 20_000;
const MOST_BYTES: u64 = 256 << 20;
const LARGEST_FILE: u64 = 32 << 20;

/// A hidden folder with more entries than this is some tool's cache, and not its settings.
const MOST_HIDDEN_ENTRIES: usize = 100;

const MANIFESTS: [&str; 7] =
    ["Cargo.toml", "package.json", "go.mod", "pyproject.toml", "Gemfile", "Makefile", "pom.xml"];

/// What Python's `venv` makes. Anything else in an environment's folder is the user's own.
const ENVIRONMENT_PARTS: [&str; 8] =
    ["bin", "lib", "lib64", "include", "share", "Scripts", "Lib", "Include"];

/// A list of what to copy. Making it only reads. All its paths are resolved.
#[derive(Default)]
pub struct Project {
    pub files: BTreeSet<PathBuf>,
    /// Folders of installed packages. They are large and a solver only reads them, so they are linked.
    pub packages: BTreeSet<PathBuf>,
    /// True if something was left out.
    pub is_partial: bool,
    folders: Vec<PathBuf>,
    /// Each of the user's own links, and where it leads.
    links: BTreeMap<PathBuf, PathBuf>,
    seen: HashSet<PathBuf>,
    bytes: u64,
}

impl Project {
    /// Adds a file whatever its size, or a folder with all that is in it, even a hidden one.
    pub fn add(&mut self, path: &Path) {
        let Ok(target) = dunce::canonicalize(path) else { return };
        // The solver may go by the path as it is written, so the links on the way are needed too.
        for step in std::path::absolute(path).unwrap_or_default().ancestors() {
            if let Some((Ok(folder), name)) =
                step.parent().map(dunce::canonicalize).zip(step.file_name())
                && step.is_symlink()
            {
                self.add_link(&folder.join(name));
            }
        }
        if target.is_file() {
            self.files.insert(target);
        } else if target.is_dir() {
            self.add_folder(target);
        }
    }

    /// Breadth first, so that the bounds cut off what is deepest.
    fn add_folder(&mut self, top: PathBuf) {
        let mut queue = VecDeque::from([top]);
        while let Some(folder) = queue.pop_front() {
            if !self.seen.insert(folder.clone()) {
                continue;
            }
            // A home folder is no project. Of that, only the plain files at the top are taken.
            let takes_all = !is_shared(&folder);
            for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
                if self.files.len() + self.folders.len() + self.links.len() >= MOST_ENTRIES {
                    self.is_partial = true;
                    break;
                }
                let path = entry.path();
                if takes_all || path.is_file() && !is_hidden(&path) {
                    queue.extend(self.add_entry(path));
                }
            }
            self.folders.push(folder);
        }
    }

    /// Gives back a folder that is still to be looked through.
    fn add_entry(&mut self, mut path: PathBuf) -> Option<PathBuf> {
        // Where links cannot be made, a link to a file is copied as that file.
        if path.is_symlink() && (cfg!(unix) || path.is_dir()) {
            let is_packages = is_installed_packages(&path);
            path = self.add_link(&path)?;
            if let Some(packages) = path.ancestors().find(|above| is_installed_packages(above)) {
                self.packages.insert(packages.into());
                return None;
            } else if is_packages {
                self.packages.insert(path);
                return None;
            }
        }
        let found = fs::metadata(&path).ok()?;
        if found.is_file() && !self.files.contains(&path) {
            let fits = found.len() <= LARGEST_FILE && self.bytes + found.len() <= MOST_BYTES;
            self.is_partial |= !fits;
            if fits {
                self.bytes += found.len();
                self.files.insert(path);
            }
        } else if found.is_dir() && is_installed_packages(&path) {
            self.packages.insert(path);
        } else if found.is_dir() && !is_made_by_tools(&path) {
            return Some(path);
        }
        None
    }

    fn add_link(&mut self, link: &Path) -> Option<PathBuf> {
        let target = dunce::canonicalize(link).ok()?;
        self.links.insert(link.into(), target.clone());
        Some(target)
    }

    /// Links are made last, so that nothing is ever copied to a path that leads through one.
    pub fn copy_into(&mut self, scratch: &Scratch) -> io::Result<()> {
        self.folders.iter().try_for_each(|folder| scratch.add_folder(&place_of(folder)))?;
        self.files.iter().try_for_each(|file| scratch.copy(file))?;
        for (link, target) in &self.links {
            let place = place_of(link);
            self.is_partial |= !scratch.has(&place)
                && scratch.link(&place, &scratch.path(place_of(target))).is_err();
        }
        let mut shared: Vec<&PathBuf> = self.packages.iter().collect();
        // Sorted paths put each folder before those inside it, which its own link already covers.
        shared.dedup_by(|inner, outer| inner.starts_with(outer));
        shared.into_iter().try_for_each(|packages| self.share(scratch, packages))
    }

    /// Links to the original. Where part of it was copied, such as an input that lies among the
    /// packages, that part stays and the rest is linked around it. Without links, it is all copied.
    fn share(&self, scratch: &Scratch, original: &Path) -> io::Result<()> {
        let place = place_of(original);
        if self.files.contains(original) || self.links.contains_key(original) {
            return Ok(());
        }
        if !scratch.has(&place) && scratch.link(&place, original).is_ok() {
            return Ok(());
        }
        if original.is_file() {
            return scratch.copy(original);
        }
        let entries = fs::read_dir(original).into_iter().flatten().flatten();
        entries
            .filter(|_| !original.is_symlink())
            .try_for_each(|entry| self.share(scratch, &entry.path()))
    }
}

pub fn is_installed_packages(path: &Path) -> bool {
    path.ends_with("node_modules")
        || ENVIRONMENT_PARTS.iter().any(|part| path.ends_with(part))
            && path.with_file_name("pyvenv.cfg").exists()
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_made_by_tools(folder: &Path) -> bool {
    let is_large = || WalkDir::new(folder).into_iter().nth(MOST_HIDDEN_ENTRIES).is_some();
    !folder.join("pyvenv.cfg").exists()
        && (folder.ends_with("target") && folder.with_file_name("Cargo.toml").exists()
            || folder.ends_with("__pycache__")
            || folder.ends_with(".git")
            || folder.join("CACHEDIR.TAG").exists()
            || is_hidden(folder) && is_large())
}

/// Whether a resolved folder holds all sorts of things, and not one project.
fn is_shared(folder: &Path) -> bool {
    let mut shared =
        env::home_dir().into_iter().chain([env::temp_dir()]).flat_map(dunce::canonicalize);
    folder.parent().is_none() || shared.any(|shared| shared.starts_with(folder))
}

/// `folder`, and those above it as far as its project goes: to the top of its repository, or else to
/// the last manifest, or to a near folder that holds the `input` too.
pub fn folders_around(folder: &Path, input: Option<&Path>) -> Vec<PathBuf> {
    let above = folder.ancestors().skip(1).take_while(|above| !is_shared(above));
    let all: Vec<&Path> = [folder].into_iter().chain(above).collect();
    let repository = all.iter().position(|folder| folder.join(".git").exists());
    let manifest =
        all.iter().rposition(|folder| MANIFESTS.iter().any(|name| folder.join(name).exists()));
    let with_input =
        all.iter().take(4).position(|folder| input.is_some_and(|input| input.starts_with(folder)));
    // Helper modules are often two levels up, above the folders of the day and the year.
    let levels = repository.unwrap_or(manifest.unwrap_or(0).max(2)).max(with_input.unwrap_or(0));
    all.into_iter().take(levels + 1).map(PathBuf::from).collect()
}
