//! Every dish up to the first repeat, so that the dish of any cycle can be looked up.

use std::collections::HashMap;

use crate::reference::Cells;

pub struct SpinHistory {
    /// After 0, 1, 2, ... cycles, with no repeat.
    pub dishes: Vec<Cells>,
    /// Which of them the next cycle brings back, if we waited long enough to see.
    pub lead_in: Option<usize>,
}

impl SpinHistory {
    /// Plays `cycle`, which may be a mistaken one, at most `patience` times.
    pub fn new(start: &Cells, cycle: impl Fn(&Cells) -> Cells, patience: usize) -> Self {
        let mut dishes = Vec::new();
        let mut seen = HashMap::new();
        let mut dish = start.clone();
        while !seen.contains_key(&dish) && dishes.len() <= patience {
            seen.insert(dish.clone(), dishes.len());
            dishes.push(dish.clone());
            dish = cycle(&dish);
        }
        Self { dishes, lead_in: seen.get(&dish).copied() }
    }

    pub fn after(&self, cycles: u64) -> Option<&Cells> {
        let is_known = cycles < self.dishes.len() as u64;
        let lead_in = if is_known { cycles } else { self.lead_in? as u64 };
        let period = self.dishes.len() as u64 - lead_in;
        Some(&self.dishes[(lead_in + (cycles - lead_in) % period) as usize])
    }
}
