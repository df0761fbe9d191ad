//! What people get wrong, as slips in the plain solver.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::mem::replace;

use help::day::mistakes::{Fallible, Mistake, Posed, Slips, Suspects};
use help::value_of;

use super::parameters::{self, target_at};
use crate::reference::{self, Location, START, is_wall, neighbours};
use crate::{Cubicle, STEPS, TARGET};

/// A mistaken maze may have no end, so no search goes farther.
pub(super) const MOST_STEPS: u64 = 400;

const EXAMPLE: &str = "10\n";
const TINY_NUMBERS: [&str; 4] = [EXAMPLE, "16\n", "31\n", "72\n"];

/// The first is the example's.
const TINY_TARGETS: [[u64; 2]; 4] = [[7, 4], [5, 3], [0, 5], [3, 4]];

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    /// Adds this to the answer.
    Plus(i128),
    MoreSteps(i64),
    NegativeCoordinates,
    Swapped,
    ExampleTarget,
    ThroughWalls,
    CountsPaths,
    FromOrigin,
    /// Counts each wall that it has looked at, and perhaps each cell at -1 too.
    CountsWalls {
        and_outside: bool,
    },
    /// Goes depth first, and tries the four directions in the order with this number.
    DepthFirst(usize),
    /// Takes the cell with the least x and then y from a heap, or the least y and then x.
    HeapByPlace {
        is_x_first: bool,
    },
    /// Marks a cell as seen when it is queued, and not when it is taken out.
    MarksEarly,
}
use Slip::*;

/// What is asked: part 1's target, or part 2's steps.
#[derive(Clone, Copy)]
pub enum Goal {
    Target(Cubicle),
    Within(u64),
}

pub struct Case {
    pub(super) number: u64,
    pub(super) goal: Goal,
}

impl Case {
    pub(super) fn is_wall(&self, [x, y]: Location, slips: &[Slip]) -> bool {
        is_wall(self.number, if slips.contains(&Swapped) { [y, x] } else { [x, y] })
    }

    fn target(&self, slips: &[Slip]) -> Option<Location> {
        let Goal::Target(Cubicle { x, y }) = self.goal else { return None };
        Some(if slips.contains(&ExampleTarget) { [7, 4] } else { [x as i64, y as i64] })
    }

    /// The cells that a solver with these slips takes to be 0, 1, 2, ... `last` steps away.
    fn rings(&self, last: u64, slips: &[Slip]) -> Vec<Vec<Location>> {
        let is_open = |at: Location| {
            (at[0].min(at[1]) >= 0 || slips.contains(&NegativeCoordinates))
                && (!self.is_wall(at, slips) || slips.contains(&ThroughWalls))
        };
        let start = if slips.contains(&FromOrigin) { [0, 0] } else { START };
        let last = last as usize;
        if slips.iter().any(|slip| matches!(slip, DepthFirst(_) | HeapByPlace { .. })) {
            return rings_out_of_order(start, last, is_open, slips);
        }
        // With no walls, the rings of a long search would hold a hundred thousand cells.
        let target = self.target(slips);
        let mut has_arrived = false;
        let goes_on = |ring: &Vec<Location>| {
            !replace(&mut has_arrived, target.is_some_and(|at| ring.contains(&at)))
        };
        let moves = |at| neighbours(at).into_iter().filter(|&next| is_open(next));
        common::search::rings(start, moves).take(last + 1).take_while(goes_on).collect()
    }

    /// The cells that a solver with these slips counts within `steps`, and how many times it counts each.
    pub(super) fn counted(&self, steps: u64, slips: &[Slip]) -> HashMap<Location, i128> {
        let more = value_of!(slips, MoreSteps(more) => more).unwrap_or(0);
        let steps = steps.saturating_add_signed(more);
        let rings = self.rings(steps, slips);
        let mut times = HashMap::new();
        for &at in rings.iter().flatten() {
            let ways_in = neighbours(at).into_iter().filter_map(|from| times.get(&from).copied());
            let paths = ways_in.fold(0, i128::saturating_add);
            times.insert(at, if slips.contains(&CountsPaths) { paths.max(1) } else { 1 });
        }
        times.retain(|&at, _| rings[0] == [at] || !self.is_wall(at, slips));
        if let Some(and_outside) = value_of!(slips, CountsWalls { and_outside } => and_outside) {
            let looked_at =
                rings.iter().take(steps as usize).flatten().flat_map(|&at| neighbours(at));
            let walls = looked_at.filter(|at| and_outside || at[0].min(at[1]) >= 0);
            times.extend(walls.map(|at| (at, 1)));
        }
        times
    }
}

