//! The loop being traced from `S`, and then the tiles inside it.

use common::Direction::{East, North, West};
use common::picture::{Cell, Film, Key, Picture, Role, Shape};
use common::{Grid, Point, Size, progress};

use crate::Field;
use crate::methods::tiles::{PIPES, Pipe};

const INSIDE: Cell = Cell::new(b'I', Role::Counted, Shape::Block);
const OUTSIDE: Cell = Cell::new(b'O', Role::Faint, Shape::Dot);

impl Field {
    fn start_pipe(&self) -> Option<Pipe> {
        let [only] = self.loops[..] else { return None };
        PIPES.into_iter().find(|pipe| char::from(pipe.symbol) == only.start_shape)
    }

    /// Part 1: the loop, shaded by distance from `S`, with its farthest tile. In text, junk is `.`.
    ///
    /// If there is no loop, it shows each trail from `S` and where that breaks.
    pub fn loop_film(&self) -> Film<'_> {
        let tracing = Tracing::new(self);
        let sample = |role| Cell::new(b'-', role, Shape::Pipe([East, West]));
        let legend = vec![
            Key::new(tracing.start, "start"),
            Key::new(sample(Role::Distance(0)), "near"),
            Key::new(sample(Role::Distance(255)), "far"),
            Key::new(sample(tracing.end), if self.loops.is_empty() { "break" } else { "farthest" }),
            Key::new(sample(Role::Faint), "junk"),
        ];
        Film::new(legend, tracing.farthest, move |steps| {
            draw(self.tiles.size, |tile| tracing.cell(tile, steps))
        })
    }

    /// Part 2: the loop, with each other tile inside (`I`) or outside (`O`).
    ///
    /// Without exactly one loop there is no inside, and this is [`Self::loop_film`].
    pub fn inside_film(&self) -> Film<'_> {
        let [_] = self.loops[..] else { return self.loop_film() };
        let start_pipe = self.start_pipe();
        let tracing = Tracing::new(self);
        let legend = vec![
            Key::new(tracing.start, "start"),
            Key::new(Cell::new(b'-', Role::Distance(0), Shape::Pipe([East, West])), "loop"),
            Key::new(INSIDE, "inside"),
            Key::new(OUTSIDE, "outside"),
        ];
        // The first half of the film traces the loop, and the second scans it from the top.
        let half = tracing.farthest;
        Film::new(legend, 2 * half, move |moment| {
            let size = self.tiles.size;
            let rows_scanned =
                moment.saturating_sub(half) as u64 * size.height as u64 / half as u64;
            let mut is_inside = false;
            draw(size, |tile| {
                if tracing.steps[tile] == UNTRACED {
                    let is_scanned = (tile.y as u64) < rows_scanned;
                    let scanned = if is_inside { INSIDE } else { OUTSIDE };
                    return if is_scanned { scanned } else { tracing.cell(tile, moment) };
                }
                let pipe = self.tiles.pipe(tile).or(start_pipe);
                is_inside ^= pipe.is_some_and(|pipe| pipe.ends.contains(&North));
                match tracing.cell(tile, moment) {
                    Cell { role: Role::Distance(_) | Role::Goal, symbol, shape, .. } => {
                        Cell::new(symbol, Role::Distance(0), shape)
                    }
                    other => other,
                }
            })
        })
    }
}

fn draw(size: Size, mut cell: impl FnMut(Point) -> Cell) -> Picture {
    Grid::from_fn(size, |tile| {
        if tile.x == 0 {
            progress::report("rows", tile.y as u64, Some(size.height as u64));
        }
        cell(tile)
    })
}

const UNTRACED: u32 = u32::MAX;

/// How far each pipe is from `S`: along the loops or, if there are none, along the broken trails.
struct Tracing<'a> {
    field: &'a Field,
    start: Cell,
    steps: Grid<u32>,
    farthest: usize,
    /// The far point of each loop, or the loose end of each trail.
    ends: Vec<Point>,
    /// What those tiles are shown as.
    end: Role,
}

impl<'a> Tracing<'a> {
    fn new(field: &'a Field) -> Self {
        let mut steps = Grid::from_fn(field.tiles.size, |_| UNTRACED);
        steps[field.start] = 0;
        let mut farthest = 0;
        let mut ends = Vec::new();
        for trail in field.trails().iter().filter(|trail| trail.is_loop || field.loops.is_empty()) {
            // The other half of a loop is nearer along the trail that goes the other way.
            let reach = trail.length.div_ceil(if trail.is_loop { 2 } else { 1 });
            for (step, distance) in field.steps_from(trail.side).zip(1..=reach) {
                steps[step.tile] = distance as u32;
                ends.extend((distance == reach).then_some(step.tile));
            }
            farthest = farthest.max(reach);
        }
        let shape = field.start_pipe().map_or(Shape::Block, |pipe| Shape::Pipe(pipe.ends));
        let end = if field.loops.is_empty() { Role::Fault } else { Role::Goal };
        Self { field, start: Cell::new(b'S', Role::Start, shape), steps, farthest, ends, end }
    }

    /// A tile once the pipes up to `walked` steps from `S` have been traced.
    fn cell(&self, tile: Point, walked: usize) -> Cell {
        let Some(pipe) = self.field.tiles.pipe(tile) else {
            return if tile == self.field.start { self.start } else { Cell::GROUND };
        };
        let steps = self.steps[tile] as usize;
        let shape = Shape::Pipe(pipe.ends);
        if steps > walked {
            return Cell::new(b'.', Role::Faint, shape);
        }
        let by_distance = Role::distance(steps, self.farthest);
        let role = if self.ends.contains(&tile) { self.end } else { by_distance };
        Cell::new(pipe.symbol, role, shape)
    }
}
