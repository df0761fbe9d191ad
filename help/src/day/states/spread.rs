//! The states of a search that spreads from a start. All of them come from one table of distances.

use std::iter::successors;

use common::{Direction, Point, Size, search};

use super::{Canvas, Coordinates, Course, Frame, Ink, Reason, Unit, View, point};

/// The cells at most so many steps away.
pub const VISITED: View = View {
    name: "the cells visited",
    words: ["unmarked", "marked", "a wall or a rock"],
    is_counted: true,
    later: Some("Check where the search stops, and which of its cells you count."),
};

/// The cells just so many steps away.
pub const FRONT: View = View { name: "the newest cells of the search", later: None, ..VISITED };

/// The cells where a walk of just so many steps can end, if it may go back and forth.
pub const ENDS: View = View {
    name: "the cells where the walk can end",
    later: Some("Check the number of steps, and how you get from these cells to the answer."),
    ..VISITED
};

pub fn neighbours([x, y]: Coordinates) -> [Coordinates; 4] {
    Direction::ALL.map(|way| [x + way.dx(), y + way.dy()])
}

pub struct Spread {
    distances: Canvas<Option<u32>>,
    pub start: Coordinates,
    pub farthest: u64,
    /// Whether the search ran out of cells before it ran out of steps.
    pub is_complete: bool,
}

impl Spread {
    pub fn new(start: Coordinates, most: u64, is_open: impl Fn(Coordinates) -> bool) -> Self {
        let corner = start.map(|at| at - most as isize);
        let size = Size::square(2 * most as usize + 1);
        let is_open = |at: Point| is_open([corner[0] + at.x as isize, corner[1] + at.y as isize]);
        let mut grid = search::distances(size, [point([most as isize; 2])], is_open);
        for distance in grid.rows_mut().flatten() {
            distance.take_if(|distance| u64::from(*distance) > most);
        }
        let farthest = grid.cells().iter().flatten().max().map_or(0, |&far| far.into());
        Self { distances: Canvas { corner, grid }, start, farthest, is_complete: farthest < most }
    }

    /// `units` must be the one that counts steps.
    pub fn course(&self, frame: Frame, units: &'static [Unit], asked: Option<u64>) -> Course {
        let Self { farthest, is_complete, .. } = *self;
        let asked = asked.filter(|&steps| is_complete || steps <= farthest);
        let last = farthest + u64::from(is_complete);
        Course { frame, views: &[], symbols: ['.', 'O', '#'], units, last, is_complete, asked }
    }

    pub fn distance(&self, at: Coordinates) -> Option<u64> {
        self.distances.get(at)?.map(u64::from)
    }

    /// Whether the cell is surely not so many steps away.
    pub fn denies(&self, at: Coordinates, steps: u64) -> bool {
        self.distance(at).map_or(self.is_complete || steps <= self.farthest, |far| far != steps)
    }

    /// What one of the views above has on a cell at some distance.
    pub fn ink(&self, view: &View, steps: u64) -> impl Fn(Option<u64>) -> Ink + use<> {
        let (is_visited, is_ends) = (*view == VISITED, *view == ENDS && self.farthest > 0);
        let counts =
            move |spare: u64| spare == 0 || is_visited || is_ends && spare.is_multiple_of(2);
        move |distance| {
            Ink::marked_if(distance.and_then(|far| steps.checked_sub(far)).is_some_and(counts))
        }
    }

    /// It tells no distance, since on some days that is the answer.
    pub fn reason(&self, view: &View, steps: u64, at: Coordinates) -> Reason {
        let Some(distance) = self.distance(at) else {
            let why = "No walk of this many steps gets there. A step goes up, down, left or right.";
            return Reason::new(why, []).sharing(self.is_complete, "is cut off from the start");
        };
        let nearer = |at: &Coordinates| {
            let fewer = self.distance(*at)?.checked_sub(1)?;
            neighbours(*at).into_iter().find(|&from| self.distance(from) == Some(fewer))
        };
        let is_odd = *view == ENDS && distance % 2 != steps % 2;
        let why = match steps.checked_sub(distance) {
            None => "Even the shortest walk to it takes more steps than this.",
            Some(0) => "The shortest walk to it takes just this many steps.",
            Some(_) if *view != ENDS => "The shortest walk to it takes fewer steps than this.",
            Some(_) if is_odd => "A walk gets there with an odd number of steps left over.",
            Some(_) => "A walk gets there early, and can go back and forth for the steps left.",
        };
        Reason::new(why, successors(nearer(&at), nearer))
            .sharing(distance == steps, "is first reached in this very step")
            .sharing(distance.checked_sub(1) == Some(steps), "is one step too far")
            .sharing(is_odd, "is an odd number of steps from where the walk can end")
    }
}
