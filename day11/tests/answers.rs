//! Known answers and errors. `example.txt` is the puzzle's own, by Eric Wastl.

use common::{Point, Size};
use day11::{Error, Rules, generate, parse, part1, part2};

const EXAMPLE: &str = include_str!("example.txt");

fn answers(text: &str) -> [Result<u64, Error>; 2] {
    let layout = parse(text).unwrap();
    [part1(&layout), part2(&layout)]
}

#[test]
fn the_worked_example() {
    assert_eq!(answers(EXAMPLE), [Ok(37), Ok(26)]);
    let layout = parse(EXAMPLE).unwrap();
    assert_eq!([Rules::PART1, Rules::PART2].map(|rules| layout.fate(rules).rounds), [5, 6]);
}

#[test]
fn another_tolerance() {
    let layout = parse(EXAMPLE).unwrap();
    let taken = |tolerance, rules| layout.taken_once_settled(Rules { tolerance, ..rules }).ok();
    assert_eq!([taken(6, Rules::PART1), taken(6, Rules::PART2)], [Some(54), Some(40)]);
    assert_eq!([taken(3, Rules::PART1), taken(0, Rules::PART2)], [None, None]);
    assert_eq!(taken(u32::MAX, Rules::PART1), Some(71));
}

#[test]
fn thin_layouts() {
    assert_eq!(answers("L"), [Ok(1), Ok(1)]);
    assert_eq!(answers("."), [Ok(0), Ok(0)]);
    assert_eq!(answers("L\n.\nL\nL\n.\nL"), [Ok(4), Ok(4)]);
}

#[test]
fn one_part_may_settle_while_the_other_blinks() {
    let text = ".LL.\nLLLL\nLLLL\n.LL.";
    assert_eq!(answers(text), [Err(Error::NeverSettles { rounds: 0, blinking: 12 }), Ok(8)]);
    assert_eq!(parse(text).unwrap().fate(Rules::PART1).blinking[0], Point { x: 1, y: 0 });
}

#[test]
fn an_unchanged_count_is_not_an_unchanged_state() {
    assert_eq!(answers("#.#L##\n#L.L.L\nLLLL.L\nL.###L\nLL.##L\n.L.LL#"), [Ok(12), Ok(12)]);
}

#[test]
fn sight_reaches_across_the_widest_layout() {
    assert_eq!(answers(&format!("#{}L", ".".repeat(4094))), [Ok(2), Ok(1)]);
}

#[test]
fn a_seed_always_gives_the_same_layout() {
    assert_eq!(
        generate(7, Size { width: 14, height: 9 }).unwrap(),
        "\
LLLLLLL.LLLLLL
LLLLLLLLLLLLLL
LLLLLLL..LLLLL
LLLLLLL.LL.LLL
....L...L.....
LLLLLLL.LLLLLL
LLLLLLL.LLLLLL
LLLLLLL.LLLLLL
LLLLLLL.LLLL.L
"
    );
}

#[test]
fn a_puzzle_parses_from_a_string_and_prints_as_one() {
    let text = EXAMPLE;
    assert_eq!(text.parse::<day11::Layout>().unwrap().to_string(), text);
    let place = "\n ?".parse::<day11::Layout>().unwrap_err().place().unwrap();
    assert_eq!([place.line, place.column], [2, 2]);
}
