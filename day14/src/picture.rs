//! The rocks rolling.

use common::Direction::North;
use common::Grid;
use common::picture::{Cell, Film, Key, Picture, Role, Shape};

use crate::reference::{Cells, roll, tilt};
use crate::runs::CYCLE;
use crate::{Dish, Error};

const ROCK: Cell = Cell::new(b'O', Role::Counted, Shape::Disc);

/// How many cycles a film shows tilt by tilt, before it cuts to the last.
const OPENING_CYCLES: u64 = 3;

impl Dish {
    /// Part 1: the rocks rolling north, a cell a frame.
    pub fn tilt_film(&self) -> Film<'_> {
        let start = self.symbols();
        let end = tilt(&start, North);
        // Rocks keep their order within a column, so the two lists pair each rock with itself.
        let rows_of_rocks = |cells: &Cells, x| {
            cells.rows().enumerate().filter(|(_, row)| row[x] == b'O').map(|(y, _)| y).collect()
        };
        let rolls = (0..start.size().width).flat_map(|x| {
            let [from, to]: [Vec<usize>; 2] = [&start, &end].map(|cells| rows_of_rocks(cells, x));
            from.into_iter().zip(to).map(|(from, to)| from - to)
        });
        let longest = rolls.max().unwrap_or(0);
        Film::new(legend(), longest, move |reach| picture(&roll(&start, North, reach)))
    }

    /// Part 2: each tilt of the first few cycles, and then the dish after `cycles` cycles.
    ///
    /// # Errors
    /// As [`Self::load_after`].
    pub fn spin_film(&self, cycles: u64) -> Result<Film<'_>, Error> {
        let end = self.symbols_with(&self.spin().rocks_after(cycles)?);
        let last = (4 * cycles.min(OPENING_CYCLES) + u64::from(cycles > OPENING_CYCLES)) as usize;
        let draw = move |moment| {
            if moment == last {
                return picture(&end);
            }
            let tilts = CYCLE.into_iter().cycle().take(moment);
            picture(&tilts.fold(self.symbols(), |cells, towards| tilt(&cells, towards)))
        };
        Ok(Film::new(legend(), last, draw).slowly())
    }
}

fn legend() -> Vec<Key> {
    vec![
        Key::new(ROCK, "round rock"),
        Key::new(Cell::WALL, "cube"),
        Key::new(Cell::GROUND, "empty"),
    ]
}

fn picture(cells: &Cells) -> Picture {
    Grid::from_fn(cells.size(), |point| match cells[point] {
        b'O' => ROCK,
        b'#' => Cell::WALL,
        _ => Cell::GROUND,
    })
}
