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

use common::Direction::{self, East, North, South, West};
use common::Point;
use common::simd::{self, look_up};
use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, u8x64, u16x32};

use crate::Loop;
use crate::tiles::{PIPES, Pipe, Tiles, side};

/// The bend of a tile that cannot be walked through: ground, `S`, or a pipe with a loose end.
/// Its two bytes are alike, which makes it quick to fill a table with.
const DEAD_END: i16 = 0x7f7f;

/// Every loop through `start`, found by trying each pipe that `S` could be.
pub fn loops(tiles: &Tiles, start: Point) -> Vec<Loop> {
    let mut bends = dispatch!(simd::level(), simd => bends(simd, tiles));
    bends[tiles.index(start)] = DEAD_END;
    let fits = |pipe: &Pipe| pipe.ends.iter().all(|&end| tiles.joined(start, end).is_some());
    PIPES.into_iter().filter(fits).filter_map(|pipe| walk(tiles, &bends, start, pipe)).collect()
}

#[inline(never)]
fn walk(tiles: &Tiles, bends: &[i16], start: Point, shape: Pipe) -> Option<Loop> {
    let [mut one, mut other] = shape.ends.map(|end| {
        let mut walker = Walker { at: tiles.index(start) as i64, step: 0, sum: 0 };
        walker.advance(tiles.offset(end) as i64);
        walker
    });
    let mut length = 2;
    // A loop on a grid has an even length, so the walkers cannot pass without sharing a tile.
    while one.at != other.at {
        for walker in [&mut one, &mut other] {
            let bend = i64::from(*bends.get(walker.at as usize)?);
            if bend == DEAD_END.into() {
                return None;
            }
            walker.advance(bend);
        }
        length += 2;
    }
    let area = one.sum.abs_diff(other.sum) / (2 * (tiles.pitch as u64 - 1));
    Some(Loop { start_shape: char::from(shape.symbol), length, area })
}

struct Walker {
    at: i64,
    step: i64,
    /// The shoelace sum so far.
    sum: i64,
}

impl Walker {
    fn advance(&mut self, bend: i64) {
        let next = self.at + self.step + bend;
        self.step = next - self.at;
        // XOR with the sign is a cheap way to negate, and one too low. The walkers go north or
        // west equally often on their way to the same tile, so that cancels between them.
        self.sum += (self.at + next) ^ (self.step >> 63);
        self.at = next;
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
    let count = (openings.len() - 2 * pitch) / 64;
    let shifted = |by| &openings[pitch.wrapping_add_signed(by)..].as_chunks::<64>().0[..count];
    let here = shifted(0);
    let [north, east, south, west] = Direction::ALL.map(|way| shifted(tiles.offset(way)));

    let mut bends = vec![DEAD_END; openings.len()];
    let out = &mut bends[*pitch..].as_chunks_mut::<64>().0[..count];
    for at in 0..count {
        let here = u8x64::load_array_ref(simd, &here[at]);
        let answered = opens_back(simd, &north[at], North)
            | opens_back(simd, &east[at], East)
            | opens_back(simd, &south[at], South)
            | opens_back(simd, &west[at], West);
        // A pipe with a loose end is left with one opening or none, which makes it a dead end.
        let sound = here & answered;
        let (low, high) =
            look_up(simd, first_bytes, sound).interleave(look_up(simd, second_bytes, sound));
        low.bitcast::<i16x32<S>>().store_slice(&mut out[at][..32]);
        high.bitcast::<i16x32<S>>().store_slice(&mut out[at][32..]);
    }
    bends
}

/// The bit for `way`, in each tile whose neighbour that way opens towards it.
#[inline(always)]
fn opens_back<S: Simd>(simd: S, neighbours: &[u8; 64], way: Direction) -> u8x64<S> {
    // Opposite sides are two bits apart. The mask also removes what crosses between bytes.
    let pairs: u16x32<S> = u8x64::load_array_ref(simd, neighbours).bitcast();
    let turned = if matches!(way, North | East) { pairs >> 2 } else { pairs << 2 };
    turned.bitcast::<u8x64<S>>() & side(way)
}
