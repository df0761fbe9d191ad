//! The distance of every plot of a block, from a corner where two of its four roads meet.
//!
//! A walk that goes only right and down wastes nothing, and each step up or left is a *detour* that
//! costs two steps more:
//!
//! ```text
//!   block        detours needed      A plot needs at most j detours if the plot above it or to its
//!   . . # .      0 0 # 0             left does, or if the one below it or to its right needs at
//!   . # . .      0 # 1 0             most j - 1. Road cells need none. So one sweep in reading
//!   . . . .      0 0 0 0             order finds all the plots for j from those for j - 1.
//! ```
//!
//! A sweep fills 64 cells of a row rightwards with one addition, because a carry runs along one bits
//! just as a walk runs along plots. It does so for four kinds of block, in four quarters of the map,
//! at once. Real gardens need about six sweeps, and the later ones skip most rows.

use std::mem;

use common::bits::ones;
use common::simd;
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x4};

/// A maze can need a sweep for every few plots. Past these bounds, a plain search costs less.
const MOST_PIECES_PASSED: usize = 1 << 23;
const MOST_FINDS: usize = 1 << 19;

const EVEN_COLUMNS: u64 = u64::MAX / 3;
const ROAD: Piece = [[u64::MAX; 4]; 4];

/// Where a walk along a row can end, for each number of steps left in its first column.
const COLUMNS_IN_REACH: [u64; 64] = {
    let mut columns = [0; 64];
    let mut spare = 0;
    while spare < 64 {
        columns[spare] = !EVEN_COLUMNS >> (63 - spare);
        spare += 1;
    }
    columns
};

/// The same cells of one kind of block, in each quarter of the map.
pub type Quarters<S> = u64x4<S>;

/// 64 cells of a row, for each of [`BlockKind::ALL`].
pub type Piece = [[u64; 4]; 4];

#[derive(Clone, Copy)]
pub struct BlockKind {
    pub is_far_across: bool,
    pub is_far_down: bool,
}

impl BlockKind {
    pub const ALL: [Self; 4] = [
        Self { is_far_across: false, is_far_down: false },
        Self { is_far_across: true, is_far_down: false },
        Self { is_far_across: false, is_far_down: true },
        Self { is_far_across: true, is_far_down: true },
    ];

    fn index(self) -> usize {
        usize::from(self.is_far_across) + 2 * usize::from(self.is_far_down)
    }
}

/// The plots of one piece that one sweep was the first to reach.
#[derive(Clone, Debug)]
struct Find {
    plots: Piece,
    /// The distance of a plot in its first column. Each column adds one.
    distance: u64,
}

#[derive(Clone, Debug)]
pub struct Sweeps {
    finds: Vec<Find>,
    /// The plots of the near blocks at an even distance, and at an odd one.
    reachable: [u64; 2],
    /// The cells on a side of a block.
    block: u64,
    /// An even distance that no plot is beyond.
    pub depth: u64,
}

impl Sweeps {
    /// `plots` goes down the first 64 columns, then down the next 64, and so on.
    #[inline(always)]
    pub fn run<S: Simd>(simd: S, plots: &[Piece], block: usize) -> Option<Self> {
        let mut search = Sweeper::new(plots, block);
        for sweep in 0..MOST_PIECES_PASSED / plots.len() {
            let found_before = search.finds.len();
            if block <= 64 {
                search.sweep::<_, false>(simd, sweep, 0);
            } else {
                for strip in 0..block.div_ceil(64) {
                    search.sweep::<_, true>(simd, sweep, strip);
                }
            }
            if search.finds.len() > MOST_FINDS {
                break;
            } else if sweep > 0 && search.finds.len() == found_before {
                let reachable = search.by_parity(simd);
                let depth = 2 * (block + sweep) as u64;
                return Some(Self { finds: search.finds, reachable, block: block as u64, depth });
            }
        }
        None
    }

    /// Where a walk with `spare` steps left at the corner can end, in a block of each quarter.
    #[inline]
    pub fn ends(&self, kind: BlockKind, spare: u64) -> u64 {
        if spare >= self.depth {
            // A mirror puts column x at `block - 1 - x`, and so may swap odd and even.
            let mirrors = u64::from(kind.is_far_across) + u64::from(kind.is_far_down);
            return self.reachable[((spare + mirrors * (self.block - 1)) % 2) as usize];
        }
        dispatch!(simd::level(), simd => {
            // Local copies stay in registers.
            let (kind, spare) = (kind.index(), spare);
            let mut ends = Quarters::splat(simd, 0);
            for Find { plots, distance } in &self.finds {
                if let Some(spare) = spare.checked_sub(*distance) {
                    let columns = COLUMNS_IN_REACH[spare.min(62 + spare % 2) as usize];
                    ends += (Quarters::simd_from(simd, plots[kind]) & columns).count_ones();
                }
            }
            ends.reduce_sum()
        })
    }

