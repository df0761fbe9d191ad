//! What `check` concludes.

use aoc_grids::core::diagnosis::Diagnosis;

use super::attempt::Attempt;

pub enum Verdict {
    Agrees,
    /// On the user's own input, or on a puzzle like a real one.
    Wrong(Box<Counterexample>),
    /// Only on a puzzle that is unlike every real one.
    Assumes(Box<Counterexample>),
    Unusable(Obstacle, Option<Box<Attempt>>),
}

pub struct Counterexample {
    pub first: Attempt,
    pub smallest: Option<Attempt>,
    pub diagnosis: Option<Diagnosis>,
    /// The user's own input and how the solver did on it, if they gave one.
    pub own: Option<Attempt>,
}

/// Why the solver could not be judged.
#[derive(Clone, Copy)]
pub enum Obstacle {
    /// There was no time for enough runs.
    TooFewRuns,
    NoAnswer,
    IgnoresPuzzle,
    MayBeMisread,
    /// It is right on the user's input, and fails an assertion on every other.
    AssertsOwnAnswer,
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

impl Counterexample {
    pub fn simplest(&self) -> &Attempt {
        self.smallest.as_ref().unwrap_or(&self.first)
    }

    pub fn is_own_input(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.fault.is_some())
    }
}
