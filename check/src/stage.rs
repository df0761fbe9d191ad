//! Where the solver runs, and how each puzzle reaches it.

mod aocd;
mod doubts;
mod environment;
mod leftovers;
mod needs;
mod paths;
mod project;
mod scratch;
mod template;
mod tokens;

use std::ffi::OsString;
use std::fs::{self, File, Permissions};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use help::day::Day;

pub use doubts::Doubt;
pub use environment::without_remarks;
use leftovers::Snapshot;
use needs::Needs;
use paths::{Invocation, move_into_copy};
use project::Project;
pub use scratch::remove_stale;
use scratch::{Scratch, place_of};
use template::{Template, rows};

/// How much else a file may hold beside the input, for it to be searched.
const LONGEST_SOURCE: usize = 256 << 10;

/// Why a puzzle is put in place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// The user's own input.
    Own,
    /// A puzzle of ours, in the search for a failure.
    Generated,
    /// A failed puzzle again, with its final newline taken off.
    WithoutFinalNewline,
    /// A control: the input is taken away. A solver that then behaves the same never read it.
    WithoutInput,
    /// A fresh puzzle, to test a known mistake or to see what the failures share.
    Sample,
    /// A puzzle that was made to be simpler than one that failed.
    FollowUp,
}

impl Purpose {
    pub fn is_control(self) -> bool {
        matches!(self, Self::WithoutInput | Self::WithoutFinalNewline)
    }
}

/// The user's own input.
#[derive(Clone, Copy)]
pub struct Own<'a> {
    pub text: &'a str,
    /// `None` if it was given as a number, or piped in.
    pub file: Option<&'a Path>,
}

/// One private copy of the user's project. It serves one run at a time.
pub struct Stage<'a> {
    day: &'a Day,
    command: &'a [OsString],
    pub own: Option<Own<'a>>,
    scratch: Scratch,
    project: Project,
    snapshot: Snapshot,
    invocation: Invocation,
    /// The first is the file that goes to standard input, or is named by `{}`.
    slots: Vec<Slot>,
    /// Whether a run has compiled anything here.
    pub has_build: bool,
}

/// A file of the scratch folder in which the puzzle stands.
struct Slot {
    place: PathBuf,
    template: Template,
    /// `None` for a file of ours.
    original: Option<Original>,
}

struct Original {
    bytes: Vec<u8>,
    mode: Permissions,
}

impl<'a> Stage<'a> {
    pub fn new(day: &'a Day, command: &'a [OsString], own: Option<Own<'a>>) -> io::Result<Self> {
        let scratch = Scratch::new()?;
        let file = own.and_then(|own| own.file);
        let needs = Needs::new(dunce::canonicalize(env::current_dir()?)?, day.symbols);
        let (invocation, mut project) = move_into_copy(command, file, needs, &scratch)?;
        project.copy_into(&scratch)?;
        // A number on the command line says nothing of how the site's file ends.
        let model = own.filter(|_| file.is_some()).map_or("\n", |own| own.text);
        let ours = |place| Slot { place, template: Template::like(model), original: None };
        let slots = vec![ours("puzzle/input.txt".into()), ours(aocd::input_place(day))];
        let snapshot = Snapshot::of(&scratch)?;
        let mut stage = Self {
            day,
            command,
            own,
            scratch,
            project,
            snapshot,
            invocation,
            slots,
            has_build: false,
        };
        own.map(|own| stage.find_slots(own)).transpose()?;
        Ok(stage)
    }

    pub fn another(&self) -> io::Result<Self> {
        Self::new(self.day, self.command, self.own)
    }

