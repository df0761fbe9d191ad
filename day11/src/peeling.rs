//! From an empty start, seats settle from the outside in.
//!
//! Every seat fills in round 1. A seat with fewer neighbours than the tolerance is *safe*: it stays
//! taken for good. Every other seat empties in round 2, and those that see a safe seat can never
//! fill again. The rest fill again together in round 3,
//! and the same argument applies to them alone. With tolerance 4, and `?` for undecided:
//!
//! ```text
//!   ? ? ? ? ?        # L ? L #        # L # L #
//!   ? ? ? ? ?   →    L L ? L L   →    L L # L L
//!   ? ? ? ? ?        # L ? L #        # L # L #
//! ```
//!
//! Each peel stands for two rounds. If one decides nothing, the seats that are left blink for ever.

use common::simd;
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use crate::folded::{LONGEST_SIDE, Pair, View, fold};
use crate::{Layout, Rules, Sight};

/// `None` if the layout is too large, has a seat taken at the start, or never settles.
pub fn taken_once_settled(layout: &Layout, rules: Rules) -> Option<u64> {
    let size = layout.empty.size();
    if size.width.max(size.height) > LONGEST_SIDE || !layout.taken.is_empty() {
        return None;
    }
    dispatch!(simd::level(), simd => match rules.sight {
        Sight::Adjacent => peel::<_, false>(simd, layout, rules.tolerance),
        Sight::FirstSeat => peel::<_, true>(simd, layout, rules.tolerance),
    })
}

#[inline(always)]
fn peel<S: Simd, const ACROSS_FLOOR: bool>(
    simd: S,
    layout: &Layout,
    tolerance: u32,
) -> Option<u64> {
    let mut undecided = fold(simd, &layout.empty);
    let mut view = View::new(simd, &undecided);
    let tolerance = Count::splat(simd, tolerance);
    let none = Pair::splat(simd, 0);
    let mut staying = vec![none; undecided.len()];
    let mut taken = staying.clone();
    let mut first = 0;
    loop {
        while first < undecided.len() && undecided[first].simd_eq(0).all_true() {
            first += 1;
        }
        if first == undecided.len() {
            let lanes = taken.iter().flat_map(SimdBase::as_slice);
            return Some(lanes.map(|lane| u64::from(lane.count_ones())).sum());
        }
        let mut any_staying = none;
        view.look::<ACROSS_FLOOR>(
            simd,
            first,
            &undecided,
            #[inline(always)]
            |at, seen| {
                staying[at] = undecided[at] & Count::of(seen).is_below(tolerance);
                any_staying |= staying[at];
            },
        );
        if any_staying.simd_eq(0).all_true() {
            return None;
        }
        view.look::<ACROSS_FLOOR>(
            simd,
            first,
            &staying,
            #[inline(always)]
            |at, seen| {
                let mut decided = staying[at];
                for neighbours in seen {
                    decided |= neighbours;
                }
                undecided[at] &= !decided;
                taken[at] |= staying[at];
            },
        );
    }
}

/// A number for every cell, as four vectors: its ones, twos, fours and eights.
#[derive(Clone, Copy)]
struct Count<S: Simd>([Pair<S>; 4]);

impl<S: Simd> Count<S> {
    #[inline(always)]
    fn splat(simd: S, number: u32) -> Self {
        let mut digits = [Pair::splat(simd, 0); 4];
        for (place, digit) in digits.iter_mut().enumerate() {
            // No seat has nine neighbours, so all higher numbers act alike.
            *digit -= u64::from(number.min(9) >> place & 1);
        }
        Self(digits)
    }

    /// In how many of the eight sets each cell is.
    #[inline(always)]
    fn of(sets: [Pair<S>; 8]) -> Self {
        let none = Pair::splat(sets[0].token(), 0);
        let first = Sum::of(sets[0], sets[1], sets[2]);
        let second = Sum::of(sets[3], sets[4], sets[5]);
        let third = Sum::of(sets[6], sets[7], none);
        let ones = Sum::of(first.digit, second.digit, third.digit);
        let carries = Sum::of(first.carry, second.carry, third.carry);
        let twos = Sum::of(ones.carry, carries.digit, none);
        let fours = Sum::of(carries.carry, twos.carry, none);
        Self([ones.digit, twos.digit, fours.digit, fours.carry])
    }

    /// The cells where subtracting `other` has to borrow.
    #[inline(always)]
    fn is_below(self, other: Self) -> Pair<S> {
        let mut borrow = Pair::splat(self.0[0].token(), 0);
        for place in 0..4 {
            borrow = borrow & other.0[place] | !self.0[place] & (borrow | other.0[place]);
        }
        borrow
    }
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
