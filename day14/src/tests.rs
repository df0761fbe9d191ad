//! Property tests: changes, regions and the pictures against the reference.

use common::Direction::North;
use common::testing::{at_every_level, awkward_sizes, grids, noise, seeded, sizes, text};
use common::{Grid, Size};
use proptest::prelude::*;

use crate::reference::{history, tilt};
use crate::regions::Budget;
use crate::{CYCLES, Error, Rhythm, generate, load, parse, part1, part2};

const MIX: &[u8] = b"...O#";

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn early_cycles_match_the_reference(cells in grids(awkward_sizes(1), MIX), cycles in 0..12_u64) {
        let tilted = history::load(&tilt(&cells, North));
        let spun = history::load(&history::after(&cells, cycles));
        at_every_level(|| {
            let dish = parse(&text(&cells)).unwrap();
            assert_eq!((part1(&dish), dish.load_after(cycles)), (Ok(tilted), Ok(spun)));
        });
    }

    /// Early windows and scant memory make most attempts at a proof fail, which none may hide.
    #[test]
    fn late_cycles_match_the_reference(
        cells in grids(sizes(1..=24), MIX),
        cycles in prop_oneof![0..400_u64, any::<u64>(), Just(u64::MAX)],
        warm_up in 1..6_u64,
    ) {
        prop_assume!(history::repeat(&cells, 1000).is_some());
        let dish = parse(&text(&cells)).unwrap();
        let expected = parse(&text(&history::after(&cells, cycles))).unwrap().rocks;
        let budget = Budget { warm_up, ..Budget::STANDARD };
        prop_assert_eq!(&dish.rocks_after(cycles, budget).unwrap(), &expected);
        prop_assert_eq!(dish.load_after(cycles), Ok(load(&expected)));
        if let Ok(rocks) = dish.rocks_after(cycles, Budget { memory: 30, work: 50_000, warm_up }) {
            prop_assert_eq!(rocks, expected);
        }
    }

    #[test]
    fn rhythms_match_the_reference(cells in grids(sizes(1..=24), MIX)) {
        let Some(repeat) = history::repeat(&cells, 1000) else { return Ok(()) };
        let rhythm = parse(&text(&cells)).unwrap().rhythm().unwrap();
        prop_assert_eq!(rhythm.lead_in, repeat.start);
        prop_assert_eq!(rhythm.period(), Some((repeat.end - repeat.start).into()));
        let early = rhythm.earliest_like(CYCLES);
        prop_assert!(repeat.contains(&early));
        prop_assert_eq!(history::after(&cells, early), history::after(&cells, CYCLES));
    }

    #[test]
    fn pictures_match_the_reference(cells in grids(sizes(1..=12), MIX), cycles in 0..8_u64) {
        let dish = parse(&text(&cells)).unwrap();
        let tilted = dish.tilt_film().still().to_text(|cell| cell.symbol);
        prop_assert_eq!(tilted, text(&tilt(&cells, North)));
        let spun = dish.spin_film(cycles).unwrap().still().to_text(|cell| cell.symbol);
        prop_assert_eq!(spun, text(&history::after(&cells, cycles)));
    }

    #[test]
    fn noise_is_refused_or_solved(text in noise(MIX)) {
        if let Ok(dish) = parse(&text) {
            prop_assert!(part1(&dish).unwrap() >= dish.load_after(0).unwrap());
            prop_assert!(part2(&dish).is_ok());
        }
    }
}

#[test]
fn generated_dishes_repeat_early() {
    for seed in 0..10 {
        let size = Size::square(10 + 10 * seed);
        let text = generate(seed as u64, size).unwrap().into_bytes();
        let cells = Grid::from_fn(size, |at| text[at.y * (size.width + 1) + at.x]);
        assert!(history::repeat(&cells, 250).is_some());
    }
}

#[test]
fn the_work_limit_names_a_count_that_has_an_answer() {
    let dish = parse(&generate(1, Size::square(40)).unwrap()).unwrap();
    let budget = Budget { work: 2_000, ..Budget::STANDARD };
    let Err(Error::WorkLimit { cycles }) = dish.rocks_after(CYCLES, budget) else { panic!() };
    assert!(dish.rocks_after(cycles, budget).is_ok());
    assert!(dish.rocks_after(cycles + 1, budget).is_err());
}

#[test]
fn a_period_beyond_128_bits_is_not_wrapped() {
    let rhythm = Rhythm { lead_in: 5, region_periods: (2..200).collect() };
    assert_eq!((rhythm.period(), rhythm.earliest_like(CYCLES)), (None, CYCLES));
}
