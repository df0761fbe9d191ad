//! The plots reached step by step, and a shortest walk to each.

use common::{Grid, Size};
use help::day::mistakes::Slips;
use help::day::states::spread::{ENDS, FRONT, Spread, VISITED};
use help::day::states::{Canvas, Coordinates, Course, Frame, Ink, Reason, Reasons, State, States};
use help::day::states::{Unit, View, coordinates, point};

use super::mistakes::PLAIN_STEPS;
use super::mistakes::Slip::{Flies, StartIsRock};
use super::parameters::STEPS;
use crate::{Garden, Map};

const ROCKS: View = View { name: "the rocks", is_counted: false, later: None, ..VISITED };

pub struct Walks {
    garden: Grid<u8>,
    map: Map,
    steps: u64,
    spread: Spread,
}

/// Beyond the edge of a bounded map there is only rock.
fn cell(garden: &Grid<u8>, map: Map, at @ [x, y]: Coordinates) -> u8 {
    let Size { width, height } = garden.size();
    match (garden.get(point(at)), map) {
        (Some(&symbol), _) => symbol,
        (None, Map::Bounded) => b'#',
        (None, Map::Endless) => {
            garden[point([x.rem_euclid(width as isize), y.rem_euclid(height as isize)])]
        }
    }
}

impl Walks {
    pub fn new(garden: &Garden, map: Map, steps: u64) -> Self {
        let start = coordinates(garden.start);
        let garden = garden.symbols();
        let spread = Spread::new(start, PLAIN_STEPS, |at| cell(&garden, map, at) != b'#');
        Self { garden, map, steps, spread }
    }
}

impl States for Walks {
    fn course(&self) -> Course {
        let size = self.garden.size();
        let frame =
            if self.map == Map::Endless { Frame::Tiled(size) } else { Frame::Exactly(size) };
        self.spread.course(frame, &[Unit { parameter: STEPS, size: 1 }], Some(self.steps))
    }

    fn is_fixed(&self, at: Coordinates) -> bool {
        cell(&self.garden, self.map, at) == b'#'
    }

    fn is_landmark(&self, at: Coordinates) -> bool {
        cell(&self.garden, self.map, at) == b'S'
    }

    fn views(&self, theirs: &Canvas<Ink>) -> Vec<&'static View> {
        if theirs.marks().next().is_some() { vec![&ENDS, &VISITED, &FRONT] } else { vec![&ROCKS] }
    }

    fn state(&self, view: &View, steps: u64) -> Option<State<'_>> {
        let ink = self.spread.ink(view, steps);
        let has_marks = view.is_counted;
        Some(Box::new(move |at| ink(self.spread.distance(at).filter(|_| has_marks))))
    }

    fn mistaken(&self, view: &View, steps: u64, slips: &Slips) -> Option<State<'_>> {
        let blocked = match slips.of()[..] {
            [Flies] => &b""[..],
            [StartIsRock] => b"#S",
            _ => return None,
        };
        let is_open = |at| !blocked.contains(&cell(&self.garden, self.map, at));
        let spread = Spread::new(self.spread.start, steps.min(PLAIN_STEPS), is_open);
        let ink = spread.ink(view, steps);
        Some(Box::new(move |at| ink(spread.distance(at).filter(|_| !self.is_fixed(at)))))
    }

    fn reasons(&self, view: &'static View, steps: u64) -> Reasons<'_> {
        Box::new(move |at @ [x, y], theirs| {
            let is_rock = self.is_fixed(at) || theirs == Ink::Fixed;
            let reason =
                if is_rock { Reason::default() } else { self.spread.reason(view, steps, at) };
            reason
                .sharing(x < 0 || y < 0, "has a negative x or y")
                .sharing(self.garden.get(point(at)).is_none(), "is outside the first tile")
        })
    }

    fn spread(&self) -> Option<&Spread> {
        Some(&self.spread)
    }
}
