//! `--got`.

use std::collections::BTreeSet;

use aoc_grids::days::DAYS;
use help::diagnosing::{Example, Lineup};
use help::questions::Part;
use serde_json::Value;

use crate::sandbox::{aoc, days, sample};

fn diagnose(flags: &str, input: &str, got: impl std::fmt::Display) -> Value {
    aoc(&format!("{flags} --json --got {got}"), input).json().remove(0)
}

fn names(reply: &Value) -> Vec<&str> {
    reply["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|found| found["name"].as_str().unwrap())
        .collect()
}

fn answer(flags: &str) -> i128 {
    aoc(&format!("{flags} --json"), "").answers()[0].parse().unwrap()
}

#[test]
fn the_verdict_never_holds_the_answer() {
    for flags in days().flat_map(|day| [1, 2].map(|part| format!("-d {day} -p {part}"))) {
        let right = answer(&flags);
        assert!(
            aoc(&format!("{flags} --got {right}"), "")
                .exits(0)
                .stdout
                .contains("is right for the built-in input")
        );
        let mut random = common::random::Random::new(right as u64);
        let mut error = || random.within(2..=right as usize / 2) as i128;
        for (got, verdict, format) in [
            (right + 1, "too high", ""),
            (right - 1, "too low", "--json"),
            (right + error(), "too high", "--json"),
            (right - error(), "too low", ""),
        ] {
            let reply = aoc(&format!("{flags} --got {got} {format}"), "").exits(1).text();
            let mut numbers = reply.split(|character: char| !character.is_ascii_digit());
            assert!(
                reply.contains(verdict) && numbers.all(|number| number != right.to_string()),
                "{reply}"
            );
        }
    }
}

#[test]
fn a_number_may_be_spelled_as_it_was_printed() {
    for got in ["90,286", "90286.0", "9.0286e+04"] {
        assert_eq!(diagnose("-d 14 -p 2", "", got)["verdict"], "right");
    }
    let huge = diagnose("-d 21 -p 2", "", "7".repeat(60));
    assert_eq!((&huge["got"], &huge["verdict"]), (&"7".repeat(60).into(), &"too high".into()));
    assert_eq!(names(&huge), ["shape-far-too-high"]);
    assert_eq!(diagnose("-d 21 -p 2", "", format!("-{}", "7".repeat(60)))["verdict"], "too low");
}

#[test]
fn numbers_that_other_questions_give_are_named() {
    for (flags, other_question, name) in [
        ("-d 10 -p 2", "-d 10 -p 1", "other-part"),
        ("-d 11 -p 2", "-d 11 -p 2 --tolerance 6", "tolerance"),
        ("-d 13 -p 2", "-d 13 -p 2 --steps 51", "step-count"),
        ("-d 14 -p 2", "-d 14 -p 2 --cycles 1000000001", "one-cycle-off"),
        ("-d 14 -p 2", "-d 14 -p 2 --cycles 1000000003", "other-cycle"),
        ("-d 14 -p 2", "-d 14 -p 2 --cycles 30", "before-the-loop"),
        ("-d 14 -p 2", "-d 14 -p 2 --tilts 4000000001", "extra-tilt"),
        ("-d 21 -p 1", "-d 21 -p 1 --steps 63", "step-count"),
        ("-d 21 -p 2", "-d 21 -p 2 --steps 26501234", "tiles-off-by-one"),
    ] {
        let reply = diagnose(flags, "", answer(other_question));
        assert!(names(&reply).contains(&name), "{other_question}: {reply}");
    }
    assert_eq!(names(&diagnose("-d 14 -p 1", "", 136)), ["example-input"]);
    let example = include_str!("../../day21/tests/example.txt");
    assert!(!names(&diagnose("-d 21 -p 1 -i -", example, 16)).contains(&"example-input"));
}

#[test]
fn an_error_that_no_mistake_gives_exactly_is_named_by_its_shape() {
    let (right, n) = (answer("-d 21 -p 2"), 202_300);
    for (error, name) in [
        (777, "shape-tips"),
        (31 * n + 5, "shape-rim"),
        (77 * n - n * n, "shape-start"),
        (right + 999 * n * n / 100, "shape-double"),
        (999 - right, "shape-far-too-low"),
        (-right / 2, "shape-half"),
        (33 * n * n + 999 * n, "shape-parity"),
        (26_501_366 * 26_501_366 - right, "shape-no-rocks"),
    ] {
        let reply = diagnose("-d 21 -p 2", "", right + error);
        assert_eq!((names(&reply), &reply["mistakes"][0]["weak"]), (vec![name], &true.into()));
    }
}

#[test]
fn a_tiny_puzzle_has_the_answer_that_it_is_said_to() {
    let example =
        diagnose("-d 21 -p 1", "", answer("-d 21 -p 1") - 1)["mistakes"][0]["example"].take();
    let flags = format!("-d 21 -p 1 -i - --json --steps {}", example["steps"].as_str().unwrap());
    assert_eq!(aoc(&flags, example["puzzle"].as_str().unwrap()).answers()[0], example["right"]);
}

#[test]
fn a_large_input_says_what_was_not_tried() {
    let layout = format!("{}\n", "L.".repeat(100)).repeat(200);
    let reply = aoc("-d 11 -p 1 -i - --got 5", layout).exits(1).stdout;
    assert!(
        reply.contains("5 is too low") && reply.contains("Not tried: the known mistakes"),
        "{reply}"
    );
}

#[test]
fn each_mistake_shows_on_a_tiny_puzzle() {
    for (day, &part) in DAYS.iter().flat_map(|day| Part::BOTH.iter().map(move |part| (day, part))) {
        let solved = (day.parse)(&sample(day.number))
            .ok()
            .unwrap()
            .with_mistakes(&part.into())
            .ok()
            .unwrap();
        assert_eq!(
            solved.case.answer_of(&[]),
            Some(solved.answer.value as i128),
            "no slip, no fault"
        );
        for ways in solved.case.suspects().chunk_by(|one, other| one.mistake == other.mistake) {
            let name = ways[0].mistake.name;
            assert!(
                Example::of(day, part, &solved, &ways[0]).is_some(),
                "day {} {part}: {name}",
                day.number
            );
        }
    }
}

#[test]
fn a_mistake_that_makes_seats_blink_is_named_after_any_number_of_rounds() {
    for (rounds, got) in [(2, 0), (402, 0), (1_000_001, 12)] {
        let flags = format!("-d 11 -p 1 --tolerance 5 --rounds {rounds} -i -");
        let reply = diagnose(&flags, ".LL.\nLLLL\nLLLL\n.LL.\n", got);
        assert!(names(&reply).contains(&"tolerance"), "{reply}");
    }
}

#[test]
fn a_later_cycle_is_not_called_an_early_one() {
    let reply = diagnose("-d 14 -p 2 --cycles 3", "", answer("-d 14 -p 2 --cycles 4"));
    assert_eq!(names(&reply), ["one-cycle-off"]);
}

#[test]
fn a_near_miss_is_never_firm() {
    for flags in days().flat_map(|day| [1, 2].map(|part| format!("-d {day} -p {part}"))) {
        let right = answer(&flags);
        for reply in [1, -1, 3].map(|error| diagnose(&flags, "", right + error)) {
            assert!(
                reply["mistakes"].as_array().unwrap().iter().all(|found| found["weak"] == true),
                "{reply}"
            );
        }
    }
}

#[test]
fn a_spelling_that_the_site_refuses_is_pointed_out() {
    assert!(
        aoc("-d 14 -p 2 --got 90286.0", "")
            .exits(0)
            .stdout
            .contains("refuses the spelling 90286.0")
    );
    for got in ["615151105110141.9", "615151105110142.2", "6.151511e+14"] {
        assert_eq!(names(&diagnose("-d 21 -p 2", "", got)), ["float-rounding"], "{got}");
    }
}

#[test]
fn a_number_that_is_only_near_is_not_called_a_rounding() {
    let half = format!("{}.5", answer("-d 10 -p 1") - 1);
    for (flags, got) in [
        ("-d 10 -p 1", &*half),
        ("-d 13 -p 1", "1e4"),
        ("-d 14 -p 2", "9e4"),
        ("-d 21 -p 2", "615151104907842.5"),
    ] {
        assert_eq!(names(&diagnose(flags, "", got)), [""; 0], "{got}");
    }
}

#[test]
fn a_whole_number_that_is_a_little_low_is_not_blamed_on_floats() {
    let day = aoc_grids::days::find("21").unwrap();
    let (garden, right) = (sample(21), answer("-d 21 -p 2"));
    for (error, expected) in
        [(1, &[][..]), (202_300, &[]), (202_300 * 202_300, &["start-not-a-plot"])]
    {
        let mut lineup = Lineup::of_single_mistakes(day, Part::Two, &garden).unwrap();
        lineup.observe(&garden, right - error);
        let found: Vec<_> =
            lineup.findings().iter().map(|found| found.suspect.mistake.name).collect();
        assert_eq!(found, expected);
    }
}

#[test]
fn causes_that_answer_alike_are_both_named() {
    let reply = diagnose("-d 21 -p 2", "", answer("-d 21 -p 2 --steps 26501364"));
    assert_eq!(names(&reply), ["step-count", "other-parity"]);
}

#[test]
fn every_mistake_is_named_from_the_number_that_the_real_bug_gives() {
    let mut rows = vec![
        ("11", "-p 1", "#LLLL\n##L.#\n#.#LL\nL#L.L\n".into(), "count-repeats", "7"),
        ("13", "-p 1 --target 5,3", "72".into(), "x-and-y-swapped", "10"),
        (
            "21",
            "-p 2 --steps 115",
            include_str!("../../day21/tests/example.txt").into(),
            "three-counts",
            "9363",
        ),
    ];
    for row in include_str!("mistakes.tsv").lines().filter(|row| !row.starts_with('#')) {
        let [day, part, seed, size, name, got] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let size = if size == "-" { String::new() } else { format!("--size {size}") };
        let puzzle = aoc(&format!("gen -d {day} --seed {seed} {size}"), "").stdout;
        rows.push((day, if part == "1" { "-p 1" } else { "-p 2" }, puzzle, name, got));
    }
    for (day, flags, puzzle, name, got) in &rows {
        let reply = diagnose(&format!("-d {day} {flags} -i -"), puzzle, got);
        assert!(names(&reply).contains(name), "day {day}, {name}: {reply}");
    }
    for (day, &part) in DAYS.iter().flat_map(|day| Part::BOTH.iter().map(move |part| (day, part))) {
        let solved = (day.parse)(&sample(day.number)).unwrap().with_mistakes(&part.into()).unwrap();
        let tested = rows.iter().filter(|row| row.0 == day.number.to_string()).map(|row| row.3);
        let tested: BTreeSet<&str> = tested.chain(["other-part"]).collect();
        for suspect in solved.case.suspects() {
            assert!(tested.contains(suspect.mistake.name), "{}", suspect.mistake.name);
        }
    }
}

#[test]
fn the_verdict_says_what_was_judged() {
    let reply = aoc("-d 14 -p 2 --cycles 3 --got 5", "").stdout;
    assert!(
        reply.contains("5 is too low with --cycles 3 for the built-in input, which is not yours."),
        "{reply}"
    );
    assert!(diagnose("-d 14 -p 2", "", 5)["warning"].as_str().unwrap().contains("built-in"));
    assert!(diagnose("-d 14 -p 2 -i -", "O.", 5)["warning"].is_null());
}

#[test]
fn a_tiny_puzzle_never_has_the_answer_to_the_input() {
    // This dish is the first tiny puzzle too. Its answer is 3.
    let reply = diagnose("-d 14 -p 2 -i -", ".#O\nO.O\n...\n", 8);
    let example = &reply["mistakes"][0]["example"];
    assert!(example["right"].is_string() && example["right"] != "3", "{reply}");
}

#[test]
fn the_next_step_is_one_command_with_the_number_in_it() {
    let reply = aoc("-d 13 -p 2 -i 3401 --got 128", "").stdout;
    assert!(
        reply.ends_with("\n  aoc-grids check -d 13 -p 2 -i 3401 --got 128 -- python3 solve.py\n"),
        "{reply}"
    );
}
