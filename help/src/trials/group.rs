//! The puzzles that stand for one variation, or one kind, in an experiment.

use super::trial::Trial;
use crate::day::experiments::Variation;

/// How many puzzles a group has at most. A solver is seldom right on so many by luck.
pub const REPEATS: usize = 3;

pub struct Group {
    /// Its grids have been made into the trials.
    pub variation: Variation,
    pub trials: Vec<Trial>,
}

impl Group {
    pub fn of(
        mut variation: Variation,
        most: usize,
        trial: impl Fn(String) -> Option<Trial>,
    ) -> Self {
        let texts = variation.grids.drain(..).map(|grid| grid.to_text(|&symbol| symbol));
        Self { trials: texts.filter_map(trial).take(most).collect(), variation }
    }

    /// Goes through `texts` until each kind has `most` puzzles.
    pub fn sorted(
        kinds: &[&'static str],
        kind_of: fn(&str) -> Option<usize>,
        mut texts: impl Iterator<Item = String>,
        most: usize,
        trial: impl Fn(String) -> Option<Trial>,
    ) -> Vec<Self> {
        let empty = |&label| Self { variation: Variation::new(label, []), trials: Vec::new() };
        let mut groups: Vec<Self> = kinds.iter().map(empty).collect();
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
