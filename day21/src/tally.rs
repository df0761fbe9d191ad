//! From the distances of plots to the number that a walk can end on.
//!
//! A plot at distance `d` in a block that repeats has copies at `d + length`, `d + 2 * length`, and
//! so on. Those in range are counted by arithmetic, however many they are.

use common::Size;

/// How often a block's distances come again.
#[derive(Clone, Copy)]
pub enum Copies {
    /// In a line of blocks, each this much farther than the last.
    Line(u64),
    /// In a quadrant of blocks of this size.
    Quadrant(Size),
}

/// A block and its copies.
pub struct Family {
    /// The distance of `rings[0]`.
    pub nearest: u64,
    pub rings: Vec<u64>,
    pub copies: Copies,
}

/// The distances of all the plots of an endless map.
#[derive(Default)]
pub struct Tally {
    /// How many plots at each distance belong to blocks that have no copies.
    singles: Vec<u64>,
    families: Vec<Family>,
    /// True if plots beyond some horizon were left out.
    pub is_cut_short: bool,
}

impl Tally {
    pub fn of(rings: &[u64]) -> Self {
        Self { singles: rings.to_vec(), ..Self::default() }
    }

    pub fn add_once(&mut self, nearest: u64, rings: &[u64]) {
        let nearest = nearest as usize;
        self.singles.resize(self.singles.len().max(nearest + rings.len()), 0);
        for (total, plots) in self.singles[nearest..].iter_mut().zip(rings) {
            *total += plots;
        }
    }

    pub fn add(&mut self, family: Family) {
        self.families.push(family);
    }

    /// The distance from which every plot is a copy of a nearer one.
    pub fn settled(&self) -> Option<u64> {
        let ends = self.families.iter().map(|family| family.nearest + family.rings.len() as u64);
        (!self.is_cut_short).then(|| ends.fold(self.singles.len() as u64, u64::max))
    }

    pub fn counts(&self, walks: &[u64]) -> Vec<u128> {
        walks.iter().map(|&steps| self.count(steps)).collect()
    }

    pub fn count(&self, steps: u64) -> u128 {
        let repeated = self.families.iter().flat_map(|family| {
            let in_range = family.rings.iter().zip(family.nearest..=steps);
            in_range
                .map(|(&plots, distance)| u128::from(plots) * family.copies.ends(steps - distance))
        });
        count(&self.singles, steps) + repeated.sum::<u128>()
    }
}

/// The ends of a walk of `steps` steps, if `rings[d]` plots lie at distance `d`.
pub fn count(rings: &[u64], steps: u64) -> u128 {
    let in_range = rings.iter().zip(0..=steps).skip((steps % 2) as usize);
    in_range.step_by(2).map(|(&plots, _)| u128::from(plots)).sum()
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
            Self::Line(length) => {
                let cases = [0, length].into_iter().filter_map(pairs_of_steps);
                cases.map(|pairs| pairs / u128::from(length) + 1).sum()
            }
            Self::Quadrant(size) => {
                let [width, height] = [size.width as u64, size.height as u64];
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
