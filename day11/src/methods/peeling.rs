//! From an empty start, seats settle from the outside in.
//!
//! Every seat fills in round 1. A seat with fewer neighbours than the tolerance is *safe*: it stays
//! taken for good. Every other seat empties in round 2, and those that see a safe seat can never
//! fill again. The rest fill again together in round 3, and the same argument applies to them alone.
//! With tolerance 4, and `?` for undecided:
//!
//! ```text
//!   ? ? ? ? ?        # L ? L #        # L # L #
//!   ? ? ? ? ?   →    L L ? L L   →    L L # L L
//!   ? ? ? ? ?        # L ? L #        # L # L #
//! ```
//!
//! Each peel stands for two rounds. If one decides nothing, the seats that are left blink for ever.
//!
//! The room is cut into sections (`section.rs`), each peeled 256 cells at a time. A seat that sees
//! into another section passes on its news after each peel. A section with no news, of its own or
//! from outside, would decide nothing, so it rests.

use std::mem;

use common::bits::BitGrid;
use common::{Point, progress, simd};
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use crate::methods::partition::Partition;
use crate::methods::section::{Decided, LARGEST, Section};
use crate::{Fate, Layout, Rules};

/// `None` if a seat is taken at the start, or if the tolerance makes all seats act alike.
pub fn fate(layout: &Layout, rules: Rules) -> Option<Fate> {
    let applies = layout.taken.is_empty() && (1..=8).contains(&rules.tolerance);
    applies.then(|| dispatch!(simd::level(), simd => Room::new(simd, &layout.empty, rules).peel()))
}

struct Room<'a, S: Simd> {
    partition: Partition<'a>,
    sections: Vec<Section<S>>,
}

impl<'a, S: Simd> Room<'a, S> {
    #[inline(always)]
    fn new(simd: S, seats: &'a BitGrid, rules: Rules) -> Self {
        let partition = Partition::new(seats, rules.sight);
        let mut sections = Vec::with_capacity(partition.sections.area());
        for Point { x, y } in partition.sections.points() {
            let corner = Point { x: x * LARGEST.width, y: y * LARGEST.height };
            sections.push(Section::new(simd, seats, corner, rules));
        }
        partition.for_each_link(|one, other| {
            sections[partition.section(one)].link(one);
            sections[partition.section(other)].link(other);
        });
        Self { partition, sections }
    }

    #[inline(always)]
    fn peel(mut self) -> Fate {
        let mut awake: Vec<usize> = (0..self.sections.len()).collect();
        let mut due = Vec::new();
        let mut news = Vec::new();
        let mut rounds = 0;
        for peel in 1_u64.. {
            mem::swap(&mut awake, &mut due);
            let mut decided = Decided::Nothing;
            for at in due.drain(..) {
                let here = self.sections[at].peel(&mut news);
                if here != Decided::Nothing {
                    awake.push(at);
                }
                decided = decided.max(here);
            }
            // Not before now, as all the seats of a peel are decided at the same time.
            while let Some(seat) = news.pop() {
                let is_safe = self.sections[self.partition.section(seat)].is_taken(seat);
                for seen in self.partition.seen_elsewhere(seat) {
                    let at = self.partition.section(seen);
                    if self.sections[at].unlink(seen, is_safe) {
                        awake.push(at);
                        if is_safe {
                            news.push(seen);
                            decided = Decided::SomeEmpty;
                        }
                    }
                }
            }
            // If no seat emptied for good, the round after this peel is the same as the one before.
            rounds = match decided {
                Decided::Nothing => break,
                Decided::OnlyTaken => 2 * peel - 1,
                Decided::SomeEmpty => 2 * peel,
            };
            if self.sections.len() > 1 {
                awake.sort_unstable();
                awake.dedup();
                progress::report("rounds", rounds, None);
            }
        }
        let mut taken = 0;
        let mut blinking = Vec::new();
        for section in &self.sections {
            taken += section.taken();
            section.list_undecided(&mut blinking);
        }
        blinking.sort_unstable_by_key(|seat| (seat.y, seat.x));
        Fate { rounds, taken: taken + rounds % 2 * blinking.len() as u64, blinking }
    }
}
