//! The `show` command.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use aoc_grids::core::day::Day;
use aoc_grids::core::failure::Failure;
use aoc_grids::core::question::Question;
use common::picture::Film;

use crate::cli::flags::ShowArgs;
use crate::cli::output::errors::{self, Stop};
use crate::cli::output::{gif, png, terminal, view};
use crate::cli::source::Source;

struct Image<'a> {
    path: &'a Path,
    encode: fn(&Film) -> io::Result<Vec<u8>>,
}

pub fn show(args: &ShowArgs) -> Result<(), Stop> {
    let day = args.puzzle.day;
    let mut parameters = args.parameters.clone();
    parameters.rounds = args.rounds;
    parameters.check(Some(day), &[args.part]).map_err(Stop::Usage)?;
    let parameters = parameters.values();
    let image = args.output.as_deref().map(Image::new).transpose()?;
    let input = Source::choose(args.source.input.as_deref()).read(day)?;
    draw(day, &input.text, Question { part: args.part, parameters }, image).map_err(|failure| {
        errors::print(&failure, Some(&input));
        Stop::Reported
    })
}

/// A puzzle with no answer is drawn first, and fails afterwards.
fn draw(day: &Day, text: &str, question: Question, image: Option<Image>) -> Result<(), Failure> {
    let puzzle = (day.parse)(text)?;
    if let Some(warning) = (day.warning)(text, &question.parameters) {
        terminal::warn(errors::spelled(&warning));
    }
    let scene = puzzle.scene(question)?;
    match image {
        Some(image) => image.save(&scene.film)?,
        None if io::stdout().is_terminal() => {
            terminal::print(view::view(&scene.film, terminal::width()))?;
        }
        None => terminal::print(scene.film.still().to_text(|cell| cell.symbol))?,
    }
    scene.fault.map_or(Ok(()), Err)
}

impl<'a> Image<'a> {
    fn new(path: &'a Path) -> Result<Self, Stop> {
        let encode = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => png::encode,
            Some("gif") => gif::encode,
            _ => return Err(Stop::Usage("-o takes a file name that ends in .png or .gif".into())),
        };
        Ok(Self { path, encode })
    }

    fn save(&self, film: &Film) -> Result<(), Failure> {
        let bytes = (self.encode)(film);
        bytes.and_then(|bytes| replace(self.path, &bytes)).map_err(|error| {
            Failure::new(format_args!("cannot write {}: {error}", self.path.display()))
        })
    }
}

/// Writes beside `path` and then renames, so that a failure leaves whatever was there before.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    // The default for a temporary file would let only its owner read the picture.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
