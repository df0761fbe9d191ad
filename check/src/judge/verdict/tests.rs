//! What solvers print, and the verdict that each must get.

mod outputs;

use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use help::questions::Part;
use help::trials::{Plan, Trial};

use super::{Judgement, Outcome, Verdict};
use crate::run::printed::Printed;
use crate::run::record::{Behaviour, Ending, Purpose, Run};

const BOTH: &[Part] = Part::BOTH;
const ONE: &[Part] = &[Part::One];
const TWO: &[Part] = &[Part::Two];

static DISHES: LazyLock<[Trial; 3]> = LazyLock::new(|| {
    let mut plan = Plan::new(&day14::help::DAY, Part::BOTH, 0, None);
    [(); 3].map(|()| plan.like_real().unwrap())
});

/// `{a}` and `{b}` stand for the right answers, `{n}` for a small number that varies, and `{load}` for one
/// of an answer's size. `{own_a}` and `{own_b}` are the answers to the first dish.
fn fill(at: usize, script: &str) -> String {
    let mut text = script.replace("{n}", &(108 + at).to_string());
    text = text.replace("{load}", &(95_000 + 7 * at).to_string());
    for (name, part) in [("a", Part::One), ("b", Part::Two)] {
        let right = |at: usize| DISHES[at].answer(part).unwrap().saturated();
        text = text.replace(&format!("{{{name}}}"), &right(at).to_string());
        text = text.replace(&format!("{{{name}+1}}"), &(right(at) + 1).to_string());
        let grouped = format!("{} {:03}", right(at) / 1000, right(at) % 1000);
        text = text.replace(&format!("{{{name} grouped}}"), &grouped);
        text = text.replace(&format!("{{own_{name}}}"), &right(0).to_string());
    }
    text
}

/// Text after `!` is the error output of a crash, and after `&` that of a run that ends well. A
/// script that ends in `...` then hangs.
fn run(at: usize, purpose: Purpose, script: &str) -> Rc<Run> {
    let text = fill(at, script);
    let (stdout, stderr) = text.split_once(['!', '&']).unwrap_or((&text, ""));
    let ending = match () {
        () if text.contains('!') => Ending::Crashed("1".into()),
        () if text.ends_with("...") => Ending::TimedOut(Duration::ZERO),
        () => Ending::Finished,
    };
    let behaviour = Behaviour {
        ending,
        printed: Printed::read(stdout.as_bytes(), stderr.as_bytes()),
        stdout: stdout.into(),
        stderr: stderr.into(),
        read_stdin: false,
        time: Duration::ZERO,
    };
    Rc::new(Run { trial: DISHES[at].clone(), purpose, behaviour })
}

fn verdict(runs: &[Rc<Run>], asked: &[Part], got: Option<&str>) -> String {
    let got = got.map(|got| fill(0, got).parse().unwrap());
    let judgement = Judgement::of(runs, asked, got.as_ref());
    let parts: String = judgement.reading.parts.iter().map(|it| it.number().to_string()).collect();
    match &judgement.verdict {
        Verdict::Agrees => format!("agrees {parts}"),
        Verdict::Unusable(obstacle, _) => format!("{obstacle:?}"),
        Verdict::Wrong(run) | Verdict::Assumes(run) => match judgement.outcome(run) {
            Outcome::Wrong { part, .. } => format!("wrong {}", part.number()),
            other => format!("wrong {other:?}"),
        },
    }
}

fn three(own: &str, ours: &str) -> Vec<Rc<Run>> {
    vec![
        run(0, Purpose::Own, own),
        run(1, Purpose::Generated, ours),
        run(2, Purpose::Generated, ours),
    ]
}

