//! Answers, flags, JSON and exit codes.

use snapbox::{assert_data_eq, str};

use crate::sandbox::{Outcome, Sandbox, aoc, days, sample};

#[test]
fn with_no_flags_it_solves_the_built_in_inputs_from_any_folder() {
    assert_data_eq!(
        aoc("", "").exits(0).text(),
        str![[r#"
2023 day 10: Pipe Maze
input: inputs/day10.txt (generated, built in)
part 1: 6606
part 2: 420

2020 day 11: Seating System
input: inputs/day11.txt (generated, built in)
part 1: 2366
part 2: 2057

2016 day 13: A Maze of Twisty Little Cubicles
input: inputs/day13.txt (generated, built in)
part 1: 80
part 2: 91

2023 day 14: Parabolic Reflector Dish
input: inputs/day14.txt (generated, built in)
part 1: 108964
part 2: 90286

2023 day 21: Step Counter
input: inputs/day21.txt (generated, built in)
part 1: 3688
part 2: 615151105110142

"#]]
    );
}

#[test]
fn the_aoc_runner_registrations_give_the_same_answers() {
    assert!(aoc_grids::REGISTERED.iter().map(|registered| registered.day).eq(days()));
    for registered in aoc_grids::REGISTERED {
        let text = aoc_runner::ArcStr::from(&sample(registered.day));
        let answers = registered.parts.map(|part| part(text.clone()).unwrap().run().to_string());
        assert_eq!(aoc(&format!("-d {} --json", registered.day), "").answers(), answers);
    }
}

#[test]
fn json_has_one_object_for_each_part() {
    let outcome = aoc("-d 11 -i - --json", ".LL.\nLLLL\nLLLL\n.LL.").exits(1);
    assert_data_eq!(
        outcome.text(),
        str![[r#"
{"year":2020,"day":11,"part":1,"input":"standard input","error":"the layout never settles: after round 0, 12 of its seats blink for ever"}
{"year":2020,"day":11,"part":2,"input":"standard input","answer":"8","proved":true}

"#]]
    );
    let answered = &outcome.json()[1];
    assert!(answered["parse_ns"].is_u64() && answered["solve_ns"].is_u64());
    assert_data_eq!(
        aoc("-d 14 -p 1 -i - --json", "O.\n.X").exits(1).text(),
        str![[r#"
{"year":2023,"day":14,"part":1,"input":"standard input","error":"found 'X'; expected a dish of O # and . (line 2, column 2)","line":2,"column":2}

"#]]
    );
}

#[test]
fn days_and_parts_are_spelled_as_in_cargo_aoc() {
    for flags in ["-d 14 -p 2", "--day day14 --part part2"] {
        assert_eq!(aoc(&format!("{flags} --json"), "").exits(0).answers(), ["90286"]);
    }
}

#[test]
fn parameters_change_the_question() {
    for (flags, input, answers) in [
        ("-d 11 --tolerance 6", "LLL\nLLL\nLLL", ["8", "8"]),
        ("-d 13 --target 7,4 --steps 2", "10", ["11", "5"]),
        ("-d 14 --cycles 0", ".#.\nO..\n.OO", ["8", "4"]),
        ("-d 21 --steps 1000000000000000000", "S.", ["1", "1000000000000000002000000000000000001"]),
    ] {
        assert_eq!(aoc(&format!("{flags} -i - --json"), input).exits(0).answers(), answers);
    }
}

#[test]
fn a_garden_with_no_straight_road_is_proved_with_or_without_extrapolate() {
    for flags in ["", "--extrapolate"] {
        let part =
            aoc(&format!("-d 21 -p 2 -i - --json {flags}"), "S.\n##").exits(0).json().remove(0);
        assert_eq!((&part["answer"], &part["proved"]), (&"26501366".into(), &true.into()));
    }
}

#[test]
fn wrong_usage_exits_2_and_says_what_would_be_right() {
    for (line, advice) in [
        ("-d 12", "the days are 10, 11, 13, 14, 21"),
        ("14 in.txt", "did you mean -d 14 -i in.txt?"),
        ("-d 10 -p 3", "possible values: 1, 2"),
        ("-i -", "say which day it is with -d"),
        ("--cycles 3", "--cycles applies only to day 14 part 2 (-d 14 -p 2)"),
        ("-d 14 -p 1 --cycles 3", "--cycles applies only to day 14 part 2"),
        ("-d 10 --steps 3", "day 13 part 2 (-d 13 -p 2) and day 21 (-d 21)"),
        ("-d 13 -p 2 --target 7,4", "--target applies only to day 13 part 1"),
        ("-d 13 --target 7", "such as 7,4"),
        ("-d 21 -p 1 --extrapolate", "--extrapolate applies only to day 21 part 2"),
        ("show -d 14 --rounds 2", "--rounds applies only to day 11"),
        ("show -d 14 -o dish.jpg", ".png or .gif"),
        ("gen -d 13 --size 5x5", "--size applies only to days 10, 11, 14, 21"),
        ("gen -d 21 --size 6x6", "odd side"),
        ("gen -d 10 --size 2x9", "from 3 to 4096"),
        ("check -d 10 --timeout 0 -- solver", "seconds above 0"),
    ] {
        let outcome = aoc(line, "").exits(2);
        assert!(outcome.stdout.is_empty() && outcome.stderr.contains(advice), "{outcome:#?}");
    }
}

#[test]
fn a_flag_comes_before_the_environment_and_that_before_the_built_in_input() {
    let sandbox = Sandbox::new();
    sandbox.write("flag/day14.txt", "O\n.");
    sandbox.write("variable/day14.txt", "O\n.\n.");
    let load = |flags, folder| {
        let mut command = sandbox.command(&format!("-d 14 -p 1 --json {flags}"));
        Outcome::of(command.env("AOC_INPUTS", folder), "O").exits(0).answers().concat()
    };
    assert_eq!(load("-i -", "variable"), "1");
    assert_eq!(load("-i flag", "variable"), "2");
    assert_eq!(load("-i flag/day14.txt", "variable"), "2");
    assert_eq!(load("", "variable"), "3");
    assert_eq!(load("", ""), "108964");
}

#[test]
fn a_day_that_is_missing_from_a_folder_does_not_stop_the_others() {
    let sandbox = Sandbox::new();
    for day in days().skip(1) {
        sandbox.write(&format!("day{day}.txt"), sample(day));
    }
    let outcome = sandbox.run("-i . --json").exits(1);
    assert!(outcome.json()[0]["error"].as_str().unwrap().contains("day10.txt"));
    assert_eq!(outcome.answers()[2..], aoc("--json", "").answers()[2..]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    for line in ["", "--json", "show -d 10", "gen -d 14"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Outcome::of(sandbox.command(line).stdout(writer), "").exits(0).stderr, "");
    }
}

#[test]
fn input_and_credentials_name_the_right_year() {
    assert_data_eq!(
        aoc("input -y 2020 -d 11", "").exits(0).text(),
        str![[r#"
Log in with your browser, and save https://adventofcode.com/2020/day/11/input as day11.txt.
Then run `aoc-grids -d 11 -i day11.txt`. No token is needed.

"#]]
    );
    assert_data_eq!(
        aoc("credentials a-token", "").exits(0).text(),
        str![[r#"
Log in with your browser, and save https://adventofcode.com/YEAR/day/N/input as dayN.txt (2023/day/10, 2020/day/11, 2016/day/13, 2023/day/14, 2023/day/21).
Then run `aoc-grids -i FOLDER`, or set AOC_INPUTS to that folder. No token is needed.

"#]]
    );
}
