//! The plain solver: roll every rock, and remember each dish until one comes again.

use std::collections::HashMap;

use common::Direction::{self, East, North, South, West};
use common::{Grid, Point, Size};

pub type Cells = Grid<u8>;

pub fn part1(dish: &Cells) -> usize {
    load(&tilt(dish, North))
}

/// `None` if the dish has neither arrived nor repeated after `patience` cycles.
pub fn part2(dish: &Cells, cycles: u64, patience: usize) -> Option<usize> {
    History::new(dish, cycle, patience).after(cycles).map(load)
}

pub struct History {
    /// After 0, 1, 2, ... cycles, with no repeat.
    pub dishes: Vec<Cells>,
    /// Which of them the next cycle brings back, if we waited long enough to see.
    pub lead_in: Option<usize>,
}

impl History {
    pub fn new(start: &Cells, cycle: impl Fn(&Cells) -> Cells, patience: usize) -> Self {
        let (mut dishes, mut seen) = (Vec::new(), HashMap::new());
        let mut dish = start.clone();
        while !seen.contains_key(&dish) && dishes.len() <= patience {
            seen.insert(dish.clone(), dishes.len());
            dishes.push(dish.clone());
            dish = cycle(&dish);
        }
        Self { dishes, lead_in: seen.get(&dish).copied() }
    }

    pub fn after(&self, cycles: u64) -> Option<&Cells> {
        let is_known = cycles < self.dishes.len() as u64;
        let lead_in = if is_known { cycles } else { self.lead_in? as u64 };
        let period = self.dishes.len() as u64 - lead_in;
        Some(&self.dishes[(lead_in + (cycles - lead_in) % period) as usize])
    }
}

pub fn cycle(dish: &Cells) -> Cells {
    [North, West, South, East].into_iter().fold(dish.clone(), |dish, towards| tilt(&dish, towards))
}

pub fn tilt(dish: &Cells, towards: Direction) -> Cells {
    roll(dish, towards, usize::MAX)
}

/// Rolls each rock at most `reach` cells, starting with those nearest the low side.
pub fn roll(dish: &Cells, towards: Direction, reach: usize) -> Cells {
    let size @ Size { width, height } = dish.size();
    let mut rolled = dish.clone();
    for point in size.points() {
        let from = match towards {
            North | West => point,
            South | East => Point { x: width - 1 - point.x, y: height - 1 - point.y },
        };
        if rolled[from] == b'O' {
            let ahead =
                std::iter::successors(size.step(from, towards), |&at| size.step(at, towards));
            let rest = ahead.take(reach).take_while(|&at| rolled[at] == b'.').last();
            rolled[from] = b'.';
            rolled[rest.unwrap_or(from)] = b'O';
        }
    }
    rolled
}

pub fn load(dish: &Cells) -> usize {
    dish.points_where(|&cell| cell == b'O').map(|rock| dish.size().height - rock.y).sum()
}
