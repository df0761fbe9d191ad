//! Known answers and errors. `example.txt` is the puzzle's own, by Eric Wastl.

use common::Size;
use day21::Map::{Bounded, Endless};
use day21::{Error, MAX_STEPS, Map, Method, PART2_STEPS, generate, parse, part2};

const EXAMPLE: &str = include_str!("example.txt");

/// Every column has a rock in it.
const CORRIDOR: &str = "S.\n##";

fn plots(text: &str, map: Map, steps: u64) -> u128 {
    parse(text).unwrap().reach(map, steps).unwrap().plots
}

#[test]
fn the_worked_example() {
    assert_eq!(plots(EXAMPLE, Bounded, 6), 16);
    let counts = [6, 10, 50, 100, 500, 1000, 5000].map(|steps| plots(EXAMPLE, Endless, steps));
    assert_eq!(counts, [16, 50, 1594, 6536, 167_004, 668_697, 16_733_044]);
    assert_eq!(part2(&parse(EXAMPLE).unwrap()), Ok(470_149_643_712_804));
}

#[test]
fn the_first_three_counts_do_not_give_the_quadratic() {
    let [first, second, third] = [5, 16, 27].map(|steps| plots(EXAMPLE, Endless, steps));
    let fitted = first + 10 * (second - first) + 45 * (third + first - 2 * second);
    assert_ne!(fitted, 8734);
    assert_eq!(plots(EXAMPLE, Endless, 5 + 10 * 11), 8734);
}

#[test]
fn an_oblong_garden_with_its_start_off_centre() {
    let text = ".#...#.\n..#....\n.......\n#S.#..#";
    assert_eq!(plots(text, Bounded, PART2_STEPS), 9);
    assert_eq!(plots(text, Endless, 99), 7715);
    assert_eq!(plots(text, Endless, PART2_STEPS), 551_824_708_678_621);
}

#[test]
fn a_walled_in_start_has_nowhere_to_be_after_a_step() {
    for map in [Bounded, Endless] {
        assert_eq!([0, 1, 2, 64].map(|steps| plots(".#.\n#S#\n.#.", map, steps)), [1, 0, 0, 0]);
    }
    assert_eq!([Bounded, Endless].map(|map| plots("S", map, 7)), [0, 64]);
}

#[test]
fn an_enclosed_start_is_proved_for_any_walk() {
    let reach = parse("#####\n#S..#\n#.#.#\n#####").unwrap().reach(Endless, MAX_STEPS).unwrap();
    assert_eq!((reach.plots, reach.method), (2, Method::Enclosed));
}

#[test]
fn the_longest_walk_does_not_overflow() {
    assert_eq!(plots("S", Endless, MAX_STEPS), (u128::from(MAX_STEPS) + 1).pow(2));
    assert_eq!(parse("S").unwrap().reach(Bounded, MAX_STEPS + 1), Err(Error::TooManySteps));
}

#[test]
fn a_garden_with_no_straight_road_is_proved_too() {
    let reach = parse(CORRIDOR).unwrap().extrapolate(PART2_STEPS).unwrap();
    assert_eq!((reach.plots, reach.method), (26_501_366, Method::Winding { roads: 1 }));
    assert_eq!(plots(include_str!("winding.txt"), Endless, PART2_STEPS), 543_388_336_964_944);
}

#[test]
fn a_picture_that_is_too_large_names_the_longest_walk_that_fits() {
    let garden = parse(CORRIDOR).unwrap();
    let Err(Error::TooLargeToDraw { most_steps }) = garden.film(Endless, PART2_STEPS) else {
        panic!("drew the whole walk");
    };
    assert_eq!(garden.film(Endless, most_steps).unwrap().still().size().width, 4096);
    assert!(garden.film(Endless, most_steps + 1).is_err());
}

#[test]
fn a_seed_always_gives_the_same_garden() {
    let text = generate(7, Size::square(9)).unwrap();
    assert_eq!(
        text.replace('\n', " "),
        "......... ......... ......... ......... ....S.... ......... .......#. .##...... ......... "
    );
}

#[test]
fn a_puzzle_parses_from_a_string_and_prints_as_one() {
    let text = EXAMPLE;
    assert_eq!(text.parse::<day21::Garden>().unwrap().to_string(), text);
    let place = "\n ?".parse::<day21::Garden>().unwrap_err().place().unwrap();
    assert_eq!([place.line, place.column], [2, 2]);
}
