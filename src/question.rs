//! What is asked of a puzzle: a part, and any parameters that replace the puzzle's own.

use std::fmt;

use clap::{Args, ValueEnum};
use day13::Cubicle;

use crate::days::{DAYS, Day};
use crate::failure::Stop;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Part {
    #[value(name = "1", alias = "part1")]
    One,
    #[value(name = "2", alias = "part2")]
    Two,
}

impl Part {
    pub const BOTH: &[Self] = &[Self::One, Self::Two];

    /// The part that was chosen, or both.
    pub fn chosen(choice: Option<&Self>) -> &[Self] {
        choice.map_or(Self::BOTH, std::slice::from_ref)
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

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Puzzle parameters")]
pub struct Parameters {
    /// Day 11: how many taken neighbours empty a seat [default: 4, then 5]
    #[arg(long, value_name = "N")]
    pub tolerance: Option<u32>,
    /// Day 13, part 1: where to go [default: 31,39]
    #[arg(long, value_name = "X,Y", value_parser = cubicle)]
    pub target: Option<Cubicle>,
    /// Day 13, part 2 [default: 50], and day 21 [default: 64, then 26501365]: how far to walk
    #[arg(long, value_name = "N")]
    pub steps: Option<u64>,
    /// Day 14, part 2: how many cycles to spin [default: 1000000000]
    #[arg(long, value_name = "N")]
    pub cycles: Option<u64>,
    /// Day 21, part 2: where no count can be proved, give a likely one
    #[arg(long)]
    pub extrapolate: bool,
    /// Only `show` has this flag, and fills it in.
    #[arg(skip)]
    pub rounds: Option<u64>,
}

fn cubicle(text: &str) -> Result<Cubicle, &'static str> {
    let read = |(x, y): (&str, &str)| {
        Some(Cubicle { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
    };
    text.split_once(',').and_then(read).ok_or("expected two whole numbers, such as 7,4")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Tolerance,
    Target,
    Steps,
    Cycles,
    Extrapolate,
    Rounds,
}

/// A flag that a day takes, and for which parts.
pub struct Takes {
    pub flag: Flag,
    pub parts: &'static [Part],
}

impl Parameters {
    pub fn given(&self) -> impl Iterator<Item = Flag> {
        let Self { tolerance, target, steps, cycles, extrapolate, rounds } = *self;
        let flags = [
            tolerance.map(|_| Flag::Tolerance),
            target.map(|_| Flag::Target),
            steps.map(|_| Flag::Steps),
            cycles.map(|_| Flag::Cycles),
            extrapolate.then_some(Flag::Extrapolate),
            rounds.map(|_| Flag::Rounds),
        ];
        flags.into_iter().flatten()
    }

    /// Refuses a flag that none of the chosen parts would use.
    pub fn check(&self, day: Option<&Day>, parts: &[Part]) -> Result<(), Stop> {
        let is_used = |flag: Flag| {
            day.is_some_and(|day| flag.parts(day).iter().any(|part| parts.contains(part)))
        };
        let Some(flag) = self.given().find(|&flag| !is_used(flag)) else { return Ok(()) };
        let homes = DAYS.iter().filter_map(|day| match flag.parts(day) {
            [] => None,
            [part] => Some(format!("day {0} {part} (-d {0} -p {1})", day.number, part.number())),
            _ => Some(format!("day {0} (-d {0})", day.number)),
        });
        let name = format!("{flag:?}").to_lowercase();
        let homes = homes.collect::<Vec<_>>().join(" and ");
        Err(Stop::Usage(format!("--{name} applies only to {homes}")))
    }
}

impl Flag {
    fn parts(self, day: &Day) -> &'static [Part] {
        day.takes.iter().find(|takes| takes.flag == self).map_or(&[], |takes| takes.parts)
    }
}
