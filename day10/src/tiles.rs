//! Each tile as the set of sides that it opens on.

use common::Direction::{East, North, South, West};
use common::input::{Alphabet, Sheet};
use common::simd::{self, load, look_up};
use common::{Direction, Point, Size};
use fearless_simd::dispatch;
use fearless_simd::prelude::*;

pub const ALPHABET: Alphabet = Alphabet::new(b".|-LJ7FS", "a field of | - L J 7 F . and one S");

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

    pub fn with_openings(openings: u8) -> Option<Self> {
        PIPES.into_iter().find(|pipe| pipe.openings() == openings)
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

/// The tiles, laid out like their text. The line endings and a row above and below are ground, so
/// every tile has four neighbours.
#[derive(Clone, Debug)]
pub struct Tiles {
    pub openings: Vec<u8>,
    pub pitch: usize,
    pub size: Size,
}

impl Tiles {
    pub fn new(sheet: &Sheet) -> Self {
        let Sheet { ref bytes, size, pitch, .. } = *sheet;
        let mut openings = vec![0; pitch + bytes.len().next_multiple_of(64) + pitch];
        dispatch!(simd::level(), simd => {
            for (symbols, tiles) in bytes.chunks(64).zip(openings[pitch..].chunks_exact_mut(64)) {
                let slots = Alphabet::slots(load(simd, symbols));
                look_up(simd, OPENINGS_BY_SLOT, slots).store_slice(tiles);
            }
        });
        Self { openings, pitch, size }
    }

    pub fn index(&self, tile: Point) -> usize {
        (tile.y + 1) * self.pitch + tile.x
    }

    /// What a step in `direction` adds to an index.
    pub fn offset(&self, direction: Direction) -> isize {
        direction.dy() * self.pitch as isize + direction.dx()
    }

    /// The pipe on a tile. There is none on ground or on `S`.
    pub fn pipe(&self, tile: Point) -> Option<Pipe> {
        Pipe::with_openings(self.openings[self.index(tile)])
    }

    /// The next tile in `direction`, if it opens back towards `tile`.
    pub fn joined(&self, tile: Point, direction: Direction) -> Option<Point> {
        let opens_back =
            |&next: &Point| self.openings[self.index(next)] & side(direction.opposite()) != 0;
        self.size.step(tile, direction).filter(opens_back)
    }
}
