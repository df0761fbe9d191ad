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
//! The rounds end in a cycle of one or two states, by the argument of Goles and Olivos (1980). A seat
//! is taken next if `crowd - (tolerance - 1) * own < 1`, where `crowd` counts its taken neighbours
//! and `own` is 1 if it is taken now. Call the left side `push(state, seat)`, and for two states in
//! a row let `energy(a, b)` be the sum of `push(a, seat)` over the taken seats of `b`, less half a
//! point for each taken seat of `a` and of `b`. Seats see each other both ways, so `energy(a, b) =
//! energy(b, a)`. The state `c` after `b` takes just the seats whose push is below one half, so
//! `energy(b, c)` is below `energy(b, a)` by at least a half for each patch from `a` to `c`. Energy
//! is bounded by a multiple of the seats, and so then are the patches.

use std::mem;

use common::{Point, Size, progress};

use crate::{Fate, Layout, Rules, Sight};

#[derive(Clone, Copy, PartialEq)]
enum Terrain {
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
    terrain: Vec<Terrain>,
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
            terrain: vec![Terrain::Wall; cells],
            now: vec![Seat::default(); cells],
            before: vec![Seat::default(); cells],
            round: 0,
            queue: Vec::new(),
        };
        for point in size.points() {
            let is_seat = layout.empty.contains(point) || layout.taken.contains(point);
            let at = ripples.index(point);
            ripples.terrain[at] = if is_seat { Terrain::Seat } else { Terrain::Floor };
        }
        for taken in layout.taken.indexes() {
            ripples.flip(ripples.index(layout.taken.point(taken)));
        }
        ripples
    }

    fn index(&self, point: Point) -> usize {
        (point.y + 1) * (self.size.width + 2) + point.x + 1
    }

    /// Plays a round, and tells `patched` of each seat that differs from two rounds before. Round 1
    /// is patched from an empty room. False if this round repeats, as then every later one does.
    pub fn play_round(&mut self, mut patched: impl FnMut(Point)) -> bool {
        // Rounds 1 and 2 have no true round to be patched from, so every seat needs a look.
        if self.round < 2 {
            let is_seat = |&at: &u32| self.terrain[at as usize] == Terrain::Seat;
            self.queue = (0..self.terrain.len() as u32).filter(is_seat).collect();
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
                let row = self.size.width + 2;
                patched(Point { x: at as usize % row - 1, y: at as usize / row - 1 });
            }
        }
        progress::report("rounds", self.round, None);
        self.round < 2 || !self.queue.is_empty()
    }

    fn flip(&mut self, at: usize) {
        self.now[at].is_taken ^= true;
        self.enqueue(at);
        let change = if self.now[at].is_taken { 1 } else { -1 };
        let row = self.size.width as isize + 2;
        for step in [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1] {
            let mut seen = at.wrapping_add_signed(step);
            while self.rules.sight == Sight::FirstSeat && self.terrain[seen] == Terrain::Floor {
                seen = seen.wrapping_add_signed(step);
            }
            if self.terrain[seen] == Terrain::Seat {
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

    /// Only for when the rounds have begun to repeat.
    pub fn fate(&self) -> Fate {
        let blinks = |&seat: &Point| {
            self.now[self.index(seat)].is_taken != self.before[self.index(seat)].is_taken
        };
        Fate {
            rounds: self.round - 2,
            taken: self.now.iter().filter(|seat| seat.is_taken).count() as u64,
            blinking: self.size.points().filter(blinks).collect(),
        }
    }
}
