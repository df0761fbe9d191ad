use std::collections::HashMap;

use crate::{Rows, has, trace};

fn tilt(mut rows: Rows) -> Rows {
    for x in 0..rows[0].len() - usize::from(has("last-column")) {
        let mut free = 0;
        for y in 0..rows.len() {
            if rows[y][x] == b'O' {
                rows[y][x] = b'.';
                rows[free][x] = b'O';
                free += 1;
            } else if rows[y][x] == b'#' {
                free = y + 1;
            }
        }
    }
    rows
}

fn turn(rows: Rows) -> Rows {
    (0..rows[0].len()).map(|x| rows.iter().rev().map(|row| row[x]).collect()).collect()
}

fn load(rows: &Rows) -> i64 {
    let height = if has("one-size") { 100 } else { rows.len() };
    let rocks = |row: &Vec<u8>| row.iter().filter(|&&cell| cell == b'O').count();
    rows.iter().enumerate().map(|(y, row)| rocks(row) * (height - y)).sum::<usize>() as i64
}

pub fn solve(rows: &Rows, part: u8) -> i64 {
    if part == 1 {
        trace(&tilt(rows.clone()));
        return load(&tilt(rows.clone()));
    }
    let (mut rows, mut seen, mut loads) = (rows.clone(), HashMap::new(), Vec::new());
    while !seen.contains_key(&rows) && loads.len() < 3000 {
        seen.insert(rows.clone(), loads.len());
        loads.push(match () {
            () if has("tilts-again") => load(&tilt(rows.clone())),
            () if has("turned") => load(&turn(rows.clone())),
            () => load(&rows),
        });
        rows = (0..4).fold(rows, |rows, _| {
            trace(&rows);
            if has("wrong-way") { turn(turn(turn(tilt(rows)))) } else { turn(tilt(rows)) }
        });
    }
    let (lead_in, cycles) = (seen.get(&rows).copied().unwrap_or(0), 1_000_000_000 + usize::from(!has("right")));
    let period = loads.len() - lead_in;
    let cycles = if has("thousand") { 1000.max(lead_in) } else { cycles };
    let remainder = (cycles - lead_in) % period;
    loads[lead_in + remainder] + 7 * i64::from(has("zero-remainder") && remainder == 0)
}
