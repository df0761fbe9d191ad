//! Reading one input, however long it may be.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use help::questions::{Failure, Input, MAX_BYTES};

pub fn read(path: &Path) -> Result<Input, Failure> {
    read_from(path.display().to_string(), File::open(path))
}

pub fn read_from(name: String, reader: io::Result<impl Read>) -> Result<Input, Failure> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to be refused.
    match reader.and_then(|reader| reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => Input::decode(name, &bytes),
        Err(error) => Err(Failure::new(format_args!("cannot read {name}: {error}"))),
    }
}
