//! Where the solver runs, and how each puzzle reaches it.

mod environment;
mod paths;
mod project;
mod scratch;
mod template;
mod unreachable;

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use help::day::Day;

use paths::{Invocation, move_into_copy};
use project::Project;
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
    /// A fresh puzzle, to test a theory or to see what the failures share.
    Sample,
    /// A puzzle that was made to be simpler than one that failed.
    FollowUp,
}

/// The user's own input.
#[derive(Clone, Copy)]
pub struct Own<'a> {
    pub text: &'a str,
    /// `None` if it was given as a number, or piped in.
    pub file: Option<&'a Path>,
}

pub struct Stage {
    scratch: Scratch,
    invocation: Invocation,
    /// The first is the file that goes to standard input, or is named by `{}`.
    slots: Vec<Slot>,
    own_text: String,
    /// The user's files in which the input stands.
    pub holders: Vec<PathBuf>,
    /// Why the solver might not see the copy, or all of it.
    pub doubts: Vec<String>,
}

/// A file of the scratch folder in which the puzzle stands.
struct Slot {
    place: PathBuf,
    template: Template,
    mode: Option<Permissions>,
    /// The encoding that the original's byte-order mark names, if it has one.
    marked: Option<&'static Encoding>,
}

impl Stage {
    /// With no input of the user's own there is nothing to replace, and the solver runs where it is.
    pub fn new(day: &Day, command: &[OsString], own: Option<Own>) -> io::Result<Self> {
        let scratch = Scratch::new()?;
        let own_text = own.map_or("\n", |own| own.text);
        // A number on the command line says nothing of how the site's file ends.
        let template =
            Template::like(own.filter(|own| own.file.is_some()).map_or("\n", |own| own.text));
        let slots = ["puzzle/input.txt".into(), environment::prepare_aocd(&scratch, day)?]
            .map(|place| Slot { place, template: template.clone(), mode: None, marked: None });
        let invocation =
            Invocation { words: command.to_vec(), variables: Vec::new(), folder: None };
        let mut stage = Self {
            scratch,
            invocation,
            slots: slots.into(),
            own_text: own_text.into(),
            holders: Vec::new(),
            doubts: Vec::new(),
        };
        if let Some(own) = own {
            stage.put(own.text, Purpose::Generated)?;
            let (invocation, mut project) = move_into_copy(command, own.file, &stage.scratch)?;
            project.copy_into(&stage.scratch)?;
            stage.invocation = invocation;
            stage.find_slots(&project, own)?;
            stage.doubts = unreachable::causes(command, &project, own.file, &stage.holders);
        }
        Ok(stage)
    }

    fn find_slots(&mut self, project: &Project, own: Own) -> io::Result<()> {
        let (rows, input) = (rows(own.text), own.file.map(dunce::canonicalize).transpose()?);
        let sizes = rows.concat().len()..=LONGEST_SOURCE + 4 * own.text.len();
        for file in &project.files {
            let is_input = Some(file) == input.as_ref();
            let Ok(found) = file.metadata() else { continue };
            if !is_input && !sizes.contains(&(found.len() as usize)) {
                continue;
            }
            let bytes = fs::read(file).unwrap_or_default();
            let (text, _, is_binary) = UTF_8.decode(&bytes);
            let template = Template::find(&text, &rows).filter(|_| !is_binary);
            if let Some(template) = template.or_else(|| is_input.then(|| Template::like(&text))) {
                let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
                let slot = Slot {
                    place: place_of(file),
                    template,
                    mode: Some(found.permissions()),
                    marked,
                };
                self.slots.insert(if is_input { 0 } else { self.slots.len() }, slot);
                self.holders.insert(if is_input { 0 } else { self.holders.len() }, file.clone());
            }
        }
        Ok(())
    }

    pub fn has_copy(&self) -> bool {
        self.invocation.folder.is_some()
    }

    pub fn has_final_newline(&self) -> bool {
        self.slots[0].template.has_final_newline()
    }

    /// The solver's words about a file in the copy, as they would be about the original.
    pub fn as_original(&self, text: &str) -> String {
        text.replace(&*self.scratch.path("copy").to_string_lossy(), "")
    }

    fn put(&self, puzzle: &str, purpose: Purpose) -> io::Result<()> {
        for Slot { place, template, mode, marked } in &self.slots {
            let text = match purpose {
                // The user's own input is tried first, in the files just as they were copied.
                Purpose::Own => continue,
                Purpose::WithoutInput if template.is_whole_file() => {
                    self.scratch.remove(place)?;
                    continue;
                }
                Purpose::WithoutInput => template.fill(""),
                Purpose::WithoutFinalNewline if template.is_whole_file() => {
                    template.fill(puzzle).trim_end().into()
                }
                _ => template.fill(puzzle),
            };
            self.scratch.write(place, &encode(&text, *marked), mode.as_ref())?;
        }
        Ok(())
    }

    /// Puts `puzzle` in place. It gives the command that solves it, and the file for its standard input.
    pub fn command_for(
        &self,
        puzzle: &str,
        purpose: Purpose,
    ) -> io::Result<(Command, Option<fs::File>)> {
        self.put(puzzle, purpose)?;
        let Invocation { words, variables, folder } = &self.invocation;
        let (file, own) = (&self.slots[0].place, rows(&self.own_text));
        let argument = |word: &OsString| match word.to_str() {
            Some("{}") => self.scratch.path(file).into(),
            // A number within a path is part of a name, and not the input.
            Some(text) if !text.contains(['/', '\\']) => {
                let puzzle = if purpose == Purpose::WithoutInput { "" } else { puzzle };
                Template::find(text, &own).map_or(word.clone(), |found| found.fill(puzzle).into())
            }
            _ => word.clone(),
        };
        // Windows runs `npm` only if it is spelled `npm.cmd`.
        #[cfg(windows)]
        let mut command =
            Command::new(which::which(&words[0]).unwrap_or_else(|_| (&words[0]).into()));
        #[cfg(not(windows))]
        let mut command = Command::new(&words[0]);
        command.args(words[1..].iter().map(argument)).envs(variables.iter().cloned());
        environment::set_for_any_run(&mut command, &self.scratch);
        if let Some(folder) = folder {
            environment::set_for_a_copy(&mut command, folder);
        }
        let is_named = words.iter().any(|word| word == "{}");
        Ok((command, self.scratch.open(file).ok().filter(|_| !is_named)))
    }
}

fn encode(text: &str, marked: Option<&'static Encoding>) -> Vec<u8> {
    let Some(encoding) = marked else { return text.into() };
    let text = format!("\u{feff}{text}");
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}
