//! Known answers. `example.txt` is the puzzle's own, by Eric Wastl.

use std::collections::HashSet;

use common::Size;
use day14::{CYCLES, generate, parse, part1, part2};

const EXAMPLE: &str = include_str!("example.txt");

fn answers(text: &str) -> [u64; 2] {
    let dish = parse(text).unwrap();
    [part1(&dish).unwrap(), part2(&dish).unwrap()]
}

#[test]
fn the_worked_example() {
    assert_eq!(answers(EXAMPLE), [136, 64]);
    let dish = parse(EXAMPLE).unwrap();
    assert_eq!([0, 1, 2, 3].map(|cycles| dish.load_after(cycles).unwrap()), [104, 87, 69, 69]);
    let rhythm = dish.rhythm().unwrap();
    assert_eq!((rhythm.lead_in, rhythm.period(), rhythm.earliest_like(CYCLES)), (3, Some(7), 6));
}

#[test]
fn thin_and_empty_dishes() {
    assert_eq!(answers("O"), [1, 1]);
    assert_eq!(answers("..O#.O.O"), [3, 3]);
    assert_eq!(answers(".\nO\n#\nO\n."), [7, 5]);
    assert_eq!(answers(".#\n.."), [0, 0]);
}

#[test]
fn the_cycles_left_may_be_a_whole_number_of_periods() {
    assert_eq!(answers(".O..#\n.##O.\n..O.."), [7, 4]);
}

/// Dishes side by side, with walls between them, have the sum of their loads.
#[test]
fn regions_are_answered_though_the_whole_takes_too_long_to_repeat() {
    let size = Size::square(60);
    let mut periods = HashSet::new();
    let dishes = (0..200).map(|seed| generate(seed, size).unwrap());
    let has_new_period =
        |dish: &String| periods.insert(parse(dish).unwrap().rhythm().unwrap().period());
    let dishes: Vec<String> = dishes.filter(has_new_period).collect();
    let row = |y| dishes.iter().map(|dish| dish.lines().nth(y).unwrap()).collect::<Vec<_>>();
    let rows: Vec<String> = (0..size.height).map(|y| row(y).join("#")).collect();
    let whole = parse(&rows.join("\n")).unwrap();
    assert!(whole.rhythm().unwrap().period().unwrap() > CYCLES.into());
    assert_eq!(part2(&whole), Ok(dishes.iter().map(|dish| answers(dish)[1]).sum()));
}

#[test]
fn a_seed_always_gives_the_same_dish() {
    assert_eq!(
        generate(7, Size { width: 6, height: 4 }).unwrap(),
        "..#.##\n#..#..\n.O.#..\n..OOO#\n"
    );
}

#[test]
fn a_puzzle_parses_from_a_string_and_prints_as_one() {
    let text = EXAMPLE;
    assert_eq!(text.parse::<day14::Dish>().unwrap().to_string(), text);
    let place = "\n ?".parse::<day14::Dish>().unwrap_err().place().unwrap();
    assert_eq!([place.line, place.column], [2, 2]);
}
