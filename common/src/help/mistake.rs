//! How a day describes the mistakes that people make.
//!
//! A *slip* is one change to the plain solver. A *mistake* is what a person would call the fault, and
//! can be made in one or more *ways*, each of them a slip or two.

use crate::Point;

/// One question about one puzzle, with a solver that can be made to get it wrong.
pub trait Case: Background + 'static {
    type Slip: Copy + 'static;

    /// In order of how often people make them.
    fn mistakes(&self) -> Vec<Mistake<Self::Slip>>;

    /// What the plain solver answers with these slips in it. `None` if it gives no answer.
    fn answer(&self, slips: &[Self::Slip]) -> Option<i128>;
}

/// What else a day knows about a wrong answer.
pub trait Background {
    /// The answer to the puzzle's other part, if that is quick to find.
    fn other_part(&self) -> Option<i128>;

    /// The puzzle's worked examples.
    fn examples(&self) -> Vec<Posed>;

    /// Puzzles small enough to paste into a test, the smallest first.
    fn tiny(&self) -> Vec<Posed>;

    /// Whether making all the mistakes would keep a user waiting.
    fn is_too_large(&self) -> bool;

    /// What can be told from the size of a wrong number, where no mistake gives it exactly.
    fn shape(&self, _got: i128) -> Option<Fault> {
        None
    }

    /// A fact about a wrong number that narrows the search, though it names no cause.
    fn clue(&self, got: i128) -> Option<&'static str>;
}

/// What to tell the user about a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    /// It appears in JSON, so it never changes.
    pub name: &'static str,
    pub what: &'static str,
    pub mend: &'static str,
}

pub struct Mistake<Slip> {
    pub fault: Fault,
    pub ways: Vec<Way<Slip>>,
}

pub struct Way<Slip> {
    pub slips: Vec<Slip>,
    /// Which way this is, or where it shows. It may be empty.
    pub how: String,
}

impl Fault {
    /// The mistake, made in one way only.
    pub fn by<Slip>(self, slip: Slip) -> Mistake<Slip> {
        self.by_any([(slip, "")])
    }

    /// The mistake, made by any one of these slips, each with the words for it.
    pub fn by_any<Slip>(
        self,
        ways: impl IntoIterator<Item = (Slip, impl Into<String>)>,
    ) -> Mistake<Slip> {
        let ways = ways.into_iter().map(|(slip, how)| Way { slips: vec![slip], how: how.into() });
        Mistake { fault: self, ways: ways.collect() }
    }
}

impl<Slip: Copy> Mistake<Slip> {
    /// Adds a way to make it.
    #[must_use]
    pub fn or(mut self, slips: &[Slip], how: impl Into<String>) -> Self {
        self.ways.push(Way { slips: slips.into(), how: how.into() });
        self
    }

    /// Adds each of its ways again, with `slip` as well.
    #[must_use]
    pub fn with_and_without(mut self, slip: Slip) -> Self {
        let with = |way: &Way<Slip>| Way {
            slips: [&way.slips[..], &[slip]].concat(),
            how: way.how.clone(),
        };
        self.ways.extend(self.ways.iter().map(with).collect::<Vec<_>>());
        self
    }
}

/// A puzzle's text, and how the question about it differs from the puzzle's own.
#[derive(Clone, Copy, Debug)]
pub struct Posed {
    pub text: &'static str,
    pub steps: Option<u64>,
    pub target: Option<Point>,
}

impl Posed {
    pub fn new(text: &'static str) -> Self {
        Self { text, steps: None, target: None }
    }

    pub fn with_steps(text: &'static str, steps: u64) -> Self {
        Self { steps: Some(steps), ..Self::new(text) }
    }
}

/// `value_of!(slips, Pattern(value) => value)` is the value in the first slip that fits the pattern.
#[doc(hidden)]
#[macro_export]
macro_rules! value_of {
    ($slips:expr, $pattern:pat => $value:expr) => {
        $slips.iter().find_map(|&slip| if let $pattern = slip { Some($value) } else { None })
    };
}
