//! Finds which of a puzzle's known mistakes give some number, by making each of them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::Point;

/// A family is weak evidence if it has this many numbers this near the one in question,
/// for then an unrelated mistake could easily land on one.
const CROWD: usize = 5;
const NEARBY: i128 = 200;

pub struct Mistake<C> {
    /// It appears in JSON, so it never changes.
    pub name: &'static str,
    pub what: &'static str,
    pub mend: &'static str,
    /// Makes the mistake in each of the ways that it can be made.
    pub guesses: fn(&C) -> Vec<Guess>,
}

/// What a mistaken solver answers.
pub struct Guess {
    number: i128,
    /// More than `number` where only the shape of the error is known.
    covers: RangeInclusive<i128>,
    /// Which way the mistake was made, or where it shows. It may be empty.
    how: String,
}

impl Guess {
    pub fn new(number: impl TryInto<i128>, how: impl Into<String>) -> Self {
        let number = number.try_into().unwrap_or(i128::MAX);
        Self { number, covers: number..=number, how: how.into() }
    }

    /// For a mistake that can be made in one way only.
    pub fn only(number: impl TryInto<i128>) -> Vec<Self> {
        vec![Self::new(number, "")]
    }

    /// Any number within `slack` of `middle`, of which this guess is an example.
    #[must_use]
    pub fn or_any_near(self, middle: i128, slack: i128) -> Self {
        Self { covers: middle - slack..=middle + slack, ..self }
    }
}

/// A puzzle and a question about it.
pub trait Case: Sized + 'static {
    fn right(&self) -> i128;

    /// The answer to the puzzle's other part.
    fn other_part(&self) -> Option<i128>;

    /// What the puzzle's worked examples give for this part.
    fn example_answers(&self) -> Vec<i128>;

    /// The same part on puzzles small enough to paste into a test, the smallest first.
    fn tiny(&self) -> Vec<Self>;

    fn posed(&self) -> Posed;
}

/// A puzzle's text, and how the question about it differs from the puzzle's own.
#[derive(Clone, Debug, Default)]
pub struct Posed {
    pub text: String,
    /// Of steps, cycles or rounds.
    pub count: Option<u64>,
    pub target: Option<Point>,
}

/// A mistake that gives the number.
#[derive(Clone, Debug)]
pub struct Finding {
    pub name: &'static str,
    pub what: &'static str,
    pub how: String,
    pub mend: &'static str,
    pub evidence: Evidence,
    pub example: Option<Example>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The mistake gives this number and few others.
    Exact,
    /// It gives this number, but many near it too.
    Crowded,
    /// It gives errors of this size.
    Shape,
}

/// A tiny puzzle on which a mistake shows.
#[derive(Clone, Debug)]
pub struct Example {
    pub posed: Posed,
    pub right: i128,
    pub mistaken: i128,
    how: String,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The likeliest first.
    pub found: Vec<Finding>,
    /// What was left out, and why.
    pub not_tried: Option<&'static str>,
}

impl Findings {
    pub fn too_large() -> Self {
        let not_tried = "the known mistakes, as a puzzle this large would take too long";
        Self { found: Vec::new(), not_tried: Some(not_tried) }
    }

    /// `mistakes` are in order of how often people make them. `got` is not the right answer.
    pub fn of<C: Case>(mistakes: &[Mistake<C>], case: &C, got: i128) -> Self {
        let of_any_day = of_any_day();
        let all = of_any_day.iter().chain(mistakes);
        let mut found: Vec<Finding> =
            all.filter_map(|mistake| mistake.explains(case, got)).collect();
        found.sort_by_key(|finding| finding.evidence);
        // A shape is worth telling only if there is nothing better.
        let better = found.iter().filter(|finding| finding.evidence != Evidence::Shape).count();
        found.truncate(better.max(1));
        Self { found, not_tried: None }
    }
}

fn of_any_day<C: Case>() -> [Mistake<C>; 2] {
    [
        Mistake {
            name: "other-part",
            what: "Answering the other part.",
            mend: "Check which of your two results you sent, and which rules this part runs with.",
            guesses: |case| case.other_part().map(Guess::only).unwrap_or_default(),
        },
        Mistake {
            name: "example-input",
            what: "Solving the puzzle's example, not your own input.",
            mend: "Check which file or number the solver reads.",
            guesses: |case| case.example_answers().into_iter().flat_map(Guess::only).collect(),
        },
    ]
}

impl<C: Case> Mistake<C> {
    fn explains(&self, case: &C, got: i128) -> Option<Finding> {
        let guesses = (self.guesses)(case);
        let numbers: BTreeSet<i128> = guesses.iter().map(|guess| guess.number).collect();
        let guess = guesses.into_iter().find(|guess| guess.covers.contains(&got))?;
        let evidence = if guess.covers.start() != guess.covers.end() {
            Evidence::Shape
        } else if numbers.range(got.saturating_sub(NEARBY)..=got.saturating_add(NEARBY)).count()
            >= CROWD
        {
            Evidence::Crowded
        } else {
            Evidence::Exact
        };
        let example = self.example(case, &guess.how);
        let Self { name, what, mend, .. } = *self;
        Some(Finding { name, what, how: guess.how, mend, evidence, example })
    }

    /// Made in the same way, if a tiny puzzle shows that, and giving no hint of the case's own answer.
    pub fn example(&self, case: &C, how: &str) -> Option<Example> {
        let mut examples = Vec::new();
        for tiny in case.tiny() {
            let right = tiny.right();
            let shown = |guess: Guess| Example {
                posed: tiny.posed(),
                right,
                mistaken: guess.number,
                how: guess.how,
            };
            examples.extend((self.guesses)(&tiny).into_iter().map(shown));
        }
        examples.retain(|example| example.mistaken != example.right);
        let spoils = |example: &Example| [example.right, example.mistaken].contains(&case.right());
        examples.into_iter().min_by_key(|example| (spoils(example), example.how != how))
    }
}
