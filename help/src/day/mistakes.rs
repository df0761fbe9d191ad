//! How a day describes the mistakes that people make.
//!
//! A *mistake* is what a person would call the bug. A *slip* is one change to the plain solver. A
//! *suspect* is one way to make a mistake: a slip or two, which give a whole wrong solver.

use std::any::Any;
use std::rc::Rc;

use serde::Serialize;

use crate::questions::Setting;

/// One question about one puzzle, with a solver that can be made to get it wrong.
pub trait Fallible {
    /// In order of how often people make them.
    fn mistakes(&self) -> Vec<Suspects>;

    /// What the plain solver answers with these slips in it. `None` if it gives no answer.
    fn answer(&self, slips: &Slips) -> Option<i128>;

    /// The answer to the puzzle's other part, if that is quick to find.
    fn other_part(&self) -> Option<i128>;

    /// The puzzle's worked examples.
    fn examples(&self) -> Vec<Posed>;

    /// Puzzles small enough to paste into a test, the smallest first.
    fn tiny(&self) -> Vec<Posed>;

    /// Whether making all the mistakes would keep a user waiting.
    fn is_too_large(&self) -> bool;

    /// What can be told from the size of a wrong number, where no mistake gives it exactly.
    fn shape(&self, _got: i128) -> Option<Mistake> {
        None
    }

    /// A fact about a wrong number that narrows the search, though it names no cause.
    fn clue(&self, got: i128) -> Option<&'static str>;

    /// Every way to make every mistake.
    fn suspects(&self) -> Vec<Suspect> {
        let mistakes = [OTHER_PART.without_slips()].into_iter();
        mistakes.chain(self.mistakes().into_iter().flat_map(|suspects| suspects.0)).collect()
    }

    /// What a solver answers that makes all these mistakes at once.
    fn answer_of(&self, suspects: &[&Suspect]) -> Option<i128> {
        if suspects.iter().any(|suspect| suspect.mistake == OTHER_PART) {
            return self.other_part().filter(|_| suspects.len() == 1);
        }
        self.answer(&Slips(suspects.iter().flat_map(|suspect| suspect.slips.0.clone()).collect()))
    }
}

/// What to tell the user about a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Mistake {
    /// It appears in JSON, so it never changes.
    pub name: &'static str,
    pub what: &'static str,
    pub mend: &'static str,
}

pub const OTHER_PART: Mistake = Mistake {
    name: "other-part",
    what: "Answering the other part.",
    mend: "Check which of your two results you sent, and which rules this part runs with.",
};

/// Each day has its own type of slip, which nothing outside the day needs to know.
#[derive(Clone, Default)]
pub struct Slips(Vec<Rc<dyn Any>>);

impl Slips {
    pub fn of<Slip: Copy + 'static>(&self) -> Vec<Slip> {
        self.0.iter().filter_map(|slip| slip.downcast_ref().copied()).collect()
    }
}

/// One way to make one mistake. It can be made on any puzzle of the same day and part.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Suspect {
    #[serde(flatten)]
    pub mistake: Mistake,
    /// Which way this is, or where it shows. It may be empty.
    pub how: String,
    #[serde(skip)]
    pub slips: Slips,
}

/// The ways to make one mistake.
pub struct Suspects(Vec<Suspect>);

impl Mistake {
    /// For a mistake that is told by other means than by making it.
    pub fn without_slips(self) -> Suspect {
        Suspect { mistake: self, how: String::new(), slips: Slips::default() }
    }

    /// The mistake, made in one way only.
    pub fn by(self, slip: impl Copy + 'static) -> Suspects {
        self.by_any([(slip, "")])
    }

    /// The mistake, made by any one of these slips, each with the words for it.
    pub fn by_any<Slip: Copy + 'static>(
        self,
        ways: impl IntoIterator<Item = (Slip, impl Into<String>)>,
    ) -> Suspects {
        self.by_several(ways.into_iter().map(|(slip, how)| ([slip], how)))
    }

    /// The same, where each way takes several slips at once.
    pub fn by_several<Slip: Copy + 'static>(
        self,
        ways: impl IntoIterator<Item = (impl AsRef<[Slip]>, impl Into<String>)>,
    ) -> Suspects {
        let suspects = ways.into_iter().map(|(slips, how)| {
            let slips = slips.as_ref().iter().map(|&slip| Rc::new(slip) as Rc<dyn Any>);
            Suspect { mistake: self, how: how.into(), slips: Slips(slips.collect()) }
        });
        Suspects(suspects.collect())
    }
}

impl Suspects {
    /// Adds another way to make the same mistake.
    #[must_use]
    pub fn or(mut self, slips: &[impl Copy + 'static], how: &str) -> Self {
        let another = self.0.first().map(|first| first.mistake.by_several([(slips, how)]));
        self.0.extend(another.into_iter().flat_map(|another| another.0));
        self
    }
}

/// A puzzle's text, and how the question about it differs from the puzzle's own.
#[derive(Clone, Debug)]
pub struct Posed {
    pub text: &'static str,
    pub setting: Option<Setting>,
}

impl Posed {
    pub fn new(text: &'static str) -> Self {
        Self { text, setting: None }
    }

    pub fn with(text: &'static str, setting: Setting) -> Self {
        Self { text, setting: Some(setting) }
    }
}

/// `value_of!(slips, Pattern(value) => value)` is the value in the first slip that fits the pattern.
#[macro_export]
macro_rules! value_of {
    ($slips:expr, $pattern:pat => $value:expr) => {
        $slips.iter().find_map(|&slip| if let $pattern = slip { Some($value) } else { None })
    };
}
