//! From the list of runs to a verdict. This is a pure function: it runs nothing and reads no clock.
//!
//! No solver is blamed until it is known to get the puzzle, and its answers are known to be read rightly.

use std::rc::Rc;

use help::printed::Number;
use help::questions::Part;

use super::reading::Reading;
use crate::run::record::Cause::{Assertion, MissingFile, MissingModule, Network};
use crate::run::record::{Purpose, Run};

pub struct Judgement {
    pub verdict: Verdict,
    pub reading: Reading,
    /// How the solver did on the user's own input, if they gave one and that is known.
    pub own: Option<Outcome>,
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
    /// Nothing shows yet whether the puzzle reaches it.
    TooFewRuns,
    /// It does the same on every puzzle, and with none at all.
    NotReached,
    /// It never gave an answer, and the reason may lie with us.
    NoAnswer,
    /// Whatever the puzzle, it prints the user's own answer to this part.
    SameAnswer(Part),
    /// It is not known which number is its answer to this part.
    UnclearOutput(Part),
    /// It crashes on every puzzle of ours, as it would if it checked for the user's own answer.
    CrashesOnOthers,
}

/// How one run went.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Right,
    Wrong {
        part: Part,
        got: Number,
    },
    /// There is no number where this part's answer belongs, or that place is not known.
    Missing(Part),
    Crashed,
    /// It took too long, or printed too much.
    Stopped,
}

impl Verdict {
    /// The run that the solver is blamed for.
    pub fn failure(&self) -> Option<&Rc<Run>> {
        if let Self::Wrong(run) | Self::Assumes(run) = self { Some(run) } else { None }
    }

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
    /// `got` is the number that the user submitted for their own input.
    pub fn of(runs: &[Rc<Run>], asked: &[Part], got: Option<&Number>) -> Self {
        let with_input = runs.iter().filter(|run| run.purpose != Purpose::WithoutInput);
        let reading = Reading::settle(&with_input.map(Rc::as_ref).collect::<Vec<_>>(), asked, got);
        let mut judgement = Self { verdict: Verdict::Agrees, reading, own: None };
        let own = runs.iter().find(|run| run.is_own());
        judgement.own = own.map(|run| judgement.outcome(run));

        let failures = tried(runs).filter(|run| judgement.outcome(run) != Outcome::Right);
        let worst =
            failures.min_by_key(|run| (!run.is_real(), judgement.unclear_part(run).is_some()));
        judgement.verdict = match worst.cloned() {
            None if runs.is_empty() => Verdict::Unusable(Obstacle::TooFewRuns, None),
            None => Verdict::Agrees,
            Some(failure) => match judgement.obstacle(&failure, runs) {
                Some(obstacle) => Verdict::Unusable(obstacle, Some(failure)),
                None if failure.is_real() => Verdict::Wrong(failure),
                None => Verdict::Assumes(failure),
            },
        };
        // It may have answered some other puzzle, such as the example.
        let may_read_elsewhere = matches!(
            judgement.verdict,
            Verdict::Unusable(Obstacle::TooFewRuns | Obstacle::NotReached, _)
        );
        let seems_wrong = matches!(judgement.own, Some(Outcome::Wrong { .. }));
        if may_read_elsewhere && seems_wrong && got.is_none() {
            judgement.reading.places = [None, None];
            judgement.own = None;
        }
        judgement
    }

    /// An answer counts however the run ended. What a solver does after it has answered, such as
    /// asserting its owner's answers or waiting for a key, says nothing about this puzzle.
    pub fn outcome(&self, run: &Run) -> Outcome {
        let mut unanswered = None;
        for &part in self.reading.parts.iter().filter(|&&part| !is_right_in_pair(run, part)) {
            match self.reading.mention(run, part).map(|mention| mention.number.clone()) {
                // With a line too few, the other part's place may hold this part's answer.
                None if self.reading.place(part).is_some() && run.behaviour.is_finished() => {
                    return Outcome::Missing(part);
                }
                None => unanswered = unanswered.or(Some(part)),
                Some(None) => return Outcome::Missing(part),
                Some(Some(got)) if Some(&got) == run.trial.answer(part) => {}
                Some(Some(_)) if self.may_be_misread(run, part) => return Outcome::Missing(part),
                Some(Some(got)) => return Outcome::Wrong { part, got },
            }
        }
        match unanswered {
            None => Outcome::Right,
            Some(part) if run.behaviour.is_finished() => Outcome::Missing(part),
            Some(_) if run.behaviour.was_stopped() => Outcome::Stopped,
            Some(_) => Outcome::Crashed,
        }
    }

    /// The solver's answer less the right one, if it gave one.
    pub fn error(&self, run: &Run, part: Part) -> Option<i128> {
        let right = run.trial.answer(part)?.saturated();
        Some(self.reading.answer(run, part)?.saturated().saturating_sub(right))
    }

    /// The parts that a run got right, whatever else went wrong in it.
    pub fn right_parts(&self, run: &Run) -> Vec<Part> {
        let is_right =
            |&part: &Part| self.reading.place(part).is_some_and(|it| it.is_right(run, part));
        self.reading.parts.iter().copied().filter(is_right).collect()
    }

