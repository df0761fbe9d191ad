//! Gardens like the real ones: a square with roads along its border and through `S` in its middle.
//!
//! The roads cut the endless map into blocks of at most 64 by 64 cells, and every road cell is at
//! its Manhattan distance from `S`. With no rocks, N steps could end on `(N + 1)^2` plots. From that
//! we take away what each block is *missing*: its rocks, and the plots that a walk reaches too late.
//!
//! Turn a block so that `S` lies beyond its top left corner. A walk that goes only right and down
//! wastes nothing, and each step up or left is a *detour* that costs two steps more:
//!
//! ```text
//!   block        detours needed      Sweep 0 finds the plots that need none, and sweep j those
//!   . . # .      0 0 # 0             that need at most j. A sweep goes down the rows, and fills a
//!   . # . .      0 # 1 0             whole row rightwards with one addition, because a carry
//!   . . . .      0 0 0 0             runs along one bits just as a walk runs along plots.
//! ```
//!
//! Real gardens need about six sweeps. The four quarters of the map are the four lanes of a vector.
//! Far from the rim of the walk, every block of one kind misses the same plots, so those are counted
//! once and multiplied.

use common::bits::BitGrid;
use common::{Point, Size, simd};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x4};

use crate::Map;

/// The most cells on a side of a block: one word.
const MAX_BLOCK: usize = 64;

/// One row of the same block in each quarter of the map.
type Row<S> = u64x4<S>;

/// A row of the blocks that are near going east or west, and one of those that are far. Each row of
/// a sweep has to wait for the row above, so the second kind rides along for almost nothing.
type Rows = [[u64; 4]; 2];

/// The four kinds of block in a quarter of the map. Going out from `S` along either axis, a walk
/// meets a *near* block, then the two border roads, then a *far* block, and so on by turns.
#[derive(Clone, Debug)]
pub struct Detours {
    /// The blocks that are near and far going north or south.
    sweeps: [Sweeps; 2],
    /// From `S` to the border.
    middle: u64,
}

impl Detours {
    /// `None` if the garden has another shape.
    pub fn new(rocks: &BitGrid, start: Point) -> Option<Self> {
        let Size { width: side, height } = rocks.size();
        let middle = side / 2;
        let is_road = |at| rocks.is_row_empty(at) && rocks.is_column_empty(at);
        let has_shape = side == height
            && side % 2 == 1
            && (2..=MAX_BLOCK + 1).contains(&middle)
            && start == Point { x: middle, y: middle }
            && [0, middle, side - 1].into_iter().all(is_road);
        has_shape.then(|| {
            dispatch!(simd::level(), simd => {
                let mut plots = turned_plots(simd, rocks, middle);
                let near = Sweeps::run(simd, &plots);
                plots.reverse();
                Self { sweeps: [near, Sweeps::run(simd, &plots)], middle: middle as u64 }
            })
        })
    }

    /// False if the walk could leave a bounded map.
    pub fn covers(&self, map: Map, steps: u64) -> bool {
        map == Map::Endless || steps <= self.middle
    }

    /// A distance beyond every plot of the four nearest kinds of block.
    pub fn settled(&self) -> u64 {
        let sweeps =
            self.sweeps.iter().map(|sweeps| sweeps.rows.len() / sweeps.block).sum::<usize>();
        4 * self.middle + 4 + 2 * sweeps as u64
    }

    /// The ends of a walk on the endless map.
    pub fn count(&self, steps: u64) -> u128 {
        // How far the first cell of a near and of a far block is from the road through S.
        let offsets = [1, self.middle + 2];
        let mut plots = u128::from(steps + 1).pow(2);
        dispatch!(simd::level(), simd => {
            for (sweeps, down) in self.sweeps.iter().zip(offsets) {
                for (kind, across) in offsets.into_iter().enumerate() {
                    if let Some(spare) = steps.checked_sub(down + across) {
                        plots -= sweeps.missing_from_all(simd, kind, spare, 2 * self.middle + 1);
                    }
                }
            }
        });
        plots
    }
}

/// The four blocks that touch `S`, each turned so that `S` is at its top left. Beyond the border
/// the same four are met from their other side, and the order of the lanes does not matter to a
/// total. So far blocks are near ones mirrored.
#[inline(always)]
fn turned_plots<S: Simd>(simd: S, rocks: &BitGrid, middle: usize) -> Vec<Rows> {
    let block = middle - 1;
    let unused_bits = (MAX_BLOCK - block) as u32;
    let mut plots = Vec::with_capacity(block);
    for y in 0..block {
        let window = |x, y| rocks.window(Point { x, y });
        let (south, north, east) = (middle + 1 + y, middle - 1 - y, middle + 1);
        let rows = [window(east, south), window(east, north), window(1, south), window(1, north)];
        let rows = !Row::simd_from(simd, rows) & u64::MAX >> unused_bits;
        let (east, west) = rows.split();
        let (east_mirrored, west_mirrored) = (rows.reverse_bits() >> unused_bits).split();
        plots.push([*east.combine(west_mirrored), *east_mirrored.combine(west)]);
    }
    plots
}

