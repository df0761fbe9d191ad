//! The table of days, and what the commands need from each.

mod day10;
mod day11;
mod day13;
mod day14;
mod day21;

use std::error::Error;

use aoc_runner::{ArcStr, Runner};
use common::picture::Film;

use crate::failure::Failure;
use crate::generator::Generator;
use crate::question::{Part, Question, Takes};

pub static DAYS: [Day; 5] = [day10::DAY, day11::DAY, day13::DAY, day14::DAY, day21::DAY];

/// What `#[aoc]` makes of a part: it parses, and returns something that can solve.
type Registration = fn(ArcStr) -> Result<Box<dyn Runner>, Box<dyn Error>>;

type Parse = fn(&str) -> Result<Box<dyn Puzzle>, Failure>;

pub struct Day {
    pub number: u8,
    pub year: u16,
    pub title: &'static str,
    /// The day's file in `inputs`.
    pub sample: &'static [u8],
    pub registrations: [Registration; 2],
    /// Reads an error that came through a registration.
    pub unbox: fn(Box<dyn Error>) -> Failure,
    pub parse: Parse,
    /// Doubts a text that parsed.
    pub warning: fn(&str) -> Option<&'static str>,
    pub takes: &'static [Takes],
    /// Flags that `show` needs where the part's own question is too large to draw.
    pub drawable: fn(Part) -> &'static str,
    pub generator: Generator,
}

impl Day {
    /// Takes `21` or, as cargo-aoc does, `day21`.
    pub fn find(text: &str) -> Result<&'static Self, String> {
        let number = text.strip_prefix("day").unwrap_or(text).parse();
        DAYS.iter().find(|day| Ok(day.number) == number).ok_or_else(|| {
            format!("the days are {}", DAYS.each_ref().map(|day| day.number.to_string()).join(", "))
        })
    }

    pub fn file_name(&self) -> String {
        format!("day{}.txt", self.number)
    }
}

/// A day's parsed input.
pub trait Puzzle {
    fn solve(&self, question: Question) -> Result<Answer, Failure>;

    /// `None` if there is nothing to add to the reason that there is no answer.
    fn explain(&self, question: Question, answer: Option<&Answer>) -> Option<Explanation>;

    fn scene(&self, question: Question) -> Result<Scene<'_>, Failure>;
}

pub struct Answer {
    pub digits: String,
    pub is_proved: bool,
}

impl Answer {
    pub fn proved(value: impl std::fmt::Display) -> Self {
        Self { digits: value.to_string(), is_proved: true }
    }
}

/// The same facts twice: for people, and for programs.
pub struct Explanation {
    pub lines: Vec<String>,
    pub fields: serde_json::Value,
}

pub struct Scene<'a> {
    pub film: Film<'a>,
    /// Why the puzzle in the picture has no answer, if it has none.
    pub fault: Option<Failure>,
}
