//! Seating System for the front ends.

use std::rc::Rc;

use common::mistake::Findings;
use day11::{Error, Fate, Layout, Rules};
use serde_json::json;

use crate::core::day::{Day, Puzzle, Scenes, Takes};
use crate::core::failure::{Failure, Hint};
use crate::core::generator::{Generator, Grids, Outline};
use crate::core::outcome::{Answer, Explanation, Outcome, Scene};
use crate::core::question::{Parameter, Part, Question};
use crate::core::series::Series;
use crate::core::timeline::Timeline;

/// How many blinking seats a line of text names.
const SEATS_NAMED: usize = 12;

/// How many the JSON lists: all that a layout of real size can have.
const SEATS_LISTED: usize = 10_000;

pub const DAY: Day = Day {
    number: 11,
    year: 2020,
    title: "Seating System",
    sample: include_bytes!("../../../inputs/day11.txt"),
    parse: |text| Ok(Box::new(day11::parse(text)?)),
    warning: |text, _| {
        let doubt = "this grid has no L: is it day 11 of 2023? Seating System is day 11 of 2020";
        (!text.contains(['L', 'l'])).then(|| doubt.into())
    },
    takes: &[
        Takes { parameter: Parameter::Tolerance, parts: Part::BOTH },
        Takes { parameter: Parameter::Rounds, parts: Part::BOTH },
    ],
    setting_for_picture: |_| None,
    trials: day11::TRIALS,
    generator: Generator::Grids(Grids {
        generate: day11::generate,
        smallest: day11::SMALLEST_SIDE,
        usual: day11::USUAL_SIZE,
        outline: Outline::Oblong,
    }),
};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::at(error.place(), error)
    }
}

fn rules(question: Question) -> Rules {
    let rules = match question.part {
        Part::One => Rules::PART1,
        Part::Two => Rules::PART2,
    };
    Rules { tolerance: question.parameters.tolerance.unwrap_or(rules.tolerance), ..rules }
}

impl Puzzle for Layout {
    fn solve(&self, question: Question) -> Result<Answer, Failure> {
        Ok(Answer::proved(match question.parameters.rounds {
            Some(rounds) => self.history(rules(question), rounds).taken_after(rounds),
            None => self.taken_once_settled(rules(question))?,
        }))
    }

    fn explain(&self, question: Question) -> Result<Outcome, Failure> {
        let rules = rules(question);
        if let Some(rounds) = question.parameters.rounds {
            let line = format!(
                "With tolerance {}, these are the taken seats after round {rounds}.",
                rules.tolerance
            );
            return Ok(Outcome::explained(
                self.solve(question)?,
                vec![line],
                json!({ "tolerance": rules.tolerance }),
            ));
        }
        let fate = self.fate(rules);
        let Fate { rounds, blinking, .. } = &fate;
        let mut line = format!("With tolerance {}, after round {rounds} ", rules.tolerance);
        if blinking.is_empty() {
            line += "nothing changes.";
        } else {
            let named = blinking.iter().take(SEATS_NAMED).map(ToString::to_string);
            line += "these seats blink, as (x,y) from 0: ";
            line += &named.collect::<Vec<_>>().join(" ");
            if blinking.len() > SEATS_NAMED {
                line = format!("{line} and {} more", blinking.len() - SEATS_NAMED);
            }
        }
        let fields = json!({
            "tolerance": rules.tolerance,
            "settles": blinking.is_empty(),
            "rounds": rounds,
            "blinking_count": blinking.len(),
            "blinking": blinking.iter().take(SEATS_LISTED).map(|seat| [seat.x, seat.y]).collect::<Vec<_>>(),
        });
        let result = fate.taken_once_settled().map(Answer::proved).map_err(Failure::from);
        Ok(Outcome { result, explanation: Some(Explanation { lines: vec![line], fields }) })
    }

    fn series(&self, question: Question, series: &Series) -> Result<Vec<Answer>, Failure> {
        let history = self.history(rules(question), series.last());
        Ok(series.counts.iter().map(|&round| Answer::proved(history.taken_after(round))).collect())
    }

    fn scenes<'a>(&'a self, question: Question, series: &'a Series) -> Scenes<'a> {
        let history = Rc::new(self.history(rules(question), series.last().saturating_add(1)));
        Box::new(
            series.counts.iter().map(move |&round| {
                Ok(Scene { film: history.clone().film(Some(round)), fault: None })
            }),
        )
    }

    fn timeline(&self, question: Question) -> Option<Timeline> {
        let last = question.parameters.rounds.unwrap_or_else(|| self.fate(rules(question)).rounds);
        Some(Timeline { stride: 2, ..Timeline::up_to(last, Parameter::Rounds, "taken seats") })
    }

    fn mistakes(&self, question: Question, right: u128, got: i128) -> Findings {
        self.mistakes(rules(question), question.parameters.rounds, right as u64, got)
    }

    fn next_step(&self, _: Part) -> Hint {
        Hint::about(
            Parameter::Rounds.set_to("1..6"),
            "Compare your taken seats after each round with {}.",
        )
    }

    fn scene(&self, question: Question) -> Result<Scene<'_>, Failure> {
        let rounds = question.parameters.rounds;
        if rounds.is_some() {
            return Ok(Scene { film: self.film(rules(question), rounds), fault: None });
        }
        let history = Rc::new(self.history(rules(question), u64::MAX));
        let fault = history.fate.as_ref().and_then(|fate| fate.taken_once_settled().err());
        Ok(Scene { film: history.film(None), fault: fault.map(Failure::from) })
    }
}
