//! Pipe Maze for the front ends. It may change in any release.

mod compare;
mod mistakes;
mod trials;

use help::day::{Day, Generator, Grids, Outline, Puzzle, Solved};
use help::questions::{Answer, Failure, Outcome, Part, Question, Scene};
use serde_json::json;

use crate::{Error, Field, Loop};
use mistakes::Case;

pub const DAY: Day = Day {
    number: 10,
    year: 2023,
    title: "Pipe Maze",
    sample: &[],
    symbols: "|-LJ7F.S",
    parameters: &[],
    parse: |text| Ok(Box::new(crate::parse(text)?)),
    warning: |_, _| None,
    what_to_print: ["its grid with the loop marked *", "its grid with the enclosed tiles marked I"],
    trials: trials::TRIALS,
    generator: Generator::Grids(Grids {
        generate: crate::generate,
        smallest: crate::SMALLEST_SIDE,
        usual: crate::USUAL_SIZE,
        outline: Outline::Square,
    }),
};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::at(Some(error.place()), error)
    }
}

impl Puzzle for Field {
    fn solve(&self, question: &Question) -> Result<Answer, Failure> {
        Ok(Answer::proved(match question.part {
            Part::One => crate::part1(self)?,
            Part::Two => crate::part2(self)?,
        }))
    }

    fn explain(&self, question: &Question) -> Result<Outcome, Failure> {
        let found @ Loop { start_shape, length, area, .. } = self.main_loop()?;
        let (farthest, inside) = (found.farthest(), found.inside());
        let mut lines = vec![format!("S is really {start_shape}, on a loop of {length} tiles.")];
        match question.part {
            Part::One => {
                lines.push(format!("The farthest is half way round: {length}/2 = {farthest}."));
            }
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

    fn with_mistakes(&self, question: &Question) -> Result<Solved, Failure> {
        let answer = self.solve(question)?;
        let case =
            Case::new(self, question.part).ok_or(Failure::new("the plain solver found no loop"))?;
        Ok(Solved::new(answer, case))
    }

    fn lasting_symbols(&self) -> Option<String> {
        Some(self.to_string().replace('\n', ""))
    }

    fn scene(&self, question: &Question) -> Result<Scene<'_>, Failure> {
        let film = match question.part {
            Part::One => self.loop_film(),
            Part::Two => self.inside_film(),
        };
        Ok(Scene { film, fault: self.solve(question).err() })
    }
}
