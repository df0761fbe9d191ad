//! Each tile as the set of sides that it opens on.

use std::ops::Range;

use common::Direction::{East, North, South, West};
use common::input::{Alphabet, Sheet};
use common::simd::{self, load, look_up};
use common::{Direction, Point, Size};
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

/// The puzzle's examples and our own pictures mark ground as inside or outside.
pub const ALPHABET: Alphabet =
    Alphabet::new(b".|-LJ7FS", "a field of | - L J 7 F . and one S").with_marks(b"IO");

#[derive(Clone, Copy, Debug)]
pub struct Pipe {
    pub symbol: u8,
    pub ends: [Direction; 2],
}

pub const PIPES: [Pipe; 6] = [
    Pipe { symbol: b'|', ends: [North, South] },
    Pipe { symbol: b'-', ends: [East, West] },
    Pipe { symbol: b'L', ends: [North, East] },
    Pipe { symbol: b'J', ends: [North, West] },
    Pipe { symbol: b'7', ends: [South, West] },
    Pipe { symbol: b'F', ends: [East, South] },
];

/// One side, as a bit of a tile's openings.
pub const fn side(direction: Direction) -> u8 {
    1 << direction as u8
}

impl Pipe {
    pub const fn openings(self) -> u8 {
        side(self.ends[0]) | side(self.ends[1])
    }

    /// The way out for a walker that comes in with this heading, if it can come in.
    pub fn turn(self, heading: Direction) -> Option<Direction> {
        let way_in = self.ends.iter().position(|&end| end == heading.opposite())?;
        Some(self.ends[1 - way_in])
    }

    pub fn with_openings(openings: u8) -> Option<Self> {
        const BY_OPENINGS: [Option<Pipe>; 16] = {
            let mut table = [None; 16];
            let mut next = 0;
            while next < PIPES.len() {
                table[PIPES[next].openings() as usize] = Some(PIPES[next]);
                next += 1;
            }
            table
        };
        BY_OPENINGS[usize::from(openings)]
    }
}

/// Ground and line endings open on no side. `S` might be any pipe, so it opens on all four.
const OPENINGS_BY_SLOT: [u8; 16] = {
    let mut table = [0; 16];
    table[Alphabet::slot(b'S')] = 0b1111;
    let mut next = 0;
    while next < PIPES.len() {
        table[Alphabet::slot(PIPES[next].symbol)] = PIPES[next].openings();
        next += 1;
    }
    table
};

/// The openings of every tile, with ground all round.
///
/// Rows follow each other at an odd pitch, so even and odd indexes make a checkerboard. The two
/// colours are kept apart: index `i` is at `i / 2` of its colour. `S` is always black.
#[derive(Clone, Debug)]
pub struct Tiles {
    pub black: Vec<u8>,
    pub white: Vec<u8>,
    /// The part of each colour that is not margin. Its length is a multiple of 64.
    pub body: Range<usize>,
    pub pitch: usize,
    pub size: Size,
    /// The index of the top left tile.
    origin: usize,
}

impl Tiles {
    pub fn new(sheet: &Sheet, start: Point) -> Self {
        let size = sheet.size;
        let pitch = (size.width + 1) | 1;
        let origin = 2 * pitch + (start.x + start.y) % 2;
        let body = pitch..pitch + (size.height * pitch + 1).div_ceil(128) * 64;
        let [mut black, mut white] = [(); 2].map(|()| vec![0; body.end + pitch + 64]);
        dispatch!(simd::level(), simd => {
            // Local copies stay in registers, where captured ones are reloaded after every store.
            let (bytes, text_pitch, pitch) = (&*sheet.bytes, sheet.pitch, pitch);
            // Vectors that run past the end of a row write ground. Going from right to left, they
            // do so before the start of the next row is written.
            for x in (0..size.width).step_by(64).rev() {
                let in_row = load(simd, &[u8::MAX; 64][..(size.width - x).min(64)]);
                let mut index = origin + x;
                // The colour of the even columns, and that of the odd ones.
                let mut colours = [&mut black[..], &mut white[..]];
                colours.rotate_left(index % 2);
                let [mut evens, mut odds] = colours;
                for y in 0..size.height {
                    let slots = Alphabet::slots(load(simd, &bytes[y * text_pitch + x..]));
                    let (left, right) = (look_up(simd, OPENINGS_BY_SLOT, slots) & in_row).split();
                    let (even, odd) = left.deinterleave(right);
                    even.store_slice(&mut evens[index / 2..][..32]);
                    odd.store_slice(&mut odds[index.div_ceil(2)..][..32]);
                    (evens, odds) = (odds, evens);
                    index += pitch;
                }
            }
        });
        Self { black, white, body, pitch, size, origin }
    }

    pub fn index(&self, tile: Point) -> usize {
        self.origin + tile.y * self.pitch + tile.x
    }

    fn openings(&self, tile: Point) -> u8 {
        let index = self.index(tile);
        [&self.black, &self.white][index % 2][index / 2]
    }

    /// What a step in `direction` adds to an index.
    pub fn offset(&self, direction: Direction) -> isize {
        direction.dy() * self.pitch as isize + direction.dx()
    }

    /// The body of one colour in vectors, as seen from `indexes` away, which must be even.
    pub fn shifted<'a>(&self, colour: &'a [u8], indexes: isize) -> &'a [[u8; 64]] {
        colour[self.body.start.wrapping_add_signed(indexes / 2)..][..self.body.len()].as_chunks().0
    }

    /// The pipe on a tile. There is none on ground or on `S`.
    pub fn pipe(&self, tile: Point) -> Option<Pipe> {
        Pipe::with_openings(self.openings(tile))
    }

    /// The next tile in `direction`, if it opens back towards `tile`.
    pub fn joined(&self, tile: Point, direction: Direction) -> Option<Point> {
        let opens_back = |&next: &Point| self.openings(next) & side(direction.opposite()) != 0;
        self.size.step(tile, direction).filter(opens_back)
    }
}
