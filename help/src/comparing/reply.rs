//! What a comparison found, and the words for which states were compared.

use serde::Serialize;

use crate::day::states::Course;
use crate::diagnosing::Finding;
use crate::questions::{Setting, Value};

const LONGEST_GUESS: usize = 10;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Ruling {
    Agrees,
    Differs,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Comparison {
    pub verdict: Option<Ruling>,
    /// Why there is no verdict.
    pub error: Option<String>,
    /// Which of the user's grids or numbers is the first wrong one, from 1.
    pub state: Option<usize>,
    /// Its first wrong cell, from the input's top left corner.
    pub x: Option<isize>,
    pub y: Option<isize>,
    pub why: Option<String>,
    /// How the output was read, what is right, and what is wrong.
    pub notes: Vec<String>,
    /// The lines of their cells round the wrong one, and then those of ours.
    pub excerpt: Vec<Vec<String>>,
    /// The known mistakes that give exactly the wrong grid.
    pub mistakes: Vec<Finding>,
    /// The one best next step.
    pub help: String,
    /// A line for the solver to print with, if that is the next step.
    pub python: Option<&'static str>,
    /// A parameter to compare again with, such as `rounds 1..5`, if that is.
    pub setting: Option<String>,
    /// The symbols that could be the mark, if the user is asked to name it.
    pub marks: Vec<char>,
    /// Which of our states the wrong one was held against, for a picture of it.
    #[serde(skip)]
    pub held_against: Option<Setting>,
}

/// Judging stops at the first difference or doubt, with the reply that tells it.
pub type Judged<T> = Result<T, Box<Comparison>>;

/// Unless it is given other help, the user is told what to print.
pub fn doubt(why: impl Into<String>) -> Box<Comparison> {
    doubt_with(why, "")
}

pub fn doubt_with(why: impl Into<String>, help: &str) -> Box<Comparison> {
    Box::new(Comparison { error: Some(why.into()), help: help.into(), ..Comparison::default() })
}

/// Asks which states these are. It offers a short `guess`, or else the first `length` states.
pub fn ask_which(
    why: String,
    course: Course,
    guess: Option<Vec<u64>>,
    length: usize,
) -> Box<Comparison> {
    let unit = course.units.last().map_or("states", |unit| unit.parameter.name);
    let guess =
        guess.filter(|_| length <= LONGEST_GUESS).map(|counts| Value::List(counts).to_string());
    let setting = Some(format!("{unit} {}", guess.unwrap_or(format!("1..{length}"))));
    let help = format!("Say after which {unit} you printed. Change my guess if it is wrong.");
    Box::new(Comparison { setting, ..*doubt_with(why, &help) })
}

/// `at` is which grid or number is wrong, from 0.
pub fn differs(at: usize, why: &str, notes: Vec<String>, help: String) -> Box<Comparison> {
    let (state, why) = (Some(at + 1), Some(why.into()));
    let verdict = Some(Ruling::Differs);
    Box::new(Comparison { verdict, state, why, notes, help, ..Comparison::default() })
}

/// The start of a line, in quotes.
pub fn quote(line: &str) -> String {
    format!("{:?}", line.trim().chars().take(40).collect::<String>())
}

/// Such as "round 3", "rounds 1 to 9" or "steps 2, 4, 6, ... 64". `unit` is a plural.
pub fn name_counts(unit: &str, counts: &[u64]) -> String {
    let is_every = counts.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    match *counts {
        [only] => format!("{} {only}", unit.trim_end_matches('s')),
        [first, _, .., last] if is_every => format!("{unit} {first} to {last}"),
        [first, second, third, _, _, .., last] => {
            format!("{unit} {first}, {second}, {third}, ... {last}")
        }
        [ref most @ .., last] => {
            let most: Vec<String> = most.iter().map(u64::to_string).collect();
            format!("{unit} {} and {last}", most.join(", "))
        }
        [] => String::new(),
    }
}