    /// [`Self::ends`] for any `spare` up to one past the depth, after one pass over the plots.
    pub fn tabulated_ends(&self) -> impl Fn(BlockKind, u64) -> u64 {
        let mut table = [(); 4].map(|()| vec![0; self.depth as usize + 2]);
        for (kind, ends) in table.iter_mut().enumerate() {
            for Find { plots, distance } in &self.finds {
                for place in ones(&plots[kind]) {
                    ends[*distance as usize + place % 64] += 1;
                }
            }
            (2..ends.len()).for_each(|spare| ends[spare] += ends[spare - 2]);
        }
        move |kind, spare| table[kind.index()][spare as usize]
    }
}

/// A block in strips of 64 columns. Each strip has a road above its rows, and one below.
struct Sweeper<'a> {
    plots: &'a [Piece],
    block: usize,
    reached: Vec<Piece>,
    /// A piece can gain plots only after it or one beside it has, or when sweep 1 opens the far roads.
    /// There is a spare strip of these flags on each side.
    is_due: Vec<bool>,
    finds: Vec<Find>,
}

impl<'a> Sweeper<'a> {
    fn new(plots: &'a [Piece], block: usize) -> Self {
        let (strips, pitch) = (block.div_ceil(64), block + 2);
        let mut reached = vec![Piece::default(); strips * pitch];
        reached.iter_mut().step_by(pitch).for_each(|top| *top = ROAD);
        let is_due = vec![true; (strips + 2) * pitch];
        Self { plots, block, reached, is_due, finds: Vec::with_capacity(5 * plots.len()) }
    }

    #[inline(always)]
    fn sweep<S: Simd, const WIDE: bool>(&mut self, simd: S, sweep: usize, strip: usize) {
        let vector = |lanes| Quarters::simd_from(simd, lanes);
        let (block, pitch) = (self.block, self.block + 2);
        let (left, rest) = self.reached.split_at_mut(strip * pitch);
        let (rows, right) = rest.split_at_mut(pitch);
        let left = &left[left.len().saturating_sub(pitch)..];
        let is_due = &mut self.is_due[strip * pitch..][..3 * pitch];
        let has_right_road = sweep > 0 && right.is_empty();
        let side_roads = u64::from(strip == 0) | u64::from(has_right_road) << ((block - 1) % 64);
        for (y, plots) in self.plots[strip * block..][..block].iter().enumerate() {
            if !mem::take(&mut is_due[pitch + y + 1]) && sweep > 1 {
                continue;
            }
            let [above, here, below] = &mut rows[y..y + 3] else { unreachable!() };
            let (mut new, mut any_new) = (Piece::default(), Quarters::splat(simd, 0));
            for kind in 0..4 {
                let before = vector(here[kind]);
                let mut entries = vector(below[kind]) | before >> 1 | side_roads;
                if WIDE && let Some(left) = left.get(y + 1) {
                    entries |= vector(left[kind]) >> 63;
                }
                if WIDE && let Some(right) = right.get(y + 1) {
                    entries |= vector(right[kind]) << 63;
                }
                let now = fill_rightwards(vector(plots[kind]), entries | vector(above[kind]));
                (here[kind], new[kind]) = (*now, *(now ^ before));
                any_new |= now ^ before;
            }
            if any_new.simd_ne(0).any_true() {
                self.finds.push(Find { plots: new, distance: (64 * strip + y + 2 * sweep) as u64 });
                is_due[pitch + y..][..3].fill(true);
                if WIDE {
                    (is_due[y + 1], is_due[2 * pitch + y + 1]) = (true, true);
                }
            }
        }
        rows[block + 1] = ROAD;
    }

    #[inline(always)]
    fn by_parity<S: Simd>(&self, simd: S) -> [u64; 2] {
        let [mut even, mut all] = [Quarters::splat(simd, 0); 2];
        for strip in self.reached.chunks_exact(self.block + 2) {
            for (y, [near, ..]) in strip[1..=self.block].iter().enumerate() {
                let near = Quarters::simd_from(simd, *near);
                even += (near & EVEN_COLUMNS << (y % 2)).count_ones();
                all += near.count_ones();
            }
        }
        [even.reduce_sum(), (all - even).reduce_sum()]
    }
}

/// The plots that can be reached from `entries` by going right.
#[inline(always)]
fn fill_rightwards<S: Simd>(plots: Quarters<S>, entries: Quarters<S>) -> Quarters<S> {
    let entries = entries & plots;
    entries | plots & !(plots + entries)
}
