//! Day 13. The mistake: the search stays inside a box that is enough for 98% of inputs.

use std::collections::{HashMap, VecDeque};

use crate::Care;

pub fn solve(number: i64, care: Care) -> [usize; 2] {
    let side = 0..if care == Care::Mistaken { 45 } else { 10_000 };
    let is_open = |[x, y]: [i64; 2]| {
        let bits = (x * x + 3 * x + 2 * x * y + y + y * y + number).count_ones();
        side.contains(&x) && side.contains(&y) && bits.is_multiple_of(2)
    };
    let mut distances = HashMap::from([([1, 1], 0)]);
    let mut queue = VecDeque::from([[1, 1]]);
    while let Some([x, y]) = queue.pop_front() {
        for next in [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]] {
            if is_open(next) && !distances.contains_key(&next) {
                distances.insert(next, distances[&[x, y]] + 1);
                queue.push_back(next);
            }
        }
    }
    let near = distances.values().filter(|&&steps| steps <= 50).count();
    [distances.get(&[31, 39]).copied().unwrap_or(0), near]
}
