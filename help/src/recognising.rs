//! Which day a text is the input of.

use crate::day::Day;

/// The days that a text fits best. A text that is no day's puzzle fits best where the most of its
/// characters belong, and then where it first goes wrong latest.
pub fn recognise<'a>(days: &'a [Day], text: &str) -> Vec<&'a Day> {
    let fit = |day: &Day| match (day.parse)(text) {
        Ok(_) => [usize::MAX, usize::from((day.warning)(text, &[]).is_none()), 0],
        Err(failure) => {
            let own = text.chars().filter(|&symbol| day.symbols.contains(symbol)).count();
            failure.place.map_or([own, 0, 0], |place| [own, place.line, place.column])
        }
    };
    let fits: Vec<_> = days.iter().map(fit).collect();
    days.iter()
        .zip(&fits)
        .filter(|(_, fit)| Some(*fit) == fits.iter().max())
        .map(|(day, _)| day)
        .collect()
}
