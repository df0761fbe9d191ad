//! The quadratic behind an answer, for those whose own solver fits one.
//!
//! Once every plot is a copy of a nearer one, the count is a sum of lattice points in lines and
//! triangles. At steps `2 * lcm(width, height)` apart, such a sum is exactly a quadratic. So it can
//! be read off three exact counts from out there, which is not true of the first three.

use num_integer::lcm;

use crate::straight::Roads;
use crate::survey::Survey;
use crate::{Garden, MAX_STEPS, Map};

/// Up to this many cells, a whole survey takes a few milliseconds.
const SMALL_GARDEN: usize = 1 << 16;

/// A walk of `offset + stride * n` steps can end on `a * n^2 + b * n + c` plots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Quadratic {
    /// The steps when `n` is 0.
    pub offset: u64,
    /// The steps that each `n` adds.
    pub stride: u64,
    /// The `n` of the walk that was asked about. The formula holds there, and for every large `n`.
    pub n: u64,
    /// `a`, `b` and `c`.
    pub coefficients: [i128; 3],
}

impl Garden {
    /// The quadratic with whole coefficients that gives the count for `steps` on the endless map.
    ///
    /// `None` if the garden has no straight roads or encloses `S`, or if the walk is too short to follow it.
    pub fn quadratic(&self, steps: u64) -> Option<Quadratic> {
        Roads::find(self)?;
        self.survey(Map::Endless, MAX_STEPS.max(steps)).ok()?.settled_quadratic(steps)
    }
}

impl Survey<'_> {
    /// As [`Garden::quadratic`], but `None` too if it would take a second survey of a large garden.
    pub fn quadratic(&self, steps: u64) -> Option<Quadratic> {
        match self.settled() {
            Some(_) => self.settled_quadratic(steps),
            None if self.garden.rocks.size().area() <= SMALL_GARDEN => self.garden.quadratic(steps),
            None => None,
        }
    }

    fn settled_quadratic(&self, steps: u64) -> Option<Quadratic> {
        let (settled, size) = (self.settled()?, self.garden.rocks.size());
        let [width, height] = [size.width as u64, size.height as u64];
        let lcm = lcm(width, height);
        [lcm, 2 * lcm, 4 * lcm].into_iter().find_map(|stride| {
            let offset = steps % stride;
            let count = |n: u64| self.reach(offset + stride * n).plots as i128;
            let far = settled.div_ceil(stride);
            let [first, second, third] = [far, far + 1, far + 2].map(count);
            let a = ((third - second) - (second - first)) / 2;
            let b = second - first - a * (2 * i128::from(far) + 1);
            let c = first - (a * i128::from(far) + b) * i128::from(far);
            // At the shortest stride, odd and even n may follow different quadratics. Three counts
            // of each kind settle that, and also catch coefficients that were not whole.
            let holds = |n: u64| count(n) == (a * i128::from(n) + b) * i128::from(n) + c;
            let n = steps / stride;
            let is_exact = a > 0 && (far..far + 6).chain([n]).all(holds);
            is_exact.then_some(Quadratic { offset, stride, n, coefficients: [a, b, c] })
        })
    }
}
