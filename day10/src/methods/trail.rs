//! Following pipes one by one, to say where a loop breaks and to draw it.

use std::iter::successors;

use common::{Direction, Point};

use crate::Field;

/// The pipes that lead away from one side of `S`.
pub struct Trail {
    pub side: Direction,
    /// How many there are, without `S`.
    pub length: usize,
    /// The last of them.
    pub end: Point,
    /// The way out of the last.
    pub heading: Direction,
    /// Whether that leads back into `S`.
    pub is_loop: bool,
}

/// A pipe, and the way out of it.
#[derive(Clone, Copy)]
pub struct Passage {
    pub tile: Point,
    pub heading: Direction,
}

impl Field {
    /// A trail for each pipe that joins `S`. A loop appears twice, once in each direction.
    pub(crate) fn trails(&self) -> Vec<Trail> {
        let trail = |side| {
            let (Passage { tile: end, heading }, length) = self.steps_from(side).zip(1..).last()?;
            let is_loop = self.tiles.joined(end, heading) == Some(self.start);
            Some(Trail { side, length, end, heading, is_loop })
        };
        Direction::ALL.into_iter().filter_map(trail).collect()
    }

    pub(crate) fn steps_from(&self, side: Direction) -> impl Iterator<Item = Passage> {
        let onwards = |from: &Passage| {
            let tile = self.tiles.size.step(from.tile, from.heading)?;
            Some(Passage { tile, heading: self.tiles.pipe(tile)?.turn(from.heading)? })
        };
        successors(Some(Passage { tile: self.start, heading: side }), onwards).skip(1)
    }
}
