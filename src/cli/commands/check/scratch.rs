//! A copy of the user's project, so that neither we nor their solver ever write to the original.
//!
//! Each file is copied to its own absolute path beneath a temporary folder. So every relative path
//! means in the copy what it meant before, whether it starts at the working folder or at a script.

use std::collections::{HashSet, VecDeque};
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

/// Copying stops at these bounds. The files nearest the solver go first.
const MOST_FILES: usize = 20_000;
const MOST_BYTES: u64 = 256 << 20;
const LARGEST_FILE: u64 = 32 << 20;

const MANIFESTS: [&str; 6] =
    ["Cargo.toml", "package.json", "go.mod", "pyproject.toml", "Gemfile", "Makefile"];

pub struct Scratch {
    root: PathBuf,
    copied: HashSet<PathBuf>,
    bytes: u64,
    /// True if something was left out for its size.
    pub is_partial: bool,
}

impl Scratch {
    pub fn new(root: PathBuf) -> Self {
        Self { root, copied: HashSet::new(), bytes: 0, is_partial: false }
    }

    /// Where the copy of a resolved path is.
    pub fn place_of(&self, path: &Path) -> PathBuf {
        let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
        self.root.join(names.collect::<PathBuf>())
    }

    /// Copies one file whatever its size, and wherever it lies.
    pub fn copy_file(&mut self, path: &Path) -> io::Result<PathBuf> {
        let copy = self.place_of(path);
        if self.copied.insert(path.into()) {
            fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
            fs::copy(path, &copy)?;
        }
        Ok(copy)
    }

    /// Copies resolved folders in the order given, each from the top down.
    pub fn copy_folders(&mut self, folders: impl IntoIterator<Item = PathBuf>) -> io::Result<()> {
        for folder in folders {
            let mut queue = VecDeque::from([folder]);
            while let Some(folder) = queue.pop_front() {
                fs::create_dir_all(self.place_of(&folder))?;
                // What the user cannot read, their solver cannot have needed.
                for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
                    if self.copied.len() >= MOST_FILES {
                        self.is_partial = true;
                        return Ok(());
                    }
                    queue.extend(self.copy_entry(&entry.path())?);
                }
            }
        }
        Ok(())
    }

    /// Gives back a folder that is still to be copied.
    fn copy_entry(&mut self, path: &Path) -> io::Result<Option<PathBuf>> {
        let (Ok(found), false) = (fs::symlink_metadata(path), self.copied.contains(path)) else {
            return Ok(None);
        };
        if found.is_file() {
            let fits = found.len() <= LARGEST_FILE && self.bytes + found.len() <= MOST_BYTES;
            self.is_partial |= !fits;
            if fits && fs::File::open(path).is_ok() {
                self.bytes += found.len();
                self.copy_file(path)?;
            }
            return Ok(None);
        }
        self.copied.insert(path.into());
        if is_installed_packages(path) {
            self.link(path, path)?;
        } else if found.is_symlink()
            && let Ok(target) = path.canonicalize()
        {
            self.link(path, &self.place_of(&target))?;
            return self.copy_entry(&target);
        } else if found.is_dir() && !is_rebuilt_or_unread(path) && !self.root.starts_with(path) {
            return Ok(Some(path.into()));
        }
        Ok(None)
    }

    fn link(&self, path: &Path, target: &Path) -> io::Result<()> {
        let copy = self.place_of(path);
        // A file that the command names may have been copied into it already.
        if copy.exists() {
            fs::remove_dir_all(&copy)?;
        }
        fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
        #[cfg(unix)]
        return std::os::unix::fs::symlink(target, copy);
        // Windows lets only some users make links, and most solvers need none.
        #[cfg(windows)]
        return std::os::windows::fs::symlink_dir(target, copy).or(Ok(()));
    }
}

/// These are large, and a solver only reads them, so the copy links to them.
pub fn is_installed_packages(path: &Path) -> bool {
    path.ends_with("node_modules") || path.join("pyvenv.cfg").exists()
}

fn is_rebuilt_or_unread(folder: &Path) -> bool {
    let is_cargo_output =
        folder.ends_with("target") && folder.with_file_name("Cargo.toml").exists();
    let is_hidden = folder
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b".") && name != ".cargo");
    is_cargo_output
        || is_hidden
        || folder.ends_with("__pycache__")
        || folder.join("CACHEDIR.TAG").exists()
}

/// `folder`, and those above it as far as its project goes: to the top of its repository, or else to
/// the last manifest, or to a near folder that holds the `input` too.
pub fn project_of(folder: &Path, input: &Path) -> Vec<PathBuf> {
    let (home, temporary) = (env::home_dir(), env::temp_dir());
    let is_shared = |above: &Path| {
        above.parent().is_none() || home.as_deref() == Some(above) || above == temporary
    };
    let above: Vec<&Path> =
        folder.ancestors().skip(1).take_while(|above| !is_shared(above)).collect();
    let all = || [folder].into_iter().chain(above.iter().copied());
    let repository = all().position(|folder| folder.join(".git").exists());
    let has_manifest = |folder: &Path| MANIFESTS.iter().any(|name| folder.join(name).exists());
    let manifest =
        all().enumerate().filter(|(_, folder)| has_manifest(folder)).map(|(at, _)| at).last();
    let with_input = all().take(4).position(|folder| input.starts_with(folder));
    // A helper module is often one level up.
    let levels = repository.or(manifest).unwrap_or(1).max(with_input.unwrap_or(0));
    all().take(levels + 1).map(PathBuf::from).collect()
}
