//! Parabolic Reflector Dish on the command line.

use aoc_grids::{Day14Part1, Day14Part2, Factory};
use day14::{Dish, Error, Rhythm};
use serde_json::json;

use super::{Answer, Day, Explanation, Puzzle, Scene};
use crate::failure::Failure;
use crate::generator::{Generator, Grids, Outline};
use crate::question::{Flag, Part, Question, Takes};

pub const DAY: Day = Day {
    number: 14,
    year: 2023,
    title: "Parabolic Reflector Dish",
    sample: include_bytes!("../../inputs/day14.txt"),
    registrations: [Factory::day14_part1, Factory::day14_part2],
    unbox: Failure::unbox::<Error>,
    parse: |text| Ok(Box::new(day14::parse(text)?)),
    warning: |_| None,
    takes: &[Takes { flag: Flag::Cycles, parts: &[Part::Two] }],
    drawable: |_| "",
    generator: Generator::Grids(Grids {
        generate: day14::generate,
        smallest: day14::SMALLEST_SIDE,
        usual: day14::USUAL_SIZE,
        outline: Outline::Square,
    }),
};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => error.into(),
            Error::WorkLimit { cycles } => {
                Self::new(error).with_help(format_args!("--cycles {cycles} or fewer has an answer"))
            }
            _ => Self::new(error),
        }
    }
}

fn cycles(question: Question) -> u64 {
    question.parameters.cycles.unwrap_or(day14::CYCLES)
}

impl Puzzle for Dish {
    fn solve(&self, question: Question) -> Result<Answer, Failure> {
        Ok(Answer::proved(match question.part {
            Part::One => day14::part1(self)?,
            Part::Two => self.load_after(cycles(question))?,
        }))
    }

    fn explain(&self, question: Question, answer: Option<&Answer>) -> Option<Explanation> {
        let load = &answer?.digits;
        Some(match question.part {
            Part::One => {
                let before = self.load_after(0).ok()?;
                let line = format!("The tilt north takes the load from {before} to {load}.");
                Explanation { lines: vec![line], fields: json!({ "load_before": before }) }
            }
            Part::Two => match self.rhythm() {
                Ok(rhythm) => explain_rhythm(&rhythm, cycles(question)),
                Err(error) => Explanation {
                    lines: vec![format!("Every cycle was played, as {error}.")],
                    fields: json!({ "lead_in": null, "period": null }),
                },
            },
        })
    }

    fn scene(&self, question: Question) -> Result<Scene<'_>, Failure> {
        let film = match question.part {
            Part::One => self.tilt_film(),
            Part::Two => self.spin_film(cycles(question))?,
        };
        Ok(Scene { film, fault: None })
    }
}

fn explain_rhythm(rhythm: &Rhythm, cycles: u64) -> Explanation {
    let Rhythm { lead_in, region_periods, .. } = rhythm;
    let period = rhythm.period().map(|period| period.to_string());
    let shown = period.as_deref().unwrap_or("over 10^38");
    let early = rhythm.earliest_like(cycles);
    let mut lines =
        vec![format!("After a lead-in of {lead_in}, the dish repeats with period {shown}.")];
    if region_periods.len() > 1 {
        lines.push(format!(
            "That is the least common multiple of its regions' periods, {region_periods:?}."
        ));
    }
    lines.push(if early == cycles {
        format!("No earlier cycle equals cycle {cycles}.")
    } else {
        format!(
            "Cycle {cycles} equals cycle {lead_in} + ({cycles} - {lead_in}) % {shown} = {early}."
        )
    });
    let fields = json!({
        "lead_in": lead_in,
        "period": period,
        "region_periods": region_periods,
        "equal_cycle": early.to_string(),
    });
    Explanation { lines, fields }
}
