//! Which known mistakes give some number, and how much such a match means.

use std::collections::BTreeSet;

use crate::day::Solved;
use crate::day::mistakes::Suspect;

/// A mistake is *crowded* if it has this many numbers this near the one in question,
/// for then an unrelated mistake could easily land on one.
const CROWD: usize = 5;
const NEARBY: u128 = 200;

/// All sorts of bugs miss the answer by this little, and so do people who just try the next number.
pub const NEAR_MISS: u128 = 3;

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

/// For each mistake that gives `got`, the first way in which it does. The likeliest is first.
pub fn giving(Solved { answer, case, .. }: &Solved, got: i128) -> Vec<(Suspect, Evidence)> {
    let explain = |ways: &[Suspect]| {
        let numbers: Vec<Option<i128>> = ways.iter().map(|way| case.answer_of(&[way])).collect();
        let way = &ways[numbers.iter().position(|&number| number == Some(got))?];
        let near: BTreeSet<_> =
            numbers.iter().flatten().filter(|number| number.abs_diff(got) <= NEARBY).collect();
        Some((way.clone(), if near.len() < CROWD { Evidence::Firm } else { Evidence::Weak }))
    };
    let suspects = case.suspects();
    let by_mistake = suspects.chunk_by(|one, other| one.mistake == other.mistake);
    let mut found: Vec<_> = by_mistake.filter_map(explain).collect();
    found.sort_by_key(|&(_, evidence)| evidence);
    // A crowded mistake can give most numbers near the answer, so a match with it doesn't weaken
    // the others.
    let is_shared = found.iter().filter(|(_, evidence)| *evidence == Evidence::Firm).count() > 1;
    if is_shared || got.abs_diff(answer.value as i128) <= NEAR_MISS {
        for (_, evidence) in &mut found {
            *evidence = Evidence::Weak;
        }
    }
    found
}
