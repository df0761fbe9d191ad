//! What is asked of a puzzle: a part, and any parameters that replace the puzzle's own.

use std::fmt;

use day13::Cubicle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    One,
    Two,
}

impl Part {
    pub const BOTH: &[Self] = &[Self::One, Self::Two];

    /// The part that was chosen, or both.
    pub fn chosen(choice: Option<&Self>) -> &[Self] {
        choice.map_or(Self::BOTH, std::slice::from_ref)
    }

    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "part {}", self.number())
    }
}

#[derive(Clone, Copy)]
pub struct Question {
    pub part: Part,
    pub parameters: Parameters,
}

impl From<Part> for Question {
    /// The question that the puzzle itself asks.
    fn from(part: Part) -> Self {
        Self { part, parameters: Parameters::default() }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Parameters {
    pub tolerance: Option<u32>,
    pub target: Option<Cubicle>,
    pub steps: Option<u64>,
    pub cycles: Option<u64>,
    pub tilts: Option<u64>,
    pub rounds: Option<u64>,
    pub extrapolate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Tolerance,
    Target,
    Steps,
    Cycles,
    Tilts,
    Rounds,
    Extrapolate,
}

impl Parameter {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn set_to(self, value: impl fmt::Display) -> Setting {
        Setting { parameter: self, value: value.to_string() }
    }
}

/// A parameter and its value, as a user would type it.
#[derive(Clone, PartialEq)]
pub struct Setting {
    pub parameter: Parameter,
    pub value: String,
}

impl Question {
    /// The same question after so many steps, cycles, tilts or rounds.
    #[must_use]
    pub fn after(mut self, parameter: Parameter, count: u64) -> Self {
        match parameter {
            Parameter::Steps => self.parameters.steps = Some(count),
            Parameter::Cycles => self.parameters.cycles = Some(count),
            Parameter::Tilts => self.parameters.tilts = Some(count),
            Parameter::Rounds => self.parameters.rounds = Some(count),
            Parameter::Tolerance | Parameter::Target | Parameter::Extrapolate => {}
        }
        self
    }
}

impl Parameters {
    pub fn given(&self) -> impl Iterator<Item = Parameter> {
        let Self { tolerance, target, steps, cycles, tilts, rounds, extrapolate } = *self;
        let given = [
            tolerance.map(|_| Parameter::Tolerance),
            target.map(|_| Parameter::Target),
            steps.map(|_| Parameter::Steps),
            cycles.map(|_| Parameter::Cycles),
            tilts.map(|_| Parameter::Tilts),
            rounds.map(|_| Parameter::Rounds),
            extrapolate.then_some(Parameter::Extrapolate),
        ];
        given.into_iter().flatten()
    }
}

pub fn read_target(text: &str) -> Result<Cubicle, &'static str> {
    let read = |(x, y): (&str, &str)| {
        Some(Cubicle { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
    };
    text.split_once(',').and_then(read).ok_or("expected two whole numbers, such as 7,4")
}
