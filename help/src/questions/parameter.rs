//! Parameters, which replace the numbers in a puzzle's own question.

use std::fmt;

use super::part::Part;

pub const MOST_COUNTS: u64 = 100_000;

#[derive(Debug, PartialEq)]
pub struct Parameter {
    pub name: &'static str,
    pub form: ValueForm,
    /// The parts that take it.
    pub parts: &'static [Part],
    pub help: &'static str,
}

#[derive(Debug, PartialEq)]
pub enum ValueForm {
    Number,
    /// A number of steps or the like, or a list of them.
    Counter,
    Cell,
    Switch,
}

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
    Cell {
        x: u64,
        y: u64,
    },
    On,
}

impl Parameter {
    pub fn set_to(&'static self, number: u64) -> Setting {
        Setting { parameter: self, value: Value::Number(number) }
    }

    /// Reads a value as a user types it.
    pub fn read(&'static self, text: &str) -> Result<Setting, String> {
        let cell = |(x, y): (&str, &str)| {
            Some(Value::Cell { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
        };
        let value = match self.form {
            ValueForm::Number => Value::Number(
                text.parse::<u32>().map_err(|_| "expected a whole number below 2^32")?.into(),
            ),
            ValueForm::Counter => {
                text.parse().map(Value::Number).or_else(|_| read_list(text).map(Value::List))?
            }
            ValueForm::Cell => text
                .split_once(',')
                .and_then(cell)
                .ok_or("expected two whole numbers, such as 7,4")?,
            ValueForm::Switch => Value::On,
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
            Self::Cell { x, y } => write!(f, "{x},{y}"),
            Self::On => Ok(()),
        }
    }
}

/// Its name and its value, such as "steps 6".
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {}", self.parameter.name, self.value).trim_end())
    }
}
