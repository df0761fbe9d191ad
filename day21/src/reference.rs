//! The plain solver that tests hold the others against: take every step from every plot.

use std::collections::HashSet;

use common::{Direction, Grid, Point};

use crate::Map;

/// A column and a row of the endless map.
pub type Plot = [isize; 2];

fn is_plot(garden: &Grid<u8>, map: Map, [x, y]: Plot) -> bool {
    let [width, height] = [garden.size().width as isize, garden.size().height as isize];
    let is_on_map = map == Map::Endless || (0..width).contains(&x) && (0..height).contains(&y);
    let cell = Point { x: x.rem_euclid(width) as usize, y: y.rem_euclid(height) as usize };
    is_on_map && garden[cell] != b'#'
}

/// Where a walk can be after 0, 1, 2, ... steps.
pub fn walk(garden: &Grid<u8>, map: Map) -> impl Iterator<Item = HashSet<Plot>> {
    let starts = garden.size().points().filter(|&cell| garden[cell] == b'S');
    let start = starts.map(|cell| [cell.x as isize, cell.y as isize]).collect();
    std::iter::successors(Some(start), move |plots: &HashSet<Plot>| {
        let steps = |&[x, y]: &Plot| Direction::ALL.map(|way| [x + way.dx(), y + way.dy()]);
        Some(plots.iter().flat_map(steps).filter(|&next| is_plot(garden, map, next)).collect())
    })
}
