//! Following pipes one by one, to say where a loop breaks and to draw it.

use common::{Direction, Point};

use crate::Field;

/// The pipes that lead away from one side of `S`.
pub struct Trail {
    /// In order, without `S`.
    pub pipes: Vec<Point>,
    /// The last of them.
    pub end: Point,
    /// The way out of the last.
    pub heading: Direction,
    /// Whether that leads back into `S`.
    pub is_loop: bool,
}

impl Field {
    /// A trail for each pipe that joins `S`. A loop appears twice, once in each direction.
    pub(crate) fn trails(&self) -> Vec<Trail> {
        Direction::ALL.into_iter().filter_map(|heading| self.trail(heading)).collect()
    }

    fn trail(&self, mut heading: Direction) -> Option<Trail> {
        let mut pipes = Vec::new();
        let mut end = self.start;
        while let Some(next) = self.tiles.joined(end, heading)
            && let Some(onwards) = self.tiles.pipe(next).and_then(|pipe| pipe.turn(heading))
        {
            heading = onwards;
            end = next;
            pipes.push(next);
        }
        let is_loop = self.tiles.joined(end, heading) == Some(self.start);
        (!pipes.is_empty()).then_some(Trail { pipes, end, heading, is_loop })
    }
}
