//! Breadth-first search on the first 64 by 64 cells, all of them at once.
//!
//! Colour the office like a checkerboard. Every step changes colour, so a step reads one colour and
//! writes the other, and a row of one colour is 32 bits:
//!
//! ```text
//!   x       0 1 2 3 4 5        a cell's neighbours above and below have its own bit number,
//!   row 0   a A b B c C        and so has one of those beside it. The other is one bit lower
//!   row 1   D d E e F f        for an even x (b touches A, B) and one higher for an odd x.
//! ```
//!
//! Row `y` lives in lane `y / 8` of vector `y % 8`. The rows above and below are then just the
//! vectors on either side, and the whole search stays in eight registers.
//!
//! A walk can leave the corner only from its last row or column. Up to the step where it first does,
//! it is a walk inside the corner, so the search would have reached that cell. Hence if the cells
//! within N steps include none on that edge, no walk of N steps leaves, and the answer stands.
//! Otherwise it is `None`.

use common::simd;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i8x32, u16x16, u16x32, u32x8};

use crate::{Cubicle, START, STEPS};

const SIDE: usize = 64;

/// A search that is still going after this many steps is most likely enclosed. The general search
/// notices that, which saves this one from checking at every step.
const PATIENCE: u64 = 256;

/// The cells of one colour.
type Board<S> = [u32x8<S>; 8];

/// Cells by colour, vector and lane. The start has colour 0.
type Boards = [[[u32; 8]; 8]; 2];

#[derive(Clone, Debug)]
pub struct Corner {
    open: Boards,
    /// The cells within [`STEPS`] of the start. Part 2 counts them, and part 1 goes on from them.
    head_start: Boards,
}

/// Where a cell of the corner is kept.
#[derive(Clone, Copy)]
struct BoardCell {
    colour: usize,
    vector: usize,
    lane: usize,
    bit: u32,
}

impl BoardCell {
    const START: Self = Self::new(START.x as usize, START.y as usize);

    const fn new(x: usize, y: usize) -> Self {
        Self { colour: (x + y) % 2, vector: y % 8, lane: y / 8, bit: 1 << (x / 2) }
    }
}

const START_ONLY: Boards = {
    let mut cells = [[[0; 8]; 8]; 2];
    cells[BoardCell::START.colour][BoardCell::START.vector][BoardCell::START.lane] =
        BoardCell::START.bit;
    cells
};

impl Corner {
    pub fn new(number: u64) -> Self {
        dispatch!(simd::level(), simd => {
            let mut corner = Self { open: Self::survey(simd, number), head_start: Boards::default() };
            let reached = corner.walk(simd, &START_ONLY, STEPS);
            corner.head_start = reached.map(|board| board.map(|rows| *rows));
            corner
        })
    }

    /// In the corner the formula stays below 2^15, so it fits a 16-bit lane along with the low 15
    /// bits of the number. The number's higher bits only ever see a carry, or no carry.
    #[inline(always)]
    fn survey<S: Simd>(simd: S, number: u64) -> Boards {
        let (high, low) = (number >> 15, (number & 0x7fff) as u16);
        let is_odd = |bits: u64| bits.count_ones() % 2 == 1;
        let bits_that_count = if is_odd(high) == is_odd(high + 1) { 0x7fff } else { 0xffff };
        let high_parity = if is_odd(high) { u32::MAX } else { 0 };

        let mut open = [[[0; 8]; 8]; 2];
        for first_x in 0..2 {
            let x = u16x32::from_fn(simd, |lane| (2 * lane + first_x) as u16);
            let mut formula = x * x + x * 3 + low;
            let mut growth = x * 2 + 2;
            for y in 0..SIDE {
                let walls = odd_lanes(formula & bits_that_count) ^ high_parity;
                let BoardCell { colour, vector, lane, .. } = BoardCell::new(first_x, y);
                open[colour][vector][lane] = !walls;
                formula += growth;
                growth += 2;
            }
        }
        open
    }

    fn is_open(&self, slot: BoardCell) -> bool {
        self.open[slot.colour][slot.vector][slot.lane] & slot.bit != 0
    }

