//! What people get wrong, as variations on the reference.

use std::collections::HashMap;

use common::Point;
use common::mistake::{Case, Findings, Guess, Mistake, Posed};

use crate::reference::{self, Location, START, is_open, is_wall, neighbours, rings};
use crate::{Cubicle, Maze, STEPS, TARGET};

/// A mistaken maze may have no end, so no search goes farther.
const MOST_STEPS: u64 = 400;

/// The number and the target of the puzzle's example.
const EXAMPLE: u64 = 10;
const EXAMPLE_TARGET: Location = [7, 4];

const TINY_NUMBERS: [u64; 4] = [EXAMPLE, 16, 23, 72];
const TINY_GOALS: [Goal; 6] = [
    Goal::Target(EXAMPLE_TARGET),
    Goal::Target([5, 3]),
    Goal::Target([0, 5]),
    Goal::Target([3, 4]),
    Goal::Within(4),
    Goal::Within(12),
];

const MISTAKES: &[Mistake<Office>] = &[
    Mistake {
        name: "step-count",
        what: "Walking a few steps too many or too few.",
        mend: "The start is at step 0, and a location at the last step counts. Check < against <=.",
        guesses: |office| {
            let Goal::Within(steps) = office.goal else { return Vec::new() };
            let nearby =
                [1, -1, 2, -2, 3, -3].into_iter().filter_map(|by| steps.checked_add_signed(by));
            let with = |steps| {
                Guess::new(
                    reference::part2(office.number, steps),
                    format!("Walking {steps} steps."),
                )
            };
            nearby.map(with).collect()
        },
    },
    Mistake {
        name: "start-miscounted",
        what: "Miscounting the start.",
        mend: "The start is a location that you reach, in part 2, but it is not a step, in part 1.",
        guesses: |office| match office.goal {
            Goal::Target(_) => vec![Guess::new(office.right + 1, "Counting it as a step.")],
            Goal::Within(_) => vec![Guess::new(office.right - 1, "Leaving it out.")],
        },
    },
    Mistake {
        name: "negative-coordinates",
        what: "Walking to negative coordinates.",
        mend: "The office ends at x = 0 and y = 0. The formula does not say so: test it yourself.",
        guesses: |office| office.guess(|at| !is_wall(office.number, at)),
    },
    Mistake {
        name: "x-and-y-swapped",
        what: "Swapping x and y.",
        mend: "x is the column. The formula and the target both take x first.",
        guesses: |office| office.guess(|[x, y]| is_open(office.number, [y, x])),
    },
    Mistake {
        name: "example-target",
        what: "Walking to the example's target, (7,4).",
        mend: "Your own maze's target is (31,39).",
        guesses: |office| match office.goal {
            Goal::Target(_) => {
                reference::part1(office.number, EXAMPLE_TARGET).map(Guess::only).unwrap_or_default()
            }
            Goal::Within(_) => Vec::new(),
        },
    },
    Mistake {
        name: "walls-ignored",
        what: "Letting the walk pass through walls.",
        mend: "Go on only from open locations. Being near the start does not put one in reach.",
        guesses: |office| {
            let anywhere = |[x, y]: Location| x >= 0 && y >= 0;
            let Goal::Within(steps) = office.goal else { return office.guess(anywhere) };
            let in_range = rings(START, anywhere).take(steps + 1).flatten();
            Guess::only(in_range.filter(|&at| is_open(office.number, at)).count())
        },
    },
    Mistake {
        name: "counted-twice",
        what: "Counting a location once for each shortest path to it.",
        mend: "Mark a location as seen when you queue it, or count a set.",
        guesses: |office| {
            let Goal::Within(steps) = office.goal else { return Vec::new() };
            let mut paths = HashMap::from([(START, 1_u128)]);
            for ring in rings(START, |at| is_open(office.number, at)).take(steps + 1).skip(1) {
                for at in ring {
                    let ways_in =
                        neighbours(at).into_iter().filter_map(|from| paths.get(&from).copied());
                    paths.insert(at, ways_in.fold(0, u128::saturating_add));
                }
            }
            Guess::only(paths.into_values().fold(0, u128::saturating_add))
        },
    },
];

