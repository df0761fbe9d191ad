//! The lead-in and the period of a whole dish, to explain an answer.

use std::collections::BTreeSet;

use common::bits::BitGrid;
use common::progress;

use crate::Dish;
use crate::methods::changes::Tracker;
use crate::methods::regions::Orbit;

/// How a dish repeats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rhythm {
    /// The cycles before the first state that comes back.
    pub lead_in: u64,
    /// The different periods of the regions that keep changing, in rising order.
    pub region_periods: Vec<u64>,
}

impl Rhythm {
    /// The cycles that it takes the whole dish to repeat, unless that passes 128 bits.
    pub fn period(&self) -> Option<u128> {
        self.region_periods.iter().try_fold(1_u128, |whole, &period| {
            let shared = num_integer::gcd((whole % u128::from(period)) as u64, period);
            whole.checked_mul(u128::from(period / shared))
        })
    }

    /// The earliest cycle that leaves the rocks where `cycles` does.
    pub fn earliest_like(&self, cycles: u64) -> u64 {
        match (cycles.checked_sub(self.lead_in), self.period()) {
            (Some(beyond), Some(period)) => self.lead_in + (u128::from(beyond) % period) as u64,
            _ => cycles,
        }
    }

    pub(super) fn of(dish: &Dish, orbit: &Orbit) -> Self {
        // The lead-in ends when the dish falls in step with a twin that was repeating all along.
        let mut twins =
            [&dish.rocks, &orbit.rocks_at(0)].map(|rocks| Tracker::new(&dish.cubes, rocks));
        let mut differing = BitGrid::empty(dish.rocks.size());
        twins.iter().flat_map(|twin| twin.rocks.indexes()).for_each(|cell| differing.flip(cell));
        let mut count = differing.count();
        while count > 0 {
            for twin in &mut twins {
                twin.spin(|_, _| {});
                twin.changes.for_each(|cell| {
                    count = if differing.get(cell as usize) { count - 1 } else { count + 1 };
                    differing.flip(cell as usize);
                });
            }
            progress::report("cycles", twins[0].cycles, None);
        }
        let region_periods = orbit.periods().collect::<BTreeSet<_>>().into_iter().collect();
        Self { lead_in: twins[0].cycles, region_periods }
    }
}
