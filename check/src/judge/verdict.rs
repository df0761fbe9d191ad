//! From the list of runs to a verdict. This is a pure function: it runs nothing and reads no clock.
//!
//! No solver is blamed until it is known to get the puzzle, and its answers are known to be read rightly.

use std::rc::Rc;

use help::printed::Number;
use help::questions::Part;

use super::reading::Reading;
use crate::run::record::{Cause, Ending, Purpose, Run};

/// How many of the first runs settle the reading.
pub const SAMPLES: usize = 3;

pub struct Judgement {
    pub verdict: Verdict,
    pub reading: Reading,
    /// How the solver did on the user's own input, if they gave one and the reading is clear.
    pub own: Option<Outcome>,
    asked: Vec<Part>,
}

#[derive(Clone)]
pub enum Verdict {
    Agrees,
    /// It fails on the user's own input, or on a puzzle like a real one.
    Wrong(Rc<Run>),
    /// It fails only on a puzzle that is unlike every real one.
    Assumes(Rc<Run>),
    Unusable(Obstacle, Option<Rc<Run>>),
}

/// Why the solver could not be judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    TooFewRuns,
    /// It never gave an answer, and nothing shows that the puzzle is the reason.
    NoAnswer,
    /// Its answer to this part is the same for every puzzle.
    IgnoresPuzzle(Part),
    UnclearOutput,
    /// It is right on the user's input, and fails an assertion on every other.
    AssertsOwnAnswer,
}

/// How one run went.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Right,
    Wrong {
        part: Part,
        got: Number,
    },
    /// It ended well, with no number where this part's answer belongs.
    Missing(Part),
    Crashed,
    /// It took too long, or printed too much.
    Stopped,
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Agrees => "agrees",
            Self::Wrong(_) => "wrong",
            Self::Assumes(_) => "assumes",
            Self::Unusable(..) => "unusable",
        }
    }
}

impl Judgement {
    pub fn of(runs: &[Rc<Run>], asked: &[Part]) -> Self {
        let tried: Vec<&Rc<Run>> = runs.iter().filter(|run| run.is_tried()).collect();
        // An odd puzzle may well be answered oddly, so it is a sample only if there is nothing better.
        let fair = tried.iter().take(SAMPLES).take_while(|run| run.is_real()).count();
        let mut samples: Vec<&Run> =
            tried.iter().take(if fair > 1 { fair } else { SAMPLES }).map(|run| &***run).collect();
        if samples.iter().all(|run| run.behaviour.ending != Ending::Finished) {
            samples.extend(
                runs.iter()
                    .filter(|run| run.purpose == Purpose::WithoutFinalNewline)
                    .map(|run| &**run),
            );
        }
        let reading = Reading::settle(&samples, asked);
        let mut judgement =
            Self { verdict: Verdict::Agrees, reading, own: None, asked: asked.into() };
        let own = tried.iter().find(|run| run.purpose == Purpose::Own);
        judgement.own =
            own.filter(|_| !judgement.reading.is_unclear()).map(|run| judgement.outcome(run));

        let failures =
            || tried.iter().copied().filter(|run| judgement.outcome(run) != Outcome::Right);
        judgement.verdict = match failures().find(|run| run.is_real()).or_else(|| failures().next())
        {
            None if tried.is_empty() => Verdict::Unusable(Obstacle::TooFewRuns, None),
            None => Verdict::Agrees,
            Some(failure) => match judgement.obstacle(failure, runs, &tried) {
                Some(obstacle) => Verdict::Unusable(obstacle, Some(failure.clone())),
                None if failure.is_real() => Verdict::Wrong(failure.clone()),
                None => Verdict::Assumes(failure.clone()),
            },
        };
        judgement
    }

