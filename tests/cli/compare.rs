//! `compare`, on what the solver in `solvers/solve.rs` prints, and on grids printed in other ways.

mod property;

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
fn right_grids_do_not_agree_beside_an_answer_that_is_no_number() {
    let grid = aoc("show -d 14 -i -", example(14)).stdout;
    for ending in ["Part 1: None", "answer = inf"] {
        let reply = compare("-d 14 -p 1", &example(14), &format!("{grid}{ending}\n"));
        assert_says(&reply, Value::Null, "If that is your answer, it is wrong");
    }
    // Python prints this for a function that draws the grid and returns nothing.
    assert_eq!(compare("-d 14 -p 1", &example(14), &format!("{grid}None\n"))["verdict"], "agrees");
}

#[test]
fn a_right_solver_agrees_and_is_told_which_states_it_printed() {
    for (day, part, habits, words) in [
        (10, 2, "pipes", "the inside of the loop"),
        (11, 1, "seats", "rounds 1 to"),
        (13, 2, "maze", "step 50"),
        (14, 1, "right", "tilt 1"),
        (14, 2, "right", "turned"),
        (21, 1, "garden", "step 64"),
    ] {
        assert_says(&traced(day, part, habits), "agrees", words);
    }
}

#[test]
fn what_is_right_only_for_another_question_gets_no_verdict() {
    assert_says(&traced(11, 3, "seats"), Value::Null, "part 1");
    assert_says(&traced(21, 1, "garden one-step-less"), Value::Null, "steps 63");
    assert_says(&compare("-d 14", &example(14), &example(14)), Value::Null, "not where");
    assert_says(&compare("-d 10 -p 2", &sample(10), &sample(10)), Value::Null, "with no mark");
    let twice = "###\n###\n###\n\n".repeat(2);
    assert_says(&compare("-d 11 -p 2", "LLL\nLLL\nLLL\n", &twice), Value::Null, "the same");
}

#[test]
fn a_walk_of_the_wrong_length_never_agrees() {
    let garden = example(21);
    assert_says(&compare("-d 21 -p 2", &garden, "6 21\n10 63\n"), Value::Null, "steps 6,10");
    let counts = aoc("-d 21 -p 2 -i - --json --steps 6,17,28", &garden).stdout;
    let line = |(label, json): (u64, &str)| {
        let answer = serde_json::from_str::<Value>(json).unwrap()["answer"].to_string();
        format!("{label} {}\n", answer.trim_matches('"'))
    };
    let late: String = [5, 16, 27].into_iter().zip(counts.lines()).map(line).collect();
    assert_says(&compare("-d 21 -p 2", &garden, &late), "differs", "too high for step 5");
    let steps = aoc("show -d 21 --steps 62..65", "").stdout;
    assert_says(&compare("-d 21", &sample(21), &steps), Value::Null, "goes too far");
    let short = aoc("show -d 21 -i - --steps 5", &garden).stdout;
    let reply = compare("-d 21 --steps 6", &garden, &short);
    assert_says(&reply, "differs", "exactly the cells where the walk can end after step 5");
}

#[test]
fn states_that_cannot_be_placed_are_asked_for() {
    assert_says(&compare("-d 21 -p 2", &example(21), "[13, 41, 99]"), Value::Null, "steps 5,16,27");
    let rounds = aoc("show -d 11 --tolerance 5 --rounds 6..8", "").stdout;
    assert_says(&compare("-d 11", &sample(11), &rounds), Value::Null, "rounds 1..3");
}

#[test]
fn a_wrong_solver_is_led_to_its_fault() {
    for (day, part, habits, words) in [
        (10, 2, "pipes no-dashes", "is - in the input"),
        (10, 2, "pipes dots-only", "only-ground"),
        (10, 2, "pipes floods", "no-squeezing"),
        (11, 2, "seats four", "tolerance"),
        (11, 2, "seats seven-ways", "missed the taken seat to its north-west"),
        (11, 1, "seats last-column", "is in the last column"),
        (11, 1, "seats in-place", "in-place"),
        (13, 2, "maze diagonal", "but yours is marked"),
        (14, 1, "right last-column", "is in the last column"),
        (14, 2, "right wrong-way", "tilt-order"),
        (21, 1, "garden flies", "enclosed-plots"),
        (21, 1, "garden three-ways", "but yours is unmarked"),
    ] {
        assert_says(&traced(day, part, habits), "differs", words);
    }
}

