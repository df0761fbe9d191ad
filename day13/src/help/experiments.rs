//! What can differ between mazes. A number can't be changed a little, so numbers are sorted by kind.

use help::day::experiments::{Design, Experiment};
use help::questions::Part::{One, Two};

use crate::{Cubicle, STEPS, TARGET, parse};

pub const EXPERIMENTS: &[Experiment] = &[
    Experiment {
        name: "stray",
        subject: "how far the route goes past the target",
        advice: "Look for a limit on x or y, and at the order in which cells leave your queue.",
        parts: &[One],
        design: Design::Sort(
            &["the route goes far past the target", "it goes a little past", "it never goes past"],
            stray,
        ),
    },
    Experiment {
        name: "edge",
        subject: "whether the route uses row 0 or column 0",
        advice: "Look at your check for the edge: 0 is allowed, and -1 is not.",
        parts: &[One],
        design: Design::Sort(&["the route uses row 0 or column 0", "it uses neither"], |text| {
            Some(usize::from(route(text)?.iter().all(|cell| cell.x.min(cell.y) > 0)))
        }),
    },
    Experiment {
        name: "detour",
        subject: "how much the route turns back",
        advice: "Look for a limit on the steps, and at the order in which cells leave your queue.",
        parts: &[One],
        design: Design::Sort(
            &["the route turns back a lot", "it turns back sometimes", "it is nearly direct"],
            |text| Some(band(route(text)?.len() as u64, 100, 80)),
        ),
    },
    Experiment {
        name: "stray",
        subject: "how far out the walk can get",
        advice: "Look for a limit on x or y.",
        parts: &[Two],
        design: Design::Sort(
            &["the walk gets far out", "it gets less far", "it stays near the start"],
            |text| {
                let reached = parse(text).ok()?.search().within(STEPS).ok()?.concat();
                Some(band(farthest(&reached), 30, 26))
            },
        ),
    },
];

/// No route of a real input has a coordinate this high. Few routes go much farther.
const BEYOND_REAL: u64 = 43;

fn route(text: &str) -> Option<Vec<Cubicle>> {
    Some(parse(text).ok()?.route_to(TARGET).ok()?.cells)
}

fn stray(text: &str) -> Option<usize> {
    let route = route(text)?;
    let goes_past = route.iter().any(|cell| cell.x > TARGET.x || cell.y > TARGET.y);
    Some(if goes_past { band(farthest(&route), BEYOND_REAL, 0) } else { 2 })
}

fn farthest(cells: &[Cubicle]) -> u64 {
    cells.iter().map(|cell| cell.x.max(cell.y)).max().unwrap_or(0)
}

/// 0 from `high` up, 1 from `middling` up, and 2 below that.
fn band(value: u64, high: u64, middling: u64) -> usize {
    usize::from(value < high) + usize::from(value < middling)
}
