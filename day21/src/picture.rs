//! The steps spreading.

use std::ops::Range;

use common::picture::{Cell, Film, Key, Role, Shape};
use common::{Grid, MAX_SIDE, Point, Size};

use crate::flood::{Flood, Patch};
use crate::{Error, Garden, Map, enclosure};

impl Garden {
    /// Where a walk of `steps` steps can end, as `O`, on as many whole tiles as it reaches.
    ///
    /// The film shows every second step, because a film of every step would flash.
    ///
    /// # Errors
    /// If the tiles in range of the walk are too many to draw.
    pub fn film(&self, map: Map, steps: u64) -> Result<Film<'_>, Error> {
        let range = Patch::in_range(self, map, self.drawn_steps(map, steps)?);
        let start = range.start(self);
        let mut distances = Grid::from_fn(range.size, |_| None);
        let (mut first, mut last, mut farthest) = (start, start, 0);
        if steps == 0 || !self.is_walled_in(map) {
            Flood::new(self, range).run(start, steps, |distance, flood| {
                farthest = distance as usize;
                for plot in flood.ring() {
                    distances[plot] = (distance % 2 == steps % 2).then_some(distance as u32);
                    first = Point { x: first.x.min(plot.x), y: first.y.min(plot.y) };
                    last = Point { x: last.x.max(plot.x), y: last.y.max(plot.y) };
                }
            });
        }
        let Size { width, height } = self.rocks.size();
        let columns = tiles(range.left + first.x as isize, range.left + last.x as isize, width);
        let rows = tiles(range.top + first.y as isize, range.top + last.y as isize, height);

        let end = |role| Cell::new(b'O', role, Shape::Block);
        let legend = vec![
            Key::new(Cell::new(b'S', Role::Start, Shape::Block), "start"),
            Key::new(end(Role::Distance(0)), "can end here, near"),
            Key::new(end(Role::Distance(255)), "far"),
            Key::new(Cell::WALL, "rock"),
        ];
        Ok(Film::new(legend, farthest / 2, move |moment| {
            Grid::from_fn(Size { width: columns.len(), height: rows.len() }, |cell| {
                let (x, y) = (columns.start + cell.x as isize, rows.start + cell.y as isize);
                let plot = range.size.offset(Point { x: 0, y: 0 }, x - range.left, y - range.top);
                let distance = plot.and_then(|plot| distances[plot]).map(|steps| steps as usize);
                match distance.filter(|distance| distance / 2 <= moment) {
                    Some(0) => end(Role::Start),
                    Some(distance) => end(Role::distance(distance, farthest)),
                    None if plot == Some(start) => Cell::new(b'S', Role::Start, Shape::Block),
                    None if self.rocks.contains(self.wrap(x, y)) => Cell::WALL,
                    None => Cell::GROUND,
                }
            })
        }))
    }

    /// How far the picture must be ready to reach.
    fn drawn_steps(&self, map: Map, steps: u64) -> Result<u64, Error> {
        let Size { width, height } = self.rocks.size();
        let fits = |steps: isize| {
            let span =
                |at: usize, side| tiles(at as isize - steps, at as isize + steps, side).len();
            span(self.start.x, width).max(span(self.start.y, height)) <= MAX_SIDE
        };
        let most_steps = (1..MAX_SIDE as isize).take_while(|&steps| fits(steps)).count() as u64;
        if map == Map::Bounded || steps <= most_steps {
            return Ok(steps);
        }
        let enclosed = enclosure::rings(self).map(|rings| rings.len() as u64 - 1);
        enclosed.filter(|&steps| steps <= most_steps).ok_or(Error::TooLargeToDraw { most_steps })
    }
}

/// The cells of the whole tiles that cover `first..=last`, along one axis.
fn tiles(first: isize, last: isize, side: usize) -> Range<isize> {
    let side = side as isize;
    first.div_euclid(side) * side..(last.div_euclid(side) + 1) * side
}
