//! The two parts of a puzzle.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    One,
    Two,
}

impl Part {
    pub const BOTH: &[Self] = &[Self::One, Self::Two];

    /// The part that was chosen, or both.
    pub fn chosen(choice: Option<&Self>) -> &[Self] {
        choice.map_or(Self::BOTH, std::slice::from_ref)
    }

    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "part {}", self.number())
    }
}
