//! The private temporary folder, and the only way in which `check` writes to it.
//!
//! Every write, copy and removal goes through one `cap_std` handle. That handle refuses any path
//! that leads out of the folder, whether by `..` or by a link, so no mistake elsewhere in `check`
//! and no link in the user's project can make us change a file of theirs.

use std::fs::{File, Permissions};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use cap_std::ambient_authority;
use cap_std::fs::{Dir, OpenOptions};
use tempfile::TempDir;

/// Paths that its methods take as a `place` are relative to the folder.
pub struct Scratch {
    handle: Dir,
    root: PathBuf,
    /// Removes the folder itself, once the handle has emptied it and been closed.
    _temporary: TempDir,
}

/// Where the copy of a resolved path goes. It keeps its whole path, so every relative path means in
/// the copy what it meant before, whether it starts at the working folder or at a script.
pub fn place_of(original: &Path) -> PathBuf {
    let names = original.components().filter(|part| matches!(part, Component::Normal(_)));
    Path::new("copy").join(names.collect::<PathBuf>())
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let builder = &mut tempfile::Builder::new();
        // The copy may hold secrets, such as a `.env` file.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let temporary = builder.tempdir()?;
        let root = dunce::canonicalize(temporary.path())?;
        let handle = Dir::open_ambient_dir(&root, ambient_authority())?;
        Ok(Self { handle, root, _temporary: temporary })
    }

    /// The path by which the solver finds a place.
    pub fn path(&self, place: impl AsRef<Path>) -> PathBuf {
        self.root.join(place)
    }

    pub fn has(&self, place: &Path) -> bool {
        self.handle.symlink_metadata(place).is_ok()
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

    /// The copy keeps the time of its last change, which is how `make` knows what to build.
    pub fn copy(&self, original: &Path) -> io::Result<()> {
        // What the user cannot read, their solver cannot have needed.
        let Ok(from) = File::open(original) else { return Ok(()) };
        let (found, mut to) = (from.metadata()?, self.create(&place_of(original))?);
        io::copy(&mut from.take(found.len()), &mut to)?;
        to.set_modified(found.modified()?)?;
        to.set_permissions(found.permissions())
    }

    pub fn remove(&self, place: &Path) -> io::Result<()> {
        match self.handle.remove_file(place) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    /// Always fails on Windows, which lets only some users make links.
    pub fn link(&self, place: &Path, target: &Path) -> io::Result<()> {
        self.add_folder(place.parent().unwrap_or(place))?;
        #[cfg(unix)]
        return self.handle.symlink_contents(target, place);
        #[cfg(not(unix))]
        return Err(io::Error::other(format!("cannot link to {}", target.display())));
    }

    /// The file is always a new one, as the solver may have made the old one a hard link.
    fn create(&self, place: &Path) -> io::Result<File> {
        self.add_folder(place.parent().unwrap_or(place))?;
        self.remove(place)?;
        Ok(self
            .handle
            .open_with(place, OpenOptions::new().write(true).create_new(true))?
            .into_std())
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
