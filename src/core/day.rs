//! What the front ends need from each day.

use common::help::trial::Trials;

use super::failure::{Failure, Hint};
use super::generator::Generator;
use super::outcome::{Answer, Outcome, Scene};
use super::parameter::Setting;
use super::question::{Part, Question, Series};
use super::suspects::Solved;
use super::timeline::Timeline;

pub type Scenes<'a> = Box<dyn Iterator<Item = Result<Scene<'a>, Failure>> + 'a>;

pub type Parsed = Result<Box<dyn Puzzle>, Failure>;

/// Prints a grid in a form that `compare` reads.
pub const PYTHON_TO_PRINT: &str = r#"for row in grid: print(*row, sep="")"#;

pub struct Day {
    pub number: u8,
    pub year: u16,
    pub title: &'static str,
    /// The day's file in `inputs`.
    pub sample: &'static [u8],
    /// The characters that its inputs are made of.
    pub symbols: &'static str,
    pub parse: fn(&str) -> Parsed,
    /// Doubts a text that parsed.
    pub warning: fn(&str, &[Setting]) -> Option<Hint>,
    /// For each part, the grids that `compare` would like to see.
    pub what_to_print: [&'static str; 2],
    pub generator: Generator,
    pub trials: Trials,
}

impl Day {
    pub fn file_name(&self) -> String {
        format!("day{}.txt", self.number)
    }
}

/// A day's parsed input. Each method solves for itself, once, and only as far as it needs.
pub trait Puzzle {
    fn solve(&self, question: &Question) -> Result<Answer, Failure>;

    /// The answer, and how it comes about. An error is a failure that there is no more to say about.
    fn explain(&self, question: &Question) -> Result<Outcome, Failure>;

    /// The answer, and the means to get it wrong.
    fn with_mistakes(&self, question: &Question) -> Result<Solved, Failure>;

    fn scene(&self, question: &Question) -> Result<Scene<'_>, Failure>;

    /// An answer for each count. A day whose counts share their work does them in one pass.
    fn series(&self, question: &Question, series: &Series) -> Result<Vec<Answer>, Failure> {
        series
            .counts
            .iter()
            .map(|&count| self.solve(&question.after(series.parameter, count)))
            .collect()
    }

    /// A scene for each count, likewise.
    fn scenes<'a>(&'a self, question: &'a Question, series: &'a Series) -> Scenes<'a> {
        Box::new(
            series.counts.iter().map(|&count| self.scene(&question.after(series.parameter, count))),
        )
    }

    /// `None` if the part has no count to vary, and its film is all there is to watch.
    fn timeline(&self, _: &Question) -> Option<Timeline> {
        None
    }

    /// The input's own symbols, where a film only uncovers what each cell has been all along.
    fn lasting_symbols(&self) -> Option<String> {
        None
    }

    /// What a picture needs where the part's own question is too large to draw.
    fn setting_for_picture(&self, _: Part) -> Option<Setting> {
        None
    }
}
