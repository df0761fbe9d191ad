//! The puzzles that stand for one variation, or one kind, in an experiment.

use common::Grid;

use super::trial::Trial;
use crate::day::experiments::{Term, Variation};

/// How many puzzles a group has at most. A solver is seldom right on so many by luck.
pub const REPEATS: usize = 3;

/// Its other fields are those of its [`Variation`].
#[derive(Default)]
pub struct Group {
    pub label: &'static str,
    pub trials: Vec<Trial>,
    pub side_effect: Option<&'static str>,
    pub split: Option<fn(i128) -> Vec<Term>>,
}

impl Group {
    pub fn of(variation: Variation, most: usize, trial: impl Fn(String) -> Option<Trial>) -> Self {
        let Variation { label, grids, side_effect, split } = variation;
        let trials = grids.iter().map(Grid::text).filter_map(trial).take(most).collect();
        Self { label, trials, side_effect, split }
    }

    /// Goes through `texts` until each kind has `most` puzzles.
    pub fn sorted(
        kinds: &[&'static str],
        kind_of: fn(&str) -> Option<usize>,
        mut texts: impl Iterator<Item = String>,
        most: usize,
        trial: impl Fn(String) -> Option<Trial>,
    ) -> Vec<Self> {
        let mut groups: Vec<Self> =
            kinds.iter().map(|&label| Self { label, ..Self::default() }).collect();
        while groups.iter().any(|group| group.trials.len() < most)
            && let Some(text) = texts.next()
        {
            if let Some(kind) = kind_of(&text).filter(|&kind| groups[kind].trials.len() < most) {
                groups[kind].trials.extend(trial(text));
            }
        }
        groups
    }
}
