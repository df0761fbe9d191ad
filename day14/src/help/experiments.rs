//! What to change in a dish. How it repeats can't be changed alone, so dishes are sorted by that.

use std::collections::HashSet;

use common::Grid;
use help::day::experiments::{Design, Experiment, Variation, edges, outlines};
use help::questions::Part;

use crate::generate::repeats_early;
use crate::methods::spin::Spin;
use crate::{CYCLES, parse};

pub const EXPERIMENTS: &[Experiment] = &[
    Experiment {
        name: "remainder",
        subject: "the remainder: the cycles that are left after all the whole periods",
        advice: "Look at the step after your %. Try it by hand with each remainder that went wrong.",
        parts: &[Part::Two],
        design: Design::Sort(
            &["remainder 0", "remainder 1", "the largest remainder", "any other remainder"],
            remainder,
        ),
    },
    Experiment {
        name: "period",
        subject: "the period",
        advice: "Does your solver take the load after 1,000 cycles? That is right for some periods only.",
        parts: &[Part::Two],
        design: Design::Sort(
            &["1,000 cycles give another load than a billion", "they give the same load"],
            |text| {
                let dish = parse(text).ok()?;
                Some(usize::from(dish.load_after(1000) == dish.load_after(CYCLES)))
            },
        ),
    },
    Experiment {
        name: "repeated-load",
        subject: "whether a load repeats before the dish does",
        advice: "Look at how your solver finds the loop. Two different dishes can have the same load.",
        parts: &[Part::Two],
        design: Design::Sort(
            &["a load comes twice in one period", "the loads of a period all differ"],
            repeated_load,
        ),
    },
    Experiment {
        name: "edge",
        subject: "the round rocks on an edge",
        advice: "Look at the limits of your loops and of your checks. In Python, index -1 is the last cell.",
        parts: Part::BOTH,
        design: Design::Vary(wall_in),
    },
    Experiment {
        name: "outline",
        subject: "the width and the height",
        advice: "Look for a width that is used as a height, or a height as a width.",
        parts: Part::BOTH,
        design: Design::Vary(|dish| outlines(dish, 12)),
    },
];

fn lead_in_and_period(text: &str) -> Option<[u64; 2]> {
    let rhythm = parse(text).ok()?.rhythm().ok()?;
    Some([rhythm.lead_in, rhythm.period()?.try_into().ok()?])
}

fn remainder(text: &str) -> Option<usize> {
    let [lead_in, period] = lead_in_and_period(text)?;
    let remainder = CYCLES.checked_sub(lead_in)? % period;
    Some([0, 1, period - 1].iter().position(|&special| special == remainder).unwrap_or(3))
}

fn repeated_load(text: &str) -> Option<usize> {
    let [lead_in, period] = lead_in_and_period(text)?;
    let dish = parse(text).ok()?;
    let mut spin = Spin::new(&dish);
    let mut seen = HashSet::new();
    Some(usize::from((0..period).all(|cycle| seen.insert(spin.load_after(lead_in + cycle).ok()))))
}

/// Cubes keep the round rocks off an edge. A dish that takes long to repeat would be unfair.
fn wall_in(dish: &Grid<u8>) -> Vec<Variation> {
    let labels = [
        "only cubes along the top",
        "only cubes along the right",
        "only cubes along the bottom",
        "only cubes along the left",
        "only cubes along every edge",
    ];
    let mut variations = edges(dish, b'#', labels);
    for variation in &mut variations {
        variation.grids.retain(|dish| repeats_early(&dish.text()));
    }
    variations
}
