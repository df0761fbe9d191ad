//! From the distances of plots to the number that a walk can end on.
//!
//! A plot at distance `d` in a block that repeats has copies at `d + length`, `d + 2 * length`, and
//! so on. Those in range are counted by arithmetic, however many they are.

use std::collections::BTreeMap;

use super::ring_sizes::RingSizes;

/// A walk this near a shorter one is counted from it, a ring at a time.
const NEAR: u64 = 200;
const MANY_WALKS: usize = 4;

/// How often a plot's distance comes again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Copies {
    None,
    /// In a line, each this much farther than the last.
    Line(u64),
    /// In a cone: any number of the one length farther, and any number of the other.
    Cone([u64; 2]),
}

/// How many plots lie at each distance. Fewer than none makes up for plots that are counted twice.
#[derive(Default)]
pub struct Family {
    nearest: u64,
    plots: Vec<i32>,
}

impl Family {
    #[inline]
    pub fn add(&mut self, distance: u64, plots: i32) {
        if !(self.nearest..self.end()).contains(&distance) {
            self.widen_to(distance);
        }
        self.plots[(distance - self.nearest) as usize] += plots;
    }

    fn end(&self) -> u64 {
        self.nearest + self.plots.len() as u64
    }

    fn widen_to(&mut self, distance: u64) {
        if self.plots.is_empty() {
            self.nearest = distance;
        } else if distance < self.nearest {
            self.plots.splice(0..0, std::iter::repeat_n(0, (self.nearest - distance) as usize));
            self.nearest = distance;
        }
        self.plots.resize((self.end().max(distance + 1) - self.nearest) as usize, 0);
    }
}

/// The distances of all the plots of an endless map.
#[derive(Default)]
pub struct Tally {
    families: BTreeMap<Copies, Family>,
    /// True if plots beyond some horizon were left out.
    pub is_cut_short: bool,
}

impl Tally {
    pub fn of(rings: &[u64]) -> Self {
        let mut tally = Self::default();
        tally.add(Copies::None, 0, rings.iter().map(|&plots| plots as i32));
        tally
    }

    pub fn rings(&mut self, copies: Copies) -> &mut Family {
        self.families.entry(copies).or_default()
    }

    pub fn add(&mut self, copies: Copies, nearest: u64, rings: impl IntoIterator<Item = i32>) {
        let family = self.rings(copies);
        for (plots, distance) in rings.into_iter().zip(nearest..) {
            family.add(distance, plots);
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.is_cut_short |= other.is_cut_short;
        for (copies, Family { nearest, plots }) in other.families {
            self.add(copies, nearest, plots);
        }
    }

    /// The distance from which every plot is a copy of a nearer one.
    pub fn settled(&self) -> Option<u64> {
        self.families.values().map(Family::end).max().filter(|_| !self.is_cut_short)
    }

    pub fn count(&self, steps: u64) -> u128 {
        let mut count = 0;
        for (copies, rings) in &self.families {
            let in_range = rings.plots.iter().zip(rings.nearest..=steps);
            for (&plots, distance) in in_range.filter(|&(&plots, _)| plots != 0) {
                count += i128::from(plots) * copies.ends(steps - distance) as i128;
            }
        }
        count as u128
    }

    pub fn counts(&self, walks: &[u64]) -> Vec<u128> {
        let mut counts: BTreeMap<u64, u128> = walks.iter().map(|&steps| (steps, 0)).collect();
        let families = self.families.iter().filter(|_| walks.len() >= MANY_WALKS);
        let families: Vec<RingSizes> = families
            .map(|(copies, Family { nearest, plots })| match *copies {
                Copies::None => RingSizes::once(*nearest, plots),
                Copies::Line(length) => RingSizes::in_line(*nearest, plots, length as usize),
                Copies::Cone(lengths) => {
                    RingSizes::in_cone(*nearest, plots, lengths.map(|length| length as usize))
                }
            })
            .collect();
        // A walk can end wherever one that is two steps shorter can, and on one more ring.
        let mut latest: [Option<(u64, u128)>; 2] = [None; 2];
        for (&steps, count) in &mut counts {
            let latest = &mut latest[(steps % 2) as usize];
            *count = match *latest {
                Some((before, count)) if steps - before <= NEAR && !families.is_empty() => {
                    let plots_at = |ring| families.iter().map(move |family| family.at(ring));
                    count + (before + 2..=steps).step_by(2).flat_map(plots_at).sum::<i128>() as u128
                }
                _ => self.count(steps),
            };
            *latest = Some((steps, *count));
        }
        walks.iter().map(|steps| counts[steps]).collect()
    }
}

impl Copies {
    /// On how many copies of a plot a walk can end, if it has `spare` steps left at the first.
    fn ends(self, spare: u64) -> u128 {
        // Taking blocks two at a time keeps the parity, so each odd or even start is its own case.
        let pairs_of_steps = |start: u64| {
            let left = spare.checked_sub(start).filter(|left| left % 2 == 0)?;
            Some(u128::from(left / 2))
        };
        match self {
            Self::None => u128::from(spare.is_multiple_of(2)),
            Self::Line(length) => {
                let cases = [0, length].into_iter().filter_map(pairs_of_steps);
                cases.map(|pairs| pairs / u128::from(length) + 1).sum()
            }
            Self::Cone([width, height]) => {
                let cases =
                    [0, width, height, width + height].into_iter().filter_map(pairs_of_steps);
                cases.map(|pairs| triangle(width.into(), height.into(), pairs)).sum()
            }
        }
    }
}

/// How many whole `i, j >= 0` have `i * width + j * height <= most`.
fn triangle(width: u128, height: u128, most: u128) -> u128 {
    let columns = most / width + 1;
    if width == height {
        return columns * (columns + 1) / 2;
    }
    columns + floor_sum(columns, width, most % width, height)
}

/// The sum of `(slope * i + offset) / divisor`, rounded down, for `i` below `terms`.
///
/// It counts the lattice points under a line. Whole multiples of the divisor are an arithmetic
/// series, and what is left is a flat line, which is counted as a steep one with the axes swapped.
fn floor_sum(terms: u128, slope: u128, offset: u128, divisor: u128) -> u128 {
    if terms == 0 {
        return 0;
    }
    let series = terms * (terms - 1) / 2 * (slope / divisor) + terms * (offset / divisor);
    let top = slope % divisor * terms + offset % divisor;
    series + floor_sum(top / divisor, divisor, top % divisor, slope % divisor)
}
