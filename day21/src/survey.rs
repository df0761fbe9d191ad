//! Chooses a method, and measures the garden once for all the questions that follow.

use crate::detours::Detours;
use crate::straight::Roads;
use crate::tally::Tally;
use crate::winding::Network;
use crate::work::{self, Work};
use crate::{DIRECT_STEPS, Error, Garden, MAX_STEPS, Map, Method, Reach, flood};

/// What it takes to count the ends of any walk up to some length.
pub struct Survey<'a> {
    pub(crate) garden: &'a Garden,
    map: Map,
    pub(crate) method: Method,
    measures: Measures<'a>,
}

enum Measures<'a> {
    Detours(&'a Detours),
    Distances(Tally),
    /// A walk that cannot take its first step cannot go back and forth either.
    WalledIn,
}

impl Garden {
    /// For walks of up to `horizon` steps. It fails as [`Self::reach`] does for the longest.
    #[doc(hidden)]
    pub fn survey(&self, map: Map, horizon: u64) -> Result<Survey<'_>, Error> {
        if horizon > MAX_STEPS {
            return Err(Error::TooManySteps);
        }
        let by = |method, measures| Ok(Survey { garden: self, map, method, measures });
        if let Some(detours) = self.detours.as_ref().filter(|detours| detours.covers(map, horizon))
        {
            return by(Method::Detours, Measures::Detours(detours));
        }
        if self.is_walled_in(map) {
            return by(Method::Enclosed, Measures::WalledIn);
        }
        // A short walk covers fewer plots than the methods that survey a whole tile.
        let is_short = horizon <= self.rocks.size().area().isqrt() as u64;
        if map == Map::Endless && !is_short {
            if let Some(roads) = Roads::find(self) {
                let tally = roads.survey(horizon, &mut Work::up_to(work::LIMIT))?;
                return by(Method::Roads, Measures::Distances(tally));
            }
            // Where direct search would do, finding the roads may take only about as long as that.
            let is_direct = horizon <= DIRECT_STEPS;
            let work = &mut Work::up_to(if is_direct {
                horizon * horizon + 8 * self.size().area() as u64
            } else {
                work::LIMIT
            });
            let surveyed = Network::find(self, work)
                .and_then(|network| Ok((network.road_count(), network.survey(horizon, work)?)));
            match surveyed {
                Ok((0, tally)) => return by(Method::Enclosed, Measures::Distances(tally)),
                Ok((roads, tally)) => {
                    return by(Method::Winding { roads }, Measures::Distances(tally));
                }
                Err(error) if !is_direct => return Err(error),
                Err(_) => {}
            }
        }
        by(Method::Direct, Measures::Distances(Tally::of(&flood::rings(self, map, horizon))))
    }
}

impl Survey<'_> {
    /// `steps` must be within the horizon.
    pub fn reach(&self, steps: u64) -> Reach {
        let plots = match &self.measures {
            Measures::Detours(detours) => detours.count(steps),
            Measures::Distances(tally) => tally.count(steps),
            Measures::WalledIn => u128::from(steps == 0),
        };
        Reach { plots, method: self.method }
    }

    /// The plots of several walks.
    pub fn plots(&self, walks: &[u64]) -> Vec<u128> {
        match &self.measures {
            Measures::Distances(tally) => tally.counts(walks),
            Measures::Detours(detours) => detours.counts(walks),
            Measures::WalledIn => walks.iter().map(|&steps| self.reach(steps).plots).collect(),
        }
    }

    /// The distance from which every plot is a copy of a nearer one, if the survey got that far.
    pub(crate) fn settled(&self) -> Option<u64> {
        match &self.measures {
            Measures::Detours(detours) if self.map == Map::Endless => Some(detours.settled()),
            Measures::Distances(tally) if self.method == Method::Roads => tally.settled(),
            _ => None,
        }
    }
}
