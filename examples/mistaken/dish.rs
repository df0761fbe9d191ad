//! Day 14. The mistake: the cycles that remain after the repeat are counted one short.

use crate::Care;

type Dish = Vec<Vec<u8>>;

fn turn_clockwise(dish: &Dish) -> Dish {
    (0..dish[0].len()).map(|x| dish.iter().rev().map(|row| row[x]).collect()).collect()
}

/// Turning brings north to the right, which is where sorting puts the round rocks.
fn turn_and_tilt(dish: &Dish) -> Dish {
    let mut dish = turn_clockwise(dish);
    let runs = dish.iter_mut().flat_map(|row| row.split_mut(|&cell| cell == b'#'));
    runs.for_each(<[u8]>::sort_unstable);
    dish
}

fn load_on_the_right(dish: &Dish) -> usize {
    let cells = dish.iter().flat_map(|row| row.iter().zip(1..));
    cells.filter(|&(&cell, _)| cell == b'O').map(|(_, load)| load).sum()
}

pub fn solve(mut dish: Dish, care: Care) -> [usize; 2] {
    let tilted = load_on_the_right(&turn_and_tilt(&dish));
    let mut history = Vec::new();
    let lead_in = loop {
        if let Some(cycle) = history.iter().position(|earlier| *earlier == dish) {
            break cycle;
        }
        history.push(dish.clone());
        dish = (0..4).fold(dish, |dish, _| turn_and_tilt(&dish));
    };
    let remaining = 1_000_000_000 - lead_in - usize::from(care == Care::Mistaken);
    let last = &history[lead_in + remaining % (history.len() - lead_in)];
    [tilted, load_on_the_right(&turn_clockwise(last))]
}
