//! A rectangle of bits.

use std::iter;

use crate::{Point, Size};

/// A set of cells. Each row starts a new word, and column 0 is that word's lowest bit.
///
/// Hot loops name a cell by its *index*, `y * pitch + x`, so that a step is one addition.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitGrid {
    size: Size,
    words_per_row: usize,
    words: Vec<u64>,
}

impl BitGrid {
    pub fn empty(size: Size) -> Self {
        let words_per_row = size.width.div_ceil(64);
        Self { size, words_per_row, words: vec![0; words_per_row * size.height] }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// What a step south adds to an index.
    #[inline]
    pub fn pitch(&self) -> usize {
        self.words_per_row * 64
    }

    #[inline]
    pub fn index(&self, point: Point) -> usize {
        point.y * self.pitch() + point.x
    }

    #[inline]
    pub fn point(&self, index: usize) -> Point {
        Point { x: index % self.pitch(), y: index / self.pitch() }
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.get(self.index(point))
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn flip(&mut self, index: usize) {
        self.words[index / 64] ^= 1 << (index % 64);
    }

    /// Removes a cell, and says whether it was there.
    #[inline]
    pub fn take(&mut self, index: usize) -> bool {
        let was_there = self.get(index);
        self.words[index / 64] &= !(1 << (index % 64));
        was_there
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[u64] {
        &self.words[y * self.words_per_row..][..self.words_per_row]
    }

    /// Callers leave the bits beyond the last column clear.
    #[inline]
    pub fn row_mut(&mut self, y: usize) -> &mut [u64] {
        &mut self.words[y * self.words_per_row..][..self.words_per_row]
    }

    /// From each row, the word that holds column `x`.
    #[inline]
    pub fn words_down(&mut self, x: usize) -> impl Iterator<Item = &mut u64> {
        self.words[x / 64..].iter_mut().step_by(self.words_per_row)
    }

    /// The 64 cells eastwards from `point`, with zeros beyond the end of its row.
    #[inline]
    pub fn window(&self, point: Point) -> u64 {
        let word = |at: usize| u128::from(self.row(point.y).get(at).copied().unwrap_or(0));
        let first = point.x / 64;
        ((word(first) | word(first + 1) << 64) >> (point.x % 64)) as u64
    }

    /// The columns of row `y` that are in the set, from the left.
    #[inline]
    pub fn columns(&self, y: usize) -> impl Iterator<Item = usize> {
        ones(self.row(y))
    }

    /// The index of every cell in the set, in reading order.
    #[inline]
    pub fn indexes(&self) -> impl Iterator<Item = usize> {
        ones(&self.words)
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn count_in_row(&self, y: usize) -> u64 {
        self.row(y).iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline]
    pub fn is_row_empty(&self, y: usize) -> bool {
        self.row(y).iter().all(|&word| word == 0)
    }

    #[inline]
    pub fn is_column_empty(&self, x: usize) -> bool {
        let words = self.words.chunks_exact(self.words_per_row).map(|row| row[x / 64]);
        words.fold(0, |any, word| any | word) >> (x % 64) & 1 == 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }
}

/// The place of every one bit, counting from the lowest bit of the first word.
#[inline]
pub fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    let mut later = words.iter().enumerate();
    let (mut start, mut rest) = (0, 0_u64);
    iter::from_fn(move || {
        while rest == 0 {
            let (at, &word) = later.next()?;
            (start, rest) = (at * 64, word);
        }
        let lowest = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        Some(start + lowest)
    })
}
