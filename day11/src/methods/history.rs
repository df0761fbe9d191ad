//! The rounds, played once and kept, so that any of them can be drawn or counted.

use std::cell::RefCell;

use common::bits::BitGrid;

use crate::methods::ripples::Ripples;
use crate::{Fate, Layout, Rules};

/// What each round changed.
pub struct History<'a> {
    pub(crate) layout: &'a Layout,
    /// For each round from 1, the seats that differ from two rounds before.
    patches: Vec<Vec<u32>>,
    /// For each round from 0.
    taken: Vec<u64>,
    /// Known if the rounds began to repeat before the last that was asked for.
    pub fate: Option<Fate>,
    latest: RefCell<Replay>,
}

impl<'a> History<'a> {
    /// Plays until round `last` or, if that comes first, until the rounds repeat.
    pub fn new(layout: &'a Layout, rules: Rules, last: u64) -> Self {
        let taken = vec![layout.taken.count() as u64];
        let mut states = [layout.taken.clone(), BitGrid::empty(layout.taken.size())];
        let latest = RefCell::new(Replay { states: states.clone(), round: 0 });
        let mut history = Self { layout, patches: Vec::new(), taken, fate: None, latest };
        let mut counts = [history.taken[0], 0];
        let mut ripples = None;
        while (history.patches.len() as u64) < last && history.fate.is_none() {
            let ripples = ripples.get_or_insert_with(|| Ripples::new(layout, rules));
            let parity = history.taken.len() % 2;
            let state = &mut states[parity];
            let count = &mut counts[parity];
            let mut patch = Vec::new();
            let goes_on = ripples.play_round(|seat| {
                let seat = state.index(seat);
                *count = if state.get(seat) { *count - 1 } else { *count + 1 };
                state.flip(seat);
                patch.push(seat as u32);
            });
            history.patches.push(patch);
            history.taken.push(*count);
            history.fate = (!goes_on).then(|| ripples.fate());
        }
        history
    }

    /// `round` must have been asked for.
    pub fn taken_after(&self, round: u64) -> u64 {
        self.taken[self.earliest_like(round) as usize]
    }

    /// The taken seats themselves. A patch undoes itself, so the replay can move either way.
    pub fn seats_after(&self, round: u64) -> BitGrid {
        let round = self.earliest_like(round) as usize;
        let mut latest = self.latest.borrow_mut();
        for patched in latest.round.min(round) + 1..=latest.round.max(round) {
            for &seat in &self.patches[patched - 1] {
                latest.states[patched % 2].flip(seat as usize);
            }
        }
        latest.round = round;
        latest.states[round % 2].clone()
    }

    pub(crate) fn last_known(&self) -> u64 {
        if self.fate.is_some() { u64::MAX } else { self.patches.len() as u64 }
    }

    pub(crate) fn earliest_like(&self, round: u64) -> u64 {
        match &self.fate {
            Some(fate) if round > fate.rounds => fate.rounds + (round - fate.rounds) % 2,
            _ => round,
        }
    }
}

/// The round that was last looked at, since the next to be asked for is usually near it.
struct Replay {
    /// The taken seats after `round` and the round before, the even round first.
    states: [BitGrid; 2],
    round: usize,
}
