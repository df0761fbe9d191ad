//! Holds the known mistakes against all that a solver has answered.
//!
//! A known mistake is a whole wrong solver, so it predicts an answer to every puzzle. The lineup holds
//! single mistakes, or pairs. One prediction that the user's solver does not bear out removes an entry.
//! Where a mistake leads to no answer, as when seats never settle, a solver that gives up may print
//! anything. Such a puzzle counts neither for a single mistake nor against it. Pairs are many, and
//! get no such benefit of the doubt.

use std::collections::HashSet;

use super::evidence::Evidence;
use super::finding::{Example, Finding};
use crate::day::mistakes::Suspect;
use crate::day::{Day, Solved};
use crate::questions::Part;

/// The wrong answers that an entry must predict, to be confirmed.
pub const SEVERAL: usize = 3;

/// A mistake with more ways than this could be paired to fit nearly anything.
const MOST_WAYS_TO_PAIR: usize = 8;

struct Entry {
    suspects: Vec<Suspect>,
    /// How many answers it has predicted, and how many of those were wrong ones.
    predicted: usize,
    wrong: usize,
}

pub struct Lineup<'a> {
    day: &'a Day,
    part: Part,
    /// The puzzle on which the solver first failed.
    first: Solved,
    entries: Vec<Entry>,
}

fn solved(day: &Day, part: Part, text: &str) -> Option<Solved> {
    let solved = (day.parse)(text).and_then(|puzzle| puzzle.with_mistakes(&part.into()));
    solved.ok().filter(|solved| solved.not_tried.is_none())
}

impl Entry {
    fn new(suspects: &[&Suspect]) -> Self {
        Self { suspects: suspects.iter().copied().cloned().collect(), predicted: 0, wrong: 0 }
    }

    fn predict(&self, puzzle: &Solved) -> Option<i128> {
        puzzle.case.answer_of(&self.suspects.iter().collect::<Vec<_>>())
    }

    fn mistakes(&self) -> Vec<&str> {
        self.suspects.iter().map(|suspect| suspect.mistake.name).collect()
    }
}

impl<'a> Lineup<'a> {
    /// Starts with each known mistake by itself. `None` if the `first` puzzle is too large to make them on.
    pub fn of_single_mistakes(day: &'a Day, part: Part, first: &str) -> Option<Self> {
        let first = solved(day, part, first)?;
        let entries = first.case.suspects().iter().map(|suspect| Entry::new(&[suspect])).collect();
        Some(Self { day, part, first, entries })
    }

    /// Starts with each pair of different mistakes.
    pub fn of_pairs(day: &'a Day, part: Part, first: &str) -> Option<Self> {
        let first = solved(day, part, first)?;
        let suspects = first.case.suspects();
        let mistakes = suspects.chunk_by(|one, other| one.mistake == other.mistake);
        let ways: Vec<&Suspect> =
            mistakes.filter(|ways| ways.len() <= MOST_WAYS_TO_PAIR).flatten().collect();
        let mut entries = Vec::new();
        for (at, &one) in ways.iter().enumerate() {
            let others = ways[at..].iter().filter(|other| other.mistake != one.mistake);
            entries.extend(others.map(|&other| Entry::new(&[one, other])));
        }
        Some(Self { day, part, first, entries })
    }

    pub fn has_entries(&self) -> bool {
        !self.entries.is_empty()
    }

    /// The entries that have predicted a wrong answer.
    fn supported(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.wrong > 0)
    }

    /// How many answers the best entry has predicted.
    pub fn observed(&self) -> usize {
        self.supported().map(|entry| entry.predicted).max().unwrap_or(0)
    }

    /// How many wrong ones.
    pub fn wrong(&self) -> usize {
        self.supported().map(|entry| entry.wrong).max().unwrap_or(0)
    }

    /// `None` if no entry is left, or the puzzle is too large to make mistakes on.
    fn puzzle(&self, text: &str) -> Option<Solved> {
        self.has_entries().then(|| solved(self.day, self.part, text))?
    }

    /// The solver answered `got` to the puzzle `text`.
    pub fn observe(&mut self, text: &str, got: i128) {
        let Some(puzzle) = self.puzzle(text) else { return };
        self.entries.retain_mut(|entry| {
            entry.predict(&puzzle).map_or(entry.suspects.len() == 1, |prediction| {
                entry.predicted += 1;
                entry.wrong += usize::from(got != puzzle.answer.value as i128);
                prediction == got
            })
        });
    }

    /// Whether some entry predicts this, without holding the others to it.
    pub fn predicts(&self, text: &str, got: i128) -> bool {
        let Some(puzzle) = self.puzzle(text) else { return false };
        self.supported().any(|entry| entry.predict(&puzzle) == Some(got))
    }

    /// Whether running the solver on a puzzle would teach anything: rival entries differ on it, or a
    /// lone one predicts a wrong answer.
    pub fn is_telling(&self, text: &str) -> bool {
        let Some(puzzle) = self.puzzle(text) else { return false };
        let mut predictions = self.entries.iter().filter_map(|entry| entry.predict(&puzzle));
        let Some(first) = predictions.next() else { return false };
        let needs_support = self.wrong() < SEVERAL || !self.has_rivals();
        predictions.any(|other| other != first)
            || needs_support && first != puzzle.answer.value as i128
    }

    /// Whether the entries that are left blame different mistakes.
    pub fn has_rivals(&self) -> bool {
        self.supported().map(Entry::mistakes).collect::<HashSet<_>>().len() > 1
    }

    pub fn is_confirmed(&self) -> bool {
        !self.has_rivals() && self.wrong() >= SEVERAL
    }

    pub fn is_of_pairs(&self) -> bool {
        self.entries.iter().any(|entry| entry.suspects.len() > 1)
    }

    /// Each mistake that is still blamed, once, with all the ways to make it that no puzzle told apart.
    pub fn findings(&self) -> Vec<Finding> {
        let evidence = if self.is_confirmed() { Evidence::Confirmed } else { Evidence::Weak };
        let mut findings: Vec<Finding> = Vec::new();
        for suspect in self.supported().flat_map(|entry| &entry.suspects) {
            match findings.iter_mut().find(|finding| finding.suspect.mistake == suspect.mistake) {
                Some(finding) if finding.suspect.how.contains(&suspect.how) => {}
                Some(finding) => finding.suspect.how.extend([" Or: ", &suspect.how]),
                None => {
                    let example = Example::of(self.day, self.part, &self.first, suspect);
                    findings.push(Finding::new(suspect.clone(), evidence, example));
                }
            }
        }
        findings
    }
}
