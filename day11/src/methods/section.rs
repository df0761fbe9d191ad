//! One peel of a part of the room, with a count for every seat in the bits of a few vectors.

use common::bits::BitGrid;
use common::{Point, Size};
use fearless_simd::prelude::*;

use crate::methods::folded::{Fold, Pair, Sightlines, WIDTH};
use crate::{Rules, Sight};

/// A lower section would rest more often, but have more seats that see out of it. The height is even,
/// so that the rows pair up.
pub const LARGEST: Size = Size { width: WIDTH, height: 160 };

/// What a peel settled for good.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Decided {
    Nothing,
    OnlyTaken,
    SomeEmpty,
}

/// The seats of one pair of rows.
#[derive(Clone, Copy)]
struct SeatPair<S: Simd> {
    undecided: Pair<S>,
    /// Found to be safe by the latest peel.
    safe: Pair<S>,
    taken: Pair<S>,
    /// Those that see into another section, and have yet to pass on their news.
    linked: Pair<S>,
    /// For each seat, 8 less the tolerance, plus its undecided neighbours in other sections. The
    /// vectors are the ones, twos, fours and eights of that number.
    pressure: [Pair<S>; 4],
}

pub struct Section<S: Simd> {
    fold: Fold,
    sight: Sight,
    sightlines: Sightlines<S>,
    pairs: Vec<SeatPair<S>>,
    /// The pairs before this one are all decided.
    first: usize,
    has_links: bool,
}

impl<S: Simd> Section<S> {
    /// The tolerance is from 1 to 8.
    #[inline(always)]
    pub fn new(simd: S, seats: &BitGrid, corner: Point, rules: Rules) -> Self {
        let fold = Fold::new(corner, LARGEST.height.min(seats.size().height - corner.y));
        let folded = fold.cells(simd, seats);
        let none = Pair::splat(simd, 0);
        let mut pressure = [none; 4];
        for (place, digit) in pressure.iter_mut().enumerate() {
            *digit -= u64::from((8 - rules.tolerance) >> place & 1);
        }
        let unpeeled =
            |&undecided| SeatPair { undecided, safe: none, taken: none, linked: none, pressure };
        let sightlines = Sightlines::new(&folded, rules.sight);
        let pairs = folded.iter().map(unpeeled).collect();
        Self { fold, sight: rules.sight, sightlines, pairs, first: 0, has_links: false }
    }

    /// Adds to `news` each linked seat that it decides.
    #[inline(always)]
    pub fn peel(&mut self, news: &mut Vec<Point>) -> Decided {
        while self.first < self.pairs.len() && is_empty(self.pairs[self.first].undecided) {
            self.first += 1;
        }
        let decided = match self.sight {
            _ if self.first == self.pairs.len() => Decided::Nothing,
            Sight::Adjacent => self.decide::<false>(),
            Sight::FirstSeat => self.decide::<true>(),
        };
        if self.has_links && decided != Decided::Nothing {
            for (at, seats) in self.pairs.iter_mut().enumerate().skip(self.first) {
                if !is_empty(seats.linked & !seats.undecided) {
                    self.fold.list(at, *(seats.linked & !seats.undecided), news);
                    seats.linked &= seats.undecided;
                }
            }
        }
        decided
    }

