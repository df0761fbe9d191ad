//! The maze and the cells reached, and why a cell is a wall or within reach.

use common::search::rings;
use help::day::mistakes::Slips;
use help::day::states::spread::{FRONT, Spread, VISITED, neighbours};
use help::day::states::{Canvas, Coordinates, Course, Frame, Ink, Reason, Reasons, State, States};
use help::day::states::{Unit, View};

use super::mistakes::{Case, Goal, MOST_STEPS};
use super::parameters::STEPS;
use crate::reference::{Location, is_open, sum};

const START: Coordinates = [1, 1];

const WALLS: View = View {
    name: "the walls",
    words: ["open", "marked", "a wall"],
    is_counted: false,
    later: Some("Check that x is the column. Then print the cells that your search has seen."),
};
const ROUTE: View = View {
    name: "a shortest route",
    later: Some("Check how you count its steps: the start is not one."),
    ..WALLS
};

/// A search for the target may take any course, as A* does, so long as it keeps to open ground.
const EXPLORED: View = View { name: "cells that can be reached", later: None, ..WALLS };

fn location([x, y]: Coordinates) -> Location {
    [x as i64, y as i64]
}

pub struct Searches {
    case: Case,
    from_start: Spread,
    /// In part 1.
    target: Option<Coordinates>,
    /// The steps in the question, or to its target.
    asked: Option<u64>,
}

impl Searches {
    pub fn new(case: Case) -> Self {
        let number = case.number;
        let from_start = Spread::new(START, MOST_STEPS, |at| is_open(number, location(at)));
        let (target, steps) = match case.goal {
            Goal::Target(at) => (Some([at.x, at.y].map(|at| at.min(1 << 20) as isize)), None),
            Goal::Within(steps) => (None, Some(steps)),
        };
        let asked = steps.or(target.and_then(|target| from_start.distance(target)));
        Self { case, from_start, target, asked }
    }

    /// Whether the marks are one unbroken line from the start to the target.
    fn is_route(&self, theirs: &Canvas<Ink>, target: Coordinates) -> bool {
        let ends = [START, target];
        let is_on = |at: &Coordinates| ends.contains(at) || theirs.get(*at) == Some(Ink::Marked);
        let line: Vec<_> = rings(START, |at| neighbours(at).into_iter().filter(is_on)).collect();
        let between = theirs.marks().filter(|at| !ends.contains(at)).count();
        line.len() == between + 2 && line[between + 1] == [target] && self.asked.is_some()
    }
}

impl States for Searches {
    fn course(&self) -> Course {
        self.from_start.course(Frame::Any, &[Unit { parameter: STEPS, size: 1 }], self.asked)
    }

    fn is_fixed(&self, at: Coordinates) -> bool {
        !is_open(self.case.number, location(at))
    }

    fn is_landmark(&self, at: Coordinates) -> bool {
        at == START || Some(at) == self.target
    }

    fn views(&self, theirs: &Canvas<Ink>) -> Vec<&'static View> {
        match self.target {
            _ if theirs.marks().next().is_none() => vec![&WALLS],
            Some(target) if self.is_route(theirs, target) => vec![&ROUTE],
            Some(_) => vec![&VISITED, &FRONT, &EXPLORED],
            None => vec![&VISITED, &FRONT],
        }
    }

    fn state(&self, view: &View, steps: u64) -> Option<State<'_>> {
        let distance = |at| self.from_start.distance(at);
        let free_if = |is_free: bool| if is_free { Ink::Either } else { Ink::Plain };
        if *view == ROUTE {
            let back = Spread::new(self.target?, MOST_STEPS, |at| !self.is_fixed(at));
            let through = move |at| Some(distance(at)? + back.distance(at)?);
            return Some(Box::new(move |at| free_if(through(at) == self.asked)));
        } else if !view.is_counted {
            let is_endless = !self.from_start.is_complete;
            return Some(Box::new(move |at| free_if(is_endless || distance(at).is_some())));
        }
        // A search stops when it finds the target, which is in the middle of a step.
        let is_last = self.target.is_some() && self.asked == Some(steps) && *view == VISITED;
        let ink = self.from_start.ink(view, steps);
        Some(Box::new(move |at| match distance(at) {
            Some(distance) if is_last && distance.abs_diff(steps) <= 1 => Ink::Either,
            distance => ink(distance),
        }))
    }

    fn mistaken(&self, view: &View, steps: u64, slips: &Slips) -> Option<State<'_>> {
        let cells =
            (*view == VISITED).then(|| self.case.counted(steps.min(MOST_STEPS), &slips.of()))?;
        Some(Box::new(move |at| Ink::marked_if(cells.contains_key(&location(at)))))
    }

    fn reasons(&self, view: &'static View, steps: u64) -> Reasons<'_> {
        Box::new(move |at @ [x, y], theirs| {
            if x < 0 || y < 0 {
                Reason::new("The building has no negative x or y.", [])
            } else if self.is_fixed(at) || theirs == Ink::Fixed {
                let sum = sum(self.case.number, location(at));
                let why = format!("Its sum is {sum:b} in binary. A wall has an odd number of 1s.");
                Reason::new(why, [])
            } else if *view == ROUTE {
                Reason::new("No shortest route to the target goes through it.", [])
            } else {
                self.from_start.reason(view, steps, at)
            }
        })
    }

    fn spread(&self) -> Option<&Spread> {
        Some(&self.from_start)
    }
}
