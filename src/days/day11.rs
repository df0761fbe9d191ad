//! Seating System on the command line.

use aoc_grids::{Day11Part1, Day11Part2, Factory};
use day11::{Error, Fate, Layout, Rules};
use serde_json::json;

use super::{Answer, Day, Explanation, Puzzle, Scene};
use crate::failure::Failure;
use crate::generator::{Generator, Grids, Outline};
use crate::question::{Flag, Part, Question, Takes};

/// How many blinking seats a line of text names.
const SEATS_NAMED: usize = 12;

/// How many the JSON lists: all that a layout of real size can have.
const SEATS_LISTED: usize = 10_000;

pub const DAY: Day = Day {
    number: 11,
    year: 2020,
    title: "Seating System",
    sample: include_bytes!("../../inputs/day11.txt"),
    registrations: [Factory::day11_part1, Factory::day11_part2],
    unbox: Failure::unbox::<Error>,
    parse: |text| Ok(Box::new(day11::parse(text)?)),
    warning: |text| {
        let doubt = "this grid has no L: is it day 11 of 2023? Seating System is day 11 of 2020";
        (!text.contains(['L', 'l'])).then_some(doubt)
    },
    takes: &[
        Takes { flag: Flag::Tolerance, parts: Part::BOTH },
        Takes { flag: Flag::Rounds, parts: Part::BOTH },
    ],
    drawable: |_| "",
    generator: Generator::Grids(Grids {
        generate: day11::generate,
        smallest: day11::SMALLEST_SIDE,
        usual: day11::USUAL_SIZE,
        outline: Outline::Oblong,
    }),
};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Input(error) => error.into(),
            _ => Self::new(error),
        }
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
        Ok(Answer::proved(self.taken_once_settled(rules(question))?))
    }

    fn explain(&self, question: Question, _: Option<&Answer>) -> Option<Explanation> {
        let rules = rules(question);
        let Fate { rounds, blinking, .. } = self.fate(rules);
        let mut line = format!("With tolerance {}, after round {rounds} ", rules.tolerance);
        if blinking.is_empty() {
            line += "nothing changes.";
        } else {
            let named =
                blinking.iter().take(SEATS_NAMED).map(|seat| format!("({},{})", seat.x, seat.y));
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
        Some(Explanation { lines: vec![line], fields })
    }

    fn scene(&self, question: Question) -> Result<Scene<'_>, Failure> {
        let rounds = question.parameters.rounds;
        let fault = if rounds.is_none() { self.solve(question).err() } else { None };
        Ok(Scene { film: self.film(rules(question), rounds), fault })
    }
}
