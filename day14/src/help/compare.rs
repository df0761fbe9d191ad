//! The dish tilt by tilt, and what stopped each rock.

use std::iter::successors;

use common::{Point, Size};
use help::day::mistakes::Slips;
use help::day::states::{Frame, Numbering, Reason, States, Trace, View};

use super::mistakes::Case;
use super::mistakes::Slip::{self, Clockwise, RollsAtMost, TiltsSouth};
use crate::methods::runs::CYCLE;
use crate::reference::Cells;

/// A mistaken dish is tilted afresh for each picture, so it is followed only this far.
const MOST_MISTAKEN_TILTS: u64 = 40;

impl Case {
    fn after(&self, tilts: u64, slips: &[Slip]) -> Option<Cells> {
        let (dish, more) = if slips.is_empty() && tilts > 4 {
            (self.history(&[]).after(tilts / 4)?, tilts % 4)
        } else {
            (tilts <= MOST_MISTAKEN_TILTS).then_some((&self.dish, tilts))?
        };
        Some((0..more as usize).fold(dish.clone(), |dish, done| Self::tilt(&dish, done, slips)))
    }
}

impl Trace for Case {
    fn views(&self) -> Vec<View> {
        vec![View {
            name: "the dish",
            cell: "cell",
            frame: Frame::Exactly(self.dish.size()),
            mark: b'O',
            fixed: Some(b'#'),
            plain: ".",
            words: ["empty", "a round rock", "a cube"],
            is_mark_unsure: false,
            is_fallback: false,
            units: &[("tilts", 1), ("cycles", 4)],
            later: match self.cycles {
                None => "in weighing the rocks. One in the last row has a load of 1",
                Some(_) => {
                    "in the weighing, or in finding the repeat and the remainder. Compare your loads by cycle next"
                }
            },
        }]
    }

    fn states(&self, _: &View, slips: &Slips, _: u64) -> Option<States<'_>> {
        let slips = &slips.of::<Slip>()[..];
        slips
            .iter()
            .all(|slip| matches!(slip, Clockwise | RollsAtMost(_) | TiltsSouth))
            .then_some(())?;
        let last = 4 * self.history(&[]).dishes.len() as u64;
        let (slips, asked) =
            (slips.to_vec(), self.cycles.map_or(Some(1), |cycles| cycles.checked_mul(4)));
        Some(States::new(last, asked, move |tilts, _| self.after(tilts, &slips)))
    }

    fn examiner(&self, _: &View, tilts: u64, size: Size) -> Box<dyn Fn(Point) -> Reason + '_> {
        let before = tilts.checked_sub(1).and_then(|tilts| self.after(tilts, &[]));
        let way = CYCLE[(tilts.wrapping_sub(1) % 4) as usize];
        Box::new(move |cell| {
            let Some(before) = before.as_ref().filter(|before| before[cell] != b'#') else {
                return Reason::new(
                    format!("it is {} in the input", char::from(self.dish[cell])),
                    Vec::new(),
                );
            };
            let run = |way| {
                successors(Some(cell), move |&at| {
                    size.step(at, way).filter(|&next| before[next] != b'#')
                })
            };
            let ahead: Vec<Point> = run(way).collect();
            let rocks = run(way)
                .chain(run(way.opposite()).skip(1))
                .filter(|&at| before[at] == b'O')
                .count();
            let cube = size.step(ahead[ahead.len() - 1], way);
            let stop = cube.map_or(format!("the {way} rim"), |cube| format!("the cube at {cube}"));
            let state = if ahead.len() <= rocks { "holds a rock" } else { "is empty" };
            let why = format!(
                "the tilt {way} piles the round rocks of its run, {rocks} in all, against {stop}, and this is place {} from there, so it {state}",
                ahead.len()
            );
            Reason::new(why, cube.into_iter().chain(ahead.into_iter().skip(1)).collect())
                .sharing(cube.is_none(), format!("are in runs that end at the {way} rim"))
                .sharing(cube.is_some(), "are in runs that end at a cube")
        })
    }

    fn numberings(&self) -> Vec<Numbering> {
        let units = ["cycles", "tilts"].into_iter().filter(|_| self.cycles.is_some());
        units.flat_map(Numbering::usual).collect()
    }
}
