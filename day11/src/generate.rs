//! Random layouts like the real ones: blocks of seats between ragged aisles.

use common::bits::BitGrid;
use common::random::Random;
use common::{Grid, Size, SizeError};

use crate::{Layout, Rules};

/// A size like that of real inputs, whose sides run from 90 to 99.
pub const USUAL_SIZE: Size = Size { width: 97, height: 93 };

/// The shortest side that [`generate`] takes.
pub const SMALLEST_SIDE: usize = 1;

/// A layout that starts empty and settles in both parts, as real ones do. The same arguments always
/// give the same text.
///
/// # Errors
/// If a side is too short or too long.
pub fn generate(seed: u64, size: Size) -> Result<String, SizeError> {
    size.check_sides(SMALLEST_SIDE)?;
    let mut random = Random::new(seed);
    let mut layout = Layout { empty: BitGrid::empty(size), taken: BitGrid::empty(size) };
    while layout.empty.is_empty() {
        let (columns, rows) = (aisles(size.width, &mut random), aisles(size.height, &mut random));
        for point in size.points() {
            let seat_chance = match (rows[point.y], columns[point.x]) {
                (true, _) => 33,
                (false, true) => 22,
                (false, false) => 97,
            };
            if random.percent(seat_chance) {
                layout.empty.flip(layout.empty.index(point));
            }
        }
    }
    // Thin out the seats that blink until none do. A blinking seat always has others around it.
    let blinking = |layout: &Layout| {
        let mut fates = [Rules::PART1, Rules::PART2].into_iter().map(|rules| layout.fate(rules));
        fates.find(|fate| !fate.blinking.is_empty())
    };
    while let Some(fate) = blinking(&layout) {
        for _ in 0..fate.blinking.len().div_ceil(50) {
            layout.empty.take(layout.empty.index(random.pick(&fate.blinking)));
        }
    }
    let seats = Grid::from_fn(size, |point| layout.empty.contains(point));
    Ok(seats.to_text(|&is_seat| if is_seat { b'L' } else { b'.' }))
}

/// Which of `count` rows or columns are aisles.
fn aisles(count: usize, random: &mut Random) -> Vec<bool> {
    let mut is_aisle = vec![false; count];
    let mut next = random.within(2..=9);
    while next < count {
        is_aisle[next] = true;
        next += random.within(5..=11);
    }
    is_aisle
}
