//! `check`, against a solver of day 13 in real Python.

use serde_json::Value;

use crate::sandbox::Sandbox;

const SOLVER: &str = r#"import logging, sys, time
def solve(number):
    steps, queue = {(1, 1): 0}, [(1, 1)]
    for x, y in queue:
        for u, v in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            is_open = bin(u * u + 3 * u + 2 * u * v + v + v * v + number).count("1") % 2 == 0
            if min(u, v) >= 0 and is_open and (u, v) not in steps and steps[x, y] < 300:
                steps[u, v] = steps[x, y] + 1
                queue.append((u, v))
    return steps.get((31, 39)), sum(count <= 50 for count in steps.values())
"#;

const READ: &str = "a, b = solve(int(open('input.txt').read()))\n";

/// The answers to this maze are 80 and 91.
fn sandbox(ending: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(".git/HEAD", "");
    sandbox.write("input.txt", crate::sandbox::sample(13));
    sandbox.write("solve.py", format!("{SOLVER}{ending}\n"));
    sandbox
}

fn check(flags: &str, ending: &str, argument: &str) -> Value {
    let line = format!("check -d 13 --cases 4 --json {flags} -- python3 solve.py {argument}");
    sandbox(ending).run(&line).json().remove(0)
}

#[track_caller]
fn assert_says(reply: &Value, verdict: &str, words: &str) {
    assert!(reply["verdict"] == verdict && reply.to_string().contains(words), "{reply:#}");
}

#[test]
#[ignore = "needs Python"]
fn what_python_prints_is_judged_on_either_stream_and_however_it_ends() {
    for (flags, ending, verdict, words) in [
        (
            "",
            "print(a, 'steps'); print(b - 3, 'locations within 50 steps')",
            "wrong",
            "wrong in part 2",
        ),
        (
            "",
            "logging.warning('Part 1: %d', a); logging.warning('Part 2: %d', b)",
            "agrees",
            "parts 1 and 2",
        ),
        (
            "",
            "print('Part 1:', float('inf')); print('Part 2:', b)",
            "wrong",
            r#""own_input":"wrong""#,
        ),
        ("", "print('Solution:', a); assert a == 80; print('Solution:', b)", "unusable", "-O"),
        (
            "--timeout 5",
            "print('Part 1:', a); time.sleep(99)",
            "unusable",
            "right on your input in part 1",
        ),
    ] {
        let reply = check(&format!("-i input.txt {flags}"), &format!("{READ}{ending}"), "");
        assert_says(&reply, verdict, words);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_crash_is_told_from_a_fault_of_set_up_whatever_its_traceback_says() {
    let in_argv = "print(solve(int(open(sys.argv[1]).read()))[2])";
    assert_says(&check("", in_argv, "{}"), "wrong", "crashed");
    let reply = check("-i input.txt", &format!("{READ}raise ValueError('cannot find S')"), "");
    assert_says(&reply, "wrong", "crashed");

    assert_says(&check("", READ, ""), "unusable", "with -i");
    for ending in ["import no_such_module", "print(", in_argv] {
        let reply = check("", ending, "");
        assert_says(&reply, "unusable", "with a puzzle and without one");
        assert!(!reply.to_string().contains("-i"), "{reply:#}");
    }
}

#[test]
#[ignore = "needs Python"]
fn an_unclear_output_gets_its_candidates_and_a_command_that_settles_it() {
    let sandbox =
        sandbox(&format!("{READ}print('far', a + b); print('near', b + 1); print('sum', a)"));
    let text = sandbox.run("check -d 13 -p 2 -i input.txt -- python3 solve.py").exits(1).stdout;
    assert!(text.contains("  | far 171\n  | near 92\n"), "{text}");
    let command = text.lines().find_map(|line| line.strip_prefix("  aoc-grids ")).unwrap();
    let text = sandbox.run(&command.replace("--got N", "--got 92")).exits(1).stdout;
    assert!(text.contains("92 is too high"), "{text}");
}
