//! The `show` command.

use std::io::{self, IsTerminal};
use std::path::Path;

use common::MAX_SIDE;
use common::picture::{Film, Key};
use help::day::{Day, Puzzle};
use help::pictures::panels::{Panel, panels};
use help::pictures::raster::raster;
use help::printed::printable;
use help::questions::{Failure, Question, Series};

use crate::cli::flags::ShowArgs;
use crate::cli::output::errors::{self, Stop};
use crate::cli::output::file::Destination;
use crate::cli::output::terminal;
use crate::cli::output::{gif, png, view};
use crate::cli::source::Source;

const MOST_GRIDS: usize = 1000;

/// Where the picture goes.
enum Medium {
    Text,
    Png(Destination),
    Gif(Destination),
}

pub fn show(args: &ShowArgs) -> Result<(), Stop> {
    let day = args.puzzle.day;
    let settings = args.parameters.checked(Some(day), &[args.part]).map_err(Stop::Usage)?;
    let series = Series::among(settings);
    if series.as_ref().is_some_and(|series| series.counts.len() > MOST_GRIDS) {
        return Err(Stop::Usage(format!("a list may have at most {MOST_GRIDS} values to show")));
    }
    let medium =
        args.output.as_deref().map_or(Ok(Medium::Text), |path| medium(path, series.as_ref()))?;
    let input = Source::choose(&args.source)?.read(day)?;
    let question = &day.question(args.part, settings);
    draw(day, &input.text, question, series.as_ref(), medium)
        .map_err(|failure| Stop::after_telling(&failure, &input))
}

fn medium(path: &Path, series: Option<&Series>) -> Result<Medium, Stop> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(Medium::Png(Destination::open(path)?)),
        Some("gif") if series.is_none() => Ok(Medium::Gif(Destination::open(path)?)),
        Some("gif") => Err(Stop::Usage(
            "a list makes a .png of panels; for a .gif, give the last value alone".into(),
        )),
        _ => Err(Stop::Usage("-o takes a file name that ends in .png or .gif".into())),
    }
}

/// A puzzle with no answer is drawn first, and fails afterwards.
fn draw(
    day: &Day,
    text: &str,
    question: &Question,
    series: Option<&Series>,
    medium: Medium,
) -> Result<(), Failure> {
    let puzzle = (day.parse)(text)?;
    if let Some(warning) = (day.warning)(text, &question.settings) {
        terminal::warn(errors::spelled(&warning));
    }
    if let Some(series) = series {
        return draw_series(&*puzzle, question, series, medium);
    }
    let scene = puzzle.scene(question)?;
    let film = &scene.film;
    match medium {
        Medium::Text => terminal::print(as_text(film))?,
        Medium::Png(destination) => {
            save(destination, png::encode(&raster(&film.still(), film.tiling())), film.legend())?;
        }
        Medium::Gif(destination) => save(destination, gif::encode(film), film.legend())?,
    }
    scene.fault.map_or(Ok(()), Err)
}

fn draw_series(
    puzzle: &dyn Puzzle,
    question: &Question,
    series: &Series,
    medium: Medium,
) -> Result<(), Failure> {
    let mut drawn = Vec::new();
    let mut legend = Vec::new();
    let mut fault = None;
    let mut largest = 0;
    for (at, (scene, &number)) in puzzle.scenes(question, series).zip(&series.counts).enumerate() {
        let scene = scene?;
        fault = fault.or(scene.fault);
        if let Medium::Text = medium {
            let gap = if at > 0 { "\n" } else { "" };
            let heading = format!("{}: {number}\n", series.parameter.name);
            let heading = if io::stdout().is_terminal() { &heading } else { "" };
            terminal::print(format_args!("{gap}{heading}{}", as_text(&scene.film)))?;
            continue;
        }
        let picture = scene.film.still();
        largest = picture.size().area().max(largest);
        if largest.saturating_mul(series.counts.len()) > MAX_SIDE * MAX_SIDE {
            let why =
                format!("the panels would have more cells than a picture of {MAX_SIDE} a side");
            return Err(Failure::new(why).with_help("try a shorter list"));
        }
        drawn.push(Panel { number, picture, tiling: scene.film.tiling() });
        legend = scene.film.legend().to_vec();
    }
    if let Medium::Png(destination) = medium {
        save(destination, png::encode(&panels(&drawn)), &legend)?;
    }
    fault.map_or(Ok(()), Err)
}

fn as_text(film: &Film) -> String {
    if io::stdout().is_terminal() {
        view::view(film, terminal::width())
    } else {
        film.still().to_text(|cell| cell.symbol)
    }
}

fn save(
    destination: Destination,
    bytes: io::Result<Vec<u8>>,
    legend: &[Key],
) -> Result<(), Failure> {
    let name = printable(&destination.path.to_string_lossy());
    destination.write(bytes)?;
    terminal::print(format_args!("Wrote {name}.\n{}", view::legend(legend)))
}
