//! One question after several numbers of steps, cycles, tilts or rounds.

use std::str::FromStr;

use super::question::Parameter;

const MOST_COUNTS: u64 = 100_000;

#[derive(Clone)]
pub struct Series {
    pub parameter: Parameter,
    /// In the order that they were asked for. There is at least one.
    pub counts: Vec<u64>,
}

impl Series {
    pub fn last(&self) -> u64 {
        self.counts.iter().copied().max().unwrap_or(0)
    }
}

/// What a user types: `3`, `65,196,327`, `1..20`, or a mixture.
#[derive(Clone)]
pub enum Counts {
    One(u64),
    List(Vec<u64>),
}

impl FromStr for Counts {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Ok(count) = text.parse() {
            return Ok(Self::One(count));
        }
        let number = |digits: &str| match digits.trim() {
            // Someone who writes 1,000,000 does not mean a list.
            digits if digits.len() > 1 && digits.starts_with('0') => {
                Err("write a number without commas in it")
            }
            digits => digits.parse::<u64>().map_err(
                |_| "expected a whole number, a list such as 65,196 or a range such as 1..20",
            ),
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
        Ok(Self::List(counts))
    }
}
