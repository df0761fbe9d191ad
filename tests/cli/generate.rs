//! `gen`.

use aoc_grids::days::DAYS;
use common::Size;
use help::day::Day;

use crate::sandbox::{aoc, days, sample};

#[test]
fn the_files_in_inputs_come_from_the_generators() {
    for day in days() {
        let makes_it = |seed| aoc(&format!("gen -d {day} --seed {seed}"), "").stdout == sample(day);
        assert!((0..10).any(makes_it), "day {day}");
    }
}

#[test]
fn the_size_is_width_by_height() {
    let takes_size = |day: &&Day| {
        day.grids.is_some() && day.generated(0, Some(Size { width: 9, height: 4 })).is_ok()
    };
    for day in DAYS.iter().filter(takes_size).map(|day| day.number) {
        let puzzle = aoc(&format!("gen -d {day} --size 9x4"), "").exits(0).stdout;
        assert_eq!(puzzle.lines().map(str::len).collect::<Vec<_>>(), [9; 4]);
        aoc(&format!("-d {day} -i -"), puzzle).exits(0);
    }
}
