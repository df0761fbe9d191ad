//! Boils each black tile down to one number that steers a walker through it.
//!
//! A *leap* is two steps, from a black tile through a white one to the next black one. Each end of a
//! black pipe starts a leap, and the pipe's *bend* is the sum of the two. A walker comes in against
//! one of them, so adding the bend to its last leap leaves the other:
//!
//! ```text
//!   a - 7        7 leaps to a by (-2, 0) and to b by (1, 1), so its bend is (-1, 1).
//!       L b      From a:  (2, 0) + (-1, 1) = (1, 1), which leads on to b.
//!                From b:  (-1, -1) + (-1, 1) = (-2, 0), which leads on to a.
//! ```
//!
//! A tile is a dead end if any join along its two leaps is open on one side only. That is worked
//! out here too, 64 tiles at a time, so that the walk has nothing else to check.

use std::array;

use common::Direction;
use common::simd::look_up;
use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x32};

use crate::methods::tiles::{Pipe, Tiles, side};

/// The code of a leap that cannot be made.
///
/// A leap of `across` columns and `down` rows moves `across + down * pitch` tiles, and half as many
/// places among the black ones: `diagonal + down * (pitch / 2)`, with `diagonal = (across + down) / 2`.
/// To add leaps as bytes, each is coded as `(diagonal + 1) + 8 * (down + 2)`. The low part is 0 to 2,
/// so two codes add with no carry into the high part, and come to at most 68, well below this code.
///
/// A pitch is at most 4,097. So a bend is within 4 * 2,048 + 2 of zero, a dead end is at most
/// 12 * 2,048, and both fit an `i16`. With `half = pitch / 2`, which is at least 1, the dead end
/// `12 * half - 2` is above the greatest bend, `4 * half + 2`.
const NO_LEAP: u8 = 128;

pub struct Bends {
    /// For each black tile, in places among the black tiles.
    pub of_tile: Vec<i16>,
    /// The bend of a tile that cannot be walked through.
    pub dead_end: i16,
}

impl Bends {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, tiles: &Tiles) -> Self {
        let white = joined_white(simd, tiles);
        let neighbours = Direction::ALL.map(|way| tiles.shifted(&white, tiles.offset(way) - 1));
        let leap_codes = Direction::ALL.map(leap_codes);
        let half_pitch = (tiles.pitch / 2) as u16;
        let bias = 2 + 4 * half_pitch;

        let mut of_tile = vec![0; tiles.black.len()];
        let bends = of_tile[tiles.body.clone()].as_chunks_mut::<64>().0;
        for (at, (bends, black)) in bends.iter_mut().zip(tiles.shifted(&tiles.black, 0)).enumerate()
        {
            let black = u8x64::load_array_ref(simd, black);
            let mut sum = u8x64::splat(simd, 0);
            for way in Direction::ALL {
                let white = u8x64::load_array_ref(simd, &neighbours[way as usize][at]);
                let is_open = (black & side(way)).simd_eq(side(way)).to_vector().cast_unsigned();
                sum = sum.saturating_add(look_up(simd, leap_codes[way as usize], white) & is_open);
            }
            let (first, second) = sum.min(NO_LEAP).widen();
            for (codes, bends) in [first, second].into_iter().zip(bends.chunks_exact_mut(32)) {
                // A code already counts each row down as 8.
                let places = codes + (codes >> 3) * half_pitch.wrapping_sub(8) - bias;
                places.cast_signed().store_slice(bends);
            }
        }
        Self { of_tile, dead_end: (u16::from(NO_LEAP >> 3) * half_pitch - bias) as i16 }
    }
}

/// The code of the leap that sets out `way`, by the openings of the white tile there.
fn leap_codes(way: Direction) -> [u8; 16] {
    array::from_fn(|openings| {
        let pipe = Pipe::with_openings(openings as u8);
        let Some(turn) = pipe.and_then(|pipe| pipe.turn(way)) else { return NO_LEAP };
        let (across, down) = (way.dx() + turn.dx(), way.dy() + turn.dy());
        (isize::midpoint(across, down) + 1 + 8 * (down + 2)) as u8
    })
}

/// The white tiles with only those openings that their black neighbours answer.
#[inline(always)]
fn joined_white<S: Simd>(simd: S, tiles: &Tiles) -> Vec<u8> {
    let neighbours = Direction::ALL.map(|way| tiles.shifted(&tiles.black, tiles.offset(way) + 1));
    let mut white = tiles.white.clone();
    for (at, white) in white[tiles.body.clone()].as_chunks_mut::<64>().0.iter_mut().enumerate() {
        let mut answered = u8x64::splat(simd, 0);
        for way in Direction::ALL {
            // Opposite sides are two bits apart. The mask also removes what crosses between bytes.
            let pairs: u16x32<S> =
                u8x64::load_array_ref(simd, &neighbours[way as usize][at]).bitcast();
            let turned = if side(way) < side(way.opposite()) { pairs >> 2 } else { pairs << 2 };
            answered |= turned.bitcast::<u8x64<S>>() & side(way);
        }
        (answered & u8x64::load_array_ref(simd, white)).store_array(white);
    }
    white
}