/// A search that does not take the nearest cell first, and keeps the first way that it finds to each.
fn rings_out_of_order(
    start: Location,
    last: usize,
    is_open: impl Fn(Location) -> bool,
    slips: &[Slip],
) -> Vec<Vec<Location>> {
    let order = value_of!(slips, DepthFirst(order) => order).unwrap_or(0);
    let marks_early = slips.contains(&MarksEarly);
    let mut rings = vec![Vec::new(); last + 1];
    let mut seen = HashSet::new();
    seen.extend(marks_early.then_some(start));
    // A heap that is ordered by age, the youngest first, is a stack.
    let mut heap = BinaryHeap::from([Reverse(([0, 0], 0, start))]);
    let mut age = 0;
    while let Some(Reverse((_, steps, at))) = heap.pop() {
        if !marks_early && !seen.insert(at) {
            continue;
        }
        rings[steps].push(at);
        let mut around = neighbours(at);
        // Three swaps, with 4, 3 and 2 choices, give each of the 24 orders once.
        for (place, choice) in [order % 4, order / 4 % 3, order / 12].into_iter().enumerate() {
            around.swap(place, place + choice);
        }
        for next @ [x, y] in around {
            if steps < last && is_open(next) && (!marks_early || seen.insert(next)) {
                age -= 1;
                let place = value_of!(slips, HeapByPlace { is_x_first } => if is_x_first { [x, y] } else { [y, x] });
                heap.push(Reverse((place.unwrap_or([age, 0]), steps + 1, next)));
            }
        }
    }
    rings
}

impl Fallible for Case {
    fn mistakes(&self) -> Vec<Suspects> {
        let start = Mistake {
            name: "start-miscounted",
            what: "A small miscount, such as one about the start.",
            mend: "In part 1, the start is not a step. In part 2, it is one of the locations that you reach.",
        };
        let mut mistakes = match self.goal {
            Goal::Target(_) => vec![
                start.by(Plus(1)),
                Mistake {
                    name: "example-target",
                    what: "Walking to the example's target, (7,4).",
                    mend: "Walk to the target that is asked for. In the puzzle itself, that is (31,39).",
                }
                .by(ExampleTarget),
                Mistake {
                    name: "x-and-y-swapped",
                    what: "Swapping x and y.",
                    mend: "x is the column. The formula and the target both take x first.",
                }
                .by(Swapped),
            ],
            Goal::Within(steps) => vec![
                Mistake {
                    name: "step-count",
                    what: "Walking a few steps too many or too few.",
                    mend: "The start is at step 0, and a location at the last step counts. Check < against <=.",
                }
                .by_any([1, -1, 2, -2, 3, -3].map(|more| {
                    let walked = steps.saturating_add_signed(more);
                    (MoreSteps(more), format!("Walking {walked} steps."))
                })),
                start.by(Plus(-1)),
                Mistake {
                    name: "counted-twice",
                    what: "Counting a location once for each shortest path to it.",
                    mend: "Mark a location as seen when you queue it, or count a set.",
                }
                .by(CountsPaths),
                Mistake {
                    name: "walls-counted",
                    what: "Counting the walls that the search has looked at.",
                    mend: "Add a cell to the set that you count only once you know that it is open.",
                }
                .by(CountsWalls { and_outside: false })
                .or(&[CountsWalls { and_outside: true }], "And the cells at -1 too.")
                .or(
                    &[CountsWalls { and_outside: true }, NegativeCoordinates],
                    "And walking to negative coordinates.",
                )
                .or(
                    &[CountsWalls { and_outside: true }, NegativeCoordinates, MoreSteps(-1)],
                    "And walking to negative coordinates, for one step too few.",
                ),
            ],
        };
        mistakes.extend([
            Mistake {
                name: "negative-coordinates",
                what: "Walking to negative coordinates.",
                mend: "The office ends at x = 0 and y = 0. The formula does not say so: test it yourself.",
            }
            .by(NegativeCoordinates)
            .or(&[NegativeCoordinates, MoreSteps(-1)], "And stopping one step early."),
            Mistake {
                name: "walls-ignored",
                what: "Letting the walk pass through walls.",
                mend: "Go on only from open locations. Being near the start does not put one in reach.",
            }
            .by(ThroughWalls),
            Mistake {
                name: "wrong-start",
                what: "Starting at (0,0).",
                mend: "The walk starts at (1,1).",
            }
            .by(FromOrigin),
            Mistake {
                name: "depth-first",
                what: "Searching depth first, and never coming back to a cell by a shorter way.",
                mend: "Search breadth first: take cells from the front of a queue, and not from the top of a stack.",
            }
            .by_any((0..24).map(|order| (DepthFirst(order), ""))),
            Mistake {
                name: "heap-by-coordinates",
                what: "Using a heap that is ordered by x and y, and not by the number of steps.",
                mend: "Put the steps first in what you push: (steps, x, y). Or use a plain queue.",
            }
            .by_several([true, false].into_iter().flat_map(|is_x_first| {
                let heap = HeapByPlace { is_x_first };
                [(vec![heap], ""), (vec![heap, MarksEarly], "")]
            })),
        ]);
        mistakes
    }

