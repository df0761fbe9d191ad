//! A whole number of any size, as people and programs print one.

use std::fmt;
use std::str::FromStr;

/// No answer has this many digits, and an exponent should not be able to fill the memory.
const MOST_EXPONENT: usize = 400;

/// Its digits, with no leading zeros, after a minus sign if it is below zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Number(String);

impl Number {
    /// One that does not fit is far beyond every answer, and so is the limit that stands for it.
    pub fn saturated(&self) -> i128 {
        self.0.parse().unwrap_or(if self.0.starts_with('-') {
            i128::MIN + 1
        } else {
            i128::MAX - 1
        })
    }
}

impl From<u128> for Number {
    fn from(value: u128) -> Self {
        Self(value.to_string())
    }
}

impl FromStr for Number {
    type Err = &'static str;

    /// Takes `99621`, `99,621`, `99_621`, `99621.0` and `9.9621e+04`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a whole number, such as 99621 or 99,621";
        let text = text.trim();
        let (sign, text) =
            text.strip_prefix('-').map_or(("", text.trim_start_matches('+')), |rest| ("-", rest));
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent =
            exponent.parse().ok().filter(|&exponent| exponent <= MOST_EXPONENT).ok_or(EXPECTED)?;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let groups: Vec<&str> = whole.split([',', '_', ' ']).collect();
        let is_grouped_well =
            !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
        let fraction = fraction.trim_end_matches('0');
        let digits = format!("{}{fraction:0<exponent$}", groups.concat());
        if !is_grouped_well
            || fraction.len() > exponent
            || !digits.bytes().all(|byte| byte.is_ascii_digit())
        {
            return Err(EXPECTED);
        }
        Ok(match digits.trim_start_matches('0') {
            "" => Self("0".into()),
            digits => Self(format!("{sign}{digits}")),
        })
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Number;

    #[test]
    fn every_usual_spelling_is_read_and_no_fraction() {
        for text in ["99621", " 099621 ", "+99,621", "99_621", "99621.0", "99621.", "9.9621e+04"] {
            assert_eq!(text.parse(), Ok(Number::from(99_621)), "{text}");
        }
        for text in ["", "-", "7,6", "6.5", "1e-3", "1e999", "12a", "0x10", "٣"] {
            assert!(text.parse::<Number>().is_err(), "{text}");
        }
        assert_eq!("-0".parse(), Ok(Number::from(0)));
        assert!("9".repeat(99).parse::<Number>().unwrap().saturated() > 1 << 126);
    }
}