    fn find_slots(&mut self, own: Own) -> io::Result<()> {
        let rows = rows(own.text, self.day.symbols);
        let input = own.file.map(dunce::canonicalize).transpose()?;
        let sizes = rows.concat().len()..=LONGEST_SOURCE + 4 * own.text.len();
        for file in &self.project.files {
            let is_input = Some(file) == input.as_ref();
            let Ok(found) = file.metadata() else { continue };
            if !is_input && !sizes.contains(&(found.len() as usize)) {
                continue;
            }
            // The copy is read, since the original may hold a token.
            let place = place_of(file);
            let bytes = fs::read(self.scratch.path(&place)).unwrap_or_default();
            let (text, _, is_binary) = UTF_8.decode(&bytes);
            let template = Template::find(&text, &rows).filter(|_| !is_binary);
            if let Some(template) = template.or_else(|| is_input.then(|| Template::like(&text))) {
                let original = Some(Original { bytes, mode: found.permissions() });
                let slot = Slot { place, template, original };
                self.slots.insert(if is_input { 0 } else { self.slots.len() }, slot);
            }
        }
        Ok(())
    }

    pub fn has_final_newline(&self) -> bool {
        self.slots[0].template.has_final_newline()
    }

    /// The solver's words about a file in the copy, as they would be about the original.
    pub fn as_original(&self, text: &str) -> String {
        text.replace(&*self.scratch.path("copy").to_string_lossy(), "")
    }

    /// Undoes what a run did. If that left something that cannot be removed, a new copy is made.
    pub fn restore(&mut self) -> io::Result<()> {
        match self.snapshot.remove_leftovers(&self.scratch) {
            Ok(has_build) => self.has_build = has_build,
            Err(_) => *self = self.another()?,
        }
        self.project.copy_into(&self.scratch)
    }

    fn put(&self, rows: &[&str], purpose: Purpose) -> io::Result<()> {
        for Slot { place, template, original } in &self.slots {
            let text = template.fill(rows);
            let bytes = match (purpose, original) {
                (Purpose::Own, Some(original)) => original.bytes.clone(),
                (Purpose::WithoutInput, _) if template.is_whole_file() => {
                    self.scratch.remove(place)?;
                    continue;
                }
                (Purpose::WithoutFinalNewline, _) if template.is_whole_file() => {
                    encode(text.trim_end(), original.as_ref())
                }
                _ => encode(&text, original.as_ref()),
            };
            self.scratch.write(place, &bytes, original.as_ref().map(|original| &original.mode))?;
        }
        self.scratch.add_folder(Path::new(scratch::TEMPORARY))?;
        aocd::write_cache(&self.scratch, self.day)
    }

    /// Puts `puzzle` in place. It gives the command that solves it, and the file for its standard input.
    pub fn command_for(
        &self,
        puzzle: &str,
        purpose: Purpose,
    ) -> io::Result<(Command, Option<File>)> {
        let own = rows(self.own.map_or("", |own| own.text), self.day.symbols);
        let puzzle = if purpose == Purpose::WithoutInput { "" } else { puzzle };
        let puzzle = rows(puzzle, self.day.symbols);
        self.put(&puzzle, purpose)?;
        let Invocation { program, arguments, variables, folder } = &self.invocation;
        let file = &self.slots[0].place;
        let argument = |word: &OsString| match word.to_str() {
            Some("{}") => self.scratch.path(file).into(),
            // A number within a path is part of a name, and not the input.
            Some(text) if !text.contains(['/', '\\']) => {
                Template::find(text, &own).map_or(word.clone(), |found| found.fill(&puzzle).into())
            }
            _ => word.clone(),
        };
        let mut command = Command::new(program);
        environment::set(&mut command, &self.scratch, folder);
        command.args(arguments.iter().map(argument)).envs(variables.iter().cloned());
        let is_named = arguments.iter().any(|word| word == "{}");
        Ok((command, self.scratch.open(file).ok().filter(|_| !is_named)))
    }
}

/// In the encoding that the original's byte-order mark names, if it has one.
fn encode(text: &str, original: Option<&Original>) -> Vec<u8> {
    let marked = original.and_then(|original| Encoding::for_bom(&original.bytes));
    let Some((encoding, _)) = marked else { return text.into() };
    let text = format!("\u{feff}{text}");
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}
