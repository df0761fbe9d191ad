//! Day 10. The mistake: when casting rays, `S` is taken for a vertical pipe.

use std::collections::HashSet;

use crate::Care;

type Step = [isize; 2];

const NORTH: Step = [0, -1];
const EAST: Step = [1, 0];
const SOUTH: Step = [0, 1];
const WEST: Step = [-1, 0];

fn ends(tile: u8) -> &'static [Step] {
    match tile {
        b'|' => &[NORTH, SOUTH],
        b'-' => &[EAST, WEST],
        b'L' => &[NORTH, EAST],
        b'J' => &[NORTH, WEST],
        b'7' => &[SOUTH, WEST],
        b'F' => &[SOUTH, EAST],
        _ => &[],
    }
}

pub fn solve(grid: &[Vec<u8>], care: Care) -> [usize; 2] {
    let tile = |[x, y]: Step| grid[y as usize][x as usize];
    let row = |y: usize| (0..grid[y].len()).map(move |x| [x as isize, y as isize]);
    let start = (0..grid.len()).flat_map(row).find(|&at| tile(at) == b'S').unwrap();
    let joins = |[dx, dy]: Step| ends(tile([start[0] + dx, start[1] + dy])).contains(&[-dx, -dy]);

    let mut heading = [NORTH, EAST, SOUTH].into_iter().find(|&way| joins(way)).unwrap();
    let (mut at, mut on_loop) = (start, HashSet::new());
    while on_loop.insert(at) {
        at = [at[0] + heading[0], at[1] + heading[1]];
        let back = [-heading[0], -heading[1]];
        heading = *ends(tile(at)).iter().find(|&&end| end != back).unwrap_or(&heading);
    }

    let start_opens_north = care == Care::Mistaken || joins(NORTH);
    let mut enclosed = 0;
    for y in 0..grid.len() {
        let mut is_inside = false;
        for at in row(y) {
            if on_loop.contains(&at) {
                is_inside ^= ends(tile(at)).contains(&NORTH) || at == start && start_opens_north;
            } else {
                enclosed += usize::from(is_inside);
            }
        }
    }
    [on_loop.len() / 2, enclosed]
}