    pub fn outcome(&self, run: &Run) -> Outcome {
        let (reading, parts) = (&self.reading, self.reading.parts());
        let wrong = parts.iter().find_map(|&part| {
            let got = reading.answer(run, part)?.clone();
            (Some(&got) != run.trial.answer(part)).then_some(Outcome::Wrong { part, got })
        });
        let missing = parts
            .iter()
            .find(|&&part| reading.answer(run, part).is_none())
            .or(parts.is_empty().then(|| &self.asked[0]));
        match run.behaviour.ending {
            Ending::Finished => {
                missing.map(|&part| Outcome::Missing(part)).or(wrong).unwrap_or(Outcome::Right)
            }
            // What a solver does after it has answered, such as asserting its owner's answers or
            // sending them to the site, says nothing about this puzzle.
            Ending::Crashed(_) => {
                let is_done = missing.is_none()
                    && (parts == self.asked || run.behaviour.cause() == Some(Cause::Network));
                let is_meant = parts.iter().all(|&part| reading.is_labelled(part))
                    || matches!(run.behaviour.cause(), Some(Cause::Assertion | Cause::Network));
                match wrong {
                    None if is_done => Outcome::Right,
                    Some(wrong) if is_done && is_meant => wrong,
                    _ => Outcome::Crashed,
                }
            }
            _ => Outcome::Stopped,
        }
    }

    /// The solver's answer less the right one, if it gave one.
    pub fn error(&self, run: &Run, part: Part) -> Option<i128> {
        Some(
            self.reading
                .answer(run, part)?
                .saturated()
                .saturating_sub(run.trial.answer(part)?.saturated()),
        )
    }

    fn obstacle(&self, failure: &Run, runs: &[Rc<Run>], tried: &[&Rc<Run>]) -> Option<Obstacle> {
        let ours = || tried.iter().filter(|run| run.purpose == Purpose::Generated);
        let is_answered =
            |run: &Run| matches!(self.outcome(run), Outcome::Right | Outcome::Wrong { .. });
        let is_right_on_own = self.own == Some(Outcome::Right);
        let is_cured = self.is_cured_by_newline(runs);
        let has_answered = is_cured || tried.iter().any(|run| is_answered(run));
        let gets_puzzle = is_cured || self.gets_puzzle(failure, runs, tried);
        match (self.outcome(failure), failure.behaviour.cause()) {
            (Outcome::Missing(_), _) if self.reading.is_unclear() => Some(Obstacle::UnclearOutput),
            (Outcome::Stopped | Outcome::Missing(_), _) => {
                (!has_answered).then_some(Obstacle::NoAnswer)
            }
            (Outcome::Crashed, Some(Cause::Network)) => Some(Obstacle::NoAnswer),
            (Outcome::Crashed, Some(Cause::Setup)) if !ours().any(|run| is_answered(run)) => {
                Some(Obstacle::NoAnswer)
            }
            (Outcome::Crashed, Some(Cause::Assertion))
                if is_right_on_own && ours().all(|run| self.outcome(run) == Outcome::Crashed) =>
            {
                Some(Obstacle::AssertsOwnAnswer)
            }
            (Outcome::Crashed, _) => (!has_answered && !gets_puzzle).then_some(Obstacle::NoAnswer),
            (Outcome::Wrong { part, got }, _) => {
                let others = || {
                    tried.iter().filter(|run| run.trial.answer(part) != failure.trial.answer(part))
                };
                let is_constant = others().all(|run| self.reading.answer(run, part) == Some(&got));
                match others().next() {
                    Some(_) if is_constant && (is_right_on_own || !gets_puzzle) => {
                        Some(Obstacle::IgnoresPuzzle(part))
                    }
                    None if !gets_puzzle && failure.purpose != Purpose::Own => {
                        Some(Obstacle::TooFewRuns)
                    }
                    _ => None,
                }
            }
            (Outcome::Right, _) => None,
        }
    }

    /// Whether anything that the solver does depends on the puzzle.
    fn gets_puzzle(&self, failure: &Run, runs: &[Rc<Run>], tried: &[&Rc<Run>]) -> bool {
        let conduct = |run: &Run| {
            let answers =
                [Part::One, Part::Two].map(|part| self.reading.answer(run, part).cloned());
            (run.behaviour.ending.clone(), run.behaviour.last_words(), answers)
        };
        let controls = runs.iter().filter(|run| run.purpose == Purpose::WithoutInput);
        failure.behaviour.read_stdin
            || tried.iter().copied().chain(controls).any(|run| conduct(run) != conduct(failure))
    }

    pub fn is_cured_by_newline(&self, runs: &[Rc<Run>]) -> bool {
        runs.iter().any(|run| {
            run.purpose == Purpose::WithoutFinalNewline && self.outcome(run) == Outcome::Right
        })
    }
}

#[cfg(test)]
mod tests;
