//! Any garden at all, for any number of steps.
//!
//! Join the tile's opposite edges. A closed walk there is a journey from a plot to a copy of it,
//! with a *length* in steps and a *shift* in tiles. The fastest such walks are the garden's *roads*:
//! those at the corners of the convex hull of all the points `shift / length`. An enclosed start has
//! none, a corridor has one, and a real garden has two, a row and a column.
//!
//! **1. Finding the roads proves them** (`roads.rs`). For two neighbouring roads, set a price for
//! each step and a refund for each tile of shift, so that both cost nothing. If any closed walk costs
//! less than nothing, it lies outside the hull, and becomes a road. Bellman-Ford either finds one or
//! shows that there is none (`costs.rs`).
//!
//! **2. A road, repeated, is a shortest walk** between any two of its plots. A shorter one would
//! have the same refund, so going on along the road to close it would cost less than nothing.
//!
//! **3. Lanes** (`lanes.rs`). The copies of one road never meet, and cut the map into numbered lanes.
//! Its *strip* is the lane of `S` and one lane on each side.
//!
//! ```text
//!        cone     : strip b :     cone          The strips of all the roads cross at S. Between two
//!                 :  |   |  :                   neighbouring strips lies a cone.
//!      ...........:..|...|..:...........
//!      -------------------------------- strip a
//!      --------------|-S-|-------------
//!      ...........:..|...|..:...........
//!        cone     :  |   |  :     cone
//! ```
//!
//! **4. In a strip, search** (`strip.rs`). By 2, a shortest walk that leaves the strip and returns
//! may as well follow the road at its edge. Each ring of a search follows from the two before. So
//! once two rings are those of one road's length earlier, moved along the road, all later ones are.
//!
//! **5. In a cone, calculate** (`cone.rs`). Let `x` be a plot that both its roads pass. A walk from
//! `S` into the cone crosses them, and so could visit `x` at no cost. Hence it costs at least the
//! cheapest walk from `S` to any copy of `x`, plus the cheapest from `x` to any copy of the goal.
//! That bound is met. Keep the first walk up to where it first meets either road, and the second from
//! where it last leaves one. Two copies of each road lie between those two places, so they can be
//! joined by going forwards along roads, for nothing. Cost and shift then give the length.
//!
//! **6. Each plot counts once.** Near `S`, strips and cones overlap. So the first strip that holds a
//! plot counts it once less for each cone that holds it too. A plot in no strip is in some cone. If
//! one were in two, so would be all the plots joined to it, up to one that borders a strip. The
//! search of that strip looks out for this, and refuses rather than count wrongly.

mod cone;
mod costs;
mod lanes;
mod roads;
mod strip;
mod torus;

use common::Direction;

use crate::tally::Tally;
use crate::work::Work;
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
    pub fn find(garden: &Garden, work: &mut Work) -> Result<Self, Error> {
        let torus = Torus::new(garden);
        Ok(Self { roads: roads::find(&torus, work)?, torus })
    }

    pub fn road_count(&self) -> usize {
        self.roads.len()
    }

    /// The distances of all plots, or at least of all that are within `horizon`.
    pub fn survey(&self, horizon: u64, work: &mut Work) -> Result<Tally, Error> {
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
