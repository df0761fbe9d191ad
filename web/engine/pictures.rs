//! The replies that are pictures.

use common::Point;
use common::picture::{Film, Picture, Shape};
use help::day::Day;
use help::diagnosing::Example;
use help::pictures::{legend, palette, raster};
use help::questions::Failure;
use protocol::{Drawing, LegendEntry};

use crate::request::Asked;

/// A film is played in this many equal moves, since its true length could give the answer away.
pub const FILM_MOVES: usize = 100;

/// A tiny puzzle's picture need not be large, and a long walk's would be.
const EXAMPLE_SIDE: usize = 240;
const EXAMPLE_STEPS: u64 = 40;

const MOST_LANDMARKS: usize = 8;

pub fn picture(asked: &Asked, bytes: &mut Vec<u8>) -> Result<Drawing, Failure> {
    let puzzle = asked.puzzle()?;
    let question = asked.question()?;
    let detail = asked.request.detail.parse::<u64>().ok();
    let mut film = puzzle.scene(&question)?.film;
    let frame = match (detail, question.count()) {
        // Each step is drawn on the ground of the last, so that nothing moves as the walk grows.
        (Some(last), Some((parameter, steps))) if steps < last => {
            let walk =
                std::mem::replace(&mut film, puzzle.scene(&question.after(parameter, last))?.film);
            let mut ground = film.frame(0);
            let still = walk.still();
            let [x, y] = [0, 1].map(|axis| walk.corner()[axis].abs_diff(film.corner()[axis]));
            for at in still.size().points() {
                let to = Point { x: at.x + x, y: at.y + y };
                if ground.get(to).is_some() {
                    ground[to] = still[at];
                }
            }
            ground
        }
        (Some(moves), None) => film.frame(
            usize::try_from(film.last() as u64 * moves / FILM_MOVES as u64).unwrap_or(usize::MAX),
        ),
        _ => film.still(),
    };
    let lasting = puzzle.lasting_symbols().map(|symbols| {
        let mut still = film.still();
        for (cell, symbol) in still.rows_mut().flatten().zip(symbols.bytes()) {
            cell.symbol = symbol;
        }
        still
    });
    Ok(draw(&film, &frame, lasting.as_ref().unwrap_or(&frame), raster::scale(frame.size()), bytes))
}

pub fn of_example(day: &Day, example: &Example, bytes: &mut Vec<u8>) -> Option<Drawing> {
    let count = example.question.count();
    let steps = count.map(|(unit, count)| example.question.after(unit, count.min(EXAMPLE_STEPS)));
    let puzzle = (day.parse)(example.puzzle).ok()?;
    let film = puzzle.scene(steps.as_ref().unwrap_or(&example.question)).ok()?.film;
    let still = film.still();
    let scale = (EXAMPLE_SIDE / still.size().width.max(still.size().height)).max(3);
    Some(draw(&film, &still, &still, scale, bytes))
}

/// `facts` has what to say of each cell when it is pointed at.
fn draw(
    film: &Film,
    picture: &Picture,
    facts: &Picture,
    scale: usize,
    bytes: &mut Vec<u8>,
) -> Drawing {
    let opaque = |[red, green, blue]: palette::Rgb| [red, green, blue, u8::MAX];
    let colours: Vec<_> = (0..palette::COUNT).map(palette::colour).map(opaque).collect();
    let start = bytes.len();
    let size = picture.size();
    let pixels = raster::without_rings(picture, film.tiling(), scale);
    bytes.reserve(4 * pixels.size().area() + 2 * size.area());
    bytes.extend(pixels.cells().iter().flat_map(|&index| colours[usize::from(index)]));
    bytes.extend(facts.cells().iter().map(|cell| cell.symbol));
    let entry = |&cell| legend::entry_of(film.legend(), cell).unwrap_or(u8::MAX);
    bytes.extend(facts.cells().iter().map(entry));
    let legend = film.legend().iter().map(|key| LegendEntry {
        meaning: key.meaning,
        colour: palette::colour(palette::index(key.cell.role)),
        shape: match key.cell.shape {
            Shape::Disc => "disc",
            Shape::Dot => "dot",
            _ => "block",
        },
    });
    let landmarks =
        raster::landmarks(picture).take(MOST_LANDMARKS).map(|at| [at.x, at.y]).collect();
    Drawing {
        start,
        columns: size.width,
        rows: size.height,
        scale,
        corner: film.corner(),
        landmarks,
        legend: legend.collect(),
    }
}
