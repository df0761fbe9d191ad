//! Gardens like the real ones: a square with roads along its border and through `S` in its middle.
//!
//! The roads cut the endless map into square blocks, and every road cell is at its Manhattan distance
//! from `S`. With no rocks, N steps could end on `(N + 1)^2` plots. From that we take away what each
//! block is *missing*: its rocks, and the plots that a walk reaches too late (`sweeps.rs`).
//!
//! Going out from `S` along either axis, a walk meets a *near* block, then the two border roads, then
//! a *far* block, and so on by turns. So a quarter of the map has four kinds of block:
//!
//! ```text
//!   S-----++-----+      Each is turned so that S lies beyond its top left corner. Beyond the
//!   | n n || f n |      border, the four blocks that touch S are met again from their other
//!   +=====++=====+      side. So over the four quarters together, the far blocks are the near
//!   | n f || f f |      ones mirrored.
//!   +-----++-----+
//! ```
//!
//! Far from the edge of the walk, every block of one kind misses the same plots, so those are counted
//! once and multiplied.

use common::bits::BitGrid;
use common::{Point, Size, simd};
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use crate::Map;
use crate::methods::sweeps::{BlockKind, Piece, Quarters, Sweeps};

/// For this many, a table of the ends in a block pays for itself.
const MANY_WALKS: usize = 50;

#[derive(Clone, Debug)]
pub struct Detours {
    sweeps: Sweeps,
    /// From `S` to the border.
    middle: u64,
}

impl Detours {
    /// `None` if the garden has another shape, or is a large maze.
    pub fn new(rocks: &BitGrid, start: Point) -> Option<Self> {
        let Size { width: side, height } = rocks.size();
        let middle = side / 2;
        let is_road = |at| rocks.is_row_empty(at) && rocks.is_column_empty(at);
        let is_odd_square = side == height && side % 2 == 1 && side >= 5;
        let is_centred = start == Point { x: middle, y: middle };
        if !(is_odd_square && is_centred && [0, middle, side - 1].into_iter().all(is_road)) {
            return None;
        }
        let sweeps = dispatch!(simd::level(), simd => {
            Sweeps::run(simd, &turned_plots(simd, rocks, middle), middle - 1)
        })?;
        Some(Self { sweeps, middle: middle as u64 })
    }

    /// False if the walk could leave a bounded map.
    pub fn covers(&self, map: Map, steps: u64) -> bool {
        map == Map::Endless || steps <= self.middle
    }

    /// A distance beyond every plot of the four nearest kinds of block.
    pub fn settled(&self) -> u64 {
        2 * (self.middle + 2) + self.sweeps.depth + 2
    }

    /// The ends of a walk on the endless map.
    pub fn count(&self, steps: u64) -> u128 {
        self.count_by(steps, &|kind, spare| self.sweeps.ends(kind, spare))
    }

    pub fn counts(&self, walks: &[u64]) -> Vec<u128> {
        if walks.len() < MANY_WALKS {
            return walks.iter().map(|&steps| self.count(steps)).collect();
        }
        let ends = self.sweeps.tabulated_ends();
        walks.iter().map(|&steps| self.count_by(steps, &ends)).collect()
    }

    fn count_by(&self, steps: u64, ends: &impl Fn(BlockKind, u64) -> u64) -> u128 {
        // How far the first cell of a near or of a far block is from the road through S.
        let offset = |is_far| if is_far { self.middle + 2 } else { 1 };
        let mut plots = u128::from(steps + 1).pow(2);
        for kind in BlockKind::ALL {
            let corner = offset(kind.is_far_across) + offset(kind.is_far_down);
            if let Some(spare) = steps.checked_sub(corner) {
                let missing =
                    |spare| u128::from(4 * self.ends_with_no_rocks(spare) - ends(kind, spare));
                plots -= self.missing_from_all(spare, missing);
            }
        }
        plots
    }

    /// What all blocks of one kind are missing, if `spare` steps are left at the corner of the
    /// nearest. There are `k + 1` of them `k` tiles farther on.
    fn missing_from_all(&self, spare: u64, missing: impl Fn(u64) -> u128) -> u128 {
        let side = 2 * self.middle + 1;
        let depth = self.sweeps.depth;
        let covered = spare.checked_sub(depth).map_or(0, |beyond| beyond / side + 1);
        // The side is odd, so covered blocks take turns: 1 + 3 + ... of one parity, 2 + 4 + ... of
        // the other.
        let [even, odd] = [covered.div_ceil(2), covered / 2].map(u128::from);
        let mut total = even * even * missing(depth + spare % 2)
            + odd * (odd + 1) * missing(depth + (spare + 1) % 2);
        for k in covered..=spare / side {
            total += u128::from(k + 1) * missing(spare - k * side);
        }
        total
    }

    /// In one block. With no far sides to it, that would be 1 + 3 + ... or 2 + 4 + ... cells. Take away
    /// those beyond either side, and put back those beyond both.
    fn ends_with_no_rocks(&self, spare: u64) -> u64 {
        let beyond = |sides| (spare + 2).saturating_sub(sides * (self.middle - 1)).pow(2) / 4;
        beyond(0) + beyond(2) - 2 * beyond(1)
    }
}

/// The plots of every kind of block, in the order that [`Sweeps::run`] takes them.
#[inline(always)]
fn turned_plots<S: Simd>(simd: S, rocks: &BitGrid, middle: usize) -> Vec<Piece> {
    let block = middle - 1;
    let mut plots = vec![Piece::default(); block.div_ceil(64) * block];
    for (strip, left) in plots.chunks_exact_mut(block).zip((0..).step_by(64)) {
        let width = (block - left).min(64);
        let unused_bits = 64 - width as u32;
        let mirrored_left = block - left - width;
        for y in 0..block {
            let rows = plot_rows(simd, rocks, middle, Point { x: left, y });
            let mirrored = if mirrored_left == left {
                rows
            } else {
                plot_rows(simd, rocks, middle, Point { x: mirrored_left, y })
            };
            let (east, west) = (rows & u64::MAX >> unused_bits).split();
            let (east_mirrored, west_mirrored) = (mirrored.reverse_bits() >> unused_bits).split();
            let across = [*east.combine(west_mirrored), *east_mirrored.combine(west)];
            strip[y][..2].copy_from_slice(&across);
            strip[block - 1 - y][2..].copy_from_slice(&across);
        }
    }
    plots
}

/// Of each block that touches `S`, 64 cells eastwards. Its rows are counted away from `S`.
#[inline(always)]
fn plot_rows<S: Simd>(
    simd: S,
    rocks: &BitGrid,
    middle: usize,
    Point { x, y }: Point,
) -> Quarters<S> {
    let window = |x, y| rocks.window(Point { x, y });
    let (south, north, east, west) = (middle + 1 + y, middle - 1 - y, middle + 1 + x, 1 + x);
    let rows = [window(east, south), window(east, north), window(west, south), window(west, north)];
    !Quarters::simd_from(simd, rows)
}
