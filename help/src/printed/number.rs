//! A number of any size, as people and programs print one.

use std::fmt;
use std::str::FromStr;

/// No answer has this many digits, and an exponent should not be able to fill the memory.
const MOST_EXPONENT: usize = 400;

/// Two numbers are equal if their values are, however they were spelled.
#[derive(Clone, Debug)]
pub struct Number {
    /// In plain decimal digits, with no zeros to spare at either end.
    value: String,
    spelling: String,
}

impl Number {
    /// Its whole part. One that does not fit is far beyond every answer, and so is the limit that
    /// stands for it.
    pub fn saturated(&self) -> i128 {
        let limit = if self.value.starts_with('-') { i128::MIN + 1 } else { i128::MAX - 1 };
        self.value.split('.').next().and_then(|whole| whole.parse().ok()).unwrap_or(limit)
    }

    pub fn to_f64(&self) -> f64 {
        self.value.parse().unwrap_or(f64::INFINITY)
    }

    pub fn is_whole(&self) -> bool {
        !self.value.contains('.')
    }

    /// Whether it could be `exact` after a calculation or a printout in floating point.
    pub fn is_rounding_of(&self, exact: u128) -> bool {
        let error = self.saturated().abs_diff(exact as i128);
        let last_digit = self.spelling.split_once(['e', 'E']).and_then(|(mantissa, exponent)| {
            let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            10_u128.checked_pow(exponent.parse::<u32>().ok()?.checked_sub(decimals as u32)?)
        });
        // Nothing prints a float with so few digits that chance would explain the match.
        let is_cut_short =
            last_digit.is_some_and(|unit| error <= unit / 2 && exact / unit >= 10_000);
        // A float has 16 digits, and a fitted quadratic loses a few of them.
        let exact = Self::from(exact).to_f64();
        is_cut_short || !self.is_whole() && (self.to_f64() - exact).abs() <= exact * 1e-12
    }

    /// How it was written, unless that was in plain digits.
    pub fn odd_spelling(&self) -> Option<&str> {
        (self.spelling != self.value).then_some(&self.spelling)
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl From<u128> for Number {
    fn from(value: u128) -> Self {
        Self { value: value.to_string(), spelling: value.to_string() }
    }
}

impl FromStr for Number {
    type Err = &'static str;

    /// Takes `99621`, `99,621`, `99_621`, `99621.5` and `9.9621e+04`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a number, such as 99621 or 99,621";
        let spelling = text.trim();
        let (sign, text) = spelling
            .strip_prefix('-')
            .map_or(("", spelling.trim_start_matches('+')), |rest| ("-", rest));
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent =
            exponent.parse().ok().filter(|&exponent| exponent <= MOST_EXPONENT).ok_or(EXPECTED)?;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let groups: Vec<&str> = whole.split([',', '_', ' ']).collect();
        let is_grouped_well =
            !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
        let digits = format!("{}{fraction:0<exponent$}", groups.concat());
        if !is_grouped_well || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(EXPECTED);
        }
        let (whole, fraction) = digits.split_at(groups.concat().len() + exponent);
        let value = match (whole.trim_start_matches('0'), fraction.trim_end_matches('0')) {
            ("", "") => "0".into(),
            (whole, "") => format!("{sign}{whole}"),
            (whole, fraction) => format!("{sign}{whole:0>1}.{fraction}"),
        };
        Ok(Self { value, spelling: spelling.into() })
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.value)
    }
}

#[cfg(test)]
mod tests {
    use super::Number;

    #[test]
    fn every_usual_spelling_is_read() {
        for text in ["99621", " 099621 ", "+99,621", "99_621", "99621.0", "99621.", "9.9621e+04"] {
            assert_eq!(text.parse(), Ok(Number::from(99_621)), "{text}");
        }
        for text in ["", "-", "7,6", "1e-3", "1e999", "12a", "0x10", "٣"] {
            assert!(text.parse::<Number>().is_err(), "{text}");
        }
        assert_eq!("-0".parse(), Ok(Number::from(0)));
        assert_eq!("-00.250e1".parse::<Number>().unwrap().to_string(), "-2.5");
        assert!("9".repeat(99).parse::<Number>().unwrap().saturated() > 1 << 126);
    }
}
