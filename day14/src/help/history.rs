//! Every dish up to the first repeat, so that the dish of any cycle can be looked up.

use std::collections::HashMap;

use crate::reference::Cells;

pub struct SpinHistory {
    /// After 0, 1, 2, ... cycles, with no repeat.
    pub dishes: Vec<Cells>,
    /// `None` unless we waited long enough to see a dish come back.
    pub repeat: Option<Repeat>,
}

#[derive(Clone, Copy)]
pub struct Repeat {
    pub lead_in: u64,
    pub period: u64,
}

impl SpinHistory {
    /// Plays `cycle`, which may be a mistaken one, at most `patience` times.
    pub fn new(start: &Cells, cycle: impl Fn(&Cells) -> Cells, patience: usize) -> Self {
        let mut dishes = Vec::new();
        let mut seen = HashMap::new();
        let mut dish = start.clone();
        while !seen.contains_key(&dish) && dishes.len() <= patience {
            seen.insert(dish.clone(), dishes.len() as u64);
            dishes.push(dish.clone());
            dish = cycle(&dish);
        }
        let repeat = seen
            .get(&dish)
            .map(|&lead_in| Repeat { lead_in, period: dishes.len() as u64 - lead_in });
        Self { dishes, repeat }
    }

    pub fn after(&self, cycles: u64) -> Option<&Cells> {
        if cycles < self.dishes.len() as u64 {
            return Some(&self.dishes[cycles as usize]);
        }
        let Repeat { lead_in, period } = self.repeat?;
        Some(&self.dishes[(lead_in + (cycles - lead_in) % period) as usize])
    }
}
