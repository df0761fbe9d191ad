//! A table of what solvers print, and the verdict that each must get.

use std::rc::Rc;
use std::sync::LazyLock;

use help::questions::Part;
use help::trials::{Plan, Trial};

use super::{Judgement, Verdict};
use crate::run::printed::Printed;
use crate::run::record::{Behaviour, Ending, Purpose, Run};

static DISHES: LazyLock<[Trial; 3]> = LazyLock::new(|| {
    let mut plan = Plan::new(&day14::help::DAY, Part::BOTH, 0, None);
    [(); 3].map(|()| plan.like_real().unwrap())
});

/// `{a}` and `{b}` stand for the right answers, and `{n}` for a small number that varies. Text after
/// `!` is the error output of a crash.
fn run(at: usize, purpose: Purpose, script: &str) -> Rc<Run> {
    let trial = DISHES[at].clone();
    let mut text = script.replace("{n}", &(108 + at).to_string());
    for (name, part) in [("a", Part::One), ("b", Part::Two)] {
        let right = trial.answer(part).unwrap().saturated();
        text = text.replace(&format!("{{{name}}}"), &right.to_string());
        text = text.replace(&format!("{{{name}+1}}"), &(right + 1).to_string());
    }
    let (stdout, stderr) = text.split_once('!').unwrap_or((&text, ""));
    let ending = if stderr.is_empty() { Ending::Finished } else { Ending::Crashed("1".into()) };
    let printed = Printed::read(stdout.as_bytes());
    let behaviour = Behaviour {
        ending,
        printed,
        stdout: stdout.into(),
        stderr: stderr.into(),
        read_stdin: false,
    };
    Rc::new(Run { trial, purpose, behaviour })
}

