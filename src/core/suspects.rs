//! The known mistakes of any day behind one type, and which of them give some number.

use std::any::Any;
use std::collections::BTreeSet;
use std::rc::Rc;

use common::help::mistake::{Background, Case, Fault};

use super::outcome::Answer;

/// A mistake is weak evidence if it has this many numbers this near the one in question,
/// for then an unrelated mistake could easily land on one.
const CROWD: usize = 5;
const NEARBY: u128 = 200;

/// A question's answer, and the solver that can get it wrong.
pub struct Solved {
    pub answer: Answer,
    pub case: Box<dyn AnyCase>,
    /// Why the known mistakes are not to be tried, if they are not.
    pub not_tried: Option<&'static str>,
}

impl Solved {
    pub fn new(answer: Answer, case: impl Case) -> Self {
        let not_tried = case
            .is_too_large()
            .then_some("the known mistakes, as a puzzle this large would take too long");
        Self { answer, case: Box::new(case), not_tried }
    }
}

/// One way to make one mistake. It can be made on any puzzle of the same day and part.
#[derive(Clone)]
pub struct Suspect {
    pub fault: Fault,
    pub how: String,
    /// A list of the day's own slips.
    slips: Rc<dyn Any>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The mistake gives this number and few others.
    Firm,
    /// It gives this number, but many near it too.
    Crowded,
    /// It gives errors of this size.
    Shape,
}

/// [`Case`], without the type of the day's slips.
pub trait AnyCase: Background {
    fn suspects(&self) -> Vec<Suspect>;
    fn answer(&self, suspects: &[&Suspect]) -> Option<i128>;
}

impl<C: Case> AnyCase for C {
    fn suspects(&self) -> Vec<Suspect> {
        let ways = self
            .mistakes()
            .into_iter()
            .flat_map(|mistake| mistake.ways.into_iter().map(move |way| (mistake.fault, way)));
        ways.map(|(fault, way)| Suspect { fault, how: way.how, slips: Rc::new(way.slips) })
            .collect()
    }

    fn answer(&self, suspects: &[&Suspect]) -> Option<i128> {
        let slips =
            suspects.iter().filter_map(|suspect| suspect.slips.downcast_ref::<Vec<C::Slip>>());
        Case::answer(self, &slips.flatten().copied().collect::<Vec<_>>())
    }
}

impl Suspect {
    /// A fault that is told by other means than by making it.
    pub fn untried(fault: Fault) -> Self {
        Self { fault, how: String::new(), slips: Rc::new(()) }
    }
}

/// For each mistake that gives `got`, the first way in which it does.
pub fn giving(case: &dyn AnyCase, got: i128) -> Vec<(Suspect, Evidence)> {
    let explain = |ways: &[Suspect]| {
        let numbers: Vec<Option<i128>> = ways.iter().map(|way| case.answer(&[way])).collect();
        let way = &ways[numbers.iter().position(|&number| number == Some(got))?];
        let near: BTreeSet<_> =
            numbers.iter().flatten().filter(|number| number.abs_diff(got) <= NEARBY).collect();
        Some((way.clone(), if near.len() < CROWD { Evidence::Firm } else { Evidence::Crowded }))
    };
    case.suspects().chunk_by(|one, other| one.fault == other.fault).filter_map(explain).collect()
}
