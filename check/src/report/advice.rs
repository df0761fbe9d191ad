//! What to change, where the verdict alone says so.

use help::printed::{printable, shorten};
use help::questions::Part;

use crate::judge::verdict::{Judgement, Obstacle, Verdict};
use crate::run::options::Options;
use crate::run::record::{Cause, Run};
use crate::run::runner::Runner;

const MOST_CANDIDATES: usize = 8;

pub fn advice(runner: &Runner, judgement: &Judgement) -> Option<String> {
    let (obstacle, run) = match &judgement.verdict {
        Verdict::Unusable(obstacle, Some(run)) => (*obstacle, run),
        Verdict::Wrong(_) if judgement.is_cured_by_newline(&runner.runs) => {
            return Some("Without the final newline it is right. Strip the text before you split it into lines.".into());
        }
        Verdict::Wrong(run) if run.behaviour.cause() == Some(Cause::Recursion) => {
            return Some("A real input needs thousands of nested calls. Use a queue or a stack of your own, or in Python raise sys.setrecursionlimit.".into());
        }
        _ => return None,
    };
    let advice = match (obstacle, run.behaviour.cause()) {
        (Obstacle::UnclearOutput(part), _) => return Some(how_to_point(runner, judgement, part)),
        (Obstacle::CrashesOnOthers, _) => {
            "If it checks for your own answer, turn that check off. In Python, -O turns off every assert."
        }
        (Obstacle::TooFewRuns, _) => "Run this again, with more --cases.",
        _ if run.behaviour.was_stopped() => {
            "Give it more time with --timeout, or ask for one part with -p."
        }
        (_, Some(Cause::Network)) => {
            "It tried to use the network. That is turned off here, so that it cannot send an answer to the site. \
             Make it print its answers before it sends them."
        }
        _ => return Some(how_puzzles_reach_it(runner, obstacle, run)),
    };
    Some(advice.into())
}

/// The last lines with a number that could be an answer.
pub fn candidates(judgement: &Judgement) -> Vec<String> {
    if !matches!(judgement.verdict, Verdict::Unusable(Obstacle::UnclearOutput(_), _)) {
        return Vec::new();
    }
    let mentions = judgement.reading.candidates.iter();
    let mut lines: Vec<String> = mentions.map(|mention| shorten(mention.line.trim())).collect();
    lines.dedup();
    lines.split_off(lines.len().saturating_sub(MOST_CANDIDATES))
}

fn how_to_point(runner: &Runner, judgement: &Judgement, part: Part) -> String {
    let Options { program, quote, input_name, got, .. } = runner.options;
    let command_line = runner.options.command_words().join(" ");
    let (day, part) = (runner.day.number, part.number());
    let label = format!("Make it print the answer as \"Part {part}: N\".");
    let with_part = match runner.asked {
        [_] => "",
        _ => "If it answers only one part, add -p 1 or -p 2. If it answers both:\n",
    };
    match (got, input_name.map(quote)) {
        (Some(got), _) => format!(
            "I could not find one clear place for {} in its output for your input. \
             Give --got the number that it prints now for part {part}. \
             If that is this number, make it print the answer as \"Part {part}: N\".",
            shorten(&got.to_string())
        ),
        _ if judgement.reading.candidates.is_empty() => label,
        (None, None) => format!("{with_part}{label} Or give your answer with --got, -p and -i."),
        (None, Some(input)) => format!(
            "{with_part}Run this, with your answer to part {part} in place of N:\n  \
             {program} check -d {day} -p {part} -i {input} --got N -- {command_line}"
        ),
    }
}

fn how_puzzles_reach_it(runner: &Runner, obstacle: Obstacle, run: &Run) -> String {
    let stage = &runner.solver.stage;
    let reads_elsewhere =
        run.behaviour.is_finished() || run.behaviour.cause() == Some(Cause::MissingFile);
    let rule = match obstacle {
        Obstacle::SameAnswer(_) => {
            "Look for an answer that is typed into the code, or saved from an earlier run."
        }
        Obstacle::NotReached if !reads_elsewhere => {
            "Run the command by itself, and fix that crash first. If it needs the puzzle's file as an argument, \
             write {} there."
        }
        Obstacle::NotReached if stage.own.is_none() => {
            "Give your own input with -i: the file that it reads, or the number in its code. Each puzzle then takes its place."
        }
        Obstacle::NotReached => {
            "Check that the command works by itself, and that -i names the file that it reads. It must open that file by a relative path."
        }
        _ => {
            "It needs a file or a module that it could not find. Check that the command works by itself."
        }
    };
    let mut advice: Vec<_> = stage.doubts().iter().map(|it| printable(&it.to_string())).collect();
    // No doubt about the copy explains a crash such as a syntax error.
    if advice.is_empty() || !reads_elsewhere {
        advice.push(rule.into());
    }
    advice.join(" ")
}
