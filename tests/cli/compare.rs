//! `compare`, on what the solver in `solvers/solve.rs` prints, and on grids printed in other ways.

use std::process::Command;

use serde_json::Value;

use crate::sandbox::{Outcome, Sandbox, aoc, checkout, sample};

/// Compares `output` for the puzzle `input`.
fn compare(flags: &str, input: &str, output: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("input.txt", input);
    let outcome = Outcome::of(
        &mut sandbox.command(&format!("compare {flags} -i input.txt --json -")),
        output,
    );
    let reply = outcome.json().remove(0);
    assert_eq!(outcome.code, i32::from(reply["verdict"] != "agrees"));
    reply
}

fn traced(day: u8, part: usize, habits: &str) -> Value {
    let sandbox = Sandbox::with_solver(".");
    let mut solver = Command::new(sandbox.path("solve"));
    solver
        .env_remove("CARGO")
        .args(["stdin", "trace", ["first-part", "one-part", "both"][part - 1]])
        .args(habits.split(' '));
    compare(
        &format!("-d {day} -p {}", part.min(2)),
        &sample(day),
        &Outcome::of(&mut solver, sample(day)).stdout,
    )
}

fn example(day: u8) -> String {
    std::fs::read_to_string(checkout(&format!("day{day}/tests/example.txt"))).unwrap()
}

#[track_caller]
fn assert_says(reply: &Value, verdict: impl Into<Value>, words: &str) {
    assert!(reply["verdict"] == verdict.into() && reply.to_string().contains(words), "{reply:#}");
}

#[test]
fn a_right_solver_agrees_and_is_told_which_states_it_printed() {
    for (day, part, habits, words) in [
        (10, 2, "pipes", "the inside of the loop"),
        (11, 1, "seats", "rounds 1 to"),
        (11, 3, "seats", "second run is taken for part 2"),
        (13, 2, "maze", "step 50"),
        (14, 1, "right", "tilt 1"),
        (14, 2, "right", "Grid 2 is ours turned a quarter to the right"),
        (21, 1, "garden", "step 64"),
        (21, 1, "garden one-step-less", "not the state that the question is about"),
    ] {
        assert_says(&traced(day, part, habits), "agrees", words);
    }
}

#[test]
fn a_wrong_solver_is_led_to_its_fault() {
    for (day, part, habits, words) in [
        (10, 2, "pipes no-dashes", "are - in the input"),
        (10, 2, "pipes dots-only", "only-ground"),
        (10, 2, "pipes floods", "no-squeezing"),
        (11, 2, "seats four", "saw exactly 4 taken seats"),
        (11, 2, "seats seven-ways", "to the north-west"),
        (11, 1, "seats last-column", "are in the last column"),
        (11, 1, "seats in-place", "in-place"),
        (13, 2, "maze diagonal", "but yours is reached"),
        (14, 1, "right last-column", "are in the last column"),
        (14, 2, "right wrong-way", "tilt-order"),
        (21, 1, "garden flies", "enclosed-plots"),
        (21, 1, "garden three-ways", "a shortest walk"),
    ] {
        assert_says(&traced(day, part, habits), "differs", words);
    }
}

