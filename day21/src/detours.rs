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

use common::{Point, Size, simd};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x4};

use crate::{Garden, Map};

/// The most cells on a side of a block: one word.
const MAX_BLOCK: usize = 64;

/// One row of the same block in each quarter of the map.
type Row<S> = u64x4<S>;

/// `None` if the garden has another shape, or if the walk could leave a bounded map.
pub fn count(garden: &Garden, map: Map, steps: u64) -> Option<u128> {
    let Size { width: side, height } = garden.rocks.size();
    let middle = side / 2;
    let has_shape = side == height
        && side % 2 == 1
        && (2..=MAX_BLOCK + 1).contains(&middle)
        && garden.start == Point { x: middle, y: middle }
        && (map == Map::Endless || steps <= middle as u64);
    (has_shape && has_roads(garden, [0, middle, side - 1]))
        .then(|| dispatch!(simd::level(), simd => count_blocks(simd, garden, steps)))
}

fn has_roads(garden: &Garden, roads: [usize; 3]) -> bool {
    let rocks = &garden.rocks;
    let is_clear_row = |y| rocks.row(y).iter().all(|&word| word == 0);
    let is_clear_column = |x| (0..rocks.size().height).all(|y| !rocks.contains(Point { x, y }));
    roads.into_iter().all(|road| is_clear_row(road) && is_clear_column(road))
}

#[inline(always)]
fn count_blocks<S: Simd>(simd: S, garden: &Garden, steps: u64) -> u128 {
    let middle = garden.start.x;
    let (block, side) = (middle - 1, 2 * middle as u64 + 1);
    let mirror = (MAX_BLOCK - block) as u32;

    // The four blocks that touch S, each turned so that S is at its top left.
    let mut plots = [Row::splat(simd, 0); MAX_BLOCK];
    let plots = &mut plots[..block];
    for (y, row) in plots.iter_mut().enumerate() {
        let window = |x, y| !garden.rocks.window(Point { x, y }) & u64::MAX >> mirror;
        let (south, north) = (middle + 1 + y, middle - 1 - y);
        let east =
            Row::simd_from(simd, [window(middle + 1, south), window(middle + 1, north), 0, 0]);
        let west = Row::simd_from(simd, [0, 0, window(1, south), window(1, north)]);
        *row = east | west.reverse_bits() >> mirror;
    }

    // Past the two border roads lie the same four blocks, met from the other side. The order of the
    // lanes does not matter to a total, so mirroring them all gives the next kind of block.
    let (near, far) = (1, block as u64 + 3);
    let mut sweeps = Sweeps { rows: Vec::with_capacity(10 * block), block };
    let mut missing = 0;
    for corner in [near + near, near + far, far + far, far + near] {
        if let Some(spare) = steps.checked_sub(corner) {
            sweeps.run(simd, plots);
            missing += sweeps.missing_from_all(simd, spare, side);
        } else if corner == near + far {
            break;
        }
        if corner == near + far {
            for row in &mut *plots {
                *row = row.reverse_bits() >> mirror;
            }
        } else {
            plots.reverse();
        }
    }
    u128::from(steps + 1).pow(2) - missing
}

/// For each number of detours, the plots of a block that need no more than that.
struct Sweeps<S: Simd> {
    /// Sweep after sweep, each with `block` rows.
    rows: Vec<Row<S>>,
    block: usize,
}

impl<S: Simd> Sweeps<S> {
    #[inline(always)]
    fn run(&mut self, simd: S, plots: &[Row<S>]) {
        let (nothing, road) = (Row::splat(simd, 0), Row::splat(simd, u64::MAX));
        let (left_road, right_road) = (1, 1 << (self.block - 1));
        self.rows.clear();
        let mut above = road;
        for &plots in plots {
            above = fill_rightwards(plots, above | left_road);
            self.rows.push(above);
        }
        loop {
            let done = self.rows.len();
            self.rows.resize(done + self.block, nothing);
            let (before, now) = self.rows[done - self.block..].split_at_mut(self.block);
            let (mut above, mut news) = (road, nothing);
            for (y, (now, &plots)) in now.iter_mut().zip(plots).enumerate() {
                let below = before.get(y + 1).copied().unwrap_or(road);
                let by_detour = below | before[y] >> 1 | (left_road | right_road);
                above = fill_rightwards(plots, by_detour | above);
                news |= above ^ before[y];
                *now = above;
            }
            if news.simd_eq(0).all_true() {
                return self.rows.truncate(done);
            }
        }
    }

    fn most_detours(&self) -> u64 {
        (self.rows.len() / self.block - 1) as u64
    }

    /// What all blocks of this kind are missing, if `spare` steps are left at the corner of the
    /// nearest. There are `k + 1` of them `k` tiles farther on.
    #[inline(always)]
    fn missing_from_all(&self, simd: S, spare: u64, side: u64) -> u128 {
        let depth = 2 * (self.block as u64 - 1 + self.most_detours());
        let covered = spare.checked_sub(depth).map_or(0, |beyond| beyond / side + 1);
        let mut missing = 0;
        // The side is odd, so covered blocks alternate. Their numbers are 1 + 3 + ... and 2 + 4 + ...
        let [even, odd] = [covered.div_ceil(2), covered / 2].map(u128::from);
        for (k, blocks) in [(0, even * even), (1, odd * (odd + 1))] {
            if blocks > 0 {
                missing += blocks * self.missing(simd, depth + (spare + k) % 2);
            }
        }
        for k in covered..=spare / side {
            missing += u128::from(k + 1) * self.missing(simd, spare - k * side);
        }
        missing
    }

    /// The cells of one block where a walk with `spare` steps left at its corner could end if there
    /// were no rocks, but cannot. A cell with `x + y = spare - 2 * j` can afford `j` detours.
    #[inline(always)]
    fn missing(&self, simd: S, spare: u64) -> u128 {
        const EVEN_COLUMNS: u64 = u64::MAX / 3;
        let last_cell = self.block as i64 - 1;
        let (earlier, last) = self.rows.split_at(self.rows.len() - self.block);
        let mut missing = Row::splat(simd, 0);
        let mut diagonal = spare as i64;
        for sweep in earlier.chunks_exact(self.block) {
            // A diagonal has at most one cell in each column, so it fits one row.
            let mut late = Row::splat(simd, 0);
            for y in (diagonal - last_cell).max(0)..(diagonal + 1).min(last_cell + 1) {
                late |= !sweep[y as usize] & 1 << (diagonal - y);
            }
            missing += late.count_ones();
            diagonal -= 2;
        }
        // Every nearer diagonal can afford as many detours as there are.
        for (y, &reached) in (0..=diagonal).zip(last) {
            let in_range = u64::MAX >> (63 - (diagonal - y).min(last_cell));
            missing += (!reached & (in_range & EVEN_COLUMNS << ((diagonal - y) & 1))).count_ones();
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
