//! A cell of the office, and the rule that makes it a wall.

use std::fmt;

use common::Direction;

/// A cell of the office, which has no end to the east or the south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cubicle {
    /// The column, from 0.
    pub x: u64,
    /// The row, from 0.
    pub y: u64,
}

impl Cubicle {
    pub(crate) fn is_wall(self, number: u64) -> bool {
        let [x, y, number] = [self.x, self.y, number].map(u128::from);
        // Each term fits 128 bits. Their sum may need two more, which the carries stand for.
        let (mut sum, mut carries) = (0_u128, 0_u32);
        for term in [x * x, x * y, x * y, y * y, 3 * x + y + number] {
            let overflowed;
            (sum, overflowed) = sum.overflowing_add(term);
            carries += u32::from(overflowed);
        }
        (sum.count_ones() + carries.count_ones()) % 2 == 1
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let x = self.x.checked_add_signed(direction.dx() as i64)?;
            let y = self.y.checked_add_signed(direction.dy() as i64)?;
            Some(Self { x, y })
        })
    }
}

impl fmt::Display for Cubicle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}