#[test]
fn the_reason_is_about_their_own_grid_before() {
    let reply = compare("-d 11 -p 2", "LLL\n.LL\n", "###\n.##\n\n###\n.L#\n");
    assert_says(&reply, "differs", "it was taken, and saw 4 taken");
    assert_eq!([&reply["state"], &reply["x"], &reply["y"]], [2, 1, 1]);
}

#[test]
fn a_list_of_counts_says_which_states_they_are() {
    let rounds = aoc("show -d 11 -i - --rounds 1..3", example(11)).stdout;
    let reply = compare("-d 11 --rounds 1,2,4", &example(11), &rounds);
    assert_eq!([&reply["state"], &reply["x"], &reply["y"]], [3, 3, 0]);
    assert_says(
        &compare("-d 11 --rounds 1,2", &example(11), &rounds),
        Value::Null,
        "Your last grid",
    );
    assert_says(&compare("-d 11 -p 2", &example(11), &rounds), Value::Null, "right for part 1");
}

#[test]
fn a_loop_is_read_by_what_stands_beside_the_start() {
    let ring = "S-7\n|.|\nL-J\n";
    assert_says(&compare("-d 10", ring, "**7\n*.|\nL-J\n"), "differs", "on the loop");
    assert_says(&compare("-d 10", ring, "┌─┐\n│ │\n└─┘\n"), "agrees", "the loop");
    assert_says(&compare("-d 10 -p 2", ring, "###\n#x#\n###\n"), "agrees", "the inside");
    assert_says(&compare("-d 10 -p 2", ring, "***\n*.*\n***\n"), Value::Null, "too little");
    assert_says(&compare("-d 10", ring, "{(1, 1)}"), Value::Null, "use part 2");
    let loop_first = "***\n*.*\n***\n\n***\n*I*\n**I\n";
    assert_says(&compare("-d 10 -p 2", ring, loop_first), "differs", "x = 2, y = 2");
}

#[test]
fn an_unclear_mark_is_asked_for_with_a_command_that_works() {
    let sandbox = Sandbox::new();
    sandbox.write("my seats.txt", example(11));
    let rounds = aoc("show -d 11 -i - --rounds 2..4", example(11)).stdout;
    sandbox.write("out.txt", rounds.replace('#', "*").replace('L', "o"));
    let mut command = sandbox.command("compare -d 11 out.txt -i");
    let asked = Outcome::of(command.arg("my seats.txt"), "").exits(1).stdout;
    let words = shlex::split(asked.lines().last().unwrap()).unwrap();
    let again = words.iter().skip_while(|word| *word != "compare").skip(1);
    let reply = Outcome::of(sandbox.command("compare").args(again), "").exits(0);
    assert!(reply.stdout.contains("rounds 2 to 4"), "{}", reply.stdout);
}

#[test]
fn sets_and_dicts_are_read_in_either_order() {
    let flags = "-d 13 -p 2 --steps 3";
    for (output, verdict, words) in [
        ("{(1, 1), (0, 1), (1, 2), (0, 0), (2, 2), (3, 2)}", "agrees", "(x, y)"),
        ("[[1, 1], [1, 0], [2, 1],\n [0, 0], [2, 2], [2, 3]]", "agrees", "(row, column)"),
        ("{(1, 1), (0, 1), (1, 2), (2, 2), (3, 2)}", "differs", "x = 0, y = 0"),
        ("{(1, 1), (0, 1), (-1, 1), (1, 2), (0, 0), (2, 2), (3, 2)}", "differs", "negative"),
        ("{(1, 1): 0, (0, 1): 1, (1, 2): 1, (0, 0): 2, (2, 2): 2, (3, 2): 3}", "agrees", "step 3"),
        ("{(1, 1): 0, (0, 1): 1, (1, 2): 1, (0, 0): 3, (2, 2): 2, (3, 2): 3}", "differs", "value"),
    ] {
        assert_says(&compare(flags, "10", output), verdict, words);
    }
    let steps_left = "{(1, 1): 3, (0, 1): 2, (1, 2): 2, (0, 0): 1, (2, 2): 1, (3, 2): 0}";
    assert_says(&compare(flags, "10", steps_left), Value::Null, "values");
}

