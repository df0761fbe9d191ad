//! The reasoning behind a count, in the terms of the usual solution.

use help::questions::{Answer, Solution};
use serde::Serialize;

use crate::methods::survey::Survey;
use crate::{DIRECT_STEPS, Garden, MAX_STEPS, Map, Method, Quadratic, Reach, reference};

/// Up to this many cells, a second survey takes a few milliseconds.
const SMALL_GARDEN: usize = 1 << 16;

/// Whether `text` is the puzzle's example, which is about fewer steps than its parts ask for.
pub fn is_example(text: &str) -> bool {
    text.split_whitespace().eq(include_str!("../../tests/example.txt").split_whitespace())
}

impl From<Reach> for Answer {
    fn from(reach: Reach) -> Self {
        Self { value: reach.plots, is_proved: reach.is_proved() }
    }
}

#[derive(Serialize)]
struct CountFacts {
    steps: String,
    method: &'static str,
    why: &'static str,
    #[serde(flatten)]
    detail: Option<Detail>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Detail {
    Roads(usize),
    Period(u64),
    Quadratic { offset: u64, stride: u64, n: String, a: String, b: String, c: String },
}

pub fn count(garden: &Garden, survey: &Survey, map: Map, steps: u64) -> Solution {
    let reach = survey.reach(steps);
    let [method, why] = name_and_reason(reach.method);
    let parity = if steps.is_multiple_of(2) { "even" } else { "odd" };
    let mut lines = vec![
        format!("The walk can end on the plots at an {parity} distance of at most {steps}."),
        format!("How they were counted: {why}."),
    ];
    let mut detail = None;
    if let Method::Winding { roads } = reach.method {
        lines.push(format!("Roads, each of which runs both ways: {roads}. A picture shows them."));
        detail = Some(Detail::Roads(roads));
    } else if let Method::Extrapolated { period } = reach.method {
        let steps = format!("from step {} to {DIRECT_STEPS}", DIRECT_STEPS / 2);
        lines.push(format!("Counts {period} steps apart lay on quadratics {steps}."));
        detail = Some(Detail::Period(period));
    } else if map == Map::Endless
        && let Some(quadratic @ Quadratic { offset, stride, n, coefficients, .. }) =
            quadratic(garden, survey, steps)
    {
        let [a, b, c] = coefficients.map(|coefficient| coefficient.to_string());
        let formula = format!("{a}n^2 + {b}n + {c}").replace("+ -", "- ");
        lines.push(format!("{steps} = {offset} + {stride}n with n = {n}, and p(n) = {formula}."));
        lines.extend(three_counts(garden, survey, &quadratic));
        detail = Some(Detail::Quadratic { offset, stride, n: n.to_string(), a, b, c });
    }
    let facts = CountFacts { steps: steps.to_string(), method, why, detail };
    Solution::new(Ok(reach.into()), lines, facts)
}

fn name_and_reason(method: Method) -> [&'static str; 2] {
    match method {
        Method::Detours => [
            "detours",
            "the border and the row and column of S are rock-free, so all far tiles fill alike",
        ],
        Method::Roads => {
            ["roads", "two roads, a rock-free row and column, cut the map into blocks that repeat"]
        }
        Method::Winding { .. } => [
            "winding",
            "the fastest routes from tile to tile wind among the rocks, and along and between those roads distances repeat",
        ],
        Method::Enclosed => ["enclosed", "S is shut in, and all the plots with it were searched"],
        Method::Extrapolated { .. } => {
            ["extrapolated", "the exact method ran out of work; this is not a proof"]
        }
        Method::Direct => ["direct", "there are few enough plots in range to visit them all"],
    }
}

/// As [`Garden::quadratic`], but `None` too if it would take a second survey of a large garden.
fn quadratic(garden: &Garden, survey: &Survey, steps: u64) -> Option<Quadratic> {
    Quadratic::of(survey, garden.size(), steps)
        .or_else(|| garden.quadratic(Some(steps).filter(|_| garden.size().area() <= SMALL_GARDEN)?))
}

/// Why three counts are enough in a real garden, or that they are not enough in this one.
fn three_counts(garden: &Garden, survey: &Survey, quadratic: &Quadratic) -> Vec<String> {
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