fn verdict(runs: &[Rc<Run>], asked: &[Part]) -> String {
    let judgement = Judgement::of(runs, asked);
    let parts: String =
        judgement.reading.parts().iter().map(|part| part.number().to_string()).collect();
    match &judgement.verdict {
        Verdict::Agrees => format!("agrees {parts}"),
        Verdict::Unusable(obstacle, _) => format!("{obstacle:?}"),
        Verdict::Wrong(run) | Verdict::Assumes(run) => match judgement.outcome(run) {
            super::Outcome::Wrong { part, .. } => format!("wrong {}", part.number()),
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

#[test]
fn each_output_is_read_in_one_way() {
    let (both, one, two) = (Part::BOTH, &[Part::One][..], &[Part::Two][..]);
    let table = [
        ("{a}\n{b}\n", both, "agrees 12"),
        (
            "read 140 rows\r\nPart 1: {a}.\r\n\r\nPart 2: \x1b[1m0{b}\x1b[0m é\r\ndone",
            both,
            "agrees 12",
        ),
        ("{a}\n{b}.0\n0.00{n}\nTime (ms): 12\n0:00:01.5", both, "agrees 12"),
        ("({a},{b})", both, "agrees 12"),
        ("(np.int64({a}), np.int64({b}))", both, "agrees 12"),
        ("Ok(Some(({a}, {b})))", both, "agrees 12"),
        ("test: (136, 64)\nreal: ({a}, {b})", both, "agrees 12"),
        ("Part 1: {a} (1.2ms @ 1000 samples)\nPart 2: {b} (37µs)", both, "agrees 12"),
        (
            "Day 14 - Part 1 : {a}\n\tgenerator: 130ns,\nDay 14 - Part 2 : {b}\n\trunner: 2s",
            both,
            "agrees 12",
        ),
        (
            "part two = {b}\nPart One, after 64 steps: {a} plots\nPart 2 took 3 ms\nbye 99",
            both,
            "agrees 12",
        ),
        ("Part 1: 64 steps reach {a} plots", one, "agrees 1"),
        ("--- Part 1 ---\n{a}\n--- Part 2 ---\nloop at {n}\n{b}", both, "agrees 12"),
        ("{'part1': {a}, 'part2': {b}}", both, "agrees 12"),
        ("p1={a} p2={b}", both, "agrees 12"),
        ("{a} is the answer to part 1\n{b} is the answer to part 2", both, "agrees 12"),
        ("Part 1: 136\nPart 2: 64\nPart 1: {a}\nPart 2: {b}", both, "agrees 12"),
        ("{a}\n{b+1}\n{b+1}\n{a+1}\n{b+1}\n{b+1}\n{b}\nrows 1 to 100", both, "agrees 12"),
        ("42 {n}\n{b}", both, "agrees 2"),
        ("loop at {n}\n{b}", both, "agrees 2"),
        ("{a}", both, "agrees 1"),
        ("{a}\n{b+1}", one, "agrees 1"),
        ("{a+1}\n{b}", two, "agrees 2"),
        ("{a}\n{b}!AssertionError", both, "agrees 12"),
        ("Part 2: {a}\nPart 1: {b}", both, "wrong 1"),
        ("Part 2: {b+1}\nlast load seen {b}", two, "wrong 2"),
        ("Part 2: {b+1} (last load seen {b})", two, "wrong 2"),
        ("total so far {a}\nanswer {a+1}", one, "wrong 1"),
        ("Part 1: 0.{a}", one, "wrong 1"),
        ("{a}\n{b+1}", both, "wrong 2"),
        ("{a}\n0", both, "wrong 2"),
        ("{a+1}\n{b}", both, "wrong 1"),
        ("({a}, {n})", both, "wrong 2"),
        ("{a+1}\n{b+1}", two, "wrong 2"),
        ("load {a+1}\nload after spinning {b}", both, "wrong 1"),
        ("{b+1}", both, "wrong 2"),
        ("{b}.5", two, "wrong 2"),
        ("{a}", two, "wrong 2"),
        ("{a}\n{a+1}", one, "UnclearOutput"),
        ("{n}\n{b}", both, "UnclearOutput"),
        ("Part 1: {a}\nPart 2: None", both, "NoAnswer"),
        ("Part 1: 136\nPart 2: 64", both, "IgnoresPuzzle(One)"),
        ("{a}!IndexError", both, "wrong Crashed"),
        ("!IndexError", both, "NoAnswer"),
        ("!urllib3.exceptions.ProxyError", both, "NoAnswer"),
    ];
    let table = table.map(|(script, asked, expected)| {
        (script, verdict(&three(script, script), asked), expected)
    });
    let faults: Vec<_> = table.iter().filter(|(_, found, expected)| found != expected).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_solver_is_blamed_only_once_it_is_known_to_get_the_puzzle() {
    let own_answer = DISHES[0].answer(Part::Two).unwrap().to_string();
    for (own, ours, control, expected) in [
        (
            "!IndexError",
            "!IndexError",
            (Purpose::WithoutInput, "!FileNotFoundError"),
            "wrong Crashed",
        ),
        ("!IndexError", "!IndexError", (Purpose::WithoutInput, "!IndexError"), "NoAnswer"),
        (
            "!IndexError",
            "!IndexError",
            (Purpose::WithoutFinalNewline, "Part 2: {b}"),
            "wrong Crashed",
        ),
        (
            "!ModuleNotFoundError",
            "!ModuleNotFoundError",
            (Purpose::WithoutInput, "!SyntaxError"),
            "NoAnswer",
        ),
        ("0", "0", (Purpose::WithoutInput, "!FileNotFoundError"), "wrong 2"),
        ("{b}", &own_answer, (Purpose::WithoutInput, "!FileNotFoundError"), "IgnoresPuzzle(Two)"),
        (
            "{b}",
            "!AssertionError",
            (Purpose::WithoutInput, "!FileNotFoundError"),
            "AssertsOwnAnswer",
        ),
    ] {
        let mut runs = three(own, ours);
        runs.push(run(0, control.0, control.1));
        assert_eq!(verdict(&runs, &[Part::Two]), expected, "{own} {ours} {control:?}");
    }
}
