//! Known answers and errors. The number 10 is the puzzle's own example, by Eric Wastl.

use day13::{Cubicle, Error, START, TARGET, generate, parse, part1, part2};

fn answers(number: u64) -> [Result<u64, Error>; 2] {
    let maze = parse(&number.to_string()).unwrap();
    [part1(&maze), part2(&maze)]
}

#[test]
fn the_worked_example() {
    let (maze, target) = (parse("10").unwrap(), Cubicle { x: 7, y: 4 });
    assert_eq!(maze.steps_to(target), Ok(11));
    let picture = maze.route_film(target).still().to_text(|cell| cell.symbol);
    assert!(picture.starts_with(".#.####.##\n.O#..#...#\n#OOO.##...\n"), "{picture}");
}

#[test]
fn a_route_may_go_the_long_way_round() {
    assert_eq!(answers(1344), [Ok(136), Ok(113)]);
}

#[test]
fn any_target_and_any_number_of_steps() {
    let maze = parse("1344").unwrap();
    assert_eq!(maze.steps_to(START), Ok(0));
    let cells = [0, 1, 200, u64::MAX].map(|steps| maze.cells_within(steps).unwrap());
    assert_eq!(cells, [1, 5, 429, 429]);
}

#[test]
fn each_way_to_have_no_answer_is_its_own_error() {
    assert_eq!(answers(0), [Err(Error::StartIsWall), Err(Error::StartIsWall)]);
    assert_eq!(answers(10), [Err(Error::TargetIsWall(TARGET)), Ok(151)]);
    assert!(matches!(answers(1301), [Err(Error::CutOff { target: TARGET, .. }), Ok(98)]));
}

#[test]
fn the_largest_number_and_target_do_not_overflow() {
    assert_eq!(answers(u64::MAX)[1], Ok(8));
    let target = Cubicle { x: u64::MAX, y: u64::MAX };
    assert_eq!(parse("1344").unwrap().steps_to(target), Err(Error::TargetIsWall(target)));
}

#[test]
fn a_seed_always_gives_the_same_number() {
    assert_eq!(generate(9), "3401\n");
}

#[test]
fn the_generator_soon_gives_a_route_that_strays_as_far_as_any() {
    let strays = |seed| {
        let route = parse(&generate(seed)).unwrap().route_to(TARGET).unwrap();
        route.cells.iter().any(|cell| cell.x.max(cell.y) >= 45)
    };
    assert!((0..40).any(strays));
}

#[test]
fn a_puzzle_parses_from_a_string_and_prints_as_one() {
    let text = "10\n";
    assert_eq!(text.parse::<day13::Maze>().unwrap().to_string(), text);
    let place = "\n ?".parse::<day13::Maze>().unwrap_err().place().unwrap();
    assert_eq!([place.line, place.column], [2, 2]);
}
