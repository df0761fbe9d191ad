//! The counts on the way to part 2's answer.

use crate::{Error, Maze};

/// The cells within 0, 1, 2, ... steps. The list ends early if the room does.
pub struct CellsByStep(Vec<u64>);

impl CellsByStep {
    /// It fails as [`Maze::cells_within`] does.
    pub fn up_to(maze: &Maze, steps: u64) -> Result<Self, Error> {
        let mut total = 0;
        let totals = maze.search().within(steps)?.into_iter().map(|ring| {
            total += ring.len() as u64;
            total
        });
        Ok(Self(totals.collect()))
    }

    pub fn within(&self, steps: u64) -> u64 {
        self.0[steps.min(self.0.len() as u64 - 1) as usize]
    }
}
