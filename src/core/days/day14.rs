//! Parabolic Reflector Dish for the front ends.

use day14::{Dish, Error, Rhythm};
use serde_json::json;

use crate::core::day::{Day, Puzzle, Takes};
use crate::core::failure::{Failure, Hint};
use crate::core::generator::{Generator, Grids, Outline};
use crate::core::outcome::{Answer, Explanation, Outcome, Scene};
use crate::core::question::{Parameter, Part, Question};

/// An explanation spins on past the cycle that was asked for, to find the repeat, only until this many
/// changes have been followed in all. That is some milliseconds, and many times what a real dish needs.
const CHANGES_TO_EXPLAIN: u64 = 4_000_000;

pub const DAY: Day = Day {
    number: 14,
    year: 2023,
    title: "Parabolic Reflector Dish",
    sample: include_bytes!("../../../inputs/day14.txt"),
    parse: |text| Ok(Box::new(day14::parse(text)?)),
    warning: |_, _| None,
    takes: &[Takes { parameter: Parameter::Cycles, parts: &[Part::Two] }],
    setting_for_picture: |_| None,
    generator: Generator::Grids(Grids {
        generate: day14::generate,
        smallest: day14::SMALLEST_SIDE,
        usual: day14::USUAL_SIZE,
        outline: Outline::Square,
    }),
};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let failure = Self::at(error.place(), &error);
        match error {
            Error::WorkLimit { cycles } => failure.with_help(Hint::about(
                Parameter::Cycles.set_to(cycles),
                "{} or fewer has an answer",
            )),
            _ => failure,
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

    fn explain(&self, question: Question) -> Result<Outcome, Failure> {
        if question.part == Part::One {
            let (before, load) = (self.load_after(0)?, day14::part1(self)?);
            let line = format!("The tilt north takes the load from {before} to {load}.");
            let fields = json!({ "load_before": before });
            return Ok(Outcome::explained(Answer::proved(load), vec![line], fields));
        }
        let mut spin = self.spin();
        let answer = Answer::proved(spin.load_after(cycles(question))?);
        let explanation = match spin.rhythm(CHANGES_TO_EXPLAIN) {
            Ok(rhythm) => explain_rhythm(&rhythm, cycles(question)),
            Err(_) => Explanation {
                lines: vec!["Every cycle was played, and no repeat had shown by then.".into()],
                fields: json!({ "lead_in": null, "period": null }),
            },
        };
        Ok(Outcome { result: Ok(answer), explanation: Some(explanation) })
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
