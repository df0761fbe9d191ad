//! The flags that change a puzzle's question, made from the days' parameters.

use aoc_grids::days::DAYS;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use help::day::Day;
use help::questions::{Parameter, Part, Setting, ValueForm};

const HEADING: &str =
    "Puzzle parameters (steps, cycles, tilts and rounds also take 1,5,9 or 1..20)";

pub struct ParameterArgs(Vec<Setting>);

/// Each day that has a parameter of this name, with that parameter.
fn homes(name: &str) -> impl Iterator<Item = (&'static Day, &'static Parameter)> {
    DAYS.iter().filter_map(move |day| Some((day, day.parameter(name)?)))
}

/// One parameter of each name, since days share a flag.
fn distinct() -> impl Iterator<Item = &'static Parameter> {
    let all = DAYS.iter().flat_map(|day| day.parameters).copied();
    all.filter(|&parameter| homes(parameter.name).next().is_some_and(|home| home.1 == parameter))
}

fn describe(name: &str) -> String {
    let lines = homes(name).map(|(day, Parameter { parts, help, .. })| match parts {
        [part] => format!("Day {}, {part}: {help}", day.number),
        _ => format!("Day {}: {help}", day.number),
    });
    lines.collect::<Vec<_>>().join("\n")
}

impl Args for ParameterArgs {
    fn augment_args(command: Command) -> Command {
        command.args(distinct().map(|parameter| {
            let flag = Arg::new(parameter.name).long(parameter.name).help_heading(HEADING);
            let flag =
                flag.help(describe(parameter.name)).value_parser(|text: &str| parameter.read(text));
            match parameter.form {
                ValueForm::Number => flag.value_name("N"),
                ValueForm::Counter => flag.value_name("N").group("counter"),
                ValueForm::Cell => flag.value_name("X,Y"),
                ValueForm::Switch => {
                    flag.action(ArgAction::Set).num_args(0).default_missing_value("")
                }
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for ParameterArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = distinct().filter_map(|parameter| matches.get_one(parameter.name));
        Ok(Self(given.cloned().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}

impl ParameterArgs {
    /// Refuses a flag that none of the chosen parts would use.
    pub fn checked(&self, day: Option<&Day>, parts: &[Part]) -> Result<&[Setting], String> {
        let is_used = |setting: &&Setting| {
            let own = day.and_then(|day| day.parameter(setting.parameter.name));
            own.is_some_and(|own| parts.iter().any(|part| own.parts.contains(part)))
        };
        let Some(Setting { parameter, .. }) = self.0.iter().find(|setting| !is_used(setting))
        else {
            return Ok(&self.0);
        };
        let homes = homes(parameter.name).map(|(Day { number: day, .. }, own)| match own.parts {
            [part] => format!("day {day} {part} (-d {day} -p {})", part.number()),
            _ => format!("day {day} (-d {day})"),
        });
        let homes = homes.collect::<Vec<_>>().join(" and ");
        Err(format!("--{} applies only to {homes}", parameter.name))
    }
}
