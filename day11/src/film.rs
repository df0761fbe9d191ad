//! The seats, round by round.

use std::rc::Rc;

use common::Grid;
use common::bits::BitGrid;
use common::picture::{Cell, Film, Key, Role, Shape};

use crate::methods::history::History;
use crate::{Layout, Rules};

const TAKEN: Cell = Cell::new(b'#', Role::Counted, Shape::Disc);
const EMPTY: Cell = Cell::new(b'L', Role::Wall, Shape::Dot);
const EMPTYING: Cell = Cell::new(b'#', Role::Restless, Shape::Disc);
const FILLING: Cell = Cell::new(b'L', Role::Restless, Shape::Dot);

impl Layout {
    /// The seats after `rounds` rounds or, given `None`, once they settle or start to blink.
    ///
    /// The film shows every second round, because a film of every round would flash.
    pub fn film(&self, rules: Rules, rounds: Option<u64>) -> Film<'_> {
        let next = rounds.map_or(u64::MAX, |rounds| rounds.saturating_add(1));
        Rc::new(History::new(self, rules, if rounds == Some(0) { 0 } else { next })).film(rounds)
    }
}

impl<'a> History<'a> {
    /// As [`Layout::film`]. Where the next round was played too, it marks the seats about to change.
    pub fn film(self: Rc<Self>, rounds: Option<u64>) -> Film<'a> {
        let settled = self.fate.as_ref().map(|fate| fate.rounds);
        let last = self.earliest_like(rounds.or(settled).unwrap_or(0));
        let legend = vec![
            Key::new(TAKEN, "taken"),
            Key::new(EMPTY, "empty"),
            Key::new(EMPTYING, "about to empty"),
            Key::new(FILLING, "about to fill"),
            Key::new(Cell::GROUND, "floor"),
        ];
        Film::new(legend, last.div_ceil(2) as usize, move |moment| {
            let round = (2 * moment as u64).saturating_sub(last % 2);
            let [now, next] =
                [round, (round + 1).min(self.last_known())].map(|round| self.seats_after(round));
            let Layout { empty, taken } = self.layout;
            Grid::from_fn(empty.size(), |at| {
                // A table, as seats are too random to branch on.
                const LOOKS: [Cell; 5] = [Cell::GROUND, EMPTY, FILLING, EMPTYING, TAKEN];
                let is = |seats: &BitGrid| usize::from(seats.contains(at));
                LOOKS[is(empty) + is(taken) + 2 * is(&now) + is(&next)]
            })
        })
    }
}
