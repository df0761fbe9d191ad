//! Whether rocks enclose `S` on the endless map. The enclosure may span many tiles.
//!
//! If a walk finds two copies of one plot, it can repeat that journey for ever:
//!
//! ```text
//!   S . | S . | S .      the second S is a copy of the first, so a third can be reached too
//!   # # | # # | # #
//! ```
//!
//! If it does not, it has visited each plot of the garden at most once, and has run out of plots.

use common::{Direction, Grid, progress};

use crate::Garden;

/// A plot of the endless map.
#[derive(Clone, Copy, PartialEq)]
struct Plot {
    x: i32,
    y: i32,
}

/// How many plots lie at each distance, or `None` if there is no end to them.
pub fn rings(garden: &Garden) -> Option<Vec<u64>> {
    let start = Plot { x: garden.start.x as i32, y: garden.start.y as i32 };
    let mut copy_found =
        Grid::from_fn(garden.rocks.size(), |at| (at == garden.start).then_some(start));
    let (mut ring, mut rings) = (vec![start], Vec::new());
    while !ring.is_empty() {
        rings.push(ring.len() as u64);
        for from in std::mem::take(&mut ring) {
            for way in Direction::ALL {
                let plot = Plot { x: from.x + way.dx() as i32, y: from.y + way.dy() as i32 };
                let original = garden.wrap(plot.x as isize, plot.y as isize);
                if garden.rocks.contains(original) {
                    continue;
                }
                match copy_found[original].replace(plot) {
                    None => ring.push(plot),
                    Some(earlier) if earlier != plot => return None,
                    Some(_) => {}
                }
            }
        }
        progress::report("steps", rings.len() as u64, None);
    }
    Some(rings)
}
