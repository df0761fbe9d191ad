//! Two walkers leave `S` in opposite directions, and measure the loop by the time they meet.
//!
//! A walk is slow if each step has to ask which pipe this is and which way it turns. So each pipe is
//! first boiled down to its *bend*: the sum of the steps out through its two ends. A walker comes in
//! against one of those steps, so adding the bend to its last step leaves the other:
//!
//! ```text
//!   → → 7       the ends of 7 are west and south, so its bend is  ← + ↓
//!       ↓       last step + bend  =  → + ← + ↓  =  ↓
//! ```
//!
//! A step is then a load and two additions, with no branch to mispredict. Each load waits for the
//! one before, which leaves the processor time to move the second walker for nothing.
//!
//! The area is the shoelace formula on indexes. Each step adds the indexes of its two tiles, or
//! subtracts them if it goes north or west. With `index = y * pitch + x`, a step along a row gives
//! `2 * pitch * y * dx`, a step along a column gives `2 * x * dy`, and the other terms cancel round
//! a loop. The sums of `y * dx` and `x * dy` are the area with opposite signs, so the total is
//! `2 * (pitch - 1) * area`, up to its sign.

use common::Direction::{East, North, South, West};
use common::Point;
use common::simd::{self, look_up};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, u8x64};

use crate::Loop;
use crate::tiles::{PIPES, Pipe, Tiles, side};

/// The bend of a tile that cannot be walked through: ground, `S`, or a pipe with a loose end.
const DEAD_END: i16 = i16::MIN;

/// Every loop through `start`, found by trying each pipe that `S` could be.
pub fn loops(tiles: &Tiles, start: Point) -> Vec<Loop> {
    let bends = dispatch!(simd::level(), simd => bends(simd, tiles));
    let fits = |pipe: &Pipe| pipe.ends.iter().all(|&end| tiles.joined(start, end).is_some());
    PIPES.into_iter().filter(fits).filter_map(|pipe| walk(tiles, &bends, start, pipe)).collect()
}

fn walk(tiles: &Tiles, bends: &[i16], start: Point, shape: Pipe) -> Option<Loop> {
    let [mut one, mut other] = shape.ends.map(|end| {
        let mut walker =
            Walker { at: tiles.index(start) as isize, step: tiles.offset(end), sum: 0 };
        walker.advance();
        walker
    });
    let mut length = 2;
    // A loop on a grid has an even length, so the walkers cannot pass without sharing a tile.
    while one.at != other.at {
        one.turn(bends)?;
        other.turn(bends)?;
        one.advance();
        other.advance();
        length += 2;
    }
    let area = one.sum.abs_diff(other.sum) / (2 * (tiles.pitch as u64 - 1));
    Some(Loop { start_shape: char::from(shape.symbol), length, area })
}

struct Walker {
    at: isize,
    step: isize,
    /// The shoelace sum so far.
    sum: i64,
}

impl Walker {
    fn turn(&mut self, bends: &[i16]) -> Option<()> {
        let bend = *bends.get(self.at as usize)?;
        self.step += isize::from(bend);
        (bend != DEAD_END).then_some(())
    }

    fn advance(&mut self) {
        let both = (2 * self.at + self.step) as i64;
        self.sum += std::hint::select_unpredictable(self.step < 0, -both, both);
        self.at += self.step;
    }
}

/// The bend of every tile, at the same index as its openings.
#[inline(always)]
fn bends<S: Simd>(simd: S, tiles: &Tiles) -> Vec<i16> {
    let mut by_openings = [DEAD_END; 16];
    for pipe in PIPES {
        let bend = tiles.offset(pipe.ends[0]) + tiles.offset(pipe.ends[1]);
        by_openings[usize::from(pipe.openings())] = bend as i16;
    }
    // A look-up gives bytes, so a bend is looked up in two halves.
    let [first_bytes, second_bytes] =
        [0, 1].map(|half| by_openings.map(|bend| bend.to_ne_bytes()[half]));

    let Tiles { openings, pitch, .. } = tiles;
    let mut bends = Vec::with_capacity(openings.len());
    bends.resize(*pitch, DEAD_END);
    for at in (*pitch..openings.len() - pitch).step_by(64) {
        let here = u8x64::from_slice(simd, &openings[at..][..64]);
        let mut unanswered = u8x64::splat(simd, 0);
        for direction in [North, East, South, West] {
            let next = &openings[at.wrapping_add_signed(tiles.offset(direction))..][..64];
            let is_shut = (u8x64::from_slice(simd, next) & side(direction.opposite())).simd_eq(0);
            unanswered |= is_shut.to_vector().cast_unsigned() & side(direction);
        }
        let sound = here & (here & unanswered).simd_eq(0).to_vector().cast_unsigned();
        let (low, high) =
            look_up(simd, first_bytes, sound).interleave(look_up(simd, second_bytes, sound));
        bends.extend_from_slice(low.bitcast::<i16x32<S>>().as_slice());
        bends.extend_from_slice(high.bitcast::<i16x32<S>>().as_slice());
    }
    bends
}