    /// A part that a run seems to lack, perhaps only because we do not know where to look for it.
    pub fn unclear_part(&self, run: &Run) -> Option<Part> {
        let Outcome::Missing(part) = self.outcome(run) else { return None };
        let mut mentions = run.behaviour.printed.mentions.iter();
        let is_elsewhere =
            mentions.any(|mention| mention.number.as_ref() == run.trial.answer(part));
        let has_moved = self.reading.mention(run, part).is_none() && is_elsewhere;
        (self.reading.place(part).is_none() || has_moved || self.may_be_misread(run, part))
            .then_some(part)
    }

    /// Whether a number that seems wrong has the right digits, as `108.641` and `108 641` have, or
    /// those of both answers with nothing between them. The dash in `Part 1 -3708` may be no sign.
    fn may_be_misread(&self, run: &Run, part: Part) -> bool {
        let Some(mention) = self.reading.mention(run, part) else { return false };
        let (before, number) = mention.line.split_at(mention.span.start);
        let is_sign = before.trim().is_empty() || before.ends_with(": ") || before.ends_with("= ");
        let may_be_dash = !is_sign && !self.reading.is_submitted;
        let symbols = number.strip_prefix('-').filter(|_| may_be_dash).unwrap_or(number).chars();
        let grouped =
            symbols.take_while(|&symbol| symbol.is_ascii_digit() || ". ".contains(symbol));
        let digits: String = grouped.filter(char::is_ascii_digit).collect();
        let right = |part: &Part| run.trial.answer(*part).map(Number::to_string);
        let both: Option<String> = Part::BOTH.iter().map(right).collect();
        [right(&part), both].contains(&Some(digits))
    }

    pub fn is_cured_by_newline(&self, runs: &[Rc<Run>]) -> bool {
        runs.iter().any(|run| {
            run.purpose == Purpose::WithoutFinalNewline && self.outcome(run) == Outcome::Right
        })
    }

    fn obstacle(&self, failure: &Run, runs: &[Rc<Run>]) -> Option<Obstacle> {
        let outcome = self.outcome(failure);
        let unclear = self.unclear_part(failure);
        let answers =
            |run: &Rc<Run>| matches!(self.outcome(run), Outcome::Right | Outcome::Wrong { .. });
        let has_answered = runs.iter().any(answers);
        let has_control = runs.iter().any(|run| run.purpose == Purpose::WithoutInput);
        match (outcome, failure.behaviour.cause()) {
            (Outcome::Stopped, _) => (!has_answered).then_some(Obstacle::NoAnswer),
            (Outcome::Crashed, Some(Network)) => Some(Obstacle::NoAnswer),
            _ if unclear.is_some() && self.reading.has_varied => {
                unclear.map(Obstacle::UnclearOutput)
            }
            _ if !self.is_reached(runs) && has_control => Some(Obstacle::NotReached),
            _ if !self.is_reached(runs) => Some(Obstacle::TooFewRuns),
            (Outcome::Missing(_), _) => unclear.map(Obstacle::UnclearOutput),
            // What it lacks may be something that we did not copy.
            (Outcome::Crashed, Some(MissingFile | MissingModule)) if !has_answered => {
                Some(Obstacle::NoAnswer)
            }
            (Outcome::Crashed, cause) => {
                let mut ours = tried(runs).filter(|run| !run.is_own());
                let may_check_answer = match &self.own {
                    Some(own) => *own != Outcome::Crashed,
                    None => cause == Some(Assertion),
                };
                (may_check_answer && ours.all(|run| self.outcome(run) == Outcome::Crashed))
                    .then_some(Obstacle::CrashesOnOthers)
            }
            (Outcome::Wrong { part, got }, _) => {
                let is_constant =
                    tried(runs).all(|run| self.reading.answer(run, part) == Some(&got));
                (is_constant && self.own == Some(Outcome::Right))
                    .then_some(Obstacle::SameAnswer(part))
            }
            (Outcome::Right, _) => None,
        }
    }

    /// Whether anything that the solver does was seen to depend on the puzzle.
    fn is_reached(&self, runs: &[Rc<Run>]) -> bool {
        let result = |run: &Run| {
            let answers = Part::BOTH.iter().map(|&part| self.reading.answer(run, part).cloned());
            (run.behaviour.is_finished(), answers.collect::<Vec<_>>())
        };
        let differs = |run: &Rc<Run>| {
            // The first run may build the solver, and say more than the others for that reason.
            let has_new_error = run.purpose == Purpose::WithoutInput
                && !run.behaviour.is_finished()
                && tried(runs).all(|it| it.behaviour.last_words() != run.behaviour.last_words());
            run.behaviour.read_stdin || has_new_error || result(run) != result(&runs[0])
        };
        runs.iter().any(differs)
    }
}

/// Two answers with only a comma between them, as in `82,138`, look like one number.
fn is_right_in_pair(run: &Run, part: Part) -> bool {
    let last = run.behaviour.printed.mentions.last().and_then(|mention| mention.number.as_ref());
    let pair = last.and_then(|number| number.odd_spelling()?.split_once(','));
    let half = pair.map(|(first, second)| if part == Part::One { first } else { second });
    half.and_then(|half| half.parse().ok()).is_some_and(|it| Some(&it) == run.trial.answer(part))
}

fn tried(runs: &[Rc<Run>]) -> impl Iterator<Item = &Rc<Run>> {
    runs.iter().filter(|run| run.is_tried())
}

#[cfg(test)]
mod tests;
