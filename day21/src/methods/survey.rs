//! Chooses a method, and measures the garden once for all the questions that follow.

use std::sync::Arc;

use super::detours::Detours;
use super::extrapolate::Pattern;
use super::flood;
use super::straight::Blocks;
use super::tally::Tally;
use super::winding::Network;
use super::work::Work;
use crate::{DIRECT_STEPS, Error, Garden, MAX_STEPS, Map, Method, Reach};

/// What it takes to count the ends of any walk up to some length, which is called its *horizon*.
pub struct Survey {
    map: Map,
    method: Method,
    measures: Measures,
}

enum Measures {
    Detours(Arc<Detours>),
    Distances(Tally),
    Pattern(Pattern),
    /// A walk that cannot take its first step cannot go back and forth either.
    WalledIn,
}

impl Survey {
    /// It fails as [`Garden::reach`] does for the longest walk.
    pub fn new(garden: &Garden, map: Map, horizon: u64) -> Result<Self, Error> {
        Self::within(garden, map, horizon, &Work::default())
    }

    /// On the endless map. Where no count can be proved within `work`, it settles for a pattern.
    pub fn or_pattern(garden: &Garden, horizon: u64, work: &Work) -> Result<Self, Error> {
        match Self::within(garden, Map::Endless, horizon, work) {
            Err(Error::Unproved | Error::WorkLimit) => {
                let pattern = Pattern::find(&flood::rings(garden, Map::Endless, DIRECT_STEPS))?;
                let method = Method::Extrapolated { period: pattern.period as u64 };
                Ok(Self { map: Map::Endless, method, measures: Measures::Pattern(pattern) })
            }
            proved => proved,
        }
    }

    fn within(garden: &Garden, map: Map, horizon: u64, work: &Work) -> Result<Self, Error> {
        if horizon > MAX_STEPS {
            return Err(Error::TooManySteps);
        }
        let by = |method, measures| Ok(Self { map, method, measures });
        if let Some(detours) = &garden.detours
            && detours.covers(map, horizon)
        {
            return by(Method::Detours, Measures::Detours(detours.clone()));
        }
        if garden.is_walled_in(map) {
            return by(Method::Enclosed, Measures::WalledIn);
        }
        // A short walk covers fewer plots than the methods that survey a whole tile.
        let area = garden.size().area() as u64;
        if map == Map::Endless && horizon > area.isqrt() {
            if let Some(blocks) = Blocks::find(garden) {
                return by(Method::Roads, Measures::Distances(blocks.survey(horizon, work)?));
            }
            // Where direct search would do, finding the roads may take only about as long as that.
            let is_direct = horizon <= DIRECT_STEPS;
            let work = if is_direct { &Work::up_to(horizon * horizon + 8 * area) } else { work };
            let surveyed = Network::find(garden, work)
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
        by(Method::Direct, Measures::Distances(Tally::of(&flood::rings(garden, map, horizon))))
    }

    /// `steps` must be within the horizon.
    pub fn reach(&self, steps: u64) -> Reach {
        let plots = match &self.measures {
            Measures::Detours(detours) => detours.count(steps),
            Measures::Distances(tally) => tally.count(steps),
            Measures::Pattern(pattern) => pattern.count(steps),
            Measures::WalledIn => u128::from(steps == 0),
        };
        Reach { plots, method: self.method }
    }

    /// The plots of several walks.
    pub fn plots(&self, walks: &[u64]) -> Vec<u128> {
        match &self.measures {
            Measures::Distances(tally) => tally.counts(walks),
            Measures::Detours(detours) => detours.counts(walks),
            _ => walks.iter().map(|&steps| self.reach(steps).plots).collect(),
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
