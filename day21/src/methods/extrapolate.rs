//! Continues the counts of a direct search. The result is likely, but it is not proved.
//!
//! In the long run, the counts at steps one *period* apart lie on a quadratic, so their third
//! differences vanish:
//!
//! ```text
//!   counts   4    16    36    64    100
//!              12    20    28    36
//!                  8     8     8
//!                     0     0
//! ```
//!
//! Nothing cheap says when the long run starts or what the period is, and any three counts fit some
//! quadratic. So a period is accepted only if the three periods before the middle of the search
//! predict every single count in its second half.

use crate::Error;

/// The second half of the search must hold at least this many periods.
const PERIODS_CONFIRMED: usize = 4;

pub struct Pattern {
    /// For each number of steps that was searched.
    counts: Vec<i128>,
    pub period: usize,
}

impl Pattern {
    /// `rings[d]` plots lie at distance `d`.
    pub fn find(rings: &[u64]) -> Result<Self, Error> {
        let mut counts: Vec<i128> = rings.iter().map(|&plots| plots.into()).collect();
        for distance in 2..counts.len() {
            counts[distance] += counts[distance - 2];
        }
        let last = counts.len() - 1;
        let holds =
            |&period: &usize| (last / 2..=last).all(|at| differences(&counts, at, period)[3] == 0);
        let period = (1..=last / 2 / PERIODS_CONFIRMED).find(holds).ok_or(Error::NoPattern)?;
        Ok(Self { counts, period })
    }

    pub fn count(&self, steps: u64) -> u128 {
        let periods =
            steps.saturating_sub(self.counts.len() as u64 - 1).div_ceil(self.period as u64);
        let searched = (steps - periods * self.period as u64) as usize;
        if periods == 0 {
            return self.counts[searched] as u128;
        }
        let [count, first, second, _] = differences(&self.counts, searched, self.period);
        let n = i128::from(periods);
        (count + n * first + n * (n + 1) / 2 * second) as u128
    }
}

/// The count `at` some step, and its first, second and third differences, looking back.
fn differences(counts: &[i128], at: usize, period: usize) -> [i128; 4] {
    let [c0, c1, c2, c3] = [0, 1, 2, 3].map(|back| counts[at - back * period]);
    [c0, c0 - c1, c0 - 2 * c1 + c2, c0 - 3 * c1 + 3 * c2 - c3]
}
