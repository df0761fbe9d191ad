use crate::{Rows, has, trace};

const WAYS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const OPENS: [&[u8]; 4] = [b"|LJ", b"-LF", b"|7F", b"-J7"];

pub fn solve(rows: &Rows, part: u8) -> i64 {
    let (width, height) = (rows[0].len() as i32, rows.len() as i32);
    let at = |(x, y): (i32, i32)| rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(b'.');
    let step = |(x, y): (i32, i32), way: usize| (x + WAYS[way].0, y + WAYS[way].1);
    let cells = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let start = cells().find(|&cell| at(cell) == b'S').unwrap();
    let joins = |way: usize| OPENS[(way + 2) % 4].contains(&at(step(start, way)));
    let (mut way, mut path) = ((0..4).find(|&way| joins(way)).unwrap(), vec![start]);
    while step(path[path.len() - 1], way) != start {
        path.push(step(path[path.len() - 1], way));
        way = (0..4).find(|&next| next != (way + 2) % 4 && OPENS[next].contains(&at(path[path.len() - 1]))).unwrap();
    }
    let length = path.len() as i64;
    if part == 1 {
        return if has("whole-loop") { length } else { length / 2 };
    }
    let twice: i64 = path.iter().zip(path.iter().cycle().skip(1)).map(|(a, b)| i64::from(a.0 * b.1 - a.1 * b.0)).sum();
    if has("shoelace") {
        return (twice.abs() - length) / 2;
    }
    if has("clockwise-only") && twice < 0 || has("anticlockwise-only") && twice > 0 {
        return 0;
    }
    let mut marks = vec![vec![b'O'; width as usize]; height as usize];
    path.iter().for_each(|&(x, y)| marks[y as usize][x as usize] = at((x, y)));
    for (y, row) in (0..).zip(&mut marks) {
        let mut is_inside = false;
        for (x, mark) in (0..).zip(row) {
            is_inside ^= OPENS[0].contains(mark) || *mark == b'S' && joins(0) && !has("skips-start");
            let is_skipped = has("dots-only") && at((x, y)) != b'.' || has("no-dashes") && at((x, y)) == b'-';
            if *mark == b'O' && (is_inside && !is_skipped || has("floods")) {
                *mark = b'I';
            }
        }
    }
    let mut wet: Vec<_> = cells().filter(|&(x, y)| has("floods") && (x % (width - 1) == 0 || y % (height - 1) == 0)).collect();
    while let Some((x, y)) = wet.pop() {
        if let Some(mark @ b'I') = marks.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
            *mark = b'O';
            wet.extend((0..4).map(|way| step((x, y), way)));
        }
    }
    trace(&marks);
    marks.concat().iter().filter(|&&mark| mark == b'I').count() as i64 + i64::from(has("one-more")) - i64::from(has("small-less") && height < 30)
}
