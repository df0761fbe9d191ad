//! Where a plot lies among all the strips, as seen from one of them.
//!
//! A plot is within each road's strip, clockwise of it, or anticlockwise. A vector compares it with a
//! group of roads at once, and gives a bit for each.

use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use super::lanes::{GROUP, Lanes, SPARE_LANES};
use super::torus::{Plot, Shift};

/// How many tiles are remembered. The copies of one cell lie in the same few as those of the next.
const SLOTS: usize = 4096;

pub struct Sides<'a> {
    lanes: &'a Lanes,
    groups: Vec<Group>,
    tiles: Vec<Option<Shift>>,
    /// For each remembered tile, the lane at home that is lane 0 there, of each road.
    zeros: Vec<[i16; GROUP]>,
}

/// The bits of all the roads in a group, of those before this strip's, and of those after it.
struct Group {
    all: u64,
    earlier: u64,
    later: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// 1 or -1 if the plot is ahead of or behind every other strip, and 0 if it is still among them.
    pub arm: i8,
    pub is_in_a_strip: bool,
    pub is_in_earlier_strip: bool,
    /// A cone holds a plot wherever that is on opposite sides of neighbouring strips.
    pub cones: i32,
}

impl<'a> Sides<'a> {
    pub fn new(lanes: &'a Lanes, number: usize) -> Self {
        let group = |first: usize| {
            let below = |road: usize| (1 << road.saturating_sub(first).min(GROUP)) - 1;
            let all = below(lanes.road_count());
            Group { all, earlier: below(number), later: all & !below(number + 1) }
        };
        let groups: Vec<Group> = (0..lanes.road_count()).step_by(GROUP).map(group).collect();
        Self {
            lanes,
            tiles: vec![None; SLOTS],
            zeros: vec![[0; GROUP]; SLOTS * groups.len()],
            groups,
        }
    }

    #[inline(always)]
    pub fn of<S: Simd>(&mut self, simd: S, Plot { cell, tile }: Plot) -> Standing {
        let slot = (tile.x * 1237 + tile.y) as usize % SLOTS;
        let zeros = &mut self.zeros[slot * self.groups.len()..][..self.groups.len()];
        if self.tiles[slot] != Some(tile) {
            self.tiles[slot] = Some(tile);
            // A step changes a lane by at most 1, so lanes at home are within 8,192 of 0. Clamping
            // therefore moves no plot into a strip, and the differences fit.
            for (zero, shift) in zeros.as_flattened_mut().iter_mut().zip(&self.lanes.shifts) {
                *zero = tile.cross(*shift).clamp(-20_000, 20_000) as i16;
            }
        }
        let (mut standing, mut is_ahead, mut is_behind) = (Standing::default(), true, true);
        let (mut first, mut last) = (None, [0, 0]);
        for ((home, zero), &Group { all, earlier, later }) in
            self.lanes.at_home(cell).iter().zip(&*zeros).zip(&self.groups)
        {
            let lanes = i16x32::load_array_ref(simd, home) - i16x32::load_array_ref(simd, zero);
            let clockwise = lanes.simd_gt(SPARE_LANES as i16).to_bitmask() & all;
            let anticlockwise = lanes.simd_lt(-SPARE_LANES as i16).to_bitmask() & all;
            let within = all & !(clockwise | anticlockwise);
            is_ahead &= clockwise & earlier | anticlockwise & later == earlier | later;
            is_behind &= anticlockwise & earlier | clockwise & later == earlier | later;
            standing.is_in_a_strip |= within != 0;
            standing.is_in_earlier_strip |= within & earlier != 0;
            let turns = clockwise & (anticlockwise << 1 | last[1])
                | anticlockwise & (clockwise << 1 | last[0]);
            standing.cones += turns.count_ones() as i32;
            first = first.or(Some([clockwise & 1, anticlockwise & 1]));
            last = [clockwise >> all.ilog2(), anticlockwise >> all.ilog2()];
        }
        // After the last road comes the first again, the other way round.
        let first = first.unwrap_or_default();
        standing.cones += (first[0] & last[0] | first[1] & last[1]) as i32;
        Standing { arm: i8::from(is_ahead) - i8::from(is_behind), ..standing }
    }
}