    pub fn steps_to(&self, target: Cubicle) -> Option<u64> {
        if target.x.max(target.y) >= SIDE as u64 || !self.is_open(BoardCell::START) {
            return None;
        }
        let beeline = target.x.abs_diff(START.x) + target.y.abs_diff(START.y);
        let target = BoardCell::new(target.x as usize, target.y as usize);
        dispatch!(simd::level(), simd => {
            let mut reached = self.after(simd, beeline);
            for steps in (beeline..=PATIENCE).step_by(2) {
                let latest = if target.colour == 0 { reached[0] } else { reached[1] };
                if latest[target.vector][target.lane] & target.bit != 0 {
                    return (!touches_edge(&reached)).then_some(steps);
                }
                if target.colour == 0 {
                    self.step::<_, 1>(simd, &mut reached);
                    self.step::<_, 0>(simd, &mut reached);
                } else {
                    self.step::<_, 0>(simd, &mut reached);
                    self.step::<_, 1>(simd, &mut reached);
                }
            }
            None
        })
    }

    pub fn cells_within(&self, steps: u64) -> Option<u64> {
        if steps > PATIENCE || !self.is_open(BoardCell::START) {
            return None;
        }
        dispatch!(simd::level(), simd => {
            let reached = self.after(simd, steps);
            let mut counts = u32x8::splat(simd, 0);
            for rows in reached.as_flattened() {
                counts += rows.count_ones();
            }
            // A start with no open neighbour has nowhere to step back from, and drops out.
            (!touches_edge(&reached)).then_some(u64::from(counts.reduce_sum().max(1)))
        })
    }

    /// The cells of each colour within `steps` of the start.
    #[inline(always)]
    fn after<S: Simd>(&self, simd: S, steps: u64) -> [Board<S>; 2] {
        let (from, steps) = match steps.checked_sub(STEPS) {
            Some(more) => (&self.head_start, more),
            None => (&START_ONLY, steps),
        };
        self.walk(simd, from, steps)
    }

    /// Goes on from cells that were reached in an even number of steps.
    #[inline(always)]
    fn walk<S: Simd>(&self, simd: S, from: &Boards, steps: u64) -> [Board<S>; 2] {
        let mut reached = [[u32x8::splat(simd, 0); 8]; 2];
        for (rows, from) in reached.as_flattened_mut().iter_mut().zip(from.as_flattened()) {
            *rows = u32x8::load_array_ref(simd, from);
        }
        for _ in 0..steps / 2 {
            self.step::<_, 1>(simd, &mut reached);
            self.step::<_, 0>(simd, &mut reached);
        }
        if steps % 2 == 1 {
            self.step::<_, 1>(simd, &mut reached);
        }
        reached
    }

    /// Steps on to `COLOUR`. Walks may turn back, so what was reached before is reached again.
    #[inline(always)]
    fn step<S: Simd, const COLOUR: usize>(&self, simd: S, reached: &mut [Board<S>; 2]) {
        let from = reached[1 - COLOUR];
        for (at, rows) in from.into_iter().enumerate() {
            let above = if at == 0 { from[7].shift_elements_right::<1>(0) } else { from[at - 1] };
            let below = if at == 7 { from[0].shift_elements_left::<1>(0) } else { from[at + 1] };
            let beside = if (at + COLOUR).is_multiple_of(2) { rows << 1 } else { rows >> 1 };
            let open = u32x8::load_array_ref(simd, &self.open[COLOUR][at]);
            reached[COLOUR][at] = (rows | beside | above | below) & open;
        }
    }
}

/// A bit for each lane that has an odd number of one bits.
#[inline(always)]
fn odd_lanes<S: Simd>(lanes: u16x32<S>) -> u32 {
    // XOR keeps parity, so fold each lane into a byte, and each byte into its top bit.
    let (first, second) = (lanes ^ lanes >> 8).split();
    let mut bytes: u16x16<S> = first.narrow(second).bitcast();
    for half in [4_u32, 2, 1] {
        bytes ^= bytes << half;
    }
    bytes.bitcast::<i8x32<S>>().simd_lt(0).to_bitmask() as u32
}

/// Whether any cell is in the last row, which is lane 7 of vector 7, or in a row's top bit. That
/// bit is column 62 in one colour and 63 in the other. Including 62 only declines a little sooner.
#[inline(always)]
fn touches_edge<S: Simd>(reached: &[Board<S>; 2]) -> bool {
    let mut columns = reached[0][7] | reached[1][7];
    let last_row = columns[7];
    for &rows in reached.as_flattened() {
        columns |= rows;
    }
    last_row != 0 || columns.cast_signed().simd_lt(0).any_true()
}
