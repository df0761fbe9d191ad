//! Breadth-first search with no bounds, which takes over whatever the checkerboard cannot prove.

use common::{progress, search};

use crate::{Cubicle, Error, Route, START};

/// The cells that are 0, 1, 2, ... steps from the start.
pub type Rings = Vec<Vec<Cubicle>>;

#[derive(Clone, Copy)]
pub struct Search {
    pub number: u64,
    /// The most cells to visit.
    pub limit: u64,
}

impl Search {
    pub fn within(self, steps: u64) -> Result<Rings, Error> {
        self.until(|rings| rings.len() as u64 > steps)
    }

    /// The rings up to the one that holds `target`, or all of them if none does.
    pub fn towards(self, target: Cubicle) -> Result<Rings, Error> {
        self.until(|rings| ends_with(rings, target))
    }

    pub fn route_to(self, target: Cubicle) -> Result<Route, Error> {
        // A start that is a wall is the first thing to say, and the search says it.
        if target.is_wall(self.number) && !START.is_wall(self.number) {
            return Err(Error::TargetIsWall(target));
        }
        route_through(&self.towards(target)?, target)
    }

    fn until(self, is_enough: impl Fn(&Rings) -> bool) -> Result<Rings, Error> {
        if START.is_wall(self.number) {
            return Err(Error::StartIsWall);
        }
        let moves = |cell: Cubicle| cell.neighbours().filter(|next| !next.is_wall(self.number));
        let mut rings = Rings::new();
        let mut visited = 0;
        for ring in search::rings(START, moves) {
            visited += ring.len() as u64;
            if visited > self.limit {
                return Err(Error::SearchLimit(self.limit));
            }
            rings.push(ring);
            if is_enough(&rings) {
                break;
            }
            progress::report("cells", visited, Some(self.limit));
        }
        Ok(rings)
    }
}

/// Traces a route back through the result of [`Search::towards`].
pub fn route_through(rings: &Rings, target: Cubicle) -> Result<Route, Error> {
    let searched = rings.iter().map(|ring| ring.len() as u64).sum();
    if !ends_with(rings, target) {
        return Err(Error::CutOff { target, reachable: searched });
    }
    let mut cells = vec![target];
    for ring in rings.iter().rev().skip(1) {
        cells.extend(cells[cells.len() - 1].neighbours().find(|cell| ring.contains(cell)));
    }
    cells.reverse();
    Ok(Route { cells, searched })
}

fn ends_with(rings: &Rings, target: Cubicle) -> bool {
    rings.last().is_some_and(|ring| ring.contains(&target))
}
