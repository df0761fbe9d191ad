//! Breadth-first search over anything that has neighbours.

use std::collections::HashSet;
use std::hash::Hash;
use std::iter;

/// The places 0, 1, 2, ... moves from `start`, a ring at a time. It ends when none are left.
///
/// Every move must be reversible. Then a ring's neighbours lie in that ring or in one beside it,
/// and older rings need not be remembered.
///
/// ```
/// let clock = common::search::rings(0, |hour| [(hour + 1) % 4, (hour + 3) % 4]);
/// assert_eq!(clock.collect::<Vec<_>>(), [vec![0], vec![1, 3], vec![2]]);
/// ```
pub fn rings<P, N>(start: P, mut neighbours: impl FnMut(P) -> N) -> impl Iterator<Item = Vec<P>>
where
    P: Copy + Eq + Hash,
    N: IntoIterator<Item = P>,
{
    let mut previous = Vec::new();
    iter::successors(Some(vec![start]), move |ring: &Vec<P>| {
        let mut seen: HashSet<P> = previous.iter().chain(ring).copied().collect();
        let around = ring.iter().flat_map(|&place| neighbours(place));
        let next: Vec<P> = around.filter(|&place| seen.insert(place)).collect();
        previous.clone_from(ring);
        (!next.is_empty()).then_some(next)
    })
}
