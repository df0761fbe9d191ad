use std::collections::{HashMap, VecDeque};

use crate::{Rows, has, trace};

pub fn solve(rows: &Rows, part: u8) -> i64 {
    let number: i64 = String::from_utf8_lossy(&rows[0]).parse().unwrap();
    let is_wall = |x: i64, y: i64| {
        let (x, y) = if has("swapped") { (y, x) } else { (x, y) };
        (x * x + 3 * x + 2 * x * y + y + y * y + number).abs().count_ones() % 2 == 1
    };
    let allowed = if has("negative") { -200..200 } else if has("small-box") { 0..20 } else if has("box") { 0..43 } else if has("from-one") { 1..200 } else { 0..200 };
    let ways = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1)];
    let (mut steps, mut queue) = (HashMap::from([((1, 1), 0)]), VecDeque::from([(1, 1)]));
    while let Some((x, y)) = queue.pop_front() {
        for (dx, dy) in &ways[..4 + usize::from(has("diagonal"))] {
            let (next, far) = ((x + dx, y + dy), steps[&(x, y)] + 1);
            if allowed.contains(&next.0) && allowed.contains(&next.1) && !is_wall(next.0, next.1) && !steps.contains_key(&next) {
                steps.insert(next, far);
                queue.push_back(next);
            }
        }
    }
    if part == 1 {
        return steps.get(&(31, 39)).copied().unwrap_or(-1);
    }
    steps.retain(|_, far| *far <= 50 + i64::from(has("one-step-more")));
    let symbol = |x, y| if steps.contains_key(&(x, y)) { b'O' } else if is_wall(x, y) { b'#' } else { b'.' };
    trace(&(0..40).map(|y| (0..40).map(|x| symbol(x, y)).collect()).collect());
    steps.len() as i64 - i64::from(has("no-start"))
}
