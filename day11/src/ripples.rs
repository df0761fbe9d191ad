//! Any layout from any start, doing work only where a round differs from the one before last.
//!
//! Most seats blink until their turn comes to settle, so comparing with the last round saves
//! nothing. Two rounds back is another matter:
//!
//! ```text
//!   round 1   # # # # #     round 3   # L # L #     differs from round 1 only at the L seats,
//!             # # # # #               L L # L L     so only they and their neighbours can differ
//!             # # # # #               # L # L #     between rounds 2 and 4
//! ```
//!
//! So there is one state for even rounds and one for odd, and each is patched in turn.
//!
//! Seats see each other both ways, and each follows a threshold. Such a network has an energy that
//! falls with every patch. It therefore ends in a cycle of one or two states, after a number of
//! patches in proportion to the number of seats.

use std::mem;

use common::{Point, Size, progress};

use crate::{Fate, Layout, Rules, Sight};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Floor,
    Seat,
    /// The ring around the layout, which ends every line of sight.
    Wall,
}

/// A seat in even rounds, or in odd ones.
#[derive(Clone, Copy, Default)]
struct Seat {
    is_taken: bool,
    taken_neighbours: u8,
    is_queued: bool,
}

pub struct Ripples {
    rules: Rules,
    size: Size,
    kinds: Vec<Kind>,
    /// The latest round, and the one before.
    now: Vec<Seat>,
    before: Vec<Seat>,
    round: u64,
    /// The seats of `now` that were patched, or whose neighbours were.
    queue: Vec<u32>,
}

impl Ripples {
    pub fn new(layout: &Layout, rules: Rules) -> Self {
        let size = layout.empty.size();
        let cells = (size.width + 2) * (size.height + 2);
        let mut ripples = Self {
            rules,
            size,
            kinds: vec![Kind::Wall; cells],
            now: vec![Seat::default(); cells],
            before: vec![Seat::default(); cells],
            round: 0,
            queue: Vec::new(),
        };
        for point in size.points() {
            let is_seat = layout.empty.contains(point) || layout.taken.contains(point);
            let at = ripples.index(point);
            ripples.kinds[at] = if is_seat { Kind::Seat } else { Kind::Floor };
        }
        for taken in layout.taken.indexes() {
            ripples.flip(ripples.index(layout.taken.point(taken)));
        }
        ripples
    }

    fn index(&self, point: Point) -> usize {
        (point.y + 1) * (self.size.width + 2) + point.x + 1
    }

    /// Plays until round `last` or, if that comes first, until a round repeats the one before last.
    pub fn play_until(&mut self, last: u64) {
        while self.round < last && (self.round < 2 || !self.queue.is_empty()) {
            self.play_round();
            progress::report("rounds", self.round, None);
        }
    }

    fn play_round(&mut self) {
        // Rounds 1 and 2 have no true round to be patched from, so every seat needs a look.
        if self.round < 2 {
            let is_seat = |&at: &u32| self.kinds[at as usize] == Kind::Seat;
            self.queue = (0..self.kinds.len() as u32).filter(is_seat).collect();
        }
        self.round += 1;
        mem::swap(&mut self.now, &mut self.before);
        let room = Vec::with_capacity(self.queue.len());
        for at in mem::replace(&mut self.queue, room) {
            let seat = &mut self.before[at as usize];
            seat.is_queued = false;
            let too_many = if seat.is_taken { self.rules.tolerance } else { 1 };
            let is_taken = u32::from(seat.taken_neighbours) < too_many;
            if is_taken != self.now[at as usize].is_taken {
                self.flip(at as usize);
            }
        }
    }

    fn flip(&mut self, at: usize) {
        self.now[at].is_taken ^= true;
        self.enqueue(at);
        let change = if self.now[at].is_taken { 1 } else { -1 };
        let row = self.size.width as isize + 2;
        for step in [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1] {
            let mut seen = at.wrapping_add_signed(step);
            while self.rules.sight == Sight::FirstSeat && self.kinds[seen] == Kind::Floor {
                seen = seen.wrapping_add_signed(step);
            }
            if self.kinds[seen] == Kind::Seat {
                let count = &mut self.now[seen].taken_neighbours;
                *count = count.wrapping_add_signed(change);
                self.enqueue(seen);
            }
        }
    }

    fn enqueue(&mut self, at: usize) {
        if !mem::replace(&mut self.now[at].is_queued, true) {
            self.queue.push(at as u32);
        }
    }

    /// Whether the seat at `point` is taken after `round`, or `None` for floor. The round must be
    /// one of the last two played, or any later one if the rounds have begun to repeat.
    pub fn is_taken(&self, point: Point, round: u64) -> Option<bool> {
        let seats = if round % 2 == self.round % 2 { &self.now } else { &self.before };
        let at = self.index(point);
        (self.kinds[at] == Kind::Seat).then(|| seats[at].is_taken)
    }

    pub fn fate(mut self) -> Fate {
        self.play_until(u64::MAX);
        let blinks = |&point: &Point| self.is_taken(point, 0) != self.is_taken(point, 1);
        Fate {
            rounds: self.round - 2,
            taken: self.now.iter().filter(|seat| seat.is_taken).count() as u64,
            blinking: self.size.points().filter(blinks).collect(),
        }
    }
}
