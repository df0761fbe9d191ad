//! Writing a file that the user named, and leaving all else about it as it was.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use help::questions::Failure;

/// A path that was found fit to write to, before the work of making its contents began.
pub struct Destination {
    pub path: PathBuf,
    receiver: Receiver,
}

enum Receiver {
    /// A plain file or none, at the end of any links.
    File { target: PathBuf, permissions: Option<Permissions> },
    /// A FIFO or a device, which is written to and not replaced.
    Stream,
}

impl Destination {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let receiver = Receiver::of(path).map_err(|error| cannot_write(path, &error))?;
        Ok(Self { path: path.into(), receiver })
    }

    pub fn write(self, bytes: io::Result<Vec<u8>>) -> Result<(), Failure> {
        let written = bytes.and_then(|bytes| match self.receiver {
            Receiver::Stream => File::options().write(true).open(&self.path)?.write_all(&bytes),
            // Writing beside it and then renaming leaves whatever was there, should anything fail.
            Receiver::File { target, permissions } => {
                let mut file = beside(&target)?;
                permissions.map_or(Ok(()), |mode| file.as_file().set_permissions(mode))?;
                file.write_all(&bytes)?;
                file.persist(&target)?;
                Ok(())
            }
        });
        written.map_err(|error| cannot_write(&self.path, &error))
    }
}

impl Receiver {
    fn of(path: &Path) -> io::Result<Self> {
        let permissions = match fs::metadata(path) {
            Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(found) if found.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            Ok(found) if !found.is_file() => return Ok(Self::Stream),
            // A rename would not ask whether this user may write to it.
            Ok(found) => {
                File::options().write(true).open(path).map(|_| Some(found.permissions()))?
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // A link may lead to a file that does not exist yet. A circle of links has failed above.
        let mut target = path.to_path_buf();
        while let Ok(next) = fs::read_link(&target) {
            target = target.with_file_name("").join(next);
        }
        beside(&target)?;
        Ok(Self::File { target, permissions })
    }
}

/// The default for a temporary file would let only its owner read a new picture.
fn beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |path| File::create_new(path))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format_args!("cannot write {}: {error}", path.display()))
}
