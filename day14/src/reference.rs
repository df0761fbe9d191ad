//! The plain solver: roll every rock, and remember each dish until one comes again.

use std::collections::HashMap;

use common::Direction::{self, East, North, South, West};
use common::{Grid, Point};

pub type Cells = Grid<u8>;

pub fn part1(dish: &Cells) -> usize {
    load(&tilt(dish, North))
}

pub fn part2(start: &Cells, mut cycles: u64) -> usize {
    let mut dish = start.clone();
    let mut seen = HashMap::new();
    let mut done = 0;
    while done < cycles {
        dish = cycle(&dish);
        done += 1;
        if let Some(earlier) = seen.insert(dish.clone(), done) {
            // From here the dishes go round a loop, so skip all its whole turns.
            let period = done - earlier;
            cycles = done + (cycles - done) % period;
        }
    }
    load(&dish)
}

pub fn cycle(dish: &Cells) -> Cells {
    [North, West, South, East].into_iter().fold(dish.clone(), |dish, towards| tilt(&dish, towards))
}

pub fn tilt(dish: &Cells, towards: Direction) -> Cells {
    let mut tilted = dish.clone();
    for mut rock in rocks_from_the_front(dish, towards) {
        tilted[rock] = b'.';
        while let Some(next) = dish.size().step(rock, towards)
            && tilted[next] == b'.'
        {
            rock = next;
        }
        tilted[rock] = b'O';
    }
    tilted
}

/// The rocks in front must roll first, or they would stop those behind them too soon.
pub fn rocks_from_the_front(dish: &Cells, towards: Direction) -> Vec<Point> {
    let mut rocks: Vec<Point> = dish.points_where(|&cell| cell == b'O').collect();
    if matches!(towards, South | East) {
        rocks.reverse();
    }
    rocks
}

pub fn load(dish: &Cells) -> usize {
    dish.points_where(|&cell| cell == b'O').map(|rock| dish.size().height - rock.y).sum()
}
