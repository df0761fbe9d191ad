//! The private temporary folder, and the only way in which `check` writes to it.
//!
//! Every write, copy and removal in it goes through one `cap_std` handle. That handle refuses any path
//! that leads out of the folder, whether by `..` or by a link, so no mistake elsewhere in `check`
//! and no link in the user's project can make us change a file of theirs. A junction is made by its
//! path, but only after the handle has reached the folder that it goes in.

use std::env;
use std::fs::{self, File, FileType, Permissions};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};

use cap_std::ambient_authority;
use cap_std::fs::{Dir, OpenOptions};
use tempfile::TempDir;

use super::tokens;

/// The solver's own folder for temporary files.
pub const TEMPORARY: &str = "tmp";

/// The start of a scratch folder's name, and the file in it that is locked while it is in use.
const PREFIX: &str = "aoc-grids-";
const LOCK: &str = "aoc-grids-check.lock";

/// Apple's `make` compares whole seconds. So all else in a copy is this much older than it really is,
/// and a puzzle that is written now is always newer than what was built from the one before.
const HEAD_START: Duration = Duration::from_secs(2);

/// Only a file that the command names can be larger. The rest of it is not searched for tokens.
pub const LARGEST_FILE: u64 = 32 << 20;

/// Paths that its methods take as a `place` are relative to the folder.
pub struct Scratch {
    handle: Dir,
    root: PathBuf,
    _lock: File,
    /// Removes the folder itself, once the handle has emptied it and been closed.
    temporary: TempDir,
}

/// Where the copy of a resolved path goes. It keeps its whole path, so every relative path means in
/// the copy what it meant before, whether it starts at the working folder or at a script.
pub fn place_of(original: &Path) -> PathBuf {
    let names = original.components().filter(|part| matches!(part, Component::Normal(_)));
    Path::new("copy").join(names.collect::<PathBuf>())
}

/// Removes the folders of checks that were killed. The system gives up a dead process's lock.
pub fn remove_stale() {
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir())
            && is_abandoned(&entry.path().join(LOCK))
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// A lock file stays empty until its owner holds the lock.
fn is_abandoned(lock: &Path) -> bool {
    lock.metadata().is_ok_and(|found| found.len() > 0)
        && File::open(lock).is_ok_and(|file| file.try_lock().is_ok())
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let builder = &mut tempfile::Builder::new();
        // The copy may hold secrets, such as a `.env` file.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let temporary = builder.prefix(PREFIX).tempdir()?;
        let root = dunce::canonicalize(temporary.path())?;
        let handle = Dir::open_ambient_dir(&root, ambient_authority())?;
        let mut lock = handle.create(LOCK)?.into_std();
        if lock.try_lock().is_ok() {
            lock.write_all(b"locked")?;
        }
        Ok(Self { handle, root, _lock: lock, temporary })
    }

    /// The path by which the solver finds a place.
    pub fn path(&self, place: impl AsRef<Path>) -> PathBuf {
        self.root.join(place)
    }

    /// On macOS, the resolved path leaves no room for the sockets of Python's `multiprocessing`.
    pub fn short_path(&self, place: &str) -> PathBuf {
        self.temporary.path().join(place)
    }

    /// `None` if nothing is there.
    pub fn kind(&self, place: &Path) -> Option<FileType> {
        self.path(place).symlink_metadata().ok().map(|found| found.file_type())
    }

    pub fn add_folder(&self, place: &Path) -> io::Result<()> {
        self.handle.create_dir_all(place)
    }

    pub fn open(&self, place: &Path) -> io::Result<File> {
        Ok(self.handle.open(place)?.into_std())
    }

    pub fn write(&self, place: &Path, bytes: &[u8], mode: Option<&Permissions>) -> io::Result<()> {
        let mut file = self.create(place)?;
        file.write_all(bytes)?;
        mode.map_or(Ok(()), |mode| file.set_permissions(mode.clone()))
    }

    /// Copies keep the order of their last changes, which is how `make` knows what to build.
    pub fn copy(&self, original: &Path) -> io::Result<()> {
        // What the user cannot read, their solver cannot have needed.
        let Ok(mut from) = File::open(original) else { return Ok(()) };
        let found = from.metadata()?;
        let mut start = Vec::new();
        (&from).take(LARGEST_FILE).read_to_end(&mut start)?;
        tokens::blank(&mut start);
        let mut to = self.create(&place_of(original))?;
        io::copy(&mut start.chain(&mut from), &mut to)?;
        let modified = found.modified()?;
        to.set_modified(modified.checked_sub(HEAD_START).unwrap_or(modified))?;
        to.set_permissions(found.permissions())
    }

    /// Makes what a build has just written as old as a copy of it would be.
    pub fn backdate(&self, place: &Path, now: SystemTime) -> io::Result<()> {
        let file = self.handle.open_with(place, OpenOptions::new().read(true).write(cfg!(windows)));
        let file = file?.into_std();
        file.set_modified(file.metadata()?.modified()?.min(now - HEAD_START))
    }

    pub fn remove(&self, place: &Path) -> io::Result<()> {
        match self.handle.remove_file(place) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    pub fn remove_if_empty(&self, folder: &Path) {
        let _ = self.handle.remove_dir(folder);
    }

    /// On Windows it is a junction, which needs no privilege, but can only lead to a folder.
    pub fn link(&self, place: &Path, target: &Path) -> io::Result<()> {
        // This fails unless the link would lie within the scratch folder.
        self.add_folder(place.parent().unwrap_or(place))?;
        #[cfg(unix)]
        return self.handle.symlink_contents(target, place);
        #[cfg(windows)]
        return junction::create(target, self.path(place));
    }

    /// Some file systems have no links.
    pub fn can_link(&self) -> bool {
        let place = Path::new("link");
        self.link(place, &self.path(TEMPORARY)).is_ok() && self.path(place).is_symlink()
    }

    /// The file is always a new one, as the solver may have made the old one a hard link.
    fn create(&self, place: &Path) -> io::Result<File> {
        self.add_folder(place.parent().unwrap_or(place))?;
        self.remove(place)?;
        let file = self.handle.open_with(place, OpenOptions::new().write(true).create_new(true))?;
        Ok(file.into_std())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        for entry in self.handle.entries().into_iter().flatten().flatten() {
            let _ = self.handle.remove_dir_all(entry.file_name());
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_written_or_removed_through_a_link() {
        let (outside, scratch) = (tempfile::tempdir().unwrap(), Scratch::new().unwrap());
        std::fs::write(outside.path().join("input"), "mine").unwrap();
        scratch.link(Path::new("copy/out"), outside.path()).unwrap();
        for place in [Path::new("copy/out/input"), &outside.path().join("input")] {
            assert!(scratch.write(place, b"ours", None).is_err() && scratch.remove(place).is_err());
        }
        let root = scratch.path("");
        let mode = std::os::unix::fs::MetadataExt::mode(&root.metadata().unwrap());
        drop(scratch);
        assert_eq!((mode & 0o777, root.exists()), (0o700, false));
        assert_eq!(std::fs::read(outside.path().join("input")).unwrap(), b"mine");
    }
}