/// For each number of detours, the plots that need no more than that.
#[derive(Clone, Debug)]
struct Sweeps {
    /// Sweep after sweep, each with `block` rows.
    rows: Vec<Rows>,
    block: usize,
}

impl Sweeps {
    #[inline(always)]
    fn run<S: Simd>(simd: S, plots: &[Rows]) -> Self {
        let block = plots.len();
        let (nothing, road) = (Row::splat(simd, 0), Row::splat(simd, u64::MAX));
        let mut rows = Vec::with_capacity(8 * block);
        let mut reached = [[*nothing; 2]; MAX_BLOCK + 1];
        // Coming in from the road on the right or the road below is a detour, so not in sweep 0.
        let mut side_roads = 1;
        loop {
            let (mut above, mut news) = ([road; 2], nothing);
            for (y, plots) in (0..MAX_BLOCK).zip(plots) {
                for kind in 0..2 {
                    let before = Row::simd_from(simd, reached[y][kind]);
                    let below = Row::simd_from(simd, reached[y + 1][kind]);
                    let entries = below | before >> 1 | side_roads | above[kind];
                    above[kind] = fill_rightwards(Row::simd_from(simd, plots[kind]), entries);
                    news |= above[kind] ^ before;
                }
                reached[y] = [*above[0], *above[1]];
            }
            if !rows.is_empty() && news.simd_eq(0).all_true() {
                return Self { rows, block };
            }
            rows.extend_from_slice(&reached[..block]);
            side_roads |= 1 << (block - 1);
            reached[block] = [*road; 2];
        }
    }

    /// What all blocks of one kind are missing, if `spare` steps are left at the corner of the
    /// nearest. There are `k + 1` of them `k` tiles farther on.
    #[inline(always)]
    fn missing_from_all<S: Simd>(&self, simd: S, kind: usize, spare: u64, side: u64) -> u128 {
        let most_detours = self.rows.len() / self.block - 1;
        let depth = 2 * (self.block - 1 + most_detours) as u64;
        let covered = spare.checked_sub(depth).map_or(0, |beyond| beyond / side + 1);
        let mut missing = 0;
        // The side is odd, so covered blocks take turns: 1 + 3 + ... of one parity, 2 + 4 + ... of
        // the other.
        let [even, odd] = [covered.div_ceil(2), covered / 2].map(u128::from);
        for (k, blocks) in [(0, even * even), (1, odd * (odd + 1))] {
            if blocks > 0 {
                missing += blocks * self.missing(simd, kind, depth + (spare + k) % 2);
            }
        }
        for k in covered..=spare / side {
            missing += u128::from(k + 1) * self.missing(simd, kind, spare - k * side);
        }
        missing
    }

    /// The cells of one block where a walk with `spare` steps left at its corner could end if there
    /// were no rocks, but cannot. A cell with `x + y = spare - 2 * j` can afford `j` detours.
    #[inline(always)]
    fn missing<S: Simd>(&self, simd: S, kind: usize, spare: u64) -> u128 {
        const EVEN_COLUMNS: u64 = u64::MAX / 3;
        let edge = self.block as i64 - 1;
        let (earlier, last) = self.rows.split_at(self.rows.len() - self.block);
        let mut missing = Row::splat(simd, 0);
        let mut diagonal = spare as i64;
        for sweep in earlier.chunks_exact(self.block) {
            if (0..=2 * edge).contains(&diagonal) {
                // A diagonal has at most one cell in each column, so it fits one row.
                let (top, bottom) = ((diagonal - edge).max(0), diagonal.min(edge));
                let mut column = Row::splat(simd, 1 << (diagonal - top));
                let mut late = Row::splat(simd, 0);
                for reached in &sweep[top as usize..=bottom as usize] {
                    late |= !Row::simd_from(simd, reached[kind]) & column;
                    column >>= 1;
                }
                missing += late.count_ones();
            }
            diagonal -= 2;
        }
        // Every nearer diagonal can afford as many detours as there are.
        let mut parity = Row::splat(simd, EVEN_COLUMNS << (diagonal & 1));
        let mut in_range = Row::splat(simd, u64::MAX >> (63 - diagonal.clamp(0, edge)));
        for (y, reached) in (0..).zip(last).take_while(|&(y, _)| y <= diagonal) {
            missing += (!Row::simd_from(simd, reached[kind]) & parity & in_range).count_ones();
            parity = !parity;
            if diagonal - y <= edge {
                in_range >>= 1;
            }
        }
        missing.reduce_sum().into()
    }
}

/// The plots that can be reached from `entries` by going right.
#[inline(always)]
fn fill_rightwards<S: Simd>(plots: Row<S>, entries: Row<S>) -> Row<S> {
    let entries = entries & plots;
    entries | plots & !(plots + entries)
}
