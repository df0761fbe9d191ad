//! The commands and outputs in the README and the docs.
//!
//! In a `console` block, each `$` command must print what follows it, timings aside. In an `sh`
//! block, each command must succeed, and a picture that it writes must match the one in the checkout.

use std::fs;
use std::process::Command;

use crate::sandbox::{Outcome, Sandbox, checkout, without_times};

/// It would run this very test, so it is left to `.ci/run`.
const TEST_COMMAND: &str = "cargo test --workspace";

fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    page.split("```").filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn run(sandbox: &Sandbox, line: &str) -> Outcome {
    let line = line.split(" # ").next().unwrap();
    let nothing = Outcome { code: 0, stdout: String::new(), stderr: String::new() };
    line.split(" | ").fold(nothing, |piped, stage| {
        let mut command = if let Some(flags) = stage.strip_prefix("cargo aoc") {
            sandbox.command(flags)
        } else {
            let mut words = stage.split_whitespace();
            let mut command = Command::new(words.next().unwrap());
            command.args(words).current_dir(sandbox.path(""));
            command
        };
        Outcome::of(command.env("CARGO", "cargo"), piped.stdout)
    })
}

/// What the pages count on.
fn stage() -> Sandbox {
    let sandbox = Sandbox::with_solver(".");
    fs::create_dir_all(sandbox.path("docs/gallery")).unwrap();
    sandbox
}

fn check_page(name: &str) {
    let (page, sandbox) = (fs::read_to_string(checkout(name)).unwrap(), stage());
    let mut commands = 0;
    for line in blocks(&page, "sh").flat_map(str::lines).filter(|&line| line != TEST_COMMAND) {
        run(&sandbox, line).exits(0);
        commands += 1;
        if let Some(picture) = line.split(' ').find(|word| word.starts_with("docs/gallery/")) {
            assert!(sandbox.read(picture) == fs::read(checkout(picture)).unwrap(), "rerun {line}");
        }
    }
    for block in blocks(&page, "console") {
        for example in format!("\n{block}").split("\n$ ").skip(1) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            assert_eq!(run(&sandbox, line).text(), without_times(expected), "{name}: {line}");
            commands += 1;
        }
    }
    assert!(commands > 0, "{name} has no commands");
}

#[test]
fn the_readme() {
    check_page("README.md");
}

#[test]
fn the_command_line_page() {
    check_page("docs/command-line.md");
}

#[test]
fn the_mistakes_page() {
    check_page("docs/mistakes.md");
}
