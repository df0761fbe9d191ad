//! Pipe Maze for the front ends.

use common::mistake::Findings;
use day10::{Error, Field, Loop};
use serde_json::json;

use crate::core::day::{Day, Puzzle};
use crate::core::failure::{Failure, Hint};
use crate::core::generator::{Generator, Grids, Outline};
use crate::core::outcome::{Answer, Outcome, Scene};
use crate::core::question::{Part, Question};

pub const DAY: Day = Day {
    number: 10,
    year: 2023,
    title: "Pipe Maze",
    sample: include_bytes!("../../../inputs/day10.txt"),
    parse: |text| Ok(Box::new(day10::parse(text)?)),
    warning: |_, _| None,
    takes: &[],
    setting_for_picture: |_| None,
    trials: day10::TRIALS,
    generator: Generator::Grids(Grids {
        generate: day10::generate,
        smallest: day10::SMALLEST_SIDE,
        usual: day10::USUAL_SIZE,
        outline: Outline::Square,
    }),
};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::at(Some(error.place()), error)
    }
}

impl Puzzle for Field {
    fn solve(&self, question: Question) -> Result<Answer, Failure> {
        Ok(Answer::proved(match question.part {
            Part::One => day10::part1(self)?,
            Part::Two => day10::part2(self)?,
        }))
    }

    fn explain(&self, question: Question) -> Result<Outcome, Failure> {
        let found @ Loop { start_shape, length, area, .. } = self.main_loop()?;
        let (farthest, inside) = (found.farthest(), found.inside());
        let mut lines = vec![format!("S is really {start_shape}, on a loop of {length} tiles.")];
        match question.part {
            Part::One => lines.push(format!("The farthest is half way round: {length}/2 = {farthest}.")),
            Part::Two => lines.extend([
                format!("The polygon through the middles of those tiles has area {area}."),
                format!("Pick's theorem: inside = area - length/2 + 1 = {area} - {length}/2 + 1 = {inside}."),
            ]),
        }
        let fields = json!({
            "start_shape": start_shape,
            "loop_length": length,
            "farthest": farthest,
            "area": area,
            "inside": inside,
        });
        Ok(Outcome::explained(self.solve(question)?, lines, fields))
    }

    fn mistakes(&self, question: Question, _: u128, got: i128) -> Findings {
        match question.part {
            Part::One => self.part1_mistakes(got),
            Part::Two => self.part2_mistakes(got),
        }
    }

    fn next_step(&self, part: Part) -> Hint {
        match part {
            Part::One => "Print the tiles of your loop, and compare them with the picture.".into(),
            Part::Two => "Print your inside tiles as I, and compare them with the picture.".into(),
        }
    }

    fn scene(&self, question: Question) -> Result<Scene<'_>, Failure> {
        let film = match question.part {
            Part::One => self.loop_film(),
            Part::Two => self.inside_film(),
        };
        Ok(Scene { film, fault: self.solve(question).err() })
    }
}
