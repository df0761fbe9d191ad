//! The flags that change a puzzle's question.

use aoc_grids::core::day::Day;
use aoc_grids::core::days::DAYS;
use aoc_grids::core::question::{Parameter, Parameters, Part, read_target};
use aoc_grids::core::series::{Counts, Series};
use clap::Args;
use day13::Cubicle;

#[derive(Args)]
#[command(
    next_help_heading = "Puzzle parameters (steps, cycles, tilts and rounds also take 1,5,9 or 1..20)"
)]
pub struct ParameterArgs {
    /// Day 11: how many taken neighbours empty a seat [default: 4, then 5]
    #[arg(long, value_name = "N")]
    tolerance: Option<u32>,
    /// Day 13, part 1: where to go [default: 31,39]
    #[arg(long, value_name = "X,Y", value_parser = read_target)]
    target: Option<Cubicle>,
    /// Day 13, part 2 [default: 50], and day 21 [default: 64, then 26501365]: how far to walk
    #[arg(long, value_name = "N", group = "counter")]
    steps: Option<Counts>,
    /// Day 14, part 2: how many cycles to spin [default: 1000000000]
    #[arg(long, value_name = "N", group = "counter")]
    cycles: Option<Counts>,
    /// Day 14, part 2: how many single tilts, at four to a cycle
    #[arg(long, value_name = "N", group = "counter")]
    tilts: Option<Counts>,
    /// Day 11: how many rounds to play [default: until it settles]
    #[arg(long, value_name = "N", group = "counter")]
    rounds: Option<Counts>,
    /// Day 21, part 2: past the work limit, try for a likely count
    #[arg(long)]
    extrapolate: bool,
}

impl ParameterArgs {
    /// A list stands here as its first value, and whole in [`Self::series`].
    pub fn values(&self) -> Parameters {
        let Self { tolerance, target, extrapolate, .. } = *self;
        let [steps, cycles, tilts, rounds] = self.counters().map(|(_, counts)| match counts? {
            Counts::One(count) => Some(*count),
            Counts::List(counts) => counts.first().copied(),
        });
        Parameters { tolerance, target, steps, cycles, tilts, rounds, extrapolate }
    }

    pub fn series(&self) -> Option<Series> {
        self.counters().into_iter().find_map(|(parameter, counts)| match counts? {
            Counts::List(counts) => Some(Series { parameter, counts: counts.clone() }),
            Counts::One(_) => None,
        })
    }

    fn counters(&self) -> [(Parameter, Option<&Counts>); 4] {
        [
            (Parameter::Steps, self.steps.as_ref()),
            (Parameter::Cycles, self.cycles.as_ref()),
            (Parameter::Tilts, self.tilts.as_ref()),
            (Parameter::Rounds, self.rounds.as_ref()),
        ]
    }

    /// Refuses a flag that none of the chosen parts would use.
    pub fn check(&self, day: Option<&Day>, parts: &[Part]) -> Result<(), String> {
        let is_used = |flag: Parameter| {
            day.is_some_and(|day| day.parts_that_take(flag).iter().any(|part| parts.contains(part)))
        };
        let Some(flag) = self.values().given().find(|&flag| !is_used(flag)) else { return Ok(()) };
        let homes = DAYS.iter().filter_map(|day| match day.parts_that_take(flag) {
            [] => None,
            [part] => Some(format!("day {0} {part} (-d {0} -p {1})", day.number, part.number())),
            _ => Some(format!("day {0} (-d {0})", day.number)),
        });
        Err(format!(
            "--{} applies only to {}",
            flag.name(),
            homes.collect::<Vec<_>>().join(" and ")
        ))
    }
}
