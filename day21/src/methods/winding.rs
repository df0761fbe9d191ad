//! Gardens with no straight road, for any number of steps. `docs/winding.md` proves the method, with
//! figures and a small garden worked through. This is its outline.
//!
//! Join the tile's opposite edges, which makes a *torus*. A closed walk there is a journey from a plot
//! to a copy of it, with a *length* in steps and a *shift* in tiles. The fastest such walks are the
//! garden's *roads*. An enclosed start has none, a corridor has one, and a real garden has two.
//!
//! 1. `roads.rs` finds the roads, by looking for negative cycles with Bellman-Ford (`costs.rs`).
//! 2. The copies of one road never meet, so they cut the map into numbered *lanes* (`lanes.rs`). The
//!    road's *strip* is the lane of `S` and one lane on each side.
//! 3. Each strip is searched until its distances repeat along its road (`strip.rs`).
//! 4. Between two neighbouring strips lies a *cone*, where a formula gives every distance (`cone.rs`).
//!
//! ```text
//!        cone     : strip b :     cone
//!                 :  |   |  :
//!      ...........:..|...|..:...........
//!      -------------------------------- strip a
//!      --------------|-S-|-------------
//!      ...........:..|...|..:...........
//!        cone     :  |   |  :     cone
//! ```
//!
//! One thing is checked and not proved: that no plot outside all strips lies in two cones. A garden
//! that failed the check would be refused with [`Error::Unproved`]. None is known.

mod cone;
mod costs;
mod lanes;
mod roads;
mod strip;
mod torus;

use common::Direction;

use crate::methods::tally::Tally;
use crate::methods::work::Work;
use crate::{DIRECT_STEPS, Error, Garden};
use lanes::Lanes;
use roads::Road;
use torus::Torus;

/// A strip is seldom searched for fewer tiles than this, so a hopeless survey is refused at once.
const USUAL_STRIP: u64 = 24;

pub struct Network {
    torus: Torus,
    /// One of each opposite pair, in order of direction.
    roads: Vec<Road>,
}

impl Network {
    pub fn find(garden: &Garden, work: &Work) -> Result<Self, Error> {
        let torus = Torus::new(garden);
        Ok(Self { roads: roads::find(&torus, work)?, torus })
    }

    pub fn road_count(&self) -> usize {
        self.roads.len()
    }

    /// The distances of all plots, or at least of all that are within `horizon`.
    pub fn survey(&self, horizon: u64, work: &Work) -> Result<Tally, Error> {
        let Self { torus, roads } = self;
        if roads.len() > 1 && horizon > DIRECT_STEPS {
            let tile = torus.size.area() * strip::visits_per_plot(roads.len());
            work.expect(USUAL_STRIP * roads.len() as u64 * tile as u64)?;
        }
        let lanes = Lanes::new(torus, roads, work)?;
        let mut tally = Tally::default();
        for road in 0..roads.len().max(1) {
            strip::Strip::new(torus, roads, &lanes, road).search(horizon, &mut tally, work)?;
        }
        for road in (0..roads.len()).filter(|_| roads.len() > 1) {
            cone::add_opposite_pair(torus, roads, &lanes, road, &mut tally, work)?;
        }
        Ok(tally)
    }

    /// For each road, the plot of it that is nearest `S`, and its steps from there round to a copy.
    pub fn routes(&self) -> impl Iterator<Item = (common::Point, Vec<Direction>)> {
        self.roads.iter().map(|road| {
            let start = self.torus.point(self.torus.start);
            let from_start = |at: &usize| start.steps_to(self.torus.point(road.steps[*at].from));
            let nearest = (0..road.steps.len()).min_by_key(from_start).unwrap_or(0);
            let (before, after) = road.steps.split_at(nearest);
            (
                self.torus.point(after[0].from),
                after.iter().chain(before).map(|step| step.way).collect(),
            )
        })
    }
}