    #[inline(always)]
    fn decide<const ACROSS_FLOOR: bool>(&mut self) -> Decided {
        let pairs = &mut self.pairs[self.first..];
        let none = Pair::splat(pairs[0].safe.token(), 0);
        let (mut any_safe, mut any_emptied) = (none, none);
        self.sightlines.look::<ACROSS_FLOOR, _>(
            pairs,
            |seats| seats.undecided,
            #[inline(always)]
            |seats, seen| {
                seats.safe = seats.undecided & !reaches_eight(seen, seats.pressure);
                any_safe |= seats.safe;
            },
        );
        if is_empty(any_safe) {
            return Decided::Nothing;
        }
        self.sightlines.look::<ACROSS_FLOOR, _>(
            pairs,
            |seats| seats.safe,
            #[inline(always)]
            |seats, seen| {
                let mut beside_safe = none;
                for neighbours in seen {
                    beside_safe |= neighbours;
                }
                let unsafe_seats = seats.undecided & !seats.safe;
                any_emptied |= unsafe_seats & beside_safe;
                seats.undecided = unsafe_seats & !beside_safe;
                seats.taken |= seats.safe;
            },
        );
        if is_empty(any_emptied) { Decided::OnlyTaken } else { Decided::SomeEmpty }
    }

    /// Gives `seat` a neighbour in another section.
    #[inline(always)]
    pub fn link(&mut self, seat: Point) {
        let slot = self.fold.slot(seat);
        let seats = &mut self.pairs[slot.pair];
        self.has_links = true;
        seats.linked[slot.lane] |= slot.bit;
        let mut carry = slot.bit;
        for digit in &mut seats.pressure {
            digit[slot.lane] ^= carry;
            carry &= !digit[slot.lane];
        }
    }

    /// Tells `seat` that one such neighbour is decided. False if it is decided itself.
    #[inline(always)]
    pub fn unlink(&mut self, seat: Point, is_safe: bool) -> bool {
        let slot = self.fold.slot(seat);
        let seats = &mut self.pairs[slot.pair];
        if seats.undecided[slot.lane] & slot.bit == 0 {
            return false;
        }
        if is_safe {
            seats.undecided[slot.lane] ^= slot.bit;
            seats.linked[slot.lane] ^= slot.bit;
        }
        let mut borrow = slot.bit;
        for digit in &mut seats.pressure {
            digit[slot.lane] ^= borrow;
            borrow &= digit[slot.lane];
        }
        true
    }

    #[inline(always)]
    pub fn is_taken(&self, seat: Point) -> bool {
        let slot = self.fold.slot(seat);
        self.pairs[slot.pair].taken[slot.lane] & slot.bit != 0
    }

    #[inline(always)]
    pub fn taken(&self) -> u64 {
        let lanes = self.pairs.iter().flat_map(|seats| *seats.taken);
        lanes.map(|lane| u64::from(lane.count_ones())).sum()
    }

    #[inline(always)]
    pub fn list_undecided(&self, list: &mut Vec<Point>) {
        for (at, seats) in self.pairs.iter().enumerate().skip(self.first) {
            self.fold.list(at, *seats.undecided, list);
        }
    }
}

#[inline(always)]
fn is_empty<S: Simd>(cells: Pair<S>) -> bool {
    cells.simd_eq(0).all_true()
}

/// The cells for which `pressure`, plus the number of `sets` that they are in, is 8 or more.
#[inline(always)]
fn reaches_eight<S: Simd>(sets: [Pair<S>; 8], pressure: [Pair<S>; 4]) -> Pair<S> {
    let first = Sum::of(sets[0], sets[1], sets[2]);
    let second = Sum::of(sets[3], sets[4], sets[5]);
    let third = Sum::of(sets[6], sets[7], pressure[0]);
    let ones = Sum::of(first.digit, second.digit, third.digit);
    let carries = Sum::of(first.carry, second.carry, third.carry);
    let twos = Sum::of(ones.carry, carries.digit, pressure[1]);
    let fours = Sum::of(carries.carry, twos.carry, pressure[2]);
    fours.carry | pressure[3]
}

/// A full adder, for every cell at once.
struct Sum<S: Simd> {
    digit: Pair<S>,
    carry: Pair<S>,
}

impl<S: Simd> Sum<S> {
    #[inline(always)]
    fn of(a: Pair<S>, b: Pair<S>, c: Pair<S>) -> Self {
        Self { digit: a ^ b ^ c, carry: a & b | (a ^ b) & c }
    }
}
