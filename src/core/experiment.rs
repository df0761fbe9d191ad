//! Holds the known mistakes against all that a solver has answered.
//!
//! A known mistake is a whole wrong solver, so it predicts an answer to every puzzle. A *theory* is one
//! mistake, or two together. One prediction that the user's solver does not bear out ends a theory.
//! Where a mistake leads to no answer, as when seats never settle, a solver that gives up may print
//! anything. Such a puzzle counts neither for a single mistake nor against it. Pairs are many, and
//! get no such benefit of the doubt.

use super::day::Day;
use super::diagnosis::{Example, Finding};
use super::question::Part;
use super::suspects::{Evidence, Solved, Suspect};

/// The wrong answers that a theory must predict, to be confirmed.
pub const SEVERAL: usize = 3;

/// A mistake with more ways than this could be paired to fit nearly anything.
const MOST_WAYS_TO_PAIR: usize = 8;

/// What a solver answered to one puzzle.
#[derive(Clone, Copy)]
pub struct Observation<'a> {
    pub text: &'a str,
    pub got: i128,
}

struct Theory {
    suspects: Vec<Suspect>,
    /// How many answers it has predicted, and how many of those were wrong ones.
    predicted: usize,
    wrong: usize,
}

pub struct Experiment<'a> {
    day: &'a Day,
    part: Part,
    /// The puzzle on which the solver first failed.
    first: Solved,
    theories: Vec<Theory>,
}

fn solved(day: &Day, part: Part, text: &str) -> Option<Solved> {
    (day.parse)(text)
        .ok()?
        .with_mistakes(&part.into())
        .ok()
        .filter(|solved| solved.not_tried.is_none())
}

impl Theory {
    fn new(suspects: &[&Suspect]) -> Self {
        Self { suspects: suspects.iter().copied().cloned().collect(), predicted: 0, wrong: 0 }
    }

    fn predict(&self, puzzle: &Solved) -> Option<i128> {
        puzzle.case.answer(&self.suspects.iter().collect::<Vec<_>>())
    }

    fn faults(&self) -> Vec<&str> {
        self.suspects.iter().map(|suspect| suspect.fault.name).collect()
    }
}

impl<'a> Experiment<'a> {
    /// Starts with each known mistake by itself. `None` if the `first` puzzle is too large to make them on.
    pub fn of_single_mistakes(day: &'a Day, part: Part, first: &str) -> Option<Self> {
        let first = solved(day, part, first)?;
        let theories =
            first.case.suspects().iter().map(|suspect| Theory::new(&[suspect])).collect();
        Some(Self { day, part, first, theories })
    }

    /// Starts with each pair of different mistakes.
    pub fn of_pairs(day: &'a Day, part: Part, first: &str) -> Option<Self> {
        let first = solved(day, part, first)?;
        let suspects = first.case.suspects();
        let mistakes = suspects.chunk_by(|one, other| one.fault == other.fault);
        let ways: Vec<&Suspect> =
            mistakes.filter(|ways| ways.len() <= MOST_WAYS_TO_PAIR).flatten().collect();
        let mut theories = Vec::new();
        for (at, &one) in ways.iter().enumerate() {
            let others = ways[at..].iter().filter(|other| other.fault != one.fault);
            theories.extend(others.map(|&other| Theory::new(&[one, other])));
        }
        Some(Self { day, part, first, theories })
    }

    pub fn has_theories(&self) -> bool {
        !self.theories.is_empty()
    }

    /// The theories that have predicted a wrong answer.
    fn supported(&self) -> impl Iterator<Item = &Theory> {
        self.theories.iter().filter(|theory| theory.wrong > 0)
    }

    /// How many answers the best theory has predicted.
    pub fn observed(&self) -> usize {
        self.supported().map(|theory| theory.predicted).max().unwrap_or(0)
    }

    /// How many wrong ones.
    pub fn wrong(&self) -> usize {
        self.supported().map(|theory| theory.wrong).max().unwrap_or(0)
    }

    pub fn observe(&mut self, Observation { text, got }: Observation) {
        let Some(puzzle) = self.has_theories().then(|| solved(self.day, self.part, text)).flatten()
        else {
            return;
        };
        self.theories.retain_mut(|theory| {
            theory.predict(&puzzle).map_or(theory.suspects.len() == 1, |prediction| {
                theory.predicted += 1;
                theory.wrong += usize::from(got != puzzle.answer.value as i128);
                prediction == got
            })
        });
    }

    /// Whether some theory predicts this, without holding the others to it.
    pub fn predicts(&self, Observation { text, got }: Observation) -> bool {
        let puzzle = self.has_theories().then(|| solved(self.day, self.part, text)).flatten();
        puzzle.is_some_and(|puzzle| {
            self.supported().any(|theory| theory.predict(&puzzle) == Some(got))
        })
    }

    /// Whether running the solver on a puzzle would teach anything: rival theories differ on it, or a
    /// lone one predicts a wrong answer.
    pub fn is_telling(&self, text: &str) -> bool {
        let Some(puzzle) = solved(self.day, self.part, text) else { return false };
        let mut predictions = self.theories.iter().filter_map(|theory| theory.predict(&puzzle));
        let Some(first) = predictions.next() else { return false };
        predictions.any(|other| other != first)
            || (self.wrong() < SEVERAL || !self.has_rivals())
                && first != puzzle.answer.value as i128
    }

    /// Whether the theories that are left blame different mistakes.
    pub fn has_rivals(&self) -> bool {
        self.supported()
            .zip(self.supported().skip(1))
            .any(|(one, other)| one.faults() != other.faults())
    }

    pub fn is_confirmed(&self) -> bool {
        !self.has_rivals() && self.wrong() >= SEVERAL
    }

    pub fn is_of_pairs(&self) -> bool {
        self.theories.iter().any(|theory| theory.suspects.len() > 1)
    }

    /// Each mistake that is still blamed, once.
    pub fn findings(&self) -> Vec<Finding> {
        let evidence = if self.is_confirmed() { Evidence::Confirmed } else { Evidence::Weak };
        let mut findings: Vec<Finding> = Vec::new();
        for suspect in self.supported().flat_map(|theory| &theory.suspects) {
            if findings.iter().all(|finding| finding.suspect.fault != suspect.fault) {
                let example = Example::of(self.day, self.part, &self.first, suspect);
                findings.push(Finding { suspect: suspect.clone(), evidence, example });
            }
        }
        findings
    }
}
