//! The seats, round by round.

use common::Grid;
use common::picture::{Cell, Film, Key, Picture, Role, Shape};

use crate::ripples::Ripples;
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
        let lead_in = self.fate(rules).rounds;
        let last = match rounds {
            Some(rounds) if rounds < lead_in => rounds,
            Some(rounds) => lead_in + (rounds - lead_in) % 2,
            None => lead_in,
        };
        let legend = vec![
            Key::new(TAKEN, "taken"),
            Key::new(EMPTY, "empty"),
            Key::new(EMPTYING, "about to empty"),
            Key::new(FILLING, "about to fill"),
            Key::new(Cell::GROUND, "floor"),
        ];
        Film::new(legend, last.div_ceil(2) as usize, move |moment| {
            self.picture(rules, (2 * moment as u64).saturating_sub(last % 2))
        })
    }

    fn picture(&self, rules: Rules, round: u64) -> Picture {
        let mut ripples = Ripples::new(self, rules);
        ripples.play_until(round + 1);
        Grid::from_fn(self.empty.size(), |point| {
            match ripples.is_taken(point, round).zip(ripples.is_taken(point, round + 1)) {
                Some((true, true)) => TAKEN,
                Some((true, false)) => EMPTYING,
                Some((false, true)) => FILLING,
                Some((false, false)) => EMPTY,
                None => Cell::GROUND,
            }
        })
    }
}
