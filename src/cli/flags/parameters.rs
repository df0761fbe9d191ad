//! The flags that change a puzzle's question, made from the table of parameters.

use aoc_grids::core::day::Day;
use aoc_grids::core::parameter::{self, Kind, Setting};
use aoc_grids::core::question::Part;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

const HEADING: &str =
    "Puzzle parameters (steps, cycles, tilts and rounds also take 1,5,9 or 1..20)";

pub struct ParameterArgs(Vec<Setting>);

impl Args for ParameterArgs {
    fn augment_args(command: Command) -> Command {
        command.args(parameter::ALL.map(|parameter| {
            let flag = Arg::new(parameter.name)
                .long(parameter.name)
                .help(parameter.help)
                .help_heading(HEADING);
            let flag = flag.value_parser(|text: &str| parameter.read(text));
            match parameter.kind {
                Kind::Number => flag.value_name("N"),
                Kind::Counter => flag.value_name("N").group("counter"),
                Kind::Cell => flag.value_name("X,Y"),
                Kind::Switch => flag.action(ArgAction::Set).num_args(0).default_missing_value(""),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for ParameterArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(
            parameter::ALL
                .iter()
                .filter_map(|parameter| matches.get_one(parameter.name).cloned())
                .collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}

impl ParameterArgs {
    /// Refuses a flag that none of the chosen parts would use.
    pub fn checked(&self, day: Option<&Day>, parts: &[Part]) -> Result<&[Setting], String> {
        let is_used = |Setting { parameter, .. }: &&Setting| {
            day.is_some_and(|day| parts.iter().any(|&part| parameter.applies_to(day.number, part)))
        };
        let Some(Setting { parameter, .. }) = self.0.iter().find(|setting| !is_used(setting))
        else {
            return Ok(&self.0);
        };
        let homes = parameter.homes.iter().map(|(day, parts)| match parts {
            [part] => format!("day {day} {part} (-d {day} -p {})", part.number()),
            _ => format!("day {day} (-d {day})"),
        });
        Err(format!(
            "--{} applies only to {}",
            parameter.name,
            homes.collect::<Vec<_>>().join(" and ")
        ))
    }
}