/// A verdict need only start with what is expected.
#[track_caller]
fn assert_verdicts(table: &[(&str, &[Part], &str)], got: Option<&str>) {
    let fault = |&(script, asked, expected): &(&str, &[Part], &str)| {
        let found = verdict(&three(script, script), asked, got);
        (!found.starts_with(expected)).then(|| format!("{script:?}: {found}, not {expected}"))
    };
    assert_eq!(table.iter().filter_map(fault).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_label_marks_the_answer() {
    let right = [
        "read 140 rows\r\nPart 1: {a}.\r\n\r\nPart 2: \x1b[1m0{b}\x1b[0m é\r\ndone",
        "Part 1: {a} (1.2ms @ 1000 samples)\nPart 2: {b} (37µs)",
        "Day 14 - Part 1 : {a}\n\tgenerator: 130ns,\nDay 14 - Part 2 : {b}\n\trunner: 2s",
        "part two = {b}\nPart One, after 64 steps: {a} plots\nPart 2 took 3 ms\nbye 99",
        "--- Part 1 ---\n{a}\n--- Part 2 ---\nloop at {n}\n{b}",
        "{'part1': {a}, 'part2': {b}}",
        "p1={a} p2={b}",
        "{a} is the answer to part 1\n{b} is the answer to part 2",
        "Part 1: 136\nPart 2: 64\nPart 1: {a}\nPart 2: {b}",
        "Part 1, test 1 - passed\nPart 2, test 1 - passed\nPart 1 (in 0.52ms):\n{a}\nPart 2 (in 9ms):\n{b}",
        "0.21s 2023/14 part a: {a} (expected: {own_a}) part b: {b} (expected: {own_b})",
        "Part 1 load: {a}\nload {load}\nPart 2 load: {b}",
        "Part 1: {a}\nPart 2: {b} (loop of {n})",
        "Part 1: {a}\nPart 2: loop found at {n}\n{b}",
        "loop at {n}&2023-12-14 06:00:01,{n} INFO Part 1: {a}\nINFO:root:Part 2: {b}",
    ];
    assert_verdicts(&right.map(|script| (script, BOTH, "agrees 12")), None);
    let table = [
        ("Part 1: 64 steps reach {a} plots", ONE, "agrees 1"),
        ("Part 2: {a}\nPart 1: {b}", BOTH, "wrong 1"),
        ("Part 2: {b+1}\nlast load seen {b}", TWO, "wrong 2"),
        ("part a: {a} part b: {b+1} (expected: {own_b})", BOTH, "wrong 2"),
        ("Part 2, test 1 - passed\nPart 2 (in 9ms):\n{b+1}", TWO, "wrong 2"),
        ("load {load}\nPart 2: the load is {b+1}", TWO, "wrong 2"),
        ("Part 1: {a}\nPart 2: None", BOTH, "wrong Missing(Two)"),
        ("loop at {n}\nPart 1: inf\nPart 2: {b}", BOTH, "wrong Missing(One)"),
        ("Part 1: {a}\nloop at {n}\nPart 2: -1", BOTH, "wrong 2"),
        ("Part 2: {b+1} (last load seen {b})", TWO, "Unclear"),
        ("{a} part 1 {b} part 2", ONE, "Unclear"),
        ("Part 2: {b+1}\nPart 2: {load}", TWO, "Unclear"),
        ("Part 1: so far {a}\nanswer {a+1}", ONE, "Unclear"),
        ("Part 1: {a}\nPart 2: to do", BOTH, "Unclear"),
        ("Part 1: {a}\nseen {b}\nPart 2: 51", BOTH, "Unclear"),
        ("Part 2\n51\nseen {b}", TWO, "Unclear"),
        ("Example, part 2: 64\n{b}", TWO, "agrees 2"),
    ];
    assert_verdicts(&table, None);
}

#[test]
fn a_number_with_no_label_is_judged_only_if_no_other_could_be_meant() {
    let table = [
        ("{a}\n{b}\n", BOTH, "agrees 12"),
        ("{a}\n{b}.0\n0.00{n}\nTime (ms): {n}\n0:00:01.{n}", BOTH, "agrees 12"),
        ("(np.int64({a}), np.int64({b}))", BOTH, "agrees 12"),
        ("test: (136, 64)\nreal: ({a},{b})", BOTH, "agrees 12"),
        ("Total load this time: {a}\nTotal load that time: {b}", BOTH, "agrees 12"),
        ("&INFO:root:{a}\nINFO:root:{b}", BOTH, "agrees 12"),
        ("{a}\n{b}!AssertionError", BOTH, "agrees 12"),
        ("{a}", BOTH, "agrees 1"),
        ("100 rows\n{b}", BOTH, "agrees 2"),
        ("loop at {n}\n{b}", TWO, "agrees 2"),
        ("{a+1}\n{b}", TWO, "agrees 2"),
        ("{a}\n{b+1}", BOTH, "wrong 2"),
        ("{a+1}\n{b}", BOTH, "wrong 1"),
        ("{a} steps\n{b+1} locations within 50 steps", BOTH, "wrong 2"),
        ("{a}\nanswer = {b+1}", BOTH, "wrong 2"),
        ("{a+1}\n{b+1}", TWO, "wrong 2"),
        ("{b}.5", TWO, "wrong 2"),
        ("{a}", TWO, "wrong 2"),
        ("loop at {n}\n{b}", BOTH, "Unclear"),
        ("last load {load}\n{b}", BOTH, "Unclear"),
        ("{a}\n{a}", BOTH, "Unclear"),
        ("{a}\n0", BOTH, "Unclear"),
        ("{a}\nNone", BOTH, "Unclear"),
        ("{b+1}", BOTH, "Unclear"),
        ("total so far {a}\nanswer {a+1}", ONE, "Unclear"),
        ("answer {b+1}\nlast load {b}", TWO, "Unclear"),
        ("loop at {n}&INFO:root:{b}", TWO, "Unclear"),
        ("{own_b}\nTime: {n}", TWO, "Unclear"),
        ("Rocks: {n}", TWO, "Unclear"),
    ];
    assert_verdicts(&table, None);
}

#[test]
fn an_answer_is_found_among_pictures_and_on_a_long_line() {
    let rows = (0..200).map(|width| "\x1b[32mo\x1b[0m".repeat(width) + "\n");
    let picture: String = rows.collect();
    let dots = ".".repeat(999);
    let between = format!("{picture}Part 1: {{a+1}}\n{picture}Part 2: {{b}}");
    let long = format!("{dots} Part 1: {{a}}\nPart 2: {{b+1}} {dots}");
    assert_verdicts(&[(&between, BOTH, "wrong 1"), (&long, BOTH, "wrong 2")], None);
}

#[test]
fn the_submitted_number_marks_the_answer() {
    let wrong =
        ["{b}\n{b+1}\n{load}", "Part 2: {b} or {b+1}", "{n}&sent {b+1}", "{b+1}!AssertionError"];
    assert_verdicts(&wrong.map(|script| (script, TWO, "wrong 2")), Some("{b+1}"));
    let table = [
        ("{load}\n{b} (expected {own_b})\nloop at {n}", TWO, "agrees 2"),
        ("Part 2: {b+1}", TWO, "Unclear"),
    ];
    assert_verdicts(&table, Some("{b}"));
    assert_verdicts(&[("load {b+1}\nPart 2: {b}", TWO, "Unclear")], Some("{b+1}"));
    assert_verdicts(&[("Part 1: {a}\nPart 2: {b}", TWO, "Unclear")], Some("{a}"));
}

#[test]
fn the_right_digits_in_an_odd_form_are_not_called_wrong() {
    assert_verdicts(&[("Part 2: {b grouped}", TWO, "Unclear"), ("{a}{b}", TWO, "Unclear")], None);
}

#[test]
fn a_dash_that_only_parts_the_label_from_a_right_answer_is_no_minus_sign() {
    let table = [
        ("Part 2 -{b}", TWO, "Unclear"),
        ("Part 1-{a}\nPart 2-{b}", BOTH, "Unclear"),
        ("Part 2:-{b}", TWO, "Unclear"),
        ("Part 1------{a}\n---{b}---", BOTH, "agrees 12"),
        ("Part 2: -{b}", TWO, "wrong 2"),
        ("Part 2 -{n}", TWO, "wrong 2"),
    ];
    assert_verdicts(&table, None);
    assert_verdicts(&[("Load is -{b}", TWO, "wrong 2")], Some("-{b}"));
}

#[test]
fn labels_that_count_from_0_do_not_blame_a_right_solver() {
    let table = [
        ("part 0: {a}\npart 1: {b}", BOTH, "Unclear"),
        ("part 0: {a}\npart 1: {b}", ONE, "Unclear"),
        ("Part 0\n{a}\nPart 1\n{b}", TWO, "Unclear"),
        ("p0={a} p1={b+1}", BOTH, "Unclear"),
        ("Part 0: read\nPart 1: {a}", TWO, "Unclear"),
        ("Part 0: read\nPart 1: {a}", ONE, "agrees 1"),
        ("p0 = (0, 0)\nPart 1: {a+1}", ONE, "wrong 1"),
        ("{n} rocks\nPart 1: {a+1}\ntime for this part 0.003 s", ONE, "wrong 1"),
        ("Part 0: {n}\nPart 1: {a+1}\nPart 2: {b}", BOTH, "wrong 1"),
        ("{n} rocks\nPart 01: {a+1}", ONE, "wrong 1"),
    ];
    assert_verdicts(&table, None);
    assert_verdicts(&[("part 0: {a}\npart 1: {b}", ONE, "agrees 1")], Some("{a}"));
    assert_verdicts(&[("part 0: {a}\npart 1: {b+1}", TWO, "wrong 2")], Some("{b+1}"));
}

#[test]
fn a_labelled_number_that_never_changes_is_among_the_lines_to_choose_from() {
    let script = "100 rows\nseen {b}\nPart 2: 51";
    let candidates = Judgement::of(&three(script, script), TWO, None).reading.candidates;
    let lines: Vec<&str> = candidates.iter().map(|mention| &*mention.line).collect();
    assert_eq!(lines, [&*fill(0, "seen {b}"), "Part 2: 51"]);
}

#[test]
fn source_code_in_a_traceback_is_no_answer() {
    let table = [
        "!  File \"part2.py\", line {load}\nIndexError",
        "!    print('Part 2:', found[0])\nIndexError",
        "!console.log(`Part 2:`, walk({load}));\nTypeError",
    ];
    for script in table {
        let mut runs = three(script, script);
        runs.push(run(0, Purpose::WithoutInput, "!FileNotFoundError"));
        assert_eq!(verdict(&runs, TWO, None), "wrong Crashed", "{script}");
    }
}

#[test]
fn two_answers_with_a_comma_between_them_are_not_one_number() {
    let trial = Trial::new(&day14::help::DAY, "O.O.O.O.O.O.\n".repeat(12), BOTH).ok().unwrap();
    let [first, second] =
        [Part::One, Part::Two].map(|part| trial.answer(part).unwrap().saturated());
    assert!((100..1000).contains(&first) && (100..999).contains(&second));
    for (second, is_right) in [(second, true), (second + 1, false)] {
        let small =
            Rc::into_inner(run(0, Purpose::Generated, &format!("{first},{second}"))).unwrap();
        let judgement = Judgement::of(&three("{a},{b}", "{a},{b}"), BOTH, None);
        let outcome = judgement.outcome(&Run { trial: trial.clone(), ..small });
        assert_eq!(outcome == Outcome::Right, is_right);
    }
}

#[test]
fn an_answer_to_some_other_puzzle_is_not_wrong_for_the_users_input() {
    let mut runs = three("Part 2: 64", "Part 2: 64");
    runs.push(run(0, Purpose::WithoutInput, "Part 2: 64"));
    let judgement = Judgement::of(&runs, TWO, None);
    assert_eq!((judgement.outcome(&runs[0]), judgement.own), (Outcome::Missing(Part::Two), None));
    assert!(Judgement::of(&runs, TWO, Some(&64.into())).own.is_some());
}

#[test]
fn a_run_that_is_cut_short_is_read_from_its_start() {
    let asserts = "Solution: {a}!AssertionError";
    for (own, asked, expected) in [
        ("Solution: {a}\nSolution: {b}", BOTH, "CrashesOnOthers"),
        ("Solution: {a}\nSolution: {b}", TWO, "CrashesOnOthers"),
        ("Solution: {a}\nSolution: {b+1}", BOTH, "wrong 2"),
    ] {
        assert_eq!(verdict(&three(own, asserts), asked, None), expected, "{own}");
    }
    for (script, asked, expected) in [
        ("Part 1: {a}\n...", ONE, "agrees 1"),
        ("Part 1: {a}\n...", BOTH, "NoAnswer"),
        ("Part 1: 136\nPart 2: 64\n...", BOTH, "NoAnswer"),
    ] {
        assert_eq!(verdict(&[run(0, Purpose::Own, script)], asked, None), expected, "{script}");
    }
    assert_verdicts(
        &[("Part 1: {a+1}\n...", BOTH, "wrong 1"), ("{a}!IndexError", BOTH, "wrong Crashed")],
        None,
    );
}

#[test]
fn a_solver_is_blamed_only_once_it_is_known_to_get_the_puzzle() {
    let no_file = (Purpose::WithoutInput, "!FileNotFoundError");
    let in_argv = "!  grid = parse(open(sys.argv[1]))  # no such file\nIndexError";
    for (own, ours, control, expected) in [
        (in_argv, in_argv, no_file, "wrong Crashed"),
        ("!IndexError", "!IndexError", (Purpose::WithoutInput, "!IndexError"), "NotReached"),
        ("!Compiling\nError", "!Error", (Purpose::WithoutInput, "!Error"), "NotReached"),
        (
            "!IndexError",
            "!IndexError",
            (Purpose::WithoutFinalNewline, "Part 2: {b}"),
            "wrong Crashed",
        ),
        ("!No module named 'x'", "!No module named 'x'", no_file, "NoAnswer"),
        ("!ProxyError", "!ProxyError", no_file, "NoAnswer"),
        ("0", "0", no_file, "wrong 2"),
        ("Part 2: 64", "Part 2: 64", (Purpose::WithoutInput, "Part 2: 64"), "NotReached"),
        ("{b}", "{own_b}", no_file, "SameAnswer(Two)"),
        ("{b}", "!SystemExit", no_file, "CrashesOnOthers"),
    ] {
        let mut runs = three(own, ours);
        runs.push(run(0, control.0, control.1));
        assert_eq!(verdict(&runs, TWO, None), expected, "{own} {ours} {control:?}");
    }
}
