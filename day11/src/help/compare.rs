//! The seats round by round, and why each is taken or empty.

use common::{Point, Size};
use help::day::mistakes::Slips;
use help::day::states::{Frame, MOST_CELLS_KEPT, Numbering, Reason, States, Trace, View};

use super::mistakes::{Case, MOST_ROUNDS, Slip};
use crate::reference::DIRECTIONS;

const COMPASS: [&str; 8] =
    ["north-west", "north", "north-east", "west", "east", "south-west", "south", "south-east"];

impl Trace for Case {
    fn views(&self) -> Vec<View> {
        vec![View {
            name: "the seats",
            cell: "seat",
            frame: Frame::Exactly(self.seats.size()),
            mark: b'#',
            fixed: Some(b'.'),
            plain: "L",
            words: ["empty", "taken", "floor"],
            is_mark_unsure: false,
            is_fallback: false,
            units: &[("rounds", 1)],
            later: "in a later round, in the test for when to stop, or in counting the taken seats",
        }]
    }

    fn states(&self, _: &View, slips: &Slips, most: u64) -> Option<States<'_>> {
        let slips = &slips.of::<Slip>()[..];
        let most = most.min(MOST_ROUNDS).min((MOST_CELLS_KEPT / self.seats.size().area()) as u64);
        let (mut rounds, mut repeats) = (vec![self.seats.clone()], None);
        while repeats.is_none() && rounds.len() as u64 <= most {
            let next = self.round(&rounds[rounds.len() - 1], slips);
            repeats = rounds
                .iter()
                .rev()
                .take(2)
                .position(|earlier| *earlier == next)
                .map(|back| back as u64 + 1);
            rounds.extend(repeats.is_none().then_some(next));
        }
        let last = rounds.len() as u64 - 1;
        Some(States::new(last, self.rounds.or(repeats.map(|_| last)), move |round, _| {
            let back = if round > last { (round - last) % repeats? } else { last - round };
            Some(rounds[(last - back) as usize].clone())
        }))
    }

    fn examiner(&self, view: &View, round: u64, size: Size) -> Box<dyn Fn(Point) -> Reason + '_> {
        let before = round
            .checked_sub(1)
            .and_then(|before| (self.states(view, &Slips::default(), before)?.draw)(before, size));
        let (look, tolerance) = (self.look(&[]), self.rules.tolerance as usize);
        Box::new(move |seat| {
            let Some(before) = before.as_ref().filter(|before| before[seat] != b'.') else {
                return Reason::new(
                    format!("it is {} in the input", char::from(self.seats[seat])),
                    Vec::new(),
                );
            };
            let seen = DIRECTIONS
                .map(|step| look(before, seat, step).filter(|&seen| before[seen] == b'#'));
            let (taken, was_taken) = (seen.iter().flatten().count(), before[seat] == b'#');
            let rule = match was_taken {
                true if taken >= tolerance => format!("it empties at {tolerance} or more"),
                true => format!("it empties only at {tolerance}"),
                false if taken == 0 => "so it fills".into(),
                false => "it fills only at 0".into(),
            };
            let was = if was_taken { "taken" } else { "empty" };
            let crowd = format!("{taken} taken seat{}", if taken == 1 { "" } else { "s" });
            let why = format!("in the round before it was {was} and saw {crowd}, and {rule}");
            let reason = Reason::new(why, seen.into_iter().flatten().collect())
                .sharing(true, format!("saw exactly {crowd}"))
                .sharing(
                    seen.iter()
                        .flatten()
                        .any(|seen| seen.x.abs_diff(seat.x).max(seen.y.abs_diff(seat.y)) > 1),
                    "saw a taken seat across the floor",
                );
            seen.iter().zip(COMPASS).fold(reason, |reason, (seen, way)| {
                reason.sharing(seen.is_some(), format!("saw a taken seat to the {way}"))
            })
        })
    }

    fn numberings(&self) -> Vec<Numbering> {
        Numbering::usual("rounds")
    }
}
