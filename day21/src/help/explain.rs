//! The reasoning behind a count, in the terms of the usual solution.

use crate::methods::survey::Survey;
use crate::{Garden, MAX_STEPS, Method, Quadratic, reference};

/// Up to this many cells, a second survey takes a few milliseconds.
const SMALL_GARDEN: usize = 1 << 16;

/// Whether `text` is the puzzle's example, which is about fewer steps than its parts ask for.
pub fn is_example(text: &str) -> bool {
    text.split_whitespace().eq(include_str!("../../tests/example.txt").split_whitespace())
}

/// As [`Garden::quadratic`], but `None` too if it would take a second survey of a large garden.
pub fn quadratic(garden: &Garden, survey: &Survey, steps: u64) -> Option<Quadratic> {
    Quadratic::of(survey, garden.size(), steps)
        .or_else(|| garden.quadratic(Some(steps).filter(|_| garden.size().area() <= SMALL_GARDEN)?))
}

/// Why three counts are enough in a real garden, or that they are not enough in this one.
pub fn three_counts(garden: &Garden, survey: &Survey, quadratic: &Quadratic) -> Vec<String> {
    let Quadratic { offset, stride, coefficients: [a, b, c], .. } = *quadratic;
    let side = garden.size().width as u64;
    if survey.reach(0).method != Method::Detours || stride != side || offset != side / 2 {
        return Vec::new();
    }
    let walks = [0, 1, 2, 3].map(|n| offset + stride * n);
    let counts = survey.plots(&walks);
    let mut lines =
        vec![format!("After {walks:?} steps, the counts are {counts:?}.").replace(['[', ']'], "")];
    if (0..).zip(counts).any(|(n, count)| count as i128 != (a * n + b) * n + c) {
        lines.push(
            "Those do not all lie on p(n), so a quadratic fitted to them would mislead.".into(),
        );
    } else {
        let home = reference::distances(&garden.symbols(), garden.start);
        let [even, odd] = [MAX_STEPS, MAX_STEPS - 1].map(|steps| reference::ends(&home, steps));
        lines.push(format!(
            "Their second difference is always {}, so any three of them give p(n).",
            2 * a
        ));
        lines.push(format!("That is 2 * ({even} + {odd}), twice a tile's even plus odd plots: the walk covers about n^2 tiles of each parity."));
    }
    lines
}
