//! The known mistakes of any day behind one type, and which of them give some number.

use std::any::Any;
use std::collections::BTreeSet;
use std::rc::Rc;

use common::help::compare::{Numbering, Reason, States, Trace, View};
use common::help::mistake::{Background, Case, Fault};
use common::{Point, Size};

use super::outcome::Answer;

/// A mistake is *crowded* if it has this many numbers this near the one in question,
/// for then an unrelated mistake could easily land on one.
const CROWD: usize = 5;
const NEARBY: u128 = 200;

/// All sorts of bugs miss the answer by this little, and so do people who just try the next number.
pub const NEAR_MISS: u128 = 3;

const OTHER_PART: Fault = Fault {
    name: "other-part",
    what: "Answering the other part.",
    mend: "Check which of your two results you sent, and which rules this part runs with.",
};

/// A question's answer, and the solver that can get it wrong.
pub struct Solved {
    pub answer: Answer,
    pub case: Box<dyn AnyCase>,
    /// Why the known mistakes are not to be tried, if they are not.
    pub not_tried: Option<&'static str>,
}

impl Solved {
    pub fn new(answer: Answer, case: impl Trace) -> Self {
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
    /// The user's solver answered as the mistake does on every puzzle, and as no other does.
    Confirmed,
    /// The mistake gives this number, which little else would.
    Firm,
    /// It gives this number, but that could well be chance.
    Weak,
    /// It gives errors of this size.
    Shape,
}

/// [`Case`] and [`Trace`], without the type of the day's slips.
pub trait AnyCase: Background {
    fn suspects(&self) -> Vec<Suspect>;
    fn answer(&self, suspects: &[&Suspect]) -> Option<i128>;
    fn views(&self) -> Vec<View>;
    fn states(&self, view: &View, suspect: Option<&Suspect>, most: u64) -> Option<States<'_>>;
    fn examiner(&self, view: &View, count: u64, size: Size) -> Box<dyn Fn(Point) -> Reason + '_>;
    fn numberings(&self) -> Vec<Numbering>;
}

impl<C: Trace> AnyCase for C {
    fn views(&self) -> Vec<View> {
        Trace::views(self)
    }

    fn states(&self, view: &View, suspect: Option<&Suspect>, most: u64) -> Option<States<'_>> {
        let slips = suspect.map(|suspect| suspect.slips.downcast_ref::<Vec<C::Slip>>());
        Trace::states(self, view, slips.unwrap_or(Some(&Vec::new()))?, most)
    }

    fn examiner(&self, view: &View, count: u64, size: Size) -> Box<dyn Fn(Point) -> Reason + '_> {
        Trace::examiner(self, view, count, size)
    }

    fn numberings(&self) -> Vec<Numbering> {
        Trace::numberings(self)
    }

    fn suspects(&self) -> Vec<Suspect> {
        let ways = self
            .mistakes()
            .into_iter()
            .flat_map(|mistake| mistake.ways.into_iter().map(move |way| (mistake.fault, way)));
        let own =
            ways.map(|(fault, way)| Suspect { fault, how: way.how, slips: Rc::new(way.slips) });
        [Suspect::untried(OTHER_PART)].into_iter().chain(own).collect()
    }

    fn answer(&self, suspects: &[&Suspect]) -> Option<i128> {
        if suspects.iter().any(|suspect| suspect.fault == OTHER_PART) {
            return self.other_part().filter(|_| suspects.len() == 1);
        }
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

/// For each mistake that gives `got`, the first way in which it does. The likeliest is first.
pub fn giving(Solved { answer, case, .. }: &Solved, got: i128) -> Vec<(Suspect, Evidence)> {
    let explain = |ways: &[Suspect]| {
        let numbers: Vec<Option<i128>> = ways.iter().map(|way| case.answer(&[way])).collect();
        let way = &ways[numbers.iter().position(|&number| number == Some(got))?];
        let near: BTreeSet<_> =
            numbers.iter().flatten().filter(|number| number.abs_diff(got) <= NEARBY).collect();
        Some((way.clone(), if near.len() < CROWD { Evidence::Firm } else { Evidence::Weak }))
    };
    let mut found: Vec<_> = case
        .suspects()
        .chunk_by(|one, other| one.fault == other.fault)
        .filter_map(explain)
        .collect();
    found.sort_by_key(|&(_, evidence)| evidence);
    // A crowded mistake matches so much that it takes nothing from another.
    let is_shared = found.iter().filter(|(_, evidence)| *evidence == Evidence::Firm).count() > 1;
    if is_shared || got.abs_diff(answer.value as i128) <= NEAR_MISS {
        for (_, evidence) in &mut found {
            *evidence = Evidence::Weak;
        }
    }
    found
}