#[test]
fn numbers_are_aligned_and_ours_are_not_shown() {
    for (flags, output, verdict, words) in [
        ("", "87\n69\n69\n69\n65\n", "agrees", "cycles 1 to 5"),
        ("", "[104, 87.0, 69]", "agrees", "cycles 0 to 2"),
        ("", "64\n65\n63\n68\nPart 2: 64 (3 ms)", "agrees", "cycles 6 to 9"),
        ("", "load 87 in spin 0\nload 69 in spin 1\nload 69 in spin 2\n", "agrees", "1 to 3"),
        ("", "cycle 0: 87\ncycle 1: 69\ncycle 2: 68\nPart 2: 1", "differs", "too low for cycle 3"),
        ("", "[a.rs:41] x = 87\n[a.rs:41] x = 69\n[a.rs:41] x = 69\n", "agrees", "1 to 3"),
        ("--cycles 1", "88", "differs", "too high for cycle 1"),
    ] {
        assert_says(&compare(&format!("-d 14 -p 2 {flags}"), &example(14), output), verdict, words);
    }
    let counts = compare("-d 21 -p 2", &example(21), "6 16\n10 50\n50 1594\n");
    assert_says(&counts, "agrees", "steps 6, 10 and 50");
}

#[test]
fn what_cannot_be_made_out_gets_no_verdict() {
    let other_dish = aoc("gen -d 14 --size 10x10", "").stdout;
    let cycles = aoc("show -d 14 -p 2 -i - --cycles 1..3", example(14)).stdout;
    for (output, words) in [
        ("hello", "I found no grid"),
        (&other_dish, "ran on this input"),
        (&sample(14), "input's size"),
        (&format!("{cycles}\nO..#.O\n"), "O..#.O"),
        (&format!("{cycles}\nPart 2: 65\n"), "Part 2: 65"),
        ("87\n69\n69\n64 is the load of 18 rocks\n", "Leave that line out"),
        ("5\n6\n", "cycles 1..2"),
        ("[(87, 0), (69, 1), (69, 2)]", "Your set"),
        ("[['O' '.' ... '#' '.']\n ...\n ['#' 'O' ... '.' '.']]", "np.set_printoptions"),
        (&"#\n".repeat(500_001), "500000 lines"),
    ] {
        assert_says(&compare("-d 14 -p 2", &example(14), output), Value::Null, words);
    }
}

#[test]
fn a_maze_may_have_rulers_and_blanks_and_a_route() {
    let flags = "-d 13 --target 7,4";
    let right = "  0123456789\n0 .#.####.##\n1 ..#..#...#\n2 #....##...\n3 ###.#.###.\n\n";
    assert_says(&compare(flags, "10", right), "agrees", "the walls");
    let reply = compare(flags, "10", &right.replace("0 .#", "0 ##"));
    assert_says(&reply, "differs", "1010 in binary");
    let inverted = right.replace('#', "w").replace('.', "#").replace('w', ".");
    assert_says(&compare(flags, "10", &inverted), Value::Null, "the wrong way round");
    let rows = [" # #### ##", "  #  #   #", "#    ##   ", "### # ### "];
    for line_end in ["\n", "\r\n", "\r\r\n", "\r"] {
        assert_says(&compare(flags, "10", &(rows.join(line_end) + line_end)), "agrees", "walls");
    }
    let route = aoc("show -d 13 -p 1 -i 10 --target 7,4", "").stdout;
    assert_says(&compare(flags, "10", &route), "agrees", "a shortest route");
}

#[test]
fn the_endless_map_is_followed_at_real_size() {
    let map = aoc("show -d 21 -p 2 --steps 300", "").stdout;
    assert_says(&compare("-d 21 -p 2", &sample(21), &map), "agrees", "step 300");
    // A remainder that keeps its sign mirrors the rocks of the tiles above the first.
    let map = aoc("show -d 21 -p 2 --steps 100", "").stdout;
    let mut rows: Vec<&str> = map.lines().collect();
    rows[..131].reverse();
    assert_says(&compare("-d 21 -p 2", &sample(21), &rows.join("\n")), "differs", "negative");
}

#[test]
#[ignore = "needs Python"]
fn the_line_that_we_suggest_works() {
    for day in aoc_grids::days::DAYS {
        for (part, line) in (1..).zip(day.python_to_print) {
            let mut python = Command::new("python3");
            python.arg(checkout("tests/cli/solvers/printing.py"));
            python.args([&day.number.to_string(), &part.to_string(), line]);
            let printed = Outcome::of(&mut python, sample(day.number)).exits(0).stdout;
            let flags = format!("-d {} -p {part}", day.number);
            assert_says(&compare(&flags, &sample(day.number), &printed), "agrees", "right");
        }
    }
}
