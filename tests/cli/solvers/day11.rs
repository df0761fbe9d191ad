use crate::{Rows, has, trace};

pub fn solve(rows: &Rows, part: u8) -> i64 {
    let taken = |rows: &Rows| rows.concat().iter().filter(|&&cell| cell == b'#').count() as i64;
    let range = if part == 1 { 2 } else if has("short-sight") { rows.len() as isize } else { 9999 };
    let limit = if part == 1 || has("four") { 4 } else { 5 };
    let [through, in_place, seven, near_left] = ["sees-through", "in-place", "seven-ways", "near-left"].map(has);
    let width = rows[0].len() - usize::from(has("last-column"));
    let mut rows = rows.clone();
    for _ in 0..300 {
        let mut next = rows.clone();
        for (x, y) in (0..rows.len()).flat_map(|y| (0..width).map(move |x| (x, y))).filter(|&(x, y)| rows[y][x] != b'.') {
            let seen = if in_place { &next } else { &rows };
            let sees_taken = |way: &isize| {
                let at = |far: isize| seen.get((y as isize + far * (way / 3 - 1)) as usize)?.get((x as isize + far * (way % 3 - 1)) as usize);
                let range = if *way == 3 && near_left { 2 } else { range };
                *way != 4 && (1..range).map_while(at).find(|&&cell| cell == b'#' || cell == b'L' && !through) == Some(&b'#')
            };
            let crowd = (isize::from(seven)..9).filter(sees_taken).count();
            next[y][x] = if crowd < if rows[y][x] == b'#' { limit } else { 1 } { b'#' } else { b'L' };
        }
        trace(&next);
        if next == rows || has("counts") && taken(&next) == taken(&rows) {
            return taken(&next);
        }
        rows = next;
    }
    taken(&rows)
}
