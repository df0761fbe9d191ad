//! A layout of up to 128 by 128 cells, folded so that looking around is cheap.
//!
//! One vector holds two rows, as far from the top as from the bottom, and each row is split into
//! its even and its odd columns:
//!
//! ```text
//!   row 0   a b c d e f        pair 0   [ a c e | b d f | s u w | t v x ]
//!   row 1   g h i j k l        pair 1   [ g i k | h j l | m o q | n p r ]
//!   row 2   m n o p q r
//!   row 3   s t u v w x
//! ```
//!
//! Moving one column sideways then swaps neighbouring lanes, and no bit has to cross between words.
//!
//! Marked seats shine beams that pass over floor and stop at seats. A sweep from the outer pair to
//! the fold carries the beams of both halves inwards. There they change halves, and a sweep back
//! carries them on outwards. By then every cell has been reached from above and from below.

use common::Point;
use common::bits::BitGrid;
use fearless_simd::prelude::*;
use fearless_simd::u64x4;

pub const LONGEST_SIDE: usize = 128;

/// Two rows of cells.
pub type Pair<S> = u64x4<S>;

#[inline(always)]
pub fn fold<S: Simd>(simd: S, cells: &BitGrid) -> Vec<Pair<S>> {
    // An odd height gets one more row, of floor.
    let height = cells.size().height;
    let count = height.div_ceil(2);
    let word = |x, y| if y < height { cells.window(Point { x, y }) } else { 0 };
    let mut pairs = Vec::with_capacity(count);
    for top in 0..count {
        let bottom = 2 * count - 1 - top;
        let mut pair = Pair::splat(simd, 0);
        for x in [0, 64] {
            let (top, bottom) = (word(x, top), word(x, bottom));
            let half = Pair::simd_from(simd, [top, top >> 1, bottom, bottom >> 1]);
            pair |= even_bits(half) << (x as u32 / 2);
        }
        pairs.push(pair);
    }
    pairs
}

/// Packs bits 0, 2, 4, ... of each lane into its low half.
#[inline(always)]
fn even_bits<S: Simd>(mut bits: Pair<S>) -> Pair<S> {
    for gap in [1, 2, 4, 8, 16] {
        let alternate_groups = u64::MAX / ((1 << gap) + 1);
        bits &= alternate_groups;
        bits |= bits >> gap;
    }
    bits & u64::from(u32::MAX)
}

#[derive(Clone, Copy)]
enum Way {
    East,
    West,
}

impl Way {
    /// Moves every cell one column.
    #[inline(always)]
    fn step<S: Simd>(self, cells: Pair<S>) -> Pair<S> {
        let swapped = cells.slide_within_blocks::<1>(cells);
        match self {
            Self::East => swapped << Pair::simd_from(cells.token(), [1, 0, 1, 0]),
            Self::West => swapped >> Pair::simd_from(cells.token(), [0, 1, 0, 1]),
        }
    }

    /// Moves every cell `2 << level` columns, which keeps it in its lane.
    #[inline(always)]
    fn leap<S: Simd>(self, cells: Pair<S>, level: usize) -> Pair<S> {
        match self {
            Self::East => cells << (1_u32 << level),
            Self::West => cells >> (1_u32 << level),
        }
    }
}

/// The three beams that travel from one row to the next.
#[derive(Clone, Copy)]
struct Beams<S: Simd>([Pair<S>; 3]);

impl<S: Simd> Beams<S> {
    #[inline(always)]
    fn pass(self, marked: Pair<S>, floor: Pair<S>) -> Self {
        let [west, straight, east] = self.0;
        Self([
            Way::West.step(marked | west & floor),
            marked | straight & floor,
            Way::East.step(marked | east & floor),
        ])
    }

    #[inline(always)]
    fn cross_the_fold(mut self) -> Self {
        for beam in &mut self.0 {
            *beam = beam.rotate_elements_left::<2>();
        }
        self
    }
}

/// The lines of sight of one layout.
pub struct View<S: Simd> {
    /// The cells that can be seen across.
    floor: Vec<Pair<S>>,
    /// How many doubling leaps it takes to cross the longest stretch of floor between two seats.
    leaps: usize,
    /// Scratch space: the beams that reached each pair on the way in.
    inward: Vec<Beams<S>>,
}

impl<S: Simd> View<S> {
    #[inline(always)]
    pub fn new(simd: S, seats: &[Pair<S>]) -> Self {
        let inward = vec![Beams([Pair::splat(simd, 0); 3]); seats.len()];
        let mut view = Self { floor: seats.to_vec(), leaps: 0, inward };
        for (floor, &seats) in view.floor.iter_mut().zip(seats) {
            *floor = !seats;
            let in_sight = along_row(seats, *floor, Way::East, MAX_LEAPS) & seats;
            while (along_row(seats, *floor, Way::East, view.leaps) & seats)
                .simd_ne(in_sight)
                .any_true()
            {
                view.leaps += 1;
            }
        }
        view
    }

    /// Calls `visit(pair, seen)` for each pair from `first` to the fold. For each direction, `seen`
    /// has the cells whose neighbour that way is `marked`. Pairs before `first` must have no marks.
    #[inline(always)]
    pub fn look<const ACROSS_FLOOR: bool>(
        &mut self,
        simd: S,
        first: usize,
        marked: &[Pair<S>],
        mut visit: impl FnMut(usize, [Pair<S>; 8]),
    ) {
        let none = Pair::splat(simd, 0);
        let (floors, inward) = (&self.floor[..marked.len()], &mut self.inward[..marked.len()]);
        let mut beams = Beams([none; 3]);
        for at in first..marked.len() {
            inward[at] = beams;
            beams = beams.pass(marked[at], if ACROSS_FLOOR { floors[at] } else { none });
        }
        beams = beams.cross_the_fold();
        for at in (first..marked.len()).rev() {
            let (floor, leaps) = if ACROSS_FLOOR { (floors[at], self.leaps) } else { (none, 0) };
            let east = along_row(marked[at], floor, Way::East, leaps);
            let west = along_row(marked[at], floor, Way::West, leaps);
            let (Beams(one), Beams(other)) = (inward[at], beams);
            visit(at, [one[0], one[1], one[2], other[0], other[1], other[2], east, west]);
            beams = beams.pass(marked[at], floor);
        }
    }
}

/// Enough to cross a whole row.
const MAX_LEAPS: usize = 6;

/// The cells that a beam from a marked cell reaches along its row, doubling its range each leap.
#[inline(always)]
fn along_row<S: Simd>(marked: Pair<S>, floor: Pair<S>, way: Way, leaps: usize) -> Pair<S> {
    let mut lit = marked | way.step(marked) & floor;
    let mut clear = floor & way.step(floor);
    for level in 0..MAX_LEAPS {
        if level == leaps {
            break;
        }
        lit |= way.leap(lit, level) & clear;
        clear &= way.leap(clear, level);
    }
    way.step(lit)
}