#[test]
fn a_grid_may_be_printed_in_any_usual_way() {
    let rounds = [1, 2, 3]
        .map(|round| aoc(&format!("show -d 11 -i - --rounds {round}"), example(11)).stdout);
    let cells = |row: &str, quote: &str, gap: &str| {
        row.chars().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(gap)
    };
    let rows = |grid: &str, row: &dyn Fn(&str) -> String, gap: &str| {
        grid.lines().map(row).collect::<Vec<_>>().join(gap)
    };
    let styles: [&dyn Fn(&str) -> String; 10] = [
        &|grid| grid.replace('\n', "\r"),
        &|grid| grid.into(),
        &|grid| format!("Round 10:\r\n{}----------\r\nPart 1: 37\r\n", grid.replace('\n', "\r\n")),
        &|grid| rows(grid, &|row| format!("  {} ", cells(row, "", " ")), "\n") + "\n\n",
        &|grid| rows(grid, &|row| format!("[{}]", cells(row, "'", ", ")), "\n") + "\n",
        &|grid| format!("[{}]\n", rows(grid, &|row| format!("[{}]", cells(row, "'", " ")), "\n ")),
        &|grid| format!("({})\n", rows(grid, &|row| format!("'{row}'"), ", ")),
        &|grid| {
            format!("............\n{}\n............\n", rows(grid, &|row| format!(".{row}."), "\n"))
        },
        &|grid| grid.replace('#', "\x1b[31m█\x1b[0m"),
        &|grid| grid.replace('#', "1").replace(['L', '.'], "0"),
    ];
    for style in styles {
        let output = rounds.each_ref().map(|grid| style(grid)).concat();
        assert_says(&compare("-d 11", &example(11), &output), "agrees", "rounds 1 to 3");
    }
    assert_says(
        &compare("-d 11 -p 2", &example(11), &rounds.concat()),
        "differs",
        "are right for part 1",
    );
    let reply = compare("-d 11 --rounds 1,2,4", &example(11), &rounds.concat());
    assert_eq!([&reply["state"], &reply["x"], &reply["y"]], [3, 3, 0]);
}

#[test]
fn numbers_are_aligned_and_ours_are_not_shown() {
    for (flags, output, verdict, words) in [
        ("-d 14 -p 2", "87\n69\n69\n69\n65\n", "agrees", "cycles 1 to 5"),
        ("-d 14 -p 2", "[104, 87, 69]", "agrees", "cycles 0 to 2"),
        (
            "-d 14 -p 2",
            "cycle 0: 87\ncycle 1: 69\ncycle 2: 68\nPart 2: 1",
            "differs",
            "68 is too low for cycle 3",
        ),
        ("-d 14 -p 2 --cycles 1", "88", "differs", "88 is too high for cycle 1"),
    ] {
        assert_says(&compare(flags, &example(14), output), verdict, words);
    }
    assert_says(
        &compare("-d 21 -p 2", &example(21), "6 16\n10 50\n50 1594\n"),
        "agrees",
        "steps 6, 10 and 50",
    );
}

#[test]
fn what_cannot_be_made_out_is_not_blamed() {
    let other_dish = aoc("gen -d 14 --size 10x10", "").stdout;
    for (output, words) in [
        ("hello", "found no marked grid"),
        (&other_dish, "another input"),
        (&sample(14), "100x100"),
        ("5\n6\n", "starts with 5"),
    ] {
        assert_says(&compare("-d 14 -p 2", &example(14), output), Value::Null, words);
    }
    assert_says(
        &compare("-d 10 -p 2", &sample(10), &sample(10)),
        Value::Null,
        "found no marked grid",
    );
}

#[test]
fn a_maze_may_have_rulers_and_may_follow_another() {
    let right = "  0123456789\n0 .#.####.##\n1 ..#..#...#\n2 #....##...\n3 ###.#.###.\n\n";
    let reply =
        compare("-d 13 --target 7,4", "10", &[right, &right.replace("0 .#", "0 ##")].concat());
    assert_says(&reply, "differs", "its sum is 10, or 1010 in binary");
    assert_eq!([&reply["state"], &reply["x"], &reply["y"]], [2, 0, 0]);
}

#[test]
fn a_space_at_the_end_of_a_row_is_a_cell() {
    let rows = [" # #### ##", "  #  #   #", "#    ##   ", "### # ### "];
    for line_end in ["\n", "\r\n", "\r\r\n", "\r"] {
        let reply = compare("-d 13 --target 7,4", "10", &(rows.join(line_end) + line_end));
        assert_says(&reply, "agrees", "is the walls");
    }
}
