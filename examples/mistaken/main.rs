//! Solvers with the classic mistakes, for `check` to catch. It needs only `rustc`.
//!
//! Usage: `mistaken NAME [--fixed] [FILE]`. With `--fixed`, the solver does not make its mistake.

mod cubicles;
mod dish;
mod pipes;

use std::time::Duration;
use std::{env, fs, io, thread};

#[derive(Clone, Copy, PartialEq)]
enum Care {
    Mistaken,
    Fixed,
}

fn main() -> io::Result<()> {
    let words: Vec<String> = env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (name, care, file) = match words[..] {
        [name, "--fixed", ref file @ ..] => (name, Care::Fixed, file.first()),
        [name, ref file @ ..] => (name, Care::Mistaken, file.first()),
        [] => return Err(io::Error::other("name a solver: pipes, cubicles or dish")),
    };
    let text = file.map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string)?;
    let grid = text.lines().map(|row| row.as_bytes().to_vec()).collect::<Vec<_>>();
    let [part1, part2] = match name {
        "pipes" => pipes::solve(&grid, care),
        "cubicles" => cubicles::solve(text.trim().parse().map_err(io::Error::other)?, care),
        "dish" => dish::solve(grid, care),
        "hang" => loop {
            thread::sleep(Duration::from_secs(1));
        },
        "babble" => loop {
            println!("{}", "debug ".repeat(10_000));
        },
        _ => return Err(io::Error::other(format!("no solver is called {name}"))),
    };
    println!("Part 1: {part1}\nPart 2: {part2}");
    Ok(())
}
