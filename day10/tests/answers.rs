//! Known answers and errors. The `example` files are the puzzle's own, by Eric Wastl.

use common::input::{Place, Problem};
use common::picture::Film;
use common::{Direction, Size};
use day10::{Error, generate, parse, part1, part2};

fn answers(text: &str) -> Result<[u64; 2], Error> {
    let field = parse(text)?;
    Ok([part1(&field)?, part2(&field)?])
}

fn text(film: &Film) -> String {
    film.still().to_text(|cell| cell.symbol)
}

#[test]
fn the_worked_examples() {
    assert_eq!(answers(include_str!("example-junk.txt")), Ok([8, 1]));
    assert_eq!(answers(include_str!("example-gap.txt")), Ok([23, 4]));
    assert_eq!(answers(include_str!("example-large.txt")), Ok([70, 8]));
    assert_eq!(answers(include_str!("example-large-junk.txt")), Ok([80, 10]));
}

#[test]
fn the_start_can_be_any_pipe_in_any_corner_or_edge() {
    let ring = "F-7\n|.|\nL-J";
    for (at, pipe) in ring.char_indices().filter(|(_, tile)| !".\n".contains(*tile)) {
        let text = format!("{}S{}", &ring[..at], &ring[at + 1..]);
        assert_eq!(answers(&text), Ok([4, 1]), "{text}");
        assert_eq!(parse(&text).unwrap().main_loop().unwrap().start_shape, pipe);
    }
    assert_eq!(answers("F7\nLS"), Ok([2, 0]));
}

#[test]
fn junk_may_point_at_the_start() {
    assert_eq!(answers(".|..\n-S-7\n.|.|\n.L-J"), Ok([4, 1]));
}

#[test]
fn pipes_do_not_wrap_from_one_row_to_the_next() {
    assert!(matches!(answers("FS-\n-J.\nL--"), Err(Error::Broken { .. })));
}

#[test]
fn each_way_to_have_no_answer_is_its_own_error() {
    let problem = |text| match answers(text) {
        Err(Error::Input(error)) => error.problem,
        other => panic!("{other:?}"),
    };
    let place = |line, column| Place { line, column };
    assert_eq!(problem("F7\nLJ"), Problem::Missing('S'));
    assert_eq!(problem("S7\nLS"), Problem::Repeated { symbol: 'S', first: place(1, 1) });
    assert_eq!(answers(".-.\n|S|"), Err(Error::NoLoop(place(2, 2))));
    assert_eq!(answers("F7.\nLS7\n.LJ"), Err(Error::TwoLoops(place(2, 2))));
}

#[test]
fn a_broken_loop_says_where_in_the_file_it_breaks() {
    let broken =
        |line, column, heading| Err(Error::Broken { place: Place { line, column }, heading });
    assert_eq!(answers("S-7\n|.|\nL.J"), broken(3, 3, Direction::West));
    assert_eq!(answers("\n  S-7\n  |.|\n  L.J"), broken(4, 5, Direction::West));
    assert_eq!(answers("S-\n|.\n|."), broken(3, 1, Direction::South));
}

#[test]
fn pictures_drop_junk_and_tell_inside_from_outside() {
    let field = parse(include_str!("example-junk.txt")).unwrap();
    assert_eq!(text(&field.loop_film()), "..F7.\n.FJ|.\nSJ.L7\n|F--J\nLJ...\n");
    assert_eq!(text(&field.inside_film()), "OOF7O\nOFJ|O\nSJIL7\n|F--J\nLJOOO\n");
}

#[test]
fn a_seed_always_gives_the_same_field() {
    assert_eq!(
        generate(7, Size { width: 6, height: 4 }).unwrap(),
        "LF---7\nFSFJ-|\n|F7F7|\nLJLJLJ\n"
    );
}

#[test]
fn a_puzzle_parses_from_a_string_and_prints_as_one() {
    let text = include_str!("example-junk.txt");
    assert_eq!(text.parse::<day10::Field>().unwrap().to_string(), text);
    let place = "\n ?".parse::<day10::Field>().unwrap_err().place();
    assert_eq!([place.line, place.column], [2, 2]);
}
