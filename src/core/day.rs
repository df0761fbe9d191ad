//! What the front ends need from each day.

use common::mistake::Findings;
use common::trial::Trials;

use super::failure::{Failure, Hint};
use super::generator::Generator;
use super::outcome::{Answer, Outcome, Scene};
use super::question::{Parameter, Parameters, Part, Question, Setting};
use super::series::Series;
use super::timeline::Timeline;

pub type Scenes<'a> = Box<dyn Iterator<Item = Result<Scene<'a>, Failure>> + 'a>;

pub type Parsed = Result<Box<dyn Puzzle>, Failure>;

pub struct Day {
    pub number: u8,
    pub year: u16,
    pub title: &'static str,
    /// The day's file in `inputs`.
    pub sample: &'static [u8],
    pub parse: fn(&str) -> Parsed,
    /// Doubts a text that parsed.
    pub warning: fn(&str, &Parameters) -> Option<Hint>,
    pub takes: &'static [Takes],
    /// What a picture needs where the part's own question is too large to draw.
    pub setting_for_picture: fn(Part) -> Option<Setting>,
    pub generator: Generator,
    pub trials: Trials,
}

/// A parameter that a day takes, and for which parts.
pub struct Takes {
    pub parameter: Parameter,
    pub parts: &'static [Part],
}

impl Day {
    pub fn file_name(&self) -> String {
        format!("day{}.txt", self.number)
    }

    /// The parameter that counts this part's steps, cycles or rounds, if it has one.
    pub fn counter(&self, part: Part) -> Option<Parameter> {
        let counters = [Parameter::Steps, Parameter::Cycles, Parameter::Rounds];
        counters.into_iter().find(|&counter| self.parts_that_take(counter).contains(&part))
    }

    pub fn parts_that_take(&self, parameter: Parameter) -> &'static [Part] {
        self.takes
            .iter()
            .find(|takes| takes.parameter == parameter)
            .map_or(&[], |takes| takes.parts)
    }
}

/// A day's parsed input. Each method solves for itself, once, and only as far as it needs.
pub trait Puzzle {
    fn solve(&self, question: Question) -> Result<Answer, Failure>;

    /// The answer, and how it comes about. An error is a failure that there is no more to say about.
    fn explain(&self, question: Question) -> Result<Outcome, Failure>;

    fn scene(&self, question: Question) -> Result<Scene<'_>, Failure>;

    /// An answer for each count. A day whose counts share their work does them in one pass.
    fn series(&self, question: Question, series: &Series) -> Result<Vec<Answer>, Failure> {
        series
            .counts
            .iter()
            .map(|&count| self.solve(question.after(series.parameter, count)))
            .collect()
    }

    /// A scene for each count, likewise.
    fn scenes<'a>(&'a self, question: Question, series: &'a Series) -> Scenes<'a> {
        Box::new(
            series
                .counts
                .iter()
                .map(move |&count| self.scene(question.after(series.parameter, count))),
        )
    }

    /// `None` if the part has no count to vary, and its film is all there is to watch.
    fn timeline(&self, _: Question) -> Option<Timeline> {
        None
    }

    /// The known mistakes that give `got` where `right` belongs.
    fn mistakes(&self, question: Question, right: u128, got: i128) -> Findings;

    /// What someone with a wrong answer should compare with their own solver.
    fn next_step(&self, part: Part) -> Hint;
}
