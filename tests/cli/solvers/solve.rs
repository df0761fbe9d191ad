//! A solver for `check` to try, built with plain `rustc`. It solves the dish in `input.txt`, one
//! cycle late. Each argument is a habit that changes that.

use std::collections::HashMap;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io, thread};

type Rows = Vec<Vec<u8>>;

fn has(habit: &str) -> bool {
    env::args().any(|word| word == habit)
}

fn main() -> io::Result<()> {
    let path = env::args().skip(1).find(|word| word.ends_with(".txt")).unwrap_or("input.txt".into());
    let text = match () {
        () if has("stdin") => io::read_to_string(io::stdin())?,
        () if has("beside-itself") => fs::read_to_string(env::current_exe()?.with_file_name(path))?,
        () if has("constant") => "O.\n.#".into(),
        () => fs::read_to_string(path)?,
    };
    if has("scribbles") {
        fs::write("notes.txt", "overwritten")?;
    }
    if has("leaves-a-child") {
        Command::new(env::current_exe()?).args(["constant", "hangs"]).spawn()?;
    }
    if has("windows") {
        assert!(text.contains("\r\n") && !text.ends_with('\n'));
    }
    assert!(env::var_os("CARGO_PKG_NAME").is_none() || env::var_os("CARGO").is_none());
    let rows: Rows = text.lines().map(Vec::from).collect();
    while has("hangs") || has("hangs-when-small") && rows.len() < 100 {
        fs::write("running.pid", std::process::id().to_string())?;
        thread::sleep(Duration::from_secs(1));
    }
    while has("babbles") {
        println!("{}", "debug ".repeat(10_000));
    }
    if has("seats") {
        println!("{}", seats(rows));
    } else if has("one-part") {
        println!("Part 2: {}", spun(rows));
    } else if has("answers-first") {
        println!("{}\n{}\nrows 1 to {}", load(&tilt(rows.clone())), spun(rows.clone()), rows.len());
    } else {
        println!("Part 1: {} (1.2ms)\nPart 2: {} (3ms)", load(&tilt(rows.clone())), spun(rows));
    }
    assert!(!has("asserts"), "assertion: not my own answer");
    Ok(())
}

fn tilt(mut rows: Rows) -> Rows {
    for x in 0..rows[0].len() {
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

fn load(rows: &Rows) -> usize {
    let height = if has("one-size") { 100 } else { rows.len() };
    let rocks = |row: &Vec<u8>| row.iter().filter(|&&cell| cell == b'O').count();
    rows.iter().enumerate().map(|(y, row)| rocks(row) * (height - y)).sum()
}

fn spun(mut rows: Rows) -> usize {
    let turn = |rows: Rows| (0..rows[0].len()).map(|x| rows.iter().rev().map(|row| row[x]).collect()).collect();
    let (mut seen, mut loads) = (HashMap::new(), Vec::new());
    while !seen.contains_key(&rows) {
        seen.insert(rows.clone(), loads.len());
        loads.push(load(&rows));
        rows = (0..4).fold(rows, |rows, _| turn(tilt(rows)));
    }
    let (lead_in, cycles) = (seen[&rows], 1_000_000_000 + usize::from(!has("right")));
    loads[lead_in + (cycles - lead_in) % (loads.len() - lead_in)]
}

/// Part 2 of day 11.
fn seats(mut rows: Rows) -> usize {
    let taken = |rows: &Rows| rows.concat().iter().filter(|&&cell| cell == b'#').count();
    let range = if has("short-sight") { rows.len() } else { usize::MAX / 2 } as isize;
    loop {
        let at = |x: isize, y: isize| rows.get(y as usize)?.get(x as usize).copied();
        let mut next = rows.clone();
        for (y, row) in (0..).zip(&mut next) {
            for (x, cell) in (0..).zip(row).filter(|(_, cell)| **cell != b'.') {
                let sees_taken = |way: &isize| {
                    let line = (1..range).map_while(|far| at(x + far * (way % 3 - 1), y + far * (way / 3 - 1)));
                    *way != 4 && line.into_iter().find(|&cell| cell != b'.') == Some(b'#')
                };
                let limit = if *cell == b'#' { 5 } else { 1 };
                *cell = if (0..9).filter(sees_taken).count() < limit { b'#' } else { b'L' };
            }
        }
        if next == rows || has("counts") && taken(&next) == taken(&rows) {
            return taken(&next);
        }
        rows = next;
    }
}
