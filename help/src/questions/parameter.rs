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
    pub fn is_counter(&self) -> bool {
        self.form == ValueForm::Counter
    }

    pub fn set_to(&'static self, number: u64) -> Setting {
        Setting { parameter: self, value: Value::Number(number) }
    }

    /// Reads a value as a user types it.
    pub fn read(&'static self, text: &str) -> Result<Setting, String> {
        let value = match self.form {
            ValueForm::Number => Value::Number(
                text.parse::<u32>().map_err(|_| "expected a whole number below 2^32")?.into(),
            ),
            ValueForm::Counter => {
                text.parse().map(Value::Number).or_else(|_| read_list(text).map(Value::List))?
            }
            ValueForm::Cell => read_cell(text).ok_or("expected two whole numbers, such as 7,4")?,
            ValueForm::Switch => Value::On,
        };
        Ok(Setting { parameter: self, value })
    }
}

fn read_cell(text: &str) -> Option<Value> {
    let (x, y) = text.split_once(',')?;
    Some(Value::Cell { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
}

/// Takes `65,196,327`, `1..20`, or a mixture.
fn read_list(text: &str) -> Result<Vec<u64>, String> {
    let number = |digits: &str| {
        let expected = "expected a whole number, a list such as 65,196 or a range such as 1..20";
        digits.trim().parse::<u64>().map_err(|_| expected)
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
    // Nobody lists 050, and few list values out of order.
    let is_likely_list = counts.is_sorted_by(|one, next| one < next) && !text.contains(",0");
    if has_thousands_commas(text) && !is_likely_list {
        let digits = text.replace(',', "");
        return Err(format!(
            "this could be the one number {digits}, or a list of {} values. Write {digits}, or put the list in rising order",
            counts.len()
        ));
    }
    Ok(counts)
}

/// Whether it is written as 26,501,365 is.
fn has_thousands_commas(text: &str) -> bool {
    let groups: Vec<usize> = text.trim().split(',').map(str::len).collect();
    let is_grouped =
        matches!(&groups[..], [1..=3, rest @ ..] if rest.iter().all(|&digits| digits == 3));
    is_grouped && text.contains(',') && !text.contains('.')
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
