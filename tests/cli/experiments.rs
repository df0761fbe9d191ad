//! What `check` says about a failure, against the solver in `solvers/solve.rs`.

use serde_json::{Value, json};

use crate::sandbox::{Outcome, Sandbox, aoc, sample};

/// With the day's sample as the user's own input.
fn sandbox(day: u8) -> Sandbox {
    let sandbox = Sandbox::with_solver(".");
    sandbox.write("input.txt", sample(day));
    sandbox
}

fn check(day: u8, flags: &str, habits: &str) -> Value {
    sandbox(day).run(&format!("check -d {day} {flags} --json -- ./solve {habits}")).json().remove(0)
}

fn answer(day: u8, part: u8, puzzle: &str) -> String {
    aoc(&format!("-d {day} -p {part} -i - --json"), puzzle).answers().remove(0)
}

#[test]
#[ignore = "takes a minute or more"]
fn what_decides_a_bug_is_named_and_nothing_else() {
    for (day, part, habits, names) in [
        (10, 2, "pipes skips-start", json!(["start-shape"])),
        (10, 2, "pipes no-dashes", json!(["junk"])),
        (10, 2, "pipes clockwise-only", json!(["mirror", "start-shape"])),
        (10, 2, "pipes one-more", json!([])),
        (11, 2, "seats near-left", json!(["floor", "sight", "mirror"])),
        (13, 1, "maze from-one", json!(["edge"])),
        (14, 1, "right last-column", json!(["edge"])),
        (14, 2, "right zero-remainder", json!(["remainder"])),
        (14, 2, "right thousand", json!(["period"])),
    ] {
        let only = ["first-part", "one-part"][part - 1];
        let reply = check(day, &format!("-p {part} -i input.txt"), &format!("{only} {habits}"));
        assert_eq!(
            (&reply["verdict"], &reply["depends_on"]),
            (&json!("wrong"), &names),
            "{reply:#}"
        );
    }
}

#[test]
fn a_steady_error_is_told_and_day_21s_is_split() {
    for (day, part, habits, words) in [
        (10, 2, "pipes one-part one-more", "always by the same amount"),
        (10, 1, "pipes first-part whole-loop", "always by about the same factor"),
        (21, 2, "garden one-part short-edges", " x n. The walk covers n small tiles"),
        (21, 2, "garden one-part plot-less", "too low by 1 x n^2"),
    ] {
        let reply = check(day, &format!("-p {part}"), &format!("stdin {habits}"));
        assert!(reply["notes"].to_string().contains(words), "{reply:#}");
    }
}

#[test]
fn a_steady_error_cannot_be_worked_out() {
    for (part, habits) in [(2, "one-part one-more"), (1, "first-part whole-loop")] {
        let line = format!("check -d 10 -p {part} -i input.txt -- ./solve pipes {habits}");
        let reply = sandbox(10).run(&line).exits(1).stdout;
        assert!(reply.contains("always by") && !reply.contains("expected"), "{reply}");
    }
}

#[test]
fn the_exam_finds_a_rare_bug_at_once_and_says_what_it_did_not_reach() {
    for seed in 0..3 {
        let reply = check(
            14,
            &format!("-p 2 --cases 2 --seed {seed}"),
            "stdin one-part right zero-remainder",
        );
        assert_eq!(reply["verdict"], "wrong", "{reply:#}");
    }
    let not_reached =
        |cases| check(10, &format!("--cases {cases}"), "stdin pipes")["not_reached"].clone();
    assert_eq!(not_reached(2), json!(["start-shape", "junk", "mirror"]));
    assert_eq!(not_reached(16), Value::Null);
}

#[test]
#[ignore = "takes a minute or more"]
fn an_assumption_must_be_shown() {
    let reply = check(13, "-p 1", "stdin first-part maze box");
    assert_eq!(
        reply["assumptions"],
        json!(["the route stays within x = 39 and y = 42"]),
        "{reply:#}"
    );
    // The size is all that is odd about these dishes, but most of them it gets right.
    let reply = check(14, "-p 2 --size 30x30", "stdin one-part right zero-remainder");
    assert_eq!(reply["verdict"], "wrong", "{reply:#}");
}

