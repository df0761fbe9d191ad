//! The search spreading through the maze, and the route that it finds.

use common::picture::{Cell, Film, Key, Picture, Role, Shape};
use common::{Grid, MAX_SIDE, Point, Size};

use crate::methods::search::{Rings, route_through};
use crate::{Cubicle, Maze, START};

/// How much of the maze to show beyond the cells of interest.
const MARGIN: u64 = 2;

/// A picture that stretched this far just to show a target would be mostly unvisited walls.
const FAR: u64 = 300;

const ROUTE: Cell = Cell::new(b'O', Role::Counted, Shape::Block);
const ORIGIN: Cell = Cell::new(b'O', Role::Start, Shape::Block);
const GOAL: Cell = Cell::new(b'O', Role::Goal, Shape::Block);
const SEARCHED: Cell = Cell::new(b'.', Role::Distance(0), Shape::Dot);

impl Maze {
    /// Part 1: a shortest route to `target` as `O`, both ends included, among the cells searched.
    ///
    /// If there is no route, it shows all that can be reached and marks the end that is at fault.
    pub fn route_film(&self, target: Cubicle) -> Film<'_> {
        let rings = self.search().towards(target).unwrap_or_default();
        let route = route_through(&rings, target).map(|route| route.cells).unwrap_or_default();
        let blank = self.blank(&rings, target);
        let goal = if route.is_empty() { self.fault(target) } else { GOAL };
        let legend = vec![
            Key::new(ORIGIN, "start"),
            Key::new(goal, if route.is_empty() { "no way here" } else { "target" }),
            Key::new(ROUTE, "route"),
            Key::new(SEARCHED, "searched"),
            Key::new(Cell::WALL, "wall"),
        ];
        // First the rings spread, and then the route is traced back from the target.
        Film::new(legend, rings.len() + route.len(), move |moment| {
            let mut picture = blank.clone();
            for &cell in rings.iter().take(moment).flatten() {
                paint(&mut picture, cell, SEARCHED);
            }
            for &cell in route.iter().rev().take(moment.saturating_sub(rings.len())) {
                paint(&mut picture, cell, ROUTE);
            }
            if !rings.is_empty() {
                paint(&mut picture, START, ORIGIN);
            }
            paint(&mut picture, target, goal);
            picture
        })
    }

    /// Part 2: the cells within `steps` of the start as `O`, shaded by distance.
    pub fn reach_film(&self, steps: u64) -> Film<'_> {
        let rings = self.search().within(steps).unwrap_or_default();
        let blank = self.blank(&rings, START);
        let reached = |role| Cell::new(b'O', role, Shape::Block);
        let legend = vec![
            Key::new(ORIGIN, "start"),
            Key::new(reached(Role::Distance(0)), "near"),
            Key::new(reached(Role::Distance(255)), "far"),
            Key::new(Cell::WALL, "wall"),
        ];
        let last = rings.len().saturating_sub(1);
        Film::new(legend, last, move |moment| {
            let mut picture = blank.clone();
            for (steps, ring) in rings.iter().enumerate().take(moment + 1) {
                let look = if steps == 0 { ORIGIN } else { reached(Role::distance(steps, last)) };
                for &cell in ring {
                    paint(&mut picture, cell, look);
                }
            }
            picture
        })
    }

    /// The walls around `rings` and `target`. A target far beyond the rings is left out.
    fn blank(&self, rings: &Rings, target: Cubicle) -> Picture {
        let fits = |cell: &Cubicle| cell.x.max(cell.y) < MAX_SIDE as u64 - MARGIN;
        let target = (target.x.max(target.y) < FAR).then_some(target);
        let shown = rings.iter().flatten().copied().filter(fits).chain(target);
        let last = shown.fold(START, |a, b| Cubicle { x: a.x.max(b.x), y: a.y.max(b.y) });
        let [width, height] = [last.x, last.y].map(|last| (last + MARGIN + 1) as usize);
        Grid::from_fn(Size { width, height }, |point| {
            let cell = Cubicle { x: point.x as u64, y: point.y as u64 };
            match cell.is_wall(self.number) {
                true if cell == START => self.fault(cell),
                true => Cell::WALL,
                false => Cell::GROUND,
            }
        })
    }

    fn fault(&self, cell: Cubicle) -> Cell {
        Cell::new(if cell.is_wall(self.number) { b'#' } else { b'.' }, Role::Fault, Shape::Block)
    }
}

fn paint(picture: &mut Picture, cell: Cubicle, look: Cell) {
    let Size { width, height } = picture.size();
    if cell.x < width as u64 && cell.y < height as u64 {
        picture[Point { x: cell.x as usize, y: cell.y as usize }] = look;
    }
}
