//! How many plots of one family lie at exactly some distance, in constant time however far that is.
//!
//! Past its first plots, a line's rings just repeat. A cone is a row of lines, each `height` farther
//! than the last, so its ring at `d` is its ring at `d - height` and one ring of a line. Those rings of
//! the line come round again too, so any number of them add up from a table of running sums.

pub struct RingSizes {
    nearest: u64,
    /// The rings from `nearest`, until a whole `period` past the first plots.
    listed: Vec<i64>,
    /// How far back to look from a ring that is not listed. It is 0 if there are no such plots.
    period: usize,
    /// For a cone, by distance from `nearest` modulo its width.
    sums: Vec<RunningSum>,
}

/// Stepping on by the cone's height, modulo its width, goes round a cycle.
#[derive(Clone, Copy, Default)]
struct RunningSum {
    /// The place in the cycle, from 1, and the sum of the line's rings up to here.
    place: i64,
    sum: i64,
    /// The same at the end of the cycle.
    places: i64,
    total: i64,
}

impl RingSizes {
    pub fn once(nearest: u64, plots: &[i32]) -> Self {
        let listed = plots.iter().copied().map(i64::from).collect();
        Self { nearest, listed, period: 0, sums: Vec::new() }
    }

    pub fn in_line(nearest: u64, plots: &[i32], length: usize) -> Self {
        let mut line = Self::once(nearest, plots);
        line.repeat(length, plots.len() + length);
        line
    }

    pub fn in_cone(nearest: u64, plots: &[i32], [width, height]: [usize; 2]) -> Self {
        let mut cone = Self::once(nearest, plots);
        let end = plots.len() + width + height;
        cone.repeat(width, end);
        cone.sums = vec![RunningSum::default(); width];
        for first in 0..num_integer::gcd(width, height) {
            let places = width / num_integer::gcd(width, height);
            let cycle = (0..places).map(|place| (first + place * height) % width);
            // The last `width` rings of the line have one of each remainder.
            let ring = |at: usize| cone.listed[end - 1 - (end - 1 - at) % width];
            let total = cycle.clone().map(ring).sum();
            let mut sum = 0;
            for (at, place) in cycle.zip(1..) {
                sum += ring(at);
                cone.sums[at] = RunningSum { place, sum, places: places as i64, total };
            }
        }
        cone.repeat(height, end);
        cone
    }

    fn repeat(&mut self, period: usize, end: usize) {
        self.period = period;
        self.listed.resize(end, 0);
        (period..end).for_each(|at| self.listed[at] += self.listed[at - period]);
    }

    pub fn at(&self, distance: u64) -> i128 {
        let Some(at) = distance.checked_sub(self.nearest) else { return 0 };
        let beyond = (at + 1).saturating_sub(self.listed.len() as u64);
        if beyond > 0 && self.period == 0 {
            return 0;
        }
        let periods = beyond.div_ceil(self.period.max(1) as u64);
        let listed = at - periods * self.period as u64;
        let mut plots = i128::from(self.listed[listed as usize]);
        if !self.sums.is_empty() {
            let [from, to] =
                [listed, at].map(|at| self.sums[(at % self.sums.len() as u64) as usize]);
            let cycles = (periods as i64 - (to.place - from.place)) / to.places;
            plots += i128::from(to.sum - from.sum) + i128::from(cycles) * i128::from(to.total);
        }
        plots
    }
}
