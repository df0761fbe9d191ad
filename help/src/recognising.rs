//! Which day a text is the input of.
//!
//! The days share most of their symbols, so one stray symbol can make an input valid for another day.
//! The mix of symbols is a better guide: seats are mostly `L`, and a garden is mostly `.`.

use crate::day::Day;

/// The share of a text that we expect of a symbol that is the day's, but rare or missing in its sample.
const RARE_SHARE: f64 = 0.01;

/// The same, for a symbol that is not the day's.
const STRAY_SHARE: f64 = 0.000_1;

/// A real input's distance from its day's sample is far below this, and far above it from any other.
const CLOSE: f64 = 0.1;

/// How often each byte comes in a text, leaving out white space.
struct Mix([usize; 256]);

impl Mix {
    fn of(text: &[u8]) -> Self {
        let mut counts = [0; 256];
        for &byte in text.iter().filter(|byte| !byte.is_ascii_whitespace()) {
            counts[usize::from(byte)] += 1;
        }
        Self(counts)
    }

    #[expect(clippy::cast_precision_loss, reason = "an input is far shorter than 2^52 bytes")]
    fn shares(&self) -> [f64; 256] {
        let total = self.0.iter().sum::<usize>().max(1);
        self.0.map(|count| count as f64 / total as f64)
    }

    /// The Kullback-Leibler divergence from the day's sample, which is 0 for the very same mix.
    fn distance(&self, day: &Day) -> f64 {
        let mut expected = [STRAY_SHARE; 256];
        let sample = Mix::of(day.sample).shares();
        for symbol in day.symbols.bytes().map(usize::from) {
            expected[symbol] = sample[symbol].max(RARE_SHARE);
        }
        let present = self.shares().into_iter().zip(expected).filter(|&(share, _)| share > 0.0);
        present.map(|(share, expected)| share * (share / expected).ln()).sum()
    }
}

/// The days that a text fits, the best first.
///
/// A text that looks like a real input but for one stray symbol is of that day. Otherwise it is of
/// the days that take it without doubts, or else of those that take it, or else of the nearest mix.
pub fn recognise<'a>(days: &'a [Day], text: &str) -> Vec<&'a Day> {
    let mix = Mix::of(text.as_bytes());
    let mut days: Vec<&Day> = days.iter().collect();
    days.sort_by(|one, other| mix.distance(one).total_cmp(&mix.distance(other)));
    let Some(&nearest) = days.first() else { return days };
    let is_stray = |&symbol: &char| !symbol.is_whitespace() && !nearest.symbols.contains(symbol);
    if mix.distance(nearest) < CLOSE && text.chars().filter(is_stray).count() == 1 {
        return vec![nearest];
    }
    let (sure, doubting): (Vec<&Day>, Vec<&Day>) = days
        .iter()
        .filter(|day| (day.parse)(text).is_ok())
        .partition(|day| (day.warning)(text, &[]).is_none());
    days.retain(|day| mix.distance(day) <= mix.distance(nearest));
    [sure, doubting, days].into_iter().find(|days| !days.is_empty()).unwrap_or_default()
}
