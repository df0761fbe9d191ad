//! Property tests: peeling, ripples and the pictures against the reference.

use common::{Grid, Point, Size};
use proptest::prelude::*;
use test_support::{at_every_level, awkward_sizes, grids, noise, seeded, sizes, text};

use crate::reference::{self, Seats};
use crate::{Fate, Rules, Sight, generate, parse, part1, part2, peeling};

fn rules() -> impl Strategy<Value = Rules> {
    let sight = prop_oneof![Just(Sight::Adjacent), Just(Sight::FirstSeat)];
    let tolerance = prop_oneof![3 => 4..=5_u32, 2 => 0..=10_u32, 1 => 15..=17_u32];
    (sight, tolerance).prop_map(|(sight, tolerance)| Rules { sight, tolerance })
}

fn expected_fate(start: &Seats, rules: Rules) -> Fate {
    let (mut history, mut seats) = (Vec::new(), start.clone());
    while !history.contains(&seats) {
        history.push(seats.clone());
        seats = reference::round(&seats, rules);
    }
    let last = history.last().unwrap();
    let repeated = reference::round(last, rules);
    Fate {
        rounds: history.iter().position(|seats| *seats == repeated).unwrap() as u64,
        taken: reference::taken(&repeated) as u64,
        blinking: start.size().points().filter(|&seat| last[seat] != repeated[seat]).collect(),
    }
}

fn assert_matches_reference(start: &Seats, rules: Rules) {
    let expected = expected_fate(start, rules);
    let answer = reference::taken_once_settled(start, rules).map(|taken| taken as u64);
    let Size { width, height } = start.size();
    let can_peel = width <= 128 && height <= 128 && reference::taken(start) == 0;
    assert_eq!(parse(&text(start)).unwrap().fate(rules), expected);
    at_every_level(|| {
        let layout = parse(&text(start)).unwrap();
        assert_eq!(peeling::taken_once_settled(&layout, rules), answer.filter(|_| can_peel));
        assert_eq!(layout.taken_once_settled(rules).ok(), answer);
    });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn empty_starts_match_the_reference(start in grids(awkward_sizes(1), b"LL."), rules in rules()) {
        assert_matches_reference(&start, rules);
    }

    #[test]
    fn any_start_matches_the_reference(start in grids(awkward_sizes(1), b"L.#"), rules in rules()) {
        assert_matches_reference(&start, rules);
    }

    #[test]
    fn generated_layouts_start_empty_and_settle(seed: u64, size in awkward_sizes(1)) {
        let layout = parse(&generate(seed, size).unwrap()).unwrap();
        prop_assert!(layout.taken.is_empty());
        prop_assert!(part1(&layout).unwrap() > 0 && part2(&layout).unwrap() > 0);
    }

    #[test]
    fn pictures_show_the_round_asked_for(
        start in grids(sizes(1..=10), b"LL.#"), rules in rules(), rounds in 0..25_u64,
    ) {
        let layout = parse(&text(&start)).unwrap();
        let shown = |rounds| layout.film(rules, rounds).still().to_text(|cell| cell.symbol);
        let expected = (0..rounds).fold(start.clone(), |seats, _| reference::round(&seats, rules));
        prop_assert_eq!(shown(Some(rounds)), text(&expected));
        prop_assert_eq!(layout.history(rules, rounds).taken_after(rounds), reference::taken(&expected) as u64);
        let film = layout.film(rules, Some(rounds));
        let backwards: Vec<_> = (0..=film.last()).rev().map(|number| film.frame(number)).collect();
        prop_assert!(film.frames(usize::MAX).eq(backwards.into_iter().rev()));
        prop_assert_eq!(shown(None).matches('#').count() as u64, layout.fate(rules).taken);
    }

    #[test]
    fn noise_is_refused_or_solved(text in noise(b"L.#")) {
        if let Ok(layout) = parse(&text) {
            prop_assert_eq!(part1(&layout).is_ok(), layout.fate(Rules::PART1).blinking.is_empty());
            prop_assert_eq!(part2(&layout).is_ok(), layout.fate(Rules::PART2).blinking.is_empty());
        }
    }
}

#[test]
fn sight_crosses_every_length_of_floor() {
    let size = Size { width: 128, height: 1 };
    for left in [0, 1] {
        for right in 2..128 {
            let seat = |Point { x, .. }| if x == left || x == right { b'L' } else { b'.' };
            let rules = Rules { tolerance: 1, ..Rules::PART2 };
            assert_matches_reference(&Grid::from_fn(size, seat), rules);
        }
    }
}
