//! The loop being traced from `S`, and then the tiles inside it.

use common::Direction::{East, North, West};
use common::picture::{Cell, Film, Key, Picture, Role, Shape};
use common::{Grid, Point};

use crate::Field;
use crate::tiles::{PIPES, Pipe};

const START: Cell = Cell::new(b'S', Role::Start, Shape::Block);
const INSIDE: Cell = Cell::new(b'I', Role::Counted, Shape::Block);
const OUTSIDE: Cell = Cell::new(b'O', Role::Faint, Shape::Dot);

impl Field {
    /// Part 1: the loop, shaded by distance from `S`, with its farthest tile. In text, junk is `.`.
    ///
    /// If there is no loop, it shows each trail from `S` and where that breaks.
    pub fn loop_film(&self) -> Film<'_> {
        let tracing = Tracing::new(self);
        let sample = |role| Cell::new(b'-', role, Shape::Pipe([East, West]));
        let legend = vec![
            Key::new(START, "start"),
            Key::new(sample(Role::Distance(0)), "near"),
            Key::new(sample(Role::Distance(255)), "far"),
            if self.loops.is_empty() {
                Key::new(sample(Role::Fault), "break")
            } else {
                Key::new(sample(Role::Goal), "farthest")
            },
            Key::new(sample(Role::Faint), "junk"),
        ];
        Film::new(legend, tracing.farthest, move |steps| tracing.picture(steps))
    }

    /// Part 2: the loop, with each other tile inside (`I`) or outside (`O`).
    ///
    /// Without exactly one loop there is no inside, and this is [`Self::loop_film`].
    pub fn inside_film(&self) -> Film<'_> {
        let [only] = self.loops[..] else { return self.loop_film() };
        let is_start = |pipe: &Pipe| char::from(pipe.symbol) == only.start_shape;
        let start_pipe = PIPES.into_iter().find(is_start);
        let tracing = Tracing::new(self);
        let legend = vec![
            Key::new(START, "start"),
            Key::new(Cell::new(b'-', Role::Distance(0), Shape::Pipe([East, West])), "loop"),
            Key::new(INSIDE, "inside"),
            Key::new(OUTSIDE, "outside"),
        ];
        // The first half of the film traces the loop, and the second scans it from the top.
        let half = tracing.farthest;
        Film::new(legend, 2 * half, move |moment| {
            let traced = tracing.picture(moment);
            let size = traced.size();
            let rows_scanned =
                moment.saturating_sub(half) as u64 * size.height as u64 / half as u64;
            let mut is_inside = false;
            Grid::from_fn(size, |tile| {
                if tracing.steps[tile].is_none() {
                    let scanned = if is_inside { INSIDE } else { OUTSIDE };
                    return if (tile.y as u64) < rows_scanned { scanned } else { traced[tile] };
                }
                let pipe = self.tiles.pipe(tile).or(start_pipe);
                is_inside ^= pipe.is_some_and(|pipe| pipe.ends.contains(&North));
                match traced[tile] {
                    Cell { role: Role::Distance(_) | Role::Goal, symbol, shape, .. } => {
                        Cell::new(symbol, Role::Distance(0), shape)
                    }
                    other => other,
                }
            })
        })
    }
}

/// How far each pipe is from `S`: along the loops or, if there are none, along the broken trails.
struct Tracing<'a> {
    field: &'a Field,
    steps: Grid<Option<u32>>,
    farthest: usize,
    /// The far point of each loop, or the loose end of each trail.
    ends: Vec<Point>,
}

impl<'a> Tracing<'a> {
    fn new(field: &'a Field) -> Self {
        let mut steps = Grid::from_fn(field.tiles.size, |tile| (tile == field.start).then_some(0));
        let (mut farthest, mut ends) = (0, Vec::new());
        for trail in field.trails().iter().filter(|trail| trail.is_loop || field.loops.is_empty()) {
            // The other half of a loop is nearer along the trail that goes the other way.
            let reach = trail.pipes.len().div_ceil(if trail.is_loop { 2 } else { 1 });
            for (&pipe, distance) in trail.pipes[..reach].iter().zip(1..) {
                steps[pipe] = Some(distance);
            }
            farthest = farthest.max(reach);
            ends.push(trail.pipes[reach - 1]);
        }
        Self { field, steps, farthest, ends }
    }

    fn picture(&self, walked: usize) -> Picture {
        let end = if self.field.loops.is_empty() { Role::Fault } else { Role::Goal };
        Grid::from_fn(self.steps.size(), |tile| {
            let Some(pipe) = self.field.tiles.pipe(tile) else {
                return if tile == self.field.start { START } else { Cell::GROUND };
            };
            let shape = Shape::Pipe(pipe.ends);
            match self.steps[tile].map(|steps| steps as usize).filter(|&steps| steps <= walked) {
                Some(_) if self.ends.contains(&tile) => Cell::new(pipe.symbol, end, shape),
                Some(steps) => Cell::new(pipe.symbol, Role::distance(steps, self.farthest), shape),
                None => Cell::new(b'.', Role::Faint, shape),
            }
        })
    }
}
