//! What to change, when the solver could not be judged.

use crate::judge::reading::Place;
use crate::judge::verdict::{Judgement, Obstacle, Outcome};
use crate::run::record::{Cause, Run};
use crate::run::runner::Runner;
use help::printed::printable;

pub fn advice(
    runner: &Runner,
    judgement: &Judgement,
    obstacle: Obstacle,
    run: &Run,
) -> Vec<String> {
    let advice = match (obstacle, run.behaviour.cause()) {
        (Obstacle::UnclearOutput, _) => {
            "Print the answers as \"Part 1: N\" and \"Part 2: N\". If the solver answers one part only, add -p 1 or -p 2."
        }
        (Obstacle::AssertsOwnAnswer, _) => {
            "If that checks your own answer, turn it off; in Python, run it with -O."
        }
        (Obstacle::TooFewRuns, _) => "More --cases would show whether it reads the puzzle.",
        _ if run.behaviour.was_stopped() => {
            "--timeout allows it longer, and -p asks for one part only."
        }
        (_, Some(Cause::Network)) => {
            "It tried to use the network, which is cut off here so that no answer to a puzzle of ours \
             is sent to the site. It must print its answers before it submits them."
        }
        (_, Some(Cause::Setup))
            if ["SyntaxError", "IndentationError"]
                .iter()
                .any(|sign| run.behaviour.stderr.contains(sign)) =>
        {
            "It does not compile, whatever the puzzle. Run the command by itself first."
        }
        _ if runner.asked.len() == 2
            && runner
                .asked
                .iter()
                .any(|&part| matches!(judgement.reading.place(part), Place::At(_)))
            && matches!(judgement.outcome(run), Outcome::Missing(_)) =>
        {
            "Say which part it answers with -p 1 or -p 2."
        }
        _ => return how_puzzles_reach_it(runner),
    };
    vec![advice.into()]
}

fn how_puzzles_reach_it(runner: &Runner) -> Vec<String> {
    let stage = &runner.solver.stage;
    let doubts: Vec<_> = stage.doubts().iter().map(|doubt| printable(&doubt.to_string())).collect();
    if !doubts.is_empty() {
        return doubts;
    } else if stage.has_own_input() {
        let rule =
            "If it reads another file, name that one with -i. It must be read by a relative path.";
        return vec![rule.into()];
    }
    vec!["Give your own input with -i, as the file that the solver reads or as day 13's number. Each puzzle then takes its place.".into()]
}
