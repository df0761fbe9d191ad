//! The dish tilt by tilt, and what stopped each rock.

use std::iter::successors;

use common::Point;
use help::day::mistakes::Slips;
use help::day::states::{Coordinates, Course, Frame, Ink, Reason, Reasons, State, States};
use help::day::states::{Unit, View, coordinates, point};

use super::mistakes::Case;
use super::mistakes::Slip::{self, Clockwise, RollsAtMost, TiltsSouth};
use super::{CYCLES, TILTS};
use crate::methods::runs::CYCLE;
use crate::reference::Cells;

const DISH: View = View {
    name: "the dish",
    words: ["empty", "a round rock", "a cube"],
    is_counted: true,
    later: Some("Check how you add up the load. In part 2, compare your loads by cycle next."),
};

pub struct Tilts {
    pub case: Case,
    /// How many the question is about.
    pub asked: Option<u64>,
}

impl Tilts {
    fn after(&self, tilts: u64, slips: &[Slip]) -> Option<Cells> {
        let dish = match self.case.cycles {
            None => Some(&self.case.dish).filter(|_| tilts <= 1)?,
            Some(_) => self.case.history(slips).after(tilts / 4)?,
        };
        let tilt = |dish: Cells, done: u64| Case::tilt(&dish, done as usize, slips);
        Some((0..tilts % 4).fold(dish.clone(), tilt))
    }
}

fn drawn(dish: Cells) -> State<'static> {
    Box::new(move |at| Ink::marked_if(dish.get(point(at)) == Some(&b'O')))
}

impl States for Tilts {
    fn course(&self) -> Course {
        let history = self.case.cycles.map(|_| self.case.history(&[]));
        let last = history.map_or(1, |history| 4 * history.dishes.len() as u64 - 1);
        let is_complete = history.is_none_or(|history| history.repeat.is_some());
        Course {
            frame: Frame::Exactly(self.case.dish.size()),
            symbols: ['.', 'O', '#'],
            views: &[&DISH],
            units: &[Unit { parameter: TILTS, size: 1 }, Unit { parameter: CYCLES, size: 4 }],
            last,
            is_complete,
            asked: self.asked.filter(|&asked| is_complete || asked <= last),
        }
    }

    fn is_fixed(&self, at: Coordinates) -> bool {
        self.case.dish.get(point(at)).is_none_or(|&cell| cell == b'#')
    }

    fn state(&self, _: &View, tilts: u64) -> Option<State<'_>> {
        self.after(tilts, &[]).map(drawn)
    }

    fn mistaken(&self, _: &View, tilts: u64, slips: &Slips) -> Option<State<'_>> {
        let slips = slips.of();
        let shows =
            slips.iter().any(|slip| matches!(slip, Clockwise | RollsAtMost(_) | TiltsSouth));
        shows.then(|| self.after(tilts, &slips).map(drawn))?
    }

    fn reasons(&self, _: &View, tilts: u64) -> Reasons<'_> {
        let before = self.after(tilts.saturating_sub(1), &[]).unwrap_or(self.case.dish.clone());
        let size = before.size();
        let way = CYCLE[(tilts.saturating_sub(1) % 4) as usize];
        Box::new(move |at, _| {
            let is_free = |at: &Point| before[*at] != b'#';
            let run =
                |way| successors(Some(point(at)), move |&at| size.step(at, way).filter(is_free));
            let ahead: Vec<Point> = run(way).collect();
            let both_ways = run(way).chain(run(way.opposite()).skip(1));
            let cube = size.step(ahead[ahead.len() - 1], way);
            let stop = cube.map_or(format!("the {way} edge"), |cube| format!("the cube at {cube}"));
            let what = match both_ways.filter(|&at| before[at] == b'O').count() {
                0 => "no round rock can get there".into(),
                1 => format!("one round rock rolls up to {stop}"),
                rocks => format!("{rocks} round rocks line up against {stop}, with no gap"),
            };
            let cells = cube.into_iter().chain(ahead.into_iter().skip(1)).map(coordinates);
            Reason::new(format!("When the dish tilts {way}, {what}."), cells)
                .sharing(cube.is_none(), format!("has no cube between it and the {way} edge"))
                .sharing(cube.is_some(), format!("has a cube somewhere to its {way}"))
        })
    }
}
