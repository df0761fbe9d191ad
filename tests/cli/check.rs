//! `check`, against the solver in `solvers/solve.rs`.

use serde_json::Value;

use crate::sandbox::{Outcome, Sandbox, sample};

fn check(flags: &str, habits: &str) -> Value {
    let outcome =
        Sandbox::with_solver(".").run(&format!("check {flags} --json -- ./solve {habits}"));
    let reply = outcome.json().remove(0);
    assert_eq!(outcome.code, i32::from(reply["verdict"] != "agrees"));
    reply
}

#[track_caller]
fn assert_says(reply: &Value, verdict: &str, words: &str) {
    assert!(reply["verdict"] == verdict && reply.to_string().contains(words), "{reply:#}");
}

fn rows(reply: &Value) -> Vec<&str> {
    reply["puzzle"].as_str().unwrap().lines().collect()
}

#[test]
fn a_right_solver_agrees_however_it_reads_and_prints() {
    for (flags, habits) in [
        ("", "stdin"),
        ("", "{}"),
        ("-i input.txt", "asserts"),
        ("-i input.txt -p 1", "leaves-a-child"),
        ("-i input.txt -p 2", "one-part"),
        ("-i input.txt", "one-part"),
        ("-i input.txt", "first-part"),
        ("-i input.txt", "answers-first"),
        ("-i input.txt", "aocd"),
        ("--size 12x7", "stdin"),
    ] {
        let reply = check(&format!("-d 14 --cases 6 {flags}"), &format!("right {habits}"));
        assert_says(&reply, "agrees", r#""tried":6"#);
    }
}

#[test]
fn every_day_is_judged_with_its_input_inside_the_source() {
    for (day, solver, bug) in [
        (10, "pipes", "dots-only"),
        (11, "seats", "four"),
        (13, "maze", "one-step-more"),
        (14, "right", "turned"),
        (21, "garden", "one-step-less"),
    ] {
        let sandbox = Sandbox::with_solver(".");
        sandbox.write("input.txt", sample(day));
        sandbox.write("source.py", format!("INPUT = \"{}\"\n", sample(day).trim()));
        let input = if day == 13 { sample(day) } else { "input.txt".into() };
        let check = |bug| {
            sandbox
                .run(&format!(
                    "check -d {day} -i {input} --cases 3 --json -- ./solve source {solver} {bug}"
                ))
                .json()
                .remove(0)
        };
        assert_says(&check(""), "agrees", r#""own_input":"right""#);
        assert_says(&check(bug), "wrong", r#""own_input":"wrong""#);
    }
}

#[test]
fn a_crash_on_the_input_is_a_fault_and_is_looked_into() {
    assert_says(
        &check("-d 14 -i input.txt", "right no-final-newline"),
        "wrong",
        "Without the final newline",
    );
    let reply = check("-d 14 -i input.txt", "right no-cube-pairs");
    assert_says(&reply, "wrong", "crashed");
    assert!(rows(&reply).concat().len() <= 16, "{reply:#}");
}

#[cfg(unix)]
#[test]
fn the_copy_keeps_times_and_has_what_the_command_and_the_search_path_name() {
    let sandbox = Sandbox::with_solver("a/b/c/d/day");
    std::fs::remove_dir_all(sandbox.path(".git")).unwrap();
    for name in
        ["utils/grid.py", "a/b/c/d/day/.mvn/settings", "a/b/c/d/day/14/notes", "a/b/c/d/day/a-new"]
    {
        sandbox.write(name, "");
    }
    let old = std::fs::File::create(sandbox.path("a/b/c/d/day/b-old")).unwrap();
    old.set_modified(std::time::UNIX_EPOCH).unwrap();
    let script = r#"[ $0 = 14 -a -f $PYTHONPATH/grid.py -a -f .mvn/settings -a a-new -nt b-old ] && ./solve right $1"#;
    let mut command = sandbox.command("check -d 14 -i input.txt --cases 2 -- sh -c");
    command.args([
        script,
        "14",
        &format!("--input={}", sandbox.path("a/b/c/d/day/input.txt").display()),
    ]);
    command.current_dir(sandbox.path("a/b/c/d/day")).env("PYTHONPATH", "../../../../../utils");
    command.env("HOME", sandbox.path(""));
    assert!(
        Outcome::of(&mut command, "")
            .exits(0)
            .stdout
            .starts_with("It is right on your input in parts 1 and 2.")
    );
}

#[test]
fn a_wrong_answer_is_named_and_shrunk() {
    for (flags, habits) in [("-i input.txt", ""), ("", "stdin")] {
        let reply = check(&format!("-d 14 {flags}"), habits);
        assert_says(&reply, "wrong", "one-cycle-off");
        assert!(rows(&reply).concat().len() <= 25, "{reply:#}");
    }
}

#[test]
#[ignore = "takes a minute or more"]
fn known_bugs_are_confirmed_and_no_other_is() {
    let table = [
        (10, 1, "pipes whole-loop", "not-halved"),
        (10, 2, "pipes shoelace", "picks-theorem"),
        (10, 2, "pipes skips-start", "start-shape"),
        (10, 2, "pipes dots-only", "only-ground"),
        (10, 2, "pipes floods", "no-squeezing"),
        (10, 2, "pipes dots-only skips-start", "start-shape only-ground"),
        (10, 2, "pipes one-more", ""),
        (11, 2, "seats four", "tolerance"),
        (11, 2, "seats sees-through", "seeing-through-seats"),
        (11, 1, "seats in-place", "in-place"),
        (11, 2, "seats seven-ways", ""),
        (11, 1, "seats last-column", ""),
        (13, 2, "maze one-step-more", "step-count"),
        (13, 2, "maze negative", "negative-coordinates"),
        // A swapped maze almost never has a route, so that mistake has no answers to compare.
        (13, 1, "maze swapped", ""),
        (13, 2, "maze no-start", "start-miscounted"),
        (13, 2, "maze small-box", ""),
        (14, 2, "", "one-cycle-off"),
        (14, 2, "right tilts-again", "extra-tilt"),
        (14, 2, "right turned", "other-edge"),
        (14, 1, "right last-column", ""),
        (21, 2, "garden one-tile-less", "tiles-off-by-one"),
        (21, 2, "garden parities", "tile-parity"),
    ];
    let faults = table.iter().filter_map(|&(day, part, bug, expected)| {
        let only = ["first-part", "one-part"][part - 1];
        let reply = check(&format!("-d {day} -p {part}"), &format!("stdin {only} {bug}"));
        let confirmed = reply["mistakes"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|found| found["confirmed"] == true);
        let names: Vec<_> = confirmed.map(|found| found["name"].as_str().unwrap()).collect();
        (reply["verdict"] != "wrong" || names.join(" ") != expected)
            .then(|| format!("{bug}: {names:?} {}", reply["notes"]))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn mistakes_that_answer_alike_are_both_named_and_neither_is_confirmed() {
    let reply = check("-d 21 -p 1", "stdin first-part garden one-step-less");
    let mistakes = reply["mistakes"].as_array().unwrap().iter();
    let found: Vec<_> =
        mistakes.map(|it| (it["name"].as_str().unwrap(), it["confirmed"] == true)).collect();
    assert_eq!(found, [("step-count", false), ("other-parity", false)]);
}

#[test]
fn a_solver_for_one_size_gets_a_simpler_puzzle_of_that_size() {
    let reply = check("-d 14 -p 2 -i input.txt", "one-size");
    assert_says(&reply, "wrong", "on your input");
    assert_eq!(rows(&reply).len(), 100);
    assert!(rows(&reply).concat().matches('O').count() < 30);
}

#[test]
fn an_assumption_is_told_from_a_mistake_and_named() {
    assert_says(&check("-d 14 -p 1", "stdin right one-size"), "assumes", "the dish is 100x100");
    assert_says(
        &check("-d 11 -p 2", "stdin seats one-part short-sight"),
        "assumes",
        "nearly square",
    );
    assert_says(
        &check("-d 11 -p 2", "stdin seats one-part counts"),
        "assumes",
        "every seat starts empty",
    );
}

#[test]
fn a_solver_that_cannot_be_judged_is_not_blamed() {
    for (flags, habits, words) in [
        ("", "right", "with -i"),
        ("", "right missing.txt", "with -i"),
        ("-i input.txt", "constant", "your solver does not read"),
        ("--timeout 0.2", "hangs", "timed out after 200"),
        ("", "babbles", "64 MiB"),
    ] {
        assert_says(&check(&format!("-d 14 {flags}"), habits), "unusable", words);
    }
}

#[test]
fn the_puzzle_reaches_the_file_as_that_is_written_and_no_file_of_the_user_changes() {
    let sandbox = Sandbox::with_solver("year/day");
    let own = sample(14).trim_end().replace('\n', "\r\n");
    for name in ["year/inputs/14.txt", "year/day/input.txt"] {
        sandbox.write(name, &own);
    }
    sandbox.write("year/day/notes.txt", "mine");
    let solver = sandbox.path("year/day/solve").display().to_string();
    for (folder, words) in [
        ("year/day", "-i ../inputs/14.txt -- ./solve ../inputs/14.txt".to_string()),
        ("year/inputs", format!("-i ../day/input.txt -- {solver} beside-itself")),
    ] {
        let mut command =
            sandbox.command(&format!("check -d 14 --cases 4 {words} right windows scribbles"));
        command
            .current_dir(sandbox.path(folder))
            .env("CARGO", "cargo")
            .env("CARGO_PKG_NAME", "ours");
        Outcome::of(&mut command, "").exits(0);
    }
    assert_eq!(
        [sandbox.read("year/inputs/14.txt"), sandbox.read("year/day/input.txt")],
        [own.as_bytes(); 2]
    );
    assert_eq!(sandbox.read("year/day/notes.txt"), b"mine");
    assert!(!sandbox.path("year/inputs/notes.txt").exists());
}

#[test]
fn the_submitted_number_needs_its_part_and_input_and_must_be_printed() {
    for flags in ["-p 2", "-i input.txt"] {
        Sandbox::with_solver(".").run(&format!("check -d 14 {flags} --got 7 -- ./solve")).exits(2);
    }
    let flags = "-d 14 -p 1 -i input.txt --cases 3 --got";
    assert_says(
        &check(&format!("{flags} 108,964"), "right answers-first"),
        "agrees",
        r#""parts":[1]"#,
    );
    assert_says(&check(&format!("{flags} 7"), "right"), "unusable", "one clear place for 7");
}

#[test]
fn a_command_that_cannot_start_is_no_fault_of_a_puzzle() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.run("check -d 10 -- ./no-such-solver;").exits(1);
    assert!(outcome.stderr.starts_with("error: cannot start `./no-such-solver;`"));
    assert_eq!((outcome.stdout.as_str(), sandbox.file_count()), ("", 0));
}

#[cfg(unix)]
#[test]
fn a_signal_stops_the_solver_and_says_how_far_it_got() {
    use std::process::{Command, Stdio};

    let signal = |name: &str, process: &str| {
        let script = format!("kill -{name} {process}");
        Command::new("sh").args(["-c", &script]).stderr(Stdio::null()).status().unwrap().success()
    };
    for (name, code) in [("INT", 130), ("QUIT", 131)] {
        let sandbox = Sandbox::with_solver(".");
        let mut command = sandbox
            .command("check -d 14 -i input.txt --size 9x9 --timeout 99 --json -- ./solve right hangs-when-small");
        command.env("PID_FILE", sandbox.path("running.pid"));
        let check = command.stdout(Stdio::piped()).spawn().unwrap();
        let solver = (0..6000).find_map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            std::fs::read_to_string(sandbox.path("running.pid")).ok().filter(|id| !id.is_empty())
        });
        assert!(signal(name, &check.id().to_string()));
        let output = check.wait_with_output().unwrap();
        let reply: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &reply["interrupted"]), (Some(code), &true.into()));
        assert_eq!(reply["tried"], 1, "{reply}");
        assert!(!signal("0", &solver.unwrap()));
    }
}
