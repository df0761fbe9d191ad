//! How an answer comes about, in words and as facts for programs.

use help::questions::{Answer, Part, Solution};
use serde::Serialize;

use crate::Loop;

#[derive(Serialize)]
struct LoopFacts {
    start_shape: char,
    loop_length: u64,
    farthest: u64,
    area: u64,
    inside: u64,
}

pub fn main_loop(found: &Loop, part: Part, answer: Answer) -> Solution {
    let Loop { start_shape, length, area, .. } = *found;
    let (farthest, inside) = (found.farthest(), found.inside());
    let mut lines = vec![format!("S is really {start_shape}, on a loop of {length} tiles.")];
    if part == Part::One {
        lines.push(format!("The farthest is half way round: {length}/2 = {farthest}."));
    } else {
        let sum = format!("{area} - {length}/2 + 1 = {inside}");
        lines.push(format!("The polygon through the middles of those tiles has area {area}."));
        lines.push(format!("Pick's theorem: inside = area - length/2 + 1 = {sum}."));
    }
    let facts = LoopFacts { start_shape, loop_length: length, farthest, area, inside };
    Solution::new(Ok(answer), lines, facts)
}
