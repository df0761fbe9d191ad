//! `check`, against the solvers in `examples/mistaken`.
//!
//! Snapshots are `raw`, or a row of `...` would match anything.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use snapbox::{IntoData, assert_data_eq, str};

use crate::sandbox::{Outcome, Sandbox, checkout};

/// Cargo builds examples for some `cargo test` commands but not for others.
static MISTAKEN: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("mistaken{EXE_SUFFIX}"));
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition", "2024", "-o"]).arg(&program);
    Outcome::of(rustc.arg(checkout("examples/mistaken/main.rs")), "").exits(0);
    program
});

fn check(sandbox: &Sandbox, flags: &str, solver: &str) -> Outcome {
    let mut command = sandbox.command(&format!("check {flags} --"));
    Outcome::of(command.arg(&*MISTAKEN).args(solver.split(' ')), "")
}

fn caught(flags: &str, solver: &str) -> String {
    check(&Sandbox::new(), flags, solver).exits(1).text()
}

#[test]
fn a_start_taken_for_a_vertical_pipe_is_caught() {
    assert_data_eq!(
        caught("-d 10", "pipes"),
        str![[r#"
Day 10, puzzle 23: your solver disagrees.

77F--7
|FJJ-|
FJ|J7|
LS|7.|
FJ--L|
L----J

part 1: expected 11, got 11
part 2: expected 11, got 8
Its output ended:
  | Part 1: 11
  | Part 2: 8

Made by: aoc-grids gen -d 10 --seed 26 --size 6x6
Saved as day10-seed26.txt. To look into it:
  aoc-grids show -d 10 -p 2 -i day10-seed26.txt
  aoc-grids -d 10 -p 2 -i day10-seed26.txt --explain
If your solver is written for real-size inputs only, add --size 140x140.

"#]]
        .raw()
    );
}

#[test]
fn a_search_box_that_is_too_small_is_caught() {
    assert_data_eq!(
        caught("-d 13", "cubicles"),
        str![[r#"
Day 13, puzzle 25: your solver disagrees.

86267

part 1: expected 124, got 0
part 2: expected 110, got 110
Its output ended:
  | Part 1: 0
  | Part 2: 110

Made by: aoc-grids gen -d 13 --seed 0
Saved as day13-seed0.txt. To look into it:
  aoc-grids show -d 13 -p 1 -i day13-seed0.txt
  aoc-grids -d 13 -p 1 -i day13-seed0.txt --explain

"#]]
        .raw()
    );
}

#[test]
fn a_remainder_that_is_off_by_one_is_caught() {
    assert_data_eq!(
        caught("-d 14", "dish"),
        str![[r#"
Day 14, puzzle 12: your solver disagrees.

.#O
O.O
...

part 1: expected 8, got 8
part 2: expected 3, got 4
Its output ended:
  | Part 1: 8
  | Part 2: 4

Made by: aoc-grids gen -d 14 --seed 11 --size 3x3
Saved as day14-seed11.txt. To look into it:
  aoc-grids show -d 14 -p 2 -i day14-seed11.txt
  aoc-grids -d 14 -p 2 -i day14-seed11.txt --explain
If your solver is written for real-size inputs only, add --size 100x100.

"#]]
        .raw()
    );
}

#[test]
fn the_same_solvers_pass_once_they_are_fixed() {
    let sandbox = Sandbox::new();
    for (flags, solver) in [
        ("-d 10 --cases 30", "pipes --fixed"),
        ("-d 13 --cases 10 --seed 5", "cubicles --fixed {}"),
        ("-d 14 -p 2 --cases 20 --size 12x7", "dish --fixed {}"),
    ] {
        assert!(check(&sandbox, flags, solver).exits(0).stdout.contains("agrees on every puzzle"));
    }
    assert_eq!(sandbox.file_count(), 0);
}

#[test]
fn it_says_how_many_puzzles_were_tried() {
    let outcome = check(&Sandbox::new(), "-d 10 --cases 7 --size 20x20", "pipes --fixed");
    assert_eq!(outcome.stdout, "Day 10: your solver agrees on every puzzle. Tried: 7.\n");
}

#[test]
fn the_commands_that_it_prints_work_and_no_file_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("day21-seed0.txt", "mine");
    // This solver fails at once, and day 21's part 2 is too large to draw as it stands.
    let report = check(&sandbox, "-d 21 -p 2", "unknown").exits(1).stdout;
    let commands = report.lines().filter_map(|line| Some(line.split_once("aoc-grids ")?.1));
    let outputs: Vec<_> = commands.map(|line| sandbox.run(line).exits(0).stdout).collect();
    assert_eq!(outputs.len(), 3);
    assert_eq!(sandbox.read("day21-seed0-2.txt"), outputs[0].as_bytes());
    assert_eq!(sandbox.read("day21-seed0.txt"), b"mine");
}

#[test]
fn a_solver_that_crashes_hangs_or_babbles_is_stopped_and_named_as_such() {
    for (flags, solver, verdict) in [
        ("-d 11", "unknown", "crashed"),
        ("-d 11 --timeout 0.2", "hang", "timed out after 200ms"),
        ("-d 11", "babble", "was stopped after printing 64 MiB"),
    ] {
        let report = caught(flags, solver);
        assert!(
            report.starts_with(&format!("Day 11, puzzle 1: your solver {verdict}")),
            "{report}"
        );
    }
}

#[test]
fn a_command_that_cannot_start_is_no_fault_of_a_puzzle() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.run("check -d 10 -- ./no-such-solver;").exits(1);
    assert!(outcome.stderr.starts_with("error: cannot start `./no-such-solver;`"));
    assert_eq!((outcome.stdout.as_str(), sandbox.file_count()), ("", 0));
}