    fn answer(&self, slips: &Slips) -> Option<i128> {
        let slips = &slips.of::<Slip>()[..];
        let count = match self.goal {
            Goal::Within(steps) => {
                self.counted(steps, slips).into_values().fold(0, i128::saturating_add)
            }
            Goal::Target(_) => {
                let target = self.target(slips)?;
                self.rings(MOST_STEPS, slips).iter().position(|ring| ring.contains(&target))?
                    as i128
            }
        };
        count.checked_add(value_of!(slips, Plus(more) => more).unwrap_or(0))
    }

    fn other_part(&self) -> Option<i128> {
        Some(match self.goal {
            Goal::Target(_) => reference::part2(self.number, STEPS as usize),
            Goal::Within(_) => reference::part1(self.number, [TARGET.x as i64, TARGET.y as i64])?,
        } as i128)
    }

    fn examples(&self) -> Vec<Posed> {
        vec![Posed::with(EXAMPLE, target_at(TINY_TARGETS[0]))]
    }

    fn tiny(&self) -> Vec<Posed> {
        let settings = match self.goal {
            Goal::Target(_) => TINY_TARGETS.map(target_at).to_vec(),
            Goal::Within(_) => [4, 12].map(|steps| parameters::STEPS.set_to(steps)).to_vec(),
        };
        let small =
            settings.iter().flat_map(|it| TINY_NUMBERS.map(|text| Posed::with(text, it.clone())));
        // A heap in the wrong order shows only where two ways lead to one cell, which takes more room.
        let roomy = [Posed::with("214\n", target_at([3, 10])), Posed::new("177007114\n")];
        small.chain(roomy).collect()
    }

    fn clue(&self, got: i128) -> Option<&'static str> {
        match self.goal {
            Goal::Target(_) if got <= 0 => {
                Some("If that stands for no route at all, check that x and y are not swapped, and that your maze goes well beyond the target.")
            }
            Goal::Target(Cubicle { x, y }) => {
                match got.saturating_sub(i128::from(x.abs_diff(1)) + i128::from(y.abs_diff(1))) {
                    ..0 => Some("That is fewer steps than it would take with no walls at all, so check the start, the target and the moves."),
                    more if more % 2 == 1 => {
                        Some("Any route takes the steps of a straight one plus an even number, and this does not. So a step is miscounted, or a move is diagonal.")
                    }
                    _ => None,
                }
            }
            Goal::Within(steps) => (got > self.counted(steps, &[ThroughWalls]).len() as i128)
                .then_some("That is more than all the open cells in range, so walls or negative coordinates are being counted, or some cells twice."),
        }
    }

    fn is_too_large(&self) -> bool {
        match self.goal {
            Goal::Target(Cubicle { x, y }) => x.max(y) > MOST_STEPS,
            Goal::Within(steps) => steps > MOST_STEPS,
        }
    }
}
