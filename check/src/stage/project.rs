//! Lists the user's files that the solver could need, and copies them.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{fs, io, mem};

use walkdir::WalkDir;

use super::needs::{Needs, is_code, is_installed, is_shared, name};
use super::scratch::{LARGEST_FILE, Scratch, place_of};

/// The search for files stops at these bounds. Those nearest the solver go first.
const MOST_ENTRIES: usize = 20_000;
const MOST_BYTES: u64 = 256 << 20;

/// A hidden folder with more entries than this is some tool's cache, and not its settings.
const MOST_HIDDEN_ENTRIES: usize = 100;

/// A list of what to copy. Making it only reads. All its paths are resolved.
#[derive(Default)]
pub struct Project {
    pub needs: Needs,
    pub files: BTreeSet<PathBuf>,
    /// What is installed is linked, and not copied.
    pub packages: BTreeSet<PathBuf>,
    /// True if something was left out.
    pub is_partial: bool,
    /// Without links, packages are copied like any other folder.
    can_link: bool,
    named_folders: Vec<PathBuf>,
    folders: HashSet<PathBuf>,
    /// Each of the user's own links, and where it leads.
    links: BTreeMap<PathBuf, PathBuf>,
    entries: usize,
    bytes: u64,
}

impl Project {
    pub fn new(needs: Needs, can_link: bool) -> Self {
        Self { needs, can_link, ..Self::default() }
    }

    /// Adds what the user named: a file whatever its size, or a folder, even a hidden one.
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
            self.needs.add_names_in(&target);
            self.files.insert(target);
        } else if target.is_dir() && !self.add_packages_around(&target) {
            self.needs.add_whole(&target);
            self.named_folders.push(target);
        }
    }

    /// Adds what is needed of the named folders and of those around. Those that are taken whole go
    /// first, since their code may name files in the others.
    pub fn search(&mut self, surroundings: Vec<PathBuf>) {
        let mut tops = [mem::take(&mut self.named_folders), surroundings].concat();
        tops.sort_by_key(|top| !self.needs.is_whole(top));
        for top in tops {
            self.search_below(top);
        }
    }

    /// Breadth first, so that the bounds cut off what is deepest.
    fn search_below(&mut self, top: PathBuf) {
        let mut queue = VecDeque::from([top]);
        while let Some(folder) = queue.pop_front() {
            if !self.folders.insert(folder.clone()) {
                continue;
            }
            // A home folder is no project. Of that, only plain files at the top are looked at.
            let is_project = !is_shared(&folder);
            for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
                if self.entries >= MOST_ENTRIES {
                    self.is_partial = true;
                    break;
                }
                let path = entry.path();
                if is_project || path.is_file() && !name(&path).starts_with('.') {
                    self.entries += 1;
                    queue.extend(self.add_entry(&path));
                }
            }
        }
    }

    /// Gives back a folder that is still to be looked through.
    fn add_entry(&mut self, entry: &Path) -> Option<PathBuf> {
        // On Windows, a link to a file is copied as that file.
        let is_link = entry.is_symlink() && (cfg!(unix) || entry.is_dir());
        let path = if is_link { self.add_link(entry)? } else { entry.into() };
        if is_link && self.needs.is_whole(entry) {
            self.needs.add_whole(&path);
        }
        if self.can_link && is_installed(entry) {
            self.packages.insert(path);
        } else if is_link && self.add_packages_around(&path) {
            return None;
        } else if path.is_dir() {
            return Some(path).filter(|folder| !is_made_by_tools(folder));
        } else if path.is_file() && !self.files.contains(&path) && self.needs.has_file(&path) {
            self.add_file(path);
        }
        None
    }

    fn add_file(&mut self, file: PathBuf) {
        let bytes = file.metadata().map_or(0, |found| found.len());
        if bytes > LARGEST_FILE || self.bytes + bytes > MOST_BYTES {
            self.is_partial = true;
            return;
        }
        if is_code(&file) && self.needs.is_whole(&file) {
            self.needs.add_names_in(&file);
        }
        self.bytes += bytes;
        self.files.insert(file);
    }

    /// False if `path` does not lie among installed packages.
    fn add_packages_around(&mut self, path: &Path) -> bool {
        let packages = path.ancestors().find(|above| self.can_link && is_installed(above));
        self.packages.extend(packages.map(PathBuf::from));
        packages.is_some()
    }

    fn add_link(&mut self, link: &Path) -> Option<PathBuf> {
        let target = dunce::canonicalize(link).ok()?;
        self.links.insert(link.into(), target.clone());
        Some(target)
    }

    /// Copies whatever is not there. Links are made last, so that nothing is copied through one.
    pub fn copy_into(&mut self, scratch: &Scratch) -> io::Result<()> {
        let is_missing = |original: &&PathBuf| scratch.kind(&place_of(original)).is_none();
        let folders = self.folders.iter().filter(|folder| self.needs.has_folder(folder));
        for folder in folders.chain([&self.needs.here]).filter(is_missing) {
            scratch.add_folder(&place_of(folder))?;
        }
        self.files.iter().filter(is_missing).try_for_each(|file| scratch.copy(file))?;
        for (link, target) in self.links.iter().filter(|(link, _)| is_missing(link)) {
            let target = scratch.path(place_of(target));
            self.is_partial |= !self.can_link || scratch.link(&place_of(link), &target).is_err();
        }
        let mut shared: Vec<&PathBuf> = self.packages.iter().collect();
        // Sorted paths put each folder before those inside it, which its own link already covers.
        shared.dedup_by(|inner, outer| inner.starts_with(outer));
        shared.into_iter().try_for_each(|packages| share(scratch, packages))
    }
}

/// Links to the original. Where part of it was copied, such as an input that lies among the
/// packages, that part stays and the rest is linked around it.
fn share(scratch: &Scratch, original: &Path) -> io::Result<()> {
    let place = place_of(original);
    match scratch.kind(&place) {
        None if cfg!(windows) && original.is_file() => scratch.copy(original),
        None => scratch.link(&place, original),
        Some(kind) if kind.is_dir() && !original.is_symlink() => {
            let mut entries = fs::read_dir(original).into_iter().flatten().flatten();
            entries.try_for_each(|entry| share(scratch, &entry.path()))
        }
        Some(_) => Ok(()),
    }
}

fn is_made_by_tools(folder: &Path) -> bool {
    let is_large = || WalkDir::new(folder).into_iter().nth(MOST_HIDDEN_ENTRIES).is_some();
    !folder.join("pyvenv.cfg").exists()
        && (folder.ends_with("target") && folder.with_file_name("Cargo.toml").exists()
            || matches!(name(folder), "__pycache__" | ".git")
            || folder.join("CACHEDIR.TAG").exists()
            || name(folder).starts_with('.') && is_large())
}
