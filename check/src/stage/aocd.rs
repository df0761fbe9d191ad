//! A stand-in for the cache of the Python library aocd, so that it never needs the site.

use std::io;
use std::path::{Path, PathBuf};

use help::day::Day;

use super::scratch::Scratch;
use super::tokens;

pub const FOLDER: &str = "aocd";
const USER: &str = "stand-in";

/// What aocd prints about the stand-in answers. These lines name a part, but are not the solver's.
pub const REMARKS: [&str; 2] =
    ["already solved with different answer: stand-in", "already completed with 'stand-in'"];

pub fn input_place(day: &Day) -> PathBuf {
    place(day, "_input.txt")
}

/// With an answer on record for each part, `submit()` returns at once, and the solver goes on.
pub fn write_cache(scratch: &Scratch, day: &Day) -> io::Result<()> {
    let users: Vec<String> =
        tokens::LENGTHS.map(|length| format!(r#""{}": "{USER}""#, "0".repeat(length))).collect();
    let files = [
        (Path::new(FOLDER).join("token2id.json"), format!("{{{}}}", users.join(", "))),
        (Path::new(FOLDER).join("token"), tokens::stand_in()),
        (place(day, "a_answer.txt"), USER.into()),
        (place(day, "b_answer.txt"), USER.into()),
        (
            place(day, "_prose.2.html"),
            format!("<h2>--- Day {}: {} ---</h2>", day.number, day.title),
        ),
    ];
    files.iter().try_for_each(|(place, text)| scratch.write(place, text.as_bytes(), None))
}

fn place(day: &Day, ending: &str) -> PathBuf {
    Path::new(FOLDER).join(USER).join(format!("{}_{:02}{ending}", day.year, day.number))
}
