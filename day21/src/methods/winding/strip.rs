//! Breadth-first search of one strip, both ways from `S`, until it repeats.

use std::mem;

use super::lanes::{Lanes, SPARE_LANES};
use super::roads::{Pace, Road};
use super::torus::{Cell, Shift, Torus};
use crate::Error;
use crate::methods::tally::{Copies, Tally};
use crate::methods::work::Work;

/// A plot of the endless map, and the ways from it that lead back to the ring before.
///
/// Every step changes `x + y` by one, so all its other neighbours are in the ring after. A ring of
/// these is therefore the whole state of a search.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plot {
    cell: Cell,
    tile: Shift,
    ways_back: u8,
}

/// What a plot of a strip costs, counted in visits of a plain search.
pub fn visits_per_plot(roads: usize) -> usize {
    4 + roads / 3
}

pub struct Strip<'a> {
    torus: &'a Torus,
    lanes: &'a Lanes,
    number: usize,
    /// `None` if `S` is enclosed.
    pace: Option<Pace>,
    is_on_road: Vec<bool>,
    /// For each cell, where a copy of it was last put in a ring. The entry may be out of date.
    places: Vec<u32>,
    /// For each plot of the ring that is being made, the place of the copy before it.
    earlier_copies: Vec<Option<u32>>,
}

impl<'a> Strip<'a> {
    pub fn new(torus: &'a Torus, roads: &[Road], lanes: &'a Lanes, number: usize) -> Self {
        let (road, area) = (roads.get(number), torus.size.area());
        let mut is_on_road = vec![false; area];
        road.iter()
            .flat_map(|road| &road.steps)
            .for_each(|step| is_on_road[step.from as usize] = true);
        let pace = road.map(|road| road.pace);
        Self {
            torus,
            lanes,
            number,
            pace,
            is_on_road,
            places: vec![0; area],
            earlier_copies: Vec::new(),
        }
    }

    pub fn search(mut self, horizon: u64, tally: &mut Tally, work: &Work) -> Result<(), Error> {
        let (mut ring, mut next) = (
            vec![Plot { cell: self.torus.start, tile: Shift::default(), ways_back: 0 }],
            Vec::new(),
        );
        let length = self.pace.map_or(u64::MAX, |pace| pace.length as u64);
        // What the ring will be after this length, if the search has begun to repeat.
        let mut foretold: Option<Vec<Plot>> = None;
        for nearest in (0..=horizon).step_by(length.try_into().unwrap_or(usize::MAX)) {
            let mut counts = Vec::new();
            while !ring.is_empty()
                && (counts.len() as u64) < length
                && counts.len() as u64 <= horizon - nearest
            {
                work.spend(ring.len() * visits_per_plot(self.lanes.road_count()))?;
                let mut count = 0;
                for &plot in &ring {
                    if self.arm(plot) == 0 {
                        foretold = None;
                        count += self.weight_near_start(plot)?;
                    } else {
                        count += i32::from(self.holds(plot));
                    }
                }
                counts.push(count);
                self.spread(&ring, &mut next);
                mem::swap(&mut ring, &mut next);
            }
            ring.sort_unstable();
            let repeats = counts.len() as u64 == length && foretold.as_ref() == Some(&ring);
            tally.add(if repeats { Copies::Line(length) } else { Copies::None }, nearest, counts);
            if repeats || ring.is_empty() {
                return Ok(());
            }
            let shift = self.pace.map(|pace| pace.shift).unwrap_or_default();
            let mut moved: Vec<Plot> = ring
                .iter()
                .map(|&plot| Plot { tile: plot.tile + shift * self.arm(plot), ..plot })
                .collect();
            moved.sort_unstable();
            foretold = Some(moved);
        }
        tally.is_cut_short = true;
        Ok(())
    }

    fn holds(&self, plot: Plot) -> bool {
        self.lanes.road_count() == 0 || self.lanes.side(self.number, plot.cell, plot.tile) == 0
    }

    /// 1 or -1 if the plot is ahead of or behind every other strip, and 0 if it is still among them.
    /// Moving on along the road keeps it there, and no plot of one arm is beside one of the other.
    fn arm(&self, Plot { cell, tile, .. }: Plot) -> i64 {
        if self.lanes.road_count() == 0 {
            let shift = self.pace.map(|pace| pace.shift).unwrap_or_default();
            return if shift.y == 0 { shift.x * tile.x } else { shift.y * tile.y }.signum();
        }
        let others = (0..self.lanes.road_count()).filter(|&other| other != self.number);
        let sides = others.map(|other| {
            self.lanes.side(other, cell, tile) * if other < self.number { 1 } else { -1 }
        });
        let sum: i64 = sides.sum();
        if sum.unsigned_abs() as usize == self.lanes.road_count() - 1 { sum.signum() } else { 0 }
    }

    /// What the plot must add here, to be counted once in all.
    fn weight_near_start(&self, plot: Plot) -> Result<i32, Error> {
        let Self { torus, lanes, .. } = *self;
        let first_strip =
            |cell, tile| (0..lanes.road_count()).find(|&road| lanes.side(road, cell, tile) == 0);
        if lanes.road_count() > 0 && first_strip(plot.cell, plot.tile) != Some(self.number) {
            return Ok(0);
        }
        for next in torus.open_ways(plot.cell, 0).map(|way| torus.step(plot.cell, way)) {
            let (cell, tile) = (next.cell, plot.tile + next.shift);
            if !self.holds(Plot { cell, tile, ..plot })
                && first_strip(cell, tile).is_none()
                && lanes.cones(cell, tile) > 1
            {
                return Err(Error::Unproved);
            }
        }
        Ok(1 - lanes.cones(plot.cell, plot.tile))
    }

    /// The search may use the strip, and the roads at its edges.
    fn may_enter(&self, cell: Cell, tile: Shift) -> bool {
        self.lanes.road_count() == 0
            || self.lanes.of(self.number, cell, tile).abs()
                <= SPARE_LANES + i64::from(self.is_on_road[cell as usize])
    }

    fn spread(&mut self, ring: &[Plot], next: &mut Vec<Plot>) {
        next.clear();
        self.earlier_copies.clear();
        for from in ring {
            for way in self.torus.open_ways(from.cell, from.ways_back) {
                let arrival = self.torus.step(from.cell, way);
                let (cell, tile, way_back) =
                    (arrival.cell, from.tile + arrival.shift, 1 << way.opposite() as u8);
                let latest = Some(self.places[cell as usize])
                    .filter(|&at| next.get(at as usize).is_some_and(|plot| plot.cell == cell));
                let mut copies =
                    std::iter::successors(latest, |&at| self.earlier_copies[at as usize]);
                if let Some(at) = copies.find(|&at| next[at as usize].tile == tile) {
                    next[at as usize].ways_back |= way_back;
                } else if self.may_enter(cell, tile) {
                    self.places[cell as usize] = next.len() as u32;
                    self.earlier_copies.push(latest);
                    next.push(Plot { cell, tile, ways_back: way_back });
                }
            }
        }
    }
}
