//! A Maze of Twisty Little Cubicles on the command line.

use aoc_grids::{Day13Part1, Day13Part2, Factory};
use day13::{Cubicle, Error, Maze, Route, START};
use serde_json::json;

use super::{Answer, Day, Explanation, Puzzle, Scene};
use crate::failure::Failure;
use crate::generator::Generator;
use crate::question::{Flag, Part, Question, Takes};

pub const DAY: Day = Day {
    number: 13,
    year: 2016,
    title: "A Maze of Twisty Little Cubicles",
    sample: include_bytes!("../../inputs/day13.txt"),
    registrations: [Factory::day13_part1, Factory::day13_part2],
    unbox: Failure::unbox::<Error>,
    parse: |text| Ok(Box::new(day13::parse(text)?)),
    warning: |_| None,
    takes: &[
        Takes { flag: Flag::Target, parts: &[Part::One] },
        Takes { flag: Flag::Steps, parts: &[Part::Two] },
    ],
    drawable: |_| "",
    generator: Generator::Numbers(day13::generate),
};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => error.into(),
            Error::TargetIsWall(day13::TARGET) => {
                Self::new(error).with_help("the puzzle's example needs --target 7,4")
            }
            _ => Self::new(error),
        }
    }
}

fn target(question: Question) -> Cubicle {
    question.parameters.target.unwrap_or(day13::TARGET)
}

fn steps(question: Question) -> u64 {
    question.parameters.steps.unwrap_or(day13::STEPS)
}

impl Puzzle for Maze {
    fn solve(&self, question: Question) -> Result<Answer, Failure> {
        Ok(Answer::proved(match question.part {
            Part::One => self.steps_to(target(question))?,
            Part::Two => self.cells_within(steps(question))?,
        }))
    }

    fn explain(&self, question: Question, _: Option<&Answer>) -> Option<Explanation> {
        match question.part {
            Part::One => Some(explain_route(&self.route_to(target(question)).ok()?)),
            Part::Two => explain_reach(self, steps(question)).ok(),
        }
    }

    fn scene(&self, question: Question) -> Result<Scene<'_>, Failure> {
        let film = match question.part {
            Part::One => self.route_film(target(question)),
            Part::Two => self.reach_film(steps(question)),
        };
        Ok(Scene { film, fault: self.solve(question).err() })
    }
}

fn explain_route(Route { cells, searched, .. }: &Route) -> Explanation {
    let length = cells.len() - 1;
    let target = cells[length];
    let Cubicle { x, y } =
        cells.iter().fold(START, |a, b| Cubicle { x: a.x.max(b.x), y: a.y.max(b.y) });
    Explanation {
        lines: vec![
            format!("A shortest route from {START} to {target} has length {length}."),
            format!("It goes out as far as x = {x} and y = {y}."),
            format!(
                "Cells searched, which are all that are no farther than the target: {searched}."
            ),
        ],
        fields: json!({ "route_length": length, "max_x": x, "max_y": y, "searched": searched }),
    }
}

fn explain_reach(maze: &Maze, steps: u64) -> Result<Explanation, Error> {
    let searched = maze.cells_within(steps)?;
    let nearer = steps.checked_sub(1).map_or(Ok(0), |fewer| maze.cells_within(fewer))?;
    let last_ring = searched - nearer;
    Ok(Explanation {
        lines: vec![
            format!(
                "Cells searched, from {START} to distance {steps}: {searched}, the start included."
            ),
            format!("Of those, at distance {steps} exactly: {last_ring}."),
        ],
        fields: json!({ "steps": steps.to_string(), "searched": searched, "last_ring": last_ring }),
    })
}
