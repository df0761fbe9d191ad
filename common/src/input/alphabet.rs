//! The symbols of one puzzle, recognised 64 at a time.
//!
//! A vector instruction can look bytes up in a table of 16. XOR of a byte's two halves gives each
//! of a puzzle's symbols a slot of its own, and a byte is a symbol if it finds itself there:
//!
//! ```text
//! '#' = 0x23   2 ^ 3 = 1   slot 1 holds '#'   a symbol
//! 'E' = 0x45   4 ^ 5 = 1   slot 1 holds '#'   not a symbol
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64, u16x32};

use crate::simd::{self, load, look_up};

/// The characters that a puzzle's grid is made of, for [`Sheet::read`](super::Sheet::read).
#[derive(Clone, Debug)]
pub struct Alphabet {
    by_slot: [u8; 16],
    /// How an error message names the puzzle's text.
    pub(super) expected: &'static str,
    /// Characters that stand for `.`.
    marks: &'static [u8],
}

impl Alphabet {
    /// `symbols` are ASCII, in upper case. An error will say "expected `expected`".
    ///
    /// # Panics
    /// If there are no symbols, or the two halves of two symbols' bytes have the same XOR. In a
    /// `const`, that stops the build.
    pub const fn new(symbols: &[u8], expected: &'static str) -> Self {
        // No byte can find itself in a slot that holds another slot's symbol.
        let mut by_slot = [symbols[0]; 16];
        let mut next = 1;
        while next < symbols.len() {
            let slot = Self::slot(symbols[next]);
            assert!(Self::slot(by_slot[slot]) != slot, "two symbols share a slot");
            by_slot[slot] = symbols[next];
            next += 1;
        }
        Self { by_slot, expected, marks: &[] }
    }

    /// Also takes each of `marks`, and reads it as `.`.
    #[must_use]
    pub const fn with_marks(self, marks: &'static [u8]) -> Self {
        Self { marks, ..self }
    }

    #[doc(hidden)]
    pub const fn slot(byte: u8) -> usize {
        ((byte ^ byte >> 4) & 15) as usize
    }

    /// [`Self::slot`] of each byte.
    #[doc(hidden)]
    #[inline(always)]
    pub fn slots<S: Simd>(bytes: u8x64<S>) -> u8x64<S> {
        // x86 cannot shift single bytes. What a wider shift drags in is masked off anyway.
        let high_halves: u8x64<S> = (bytes.bitcast::<u16x32<S>>() >> 4).bitcast();
        (bytes ^ high_halves) & 15
    }

    /// The symbol that a character stands for, if any.
    pub(super) fn symbol(&self, character: char) -> Option<u8> {
        let byte = u8::try_from(character).ok()?.to_ascii_uppercase();
        let byte = if self.marks.contains(&byte) { b'.' } else { byte };
        (self.by_slot[Self::slot(byte)] == byte).then_some(byte)
    }

    /// How many of `bytes` are symbols.
    pub(super) fn count(&self, bytes: &[u8]) -> usize {
        dispatch!(simd::level(), simd => {
            let (whole, rest) = bytes.as_chunks::<64>();
            let mut count = self.count_vector(simd, load(simd, rest));
            for chunk in whole {
                count += self.count_vector(simd, load(simd, chunk));
            }
            count
        })
    }

    #[inline(always)]
    fn count_vector<S: Simd>(&self, simd: S, bytes: u8x64<S>) -> usize {
        let found = look_up(simd, self.by_slot, Self::slots(bytes));
        found.simd_eq(bytes).to_bitmask().count_ones() as usize
    }
}