#[test]
fn the_small_puzzle_does_not_slip_to_a_second_bug() {
    let reply = check(10, "-p 2 -i input.txt", "one-part pipes no-dashes small-less");
    let puzzle = reply["puzzle"].as_str().unwrap();
    let sandbox = sandbox(10);
    sandbox.write("input.txt", puzzle);
    let with_first_bug = sandbox
        .run("check -d 10 -p 2 -i input.txt --cases 3 --json -- ./solve one-part pipes no-dashes");
    assert_eq!(with_first_bug.json()[0]["own_input"], "wrong", "{puzzle}");
    assert!(puzzle.len() < sample(10).len() || puzzle.matches('.').count() > 10_000);
}

#[test]
fn after_a_timeout_small_puzzles_are_tried() {
    let flags = "-i input.txt --timeout 1";
    let reply = check(14, flags, "right hangs-when-large");
    assert!(
        reply["verdict"] == "unusable" && reply.to_string().contains("only be slow"),
        "{reply:#}"
    );
    let reply = check(14, flags, "right turned hangs-when-large");
    assert!(
        reply["verdict"] == "wrong" && reply["puzzle"].as_str().unwrap().len() < 100,
        "{reply:#}"
    );
}

/// The solvers of day 10 fail on variations that have the input's own answers.
#[test]
fn no_reply_holds_the_answer_or_the_error() {
    let solvers = [
        (10, "pipes clockwise-only"),
        (10, "pipes anticlockwise-only"),
        (10, "pipes no-dashes"),
        (11, "seats four"),
        (13, "maze diagonal"),
        (14, "right turned"),
        (21, "garden short-edges"),
    ];
    for (seed, (day, habits)) in solvers.into_iter().enumerate() {
        let sandbox = sandbox(day);
        let own = aoc(&format!("gen -d {day} --seed {seed}"), "").stdout;
        sandbox.write("input.txt", &own);
        let right = answer(day, 2, &own);
        let json = ["", "--json"][seed % 2];
        let line = format!(
            "check -d {day} -p 2 -i input.txt --seed {seed} {json} -- ./solve one-part {habits}"
        );
        let reply = sandbox.run(&line).exits(1).text();
        let mut numbers = reply.split(|character: char| !character.is_ascii_digit());
        assert!(numbers.all(|number| number != right), "{right} is in {reply}");
        let saved = std::fs::read_to_string(sandbox.path(&format!("day{day}-counterexample.txt")));
        assert!(saved.iter().all(|saved| answer(day, 2, saved) != right), "{reply}");
    }
}

#[test]
fn the_next_step_replaces_an_input_whose_name_needs_quotes() {
    let sandbox = sandbox(14);
    sandbox.write("my input.txt", sample(14));
    let mut command = sandbox.command("check -d 14 -p 1 -i");
    command.args(["my input.txt", "--", "./solve", "first-part", "last-column", "my input.txt"]);
    let reply = Outcome::of(&mut command, "").exits(1).stdout;
    assert!(reply.contains("last-column day14-counterexample.txt | "), "{reply}");
}

#[cfg(unix)]
#[test]
fn the_next_step_runs_the_solver_on_the_puzzle_that_compare_is_given() {
    for way_in in ["stdin", "{}", "input.txt", ""] {
        let sandbox = sandbox(14);
        sandbox.write("day14-counterexample.txt", "mine");
        let line = format!(
            "check -d 14 -p 1 -i input.txt -- ./solve first-part trace last-column {way_in}"
        );
        let reply = sandbox.run(&line).exits(1).stdout;
        let step =
            reply.lines().last().unwrap().replace("aoc-grids", env!("CARGO_BIN_EXE_aoc-grids"));
        let verdict = |step: String| {
            let mut shell = std::process::Command::new("sh");
            Outcome::of(
                shell.args(["-c", &step]).env_remove("CARGO").current_dir(sandbox.path("")),
                "",
            )
            .code
        };
        assert_eq!([step.replace("last-column", ""), step].map(verdict), [0, 1], "{reply}");
        assert_eq!(sandbox.read("day14-counterexample.txt"), b"mine");
    }
}
