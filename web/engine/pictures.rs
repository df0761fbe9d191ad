//! The replies that are pictures and plots.

use aoc_grids::core::day::Day;
use aoc_grids::core::diagnosis::Finding;
use aoc_grids::core::failure::Failure;
use aoc_grids::core::parameter::STEPS;
use aoc_grids::core::pixels::{legend, palette, raster};
use aoc_grids::core::timeline::Span;
use common::picture::{Film, Key, Picture};
use serde_json::{Value, json};

use crate::request::Request;

/// A film is played in this many equal moves, since its true length could give the answer away.
const FILM_MOVES: u64 = 100;

/// The first few values are there to compare with, even while the answer is hidden.
const OPEN_COUNTS: u64 = 12;

/// A tiny puzzle's picture need not be large, and a long walk's would be.
const EXAMPLE_SIDE: usize = 240;
const EXAMPLE_STEPS: u64 = 40;

pub fn timeline(request: &Request) -> Result<Value, Failure> {
    let (puzzle, question) = (request.puzzle()?, request.question()?);
    let Some(timeline) = puzzle.timeline(&question) else {
        return Ok(json!({ "last": FILM_MOVES, "rest": FILM_MOVES, "stride": 1, "plot": null }));
    };
    let (counts, answers) = (&timeline.series.counts, puzzle.series(&question, &timeline.series)?);
    let place = |count: &u64| counts.partition_point(|other| other < count).min(counts.len() - 1);
    let rest = place(&timeline.rest);
    let values = answers.iter().map(|answer| answer.value);
    let (low, high) = (values.clone().min().unwrap_or(0), values.clone().max().unwrap_or(0));
    let is_revealed = !request.field("revealed").is_empty();
    let point = |(&count, value): (&u64, u128)| {
        let is_open = is_revealed || count <= OPEN_COUNTS && value != answers[rest].value;
        let height = u32::try_from((value - low) * 1000 / (high - low).max(1)).unwrap_or(0);
        json!({ "count": count.to_string(), "height": height, "value": is_open.then(|| value.to_string()) })
    };
    let span = |Span { counts, label }: &Span| json!({ "from": place(counts.start()), "to": place(counts.end()), "label": label });
    let plot = json!({
        "parameter": timeline.series.parameter.name,
        "measure": timeline.measure,
        "points": counts.iter().zip(values).map(point).collect::<Value>(),
        "spans": timeline.spans.iter().map(span).collect::<Value>(),
    });
    Ok(json!({ "last": counts.len() - 1, "rest": rest, "stride": timeline.stride, "plot": plot }))
}

pub fn picture(request: &Request, bytes: &mut Vec<u8>) -> Result<Value, Failure> {
    let puzzle = request.puzzle()?;
    let scene = puzzle.scene(&request.question()?)?;
    let moves: u64 = request.parsed("moves")?.unwrap_or(FILM_MOVES);
    let frame = scene.film.frame(
        usize::try_from(scene.film.last() as u64 * moves / FILM_MOVES).unwrap_or(usize::MAX),
    );
    let mut drawing = draw(&scene.film, &frame, raster::scale(frame.size()), bytes);
    drawing["fault"] = scene.fault.map(|fault| fault.message).into();
    Ok(drawing)
}

pub fn of_example(day: &Day, finding: &Finding, bytes: &mut Vec<u8>) -> Option<Value> {
    let example = finding.example.as_ref()?;
    let steps = example
        .question
        .number(STEPS)
        .map(|steps| example.question.after(STEPS, steps.min(EXAMPLE_STEPS)));
    let puzzle = (day.parse)(example.text).ok()?;
    let film = puzzle.scene(steps.as_ref().unwrap_or(&example.question)).ok()?.film;
    let still = film.still();
    let scale = (EXAMPLE_SIDE / still.size().width.max(still.size().height)).max(3);
    Some(draw(&film, &still, scale, bytes))
}

fn draw(film: &Film, picture: &Picture, scale: usize, bytes: &mut Vec<u8>) -> Value {
    let colours: Vec<_> = (0..palette::COUNT)
        .map(palette::colour)
        .map(|[red, green, blue]| [red, green, blue, u8::MAX])
        .collect();
    let (start, size) = (bytes.len(), picture.size());
    let pixels = raster::raster_at(picture, film.tiling(), scale);
    bytes.reserve(4 * pixels.size().area() + 2 * size.area());
    bytes.extend(pixels.cells().iter().flat_map(|&index| colours[usize::from(index)]));
    bytes.extend(picture.cells().iter().map(|cell| cell.symbol));
    let entry = |&cell| {
        legend::entry_of(film.legend(), cell)
            .and_then(|at| u8::try_from(at).ok())
            .unwrap_or(u8::MAX)
    };
    bytes.extend(picture.cells().iter().map(entry));
    let key = |key: &Key| json!({ "meaning": key.meaning, "colour": palette::colour(palette::index(key.cell.role)) });
    let legend: Value = film.legend().iter().map(key).collect();
    json!({ "start": start, "columns": size.width, "rows": size.height, "scale": scale, "legend": legend })
}