#[derive(Clone, Copy)]
enum Goal {
    Target(Location),
    Within(usize),
}

struct Office {
    number: u64,
    goal: Goal,
    right: usize,
}

#[doc(hidden)]
impl Maze {
    pub fn route_mistakes(&self, target: Cubicle, got: i128) -> Findings {
        let goal = Goal::Target([target.x as i64, target.y as i64]);
        self.mistakes(goal, self.steps_to(target).unwrap_or(u64::MAX), got)
    }

    pub fn reach_mistakes(&self, steps: u64, got: i128) -> Findings {
        self.mistakes(Goal::Within(steps as usize), steps, got)
    }

    fn mistakes(&self, goal: Goal, steps: u64, got: i128) -> Findings {
        let office = (steps <= MOST_STEPS).then(|| Office::new(self.number, goal)).flatten();
        office.map_or_else(Findings::too_large, |office| Findings::of(MISTAKES, &office, got))
    }
}

impl Case for Office {
    fn right(&self) -> i128 {
        self.right as i128
    }

    fn other_part(&self) -> Option<i128> {
        let goal = match self.goal {
            Goal::Target(_) => Goal::Within(STEPS as usize),
            Goal::Within(_) => Goal::Target([TARGET.x as i64, TARGET.y as i64]),
        };
        Self::new(self.number, goal).as_ref().map(Self::right)
    }

    fn example_answers(&self) -> Vec<i128> {
        let own_goal = matches!(self.goal, Goal::Target(_)).then_some(Goal::Target(EXAMPLE_TARGET));
        let goals = own_goal.into_iter().chain([self.goal]);
        goals.filter_map(|goal| Some(Self::new(EXAMPLE, goal)?.right())).collect()
    }

    fn tiny(&self) -> Vec<Self> {
        let is_same_part =
            |goal: &Goal| std::mem::discriminant(goal) == std::mem::discriminant(&self.goal);
        let goals = TINY_GOALS.into_iter().filter(is_same_part);
        goals
            .flat_map(|goal| TINY_NUMBERS.map(|number| Self::new(number, goal)))
            .flatten()
            .collect()
    }

    fn posed(&self) -> Posed {
        let text = format!("{}\n", self.number);
        match self.goal {
            Goal::Target([x, y]) => {
                Posed { text, count: None, target: Some(Point { x: x as usize, y: y as usize }) }
            }
            Goal::Within(steps) => Posed { text, count: Some(steps as u64), target: None },
        }
    }
}

impl Office {
    fn new(number: u64, goal: Goal) -> Option<Self> {
        let right = is_open(number, START).then(|| goal.reach(|at| is_open(number, at)))??;
        Some(Self { number, goal, right })
    }

    fn guess(&self, is_open: impl Fn(Location) -> bool) -> Vec<Guess> {
        self.goal.reach(is_open).map(Guess::only).unwrap_or_default()
    }
}

impl Goal {
    fn reach(self, is_open: impl Fn(Location) -> bool) -> Option<usize> {
        let mut rings = rings(START, is_open).take(MOST_STEPS as usize + 1);
        match self {
            Self::Target(target) => rings.position(|ring| ring.contains(&target)),
            Self::Within(steps) => Some(rings.take(steps + 1).flatten().count()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_shows_on_a_tiny_maze() {
        for (goal, of_other_part) in [
            (Goal::Target(EXAMPLE_TARGET), ["step-count", "counted-twice"]),
            (Goal::Within(3), ["example-target", "x-and-y-swapped"]),
        ] {
            for mistake in MISTAKES.iter().filter(|mistake| !of_other_part.contains(&mistake.name))
            {
                test_support::assert_each_shows(
                    std::slice::from_ref(mistake),
                    &Office::new(EXAMPLE, goal).unwrap(),
                );
            }
        }
    }
}
