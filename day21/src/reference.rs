//! The plain solver: find each plot's distance, and count those where a walk can end.
//!
//! Both parts are the same count on different maps. It is right for any garden, but it visits every
//! plot in range, so it is no use for the millions of steps that part 2 asks for.

use common::{Direction, Grid, Point, search};

/// A column and a row of the endless map.
pub type Plot = [isize; 2];

pub fn part1(garden: &Grid<u8>, steps: usize) -> usize {
    ends(start(garden), steps, |plot| is_inside(garden, plot) && symbol(garden, plot) != b'#')
}

#[cfg(test)]
pub fn part2(garden: &Grid<u8>, steps: usize) -> usize {
    ends(start(garden), steps, |plot| symbol(garden, plot) != b'#')
}

/// A walk can waste steps in pairs by going back and forth, if it can move at all. So it can end on
/// the plots whose distance is `steps`, or 2 less, or 4 less, and so on.
pub fn ends(start: Plot, steps: usize, is_plot: impl Fn(Plot) -> bool) -> usize {
    let onwards = |[x, y]: Plot| {
        let around = Direction::ALL.map(|way| [x + way.dx(), y + way.dy()]);
        around.into_iter().filter(|&next| is_plot(next))
    };
    if steps > 0 && onwards(start).next().is_none() {
        return 0;
    }
    search::rings(start, onwards).take(steps + 1).skip(steps % 2).step_by(2).flatten().count()
}

pub fn start(garden: &Grid<u8>) -> Plot {
    let start = garden.points_where(|&symbol| symbol == b'S').next();
    start.map_or([0, 0], |start| [start.x as isize, start.y as isize])
}

pub fn is_inside(garden: &Grid<u8>, [x, y]: Plot) -> bool {
    x >= 0 && y >= 0 && garden.get(Point { x: x as usize, y: y as usize }).is_some()
}

pub fn symbol(garden: &Grid<u8>, [x, y]: Plot) -> u8 {
    let [width, height] = [garden.size().width as isize, garden.size().height as isize];
    garden[Point { x: x.rem_euclid(width) as usize, y: y.rem_euclid(height) as usize }]
}
