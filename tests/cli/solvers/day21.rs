use std::collections::HashSet;

use crate::{Rows, has, trace};

/// The plots where a walk within one tile can end.
fn ends(rows: &Rows, start: (usize, usize), steps: usize) -> HashSet<(usize, usize)> {
    let (mut seen, mut ring) = ([HashSet::from([start]), HashSet::new()], vec![start]);
    for step in 1..=steps {
        let around = ring.iter().flat_map(|&(x, y)| [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]);
        let is_plot = |&(x, y): &(usize, usize)| rows.get(y).and_then(|row| row.get(x)).is_some_and(|&cell| cell != b'#' || has("flies"));
        ring = around.take(if has("three-ways") { 3 * ring.len() } else { usize::MAX }).filter(is_plot).filter(|&plot| seen[step % 2].insert(plot)).collect();
    }
    seen[steps % 2].iter().copied().filter(|&(x, y)| rows[y][x] != b'#').collect()
}

pub fn solve(rows: &Rows, part: u8) -> i64 {
    let (middle, last) = (rows.len() / 2, rows.len() - 1);
    if part == 1 {
        let (ends, mut marked) = (ends(rows, (middle, middle), 64 - usize::from(has("one-step-less"))), rows.clone());
        ends.iter().for_each(|&(x, y)| marked[y][x] = b'O');
        trace(&marked);
        return ends.len() as i64;
    }
    let sum = |starts: &[(usize, usize)], steps| starts.iter().map(|&start| ends(rows, start, steps).len() as i64).sum::<i64>();
    let n = 26_501_365 / rows.len() as i64 - i64::from(has("one-tile-less"));
    let [odd, even] = [1, 0].map(|more| sum(&[(middle, middle)], 4 * last + (more + usize::from(has("parities"))) % 2));
    let corners = [(0, 0), (0, last), (last, 0), (last, last)];
    let tips = sum(&[(0, middle), (last, middle), (middle, 0), (middle, last)], last);
    let small = sum(&corners, middle - 1 - 2 * usize::from(has("short-edges")));
    let even = even - i64::from(has("plot-less"));
    (n - 1).pow(2) * odd + n * n * even + tips + n * small + (n - 1) * sum(&corners, last + middle)
}
