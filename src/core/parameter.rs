//! The one table of parameters, which replace the numbers in a puzzle's own question.

use std::fmt;

use common::help::Part::{self, One, Two};
use day13::Cubicle;

pub const MOST_COUNTS: u64 = 100_000;

#[derive(Debug, PartialEq)]
pub struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    /// Each day that takes it, and in which parts.
    pub homes: &'static [(u8, &'static [Part])],
    pub help: &'static str,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    Number,
    /// A number of steps or the like, or a list of them.
    Counter,
    Cell,
    Switch,
}

pub const ALL: [&Parameter; 7] = [TOLERANCE, TARGET, STEPS, CYCLES, TILTS, ROUNDS, EXTRAPOLATE];

pub const TOLERANCE: &Parameter = &Parameter {
    name: "tolerance",
    kind: Kind::Number,
    homes: &[(11, Part::BOTH)],
    help: "Day 11: how many taken neighbours empty a seat [default: 4, then 5]",
};
pub const TARGET: &Parameter = &Parameter {
    name: "target",
    kind: Kind::Cell,
    homes: &[(13, &[One])],
    help: "Day 13, part 1: where to go [default: 31,39]",
};
pub const STEPS: &Parameter = &Parameter {
    name: "steps",
    kind: Kind::Counter,
    homes: &[(13, &[Two]), (21, Part::BOTH)],
    help: "Day 13, part 2 [default: 50], and day 21 [default: 64, then 26501365]: how far to walk",
};
pub const CYCLES: &Parameter = &Parameter {
    name: "cycles",
    kind: Kind::Counter,
    homes: &[(14, &[Two])],
    help: "Day 14, part 2: how many cycles to spin [default: 1000000000]",
};
pub const TILTS: &Parameter = &Parameter {
    name: "tilts",
    kind: Kind::Counter,
    homes: &[(14, &[Two])],
    help: "Day 14, part 2: how many single tilts, at four to a cycle",
};
pub const ROUNDS: &Parameter = &Parameter {
    name: "rounds",
    kind: Kind::Counter,
    homes: &[(11, Part::BOTH)],
    help: "Day 11: how many rounds to play [default: until it settles]",
};
pub const EXTRAPOLATE: &Parameter = &Parameter {
    name: "extrapolate",
    kind: Kind::Switch,
    homes: &[(21, &[Two])],
    help: "Day 21, part 2: past the work limit, try for a likely count",
};

/// A parameter and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub parameter: &'static Parameter,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(u64),
    /// In the order that they were asked for. There is at least one.
    List(Vec<u64>),
    Cell(Cubicle),
    On,
}

pub fn named(name: &str) -> Option<&'static Parameter> {
    ALL.into_iter().find(|parameter| parameter.name == name)
}

impl Parameter {
    pub fn applies_to(&self, day: u8, part: Part) -> bool {
        self.homes.iter().any(|(home, parts)| *home == day && parts.contains(&part))
    }

    pub fn set_to(&'static self, number: u64) -> Setting {
        Setting { parameter: self, value: Value::Number(number) }
    }

    /// Reads a value as a user types it.
    pub fn read(&'static self, text: &str) -> Result<Setting, String> {
        let cell = |(x, y): (&str, &str)| {
            Some(Cubicle { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
        };
        let value = match self.kind {
            Kind::Number => Value::Number(
                text.parse::<u32>().map_err(|_| "expected a whole number below 2^32")?.into(),
            ),
            Kind::Counter => {
                text.parse().map(Value::Number).or_else(|_| read_list(text).map(Value::List))?
            }
            Kind::Cell => Value::Cell(
                text.split_once(',')
                    .and_then(cell)
                    .ok_or("expected two whole numbers, such as 7,4")?,
            ),
            Kind::Switch => Value::On,
        };
        Ok(Setting { parameter: self, value })
    }
}

/// Takes `65,196,327`, `1..20`, or a mixture.
fn read_list(text: &str) -> Result<Vec<u64>, String> {
    let number = |digits: &str| match digits.trim() {
        // Someone who writes 1,000,000 does not mean a list.
        digits if digits.len() > 1 && digits.starts_with('0') => {
            Err("write a number without commas in it")
        }
        digits => digits
            .parse::<u64>()
            .map_err(|_| "expected a whole number, a list such as 65,196 or a range such as 1..20"),
    };
    let mut counts = Vec::new();
    for item in text.split(',') {
        let (first, last) = item.split_once("..").unwrap_or((item, item));
        let (first, last) = (number(first)?, number(last.trim_start_matches('='))?);
        let more = last.checked_sub(first).ok_or("a range goes upwards, such as 1..20")?;
        if more.saturating_add(counts.len() as u64) >= MOST_COUNTS {
            return Err(format!("a list may have at most {MOST_COUNTS} values"));
        }
        counts.extend(first..=last);
    }
    Ok(counts)
}

/// As a user would type it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::List(counts) => {
                f.write_str(&counts.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
            }
            Self::Cell(Cubicle { x, y }) => write!(f, "{x},{y}"),
            Self::On => Ok(()),
        }
    }
}
