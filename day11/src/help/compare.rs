//! The seats round by round, and why each is taken or empty.

use common::{Grid, Point};
use help::day::mistakes::Slips;
use help::day::states::{Coordinates, Course, Frame, Ink, Reason, Reasons, State, States};
use help::day::states::{Unit, View, coordinates, point};

use super::ROUNDS;
use super::mistakes::{Case, MOST_ROUNDS};
use crate::methods::history::History;
use crate::reference::DIRECTIONS;

const COMPASS: [&str; 8] =
    ["north-west", "north", "north-east", "west", "east", "south-west", "south", "south-east"];

const SEATS: View = View {
    name: "the seats",
    words: ["empty", "taken", "floor"],
    is_counted: true,
    later: Some("Check when your solver stops, and how it counts the taken seats."),
};

pub struct Rounds<'a> {
    pub case: Case,
    pub history: History<'a>,
}

impl States for Rounds<'_> {
    fn course(&self) -> Course {
        let last = self.history.fate.as_ref().map_or(0, |fate| fate.rounds);
        Course {
            frame: Frame::Exactly(self.case.seats.size()),
            symbols: ['L', '#', '.'],
            views: &[&SEATS],
            units: &[Unit { parameter: ROUNDS, size: 1 }],
            last: last + 1,
            is_complete: true,
            asked: self.case.rounds.or(Some(last)),
        }
    }

    fn is_fixed(&self, at: Coordinates) -> bool {
        self.case.seats.get(point(at)).is_none_or(|&cell| cell == b'.')
    }

    fn state(&self, _: &View, round: u64) -> Option<State<'_>> {
        let taken = self.history.seats_after(round);
        Some(Box::new(move |at| Ink::marked_if(!self.is_fixed(at) && taken.contains(point(at)))))
    }

    fn mistaken(&self, _: &View, round: u64, slips: &Slips) -> Option<State<'_>> {
        // A wrong solver settles in a round of its own.
        let is_settled = self.case.rounds.is_none() && self.course().asked == Some(round);
        let slips = slips.of();
        let mut seats = self.case.seats.clone();
        for _ in 0..if is_settled { MOST_ROUNDS } else { round.min(MOST_ROUNDS) } {
            let next = self.case.round(&seats, &slips);
            if std::mem::replace(&mut seats, next) == seats {
                break;
            }
        }
        Some(Box::new(move |at| Ink::marked_if(seats.get(point(at)) == Some(&b'#'))))
    }

    fn reasons(&self, _: &View, round: u64) -> Reasons<'_> {
        let taken = self.history.seats_after(round.saturating_sub(1));
        let before = Grid::from_fn(taken.size(), |seat| match self.case.seats[seat] {
            b'.' => b'.',
            _ => b"L#"[usize::from(taken.contains(seat))],
        });
        let look = self.case.look(&[]);
        let tolerance = self.case.rules.tolerance as usize;
        Box::new(move |at, theirs| {
            let seat = point(at);
            let taken_towards = |step| look(&before, seat, step).filter(|&at| before[at] == b'#');
            let seen = DIRECTIONS.map(taken_towards);
            let crowd = seen.iter().flatten().count();
            let was_taken = before[seat] == b'#';
            let (was, limit) = if was_taken { ("taken", tolerance) } else { ("empty", 1) };
            let empties = format!("A taken seat empties if it sees {tolerance} or more.");
            let rule = if was_taken { &empties } else { "An empty seat fills if it sees none." };
            let why = format!("In the round before it was {was}, and saw {crowd} taken. {rule}");
            let is_theirs = |crowd: usize| Ink::marked_if(crowd < limit) == theirs;
            let is_near = |at: &&Point| at.x.abs_diff(seat.x).max(at.y.abs_diff(seat.y)) == 1;
            let near = seen.iter().flatten().filter(is_near).count();
            let mut reason = Reason::new(why, seen.into_iter().flatten().map(coordinates));
            for (seen, way) in seen.iter().zip(COMPASS) {
                let words = format!("acts as if it missed the taken seat to its {way}");
                reason = reason.sharing(seen.is_some() && is_theirs(crowd - 1), words);
            }
            reason
                .sharing(is_theirs(near), "acts as if it missed the taken seats across the floor")
                .sharing(was_taken && is_theirs(crowd + 1), "acts as if it counted itself")
                .sharing(true, format!("saw exactly {crowd} taken"))
                .sharing(theirs == Ink::Plain, "acts as if it saw more taken seats than it can")
                .sharing(theirs == Ink::Marked, "acts as if it missed a taken seat")
        })
    }
}
