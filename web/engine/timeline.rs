//! The slider's moments and the plot, with every value hidden that would give an answer away.

use help::questions::{Failure, Parameter, Part, Series};
use protocol::{Moment, Plot, Span, Timeline};

use crate::pictures::FILM_MOVES;
use crate::request::Asked;

/// The first few values are there to compare with, even while the answer is hidden.
const OPEN_COUNTS: u64 = 12;
const FIRST_ROWS: usize = 6;
const MOST_ROWS: usize = 500;

const HEIGHT: u128 = 1000;

/// The least of the height that a repeat gets, though it may be a thousandth of the range.
const REPEAT_HEIGHT: u128 = 400;

pub fn label(parameter: &Parameter, count: u64) -> String {
    let way = count
        .checked_sub(1)
        .filter(|_| parameter.name == "tilts")
        .map(|done| [", north", ", west", ", south", ", east"][(done % 4) as usize]);
    format!("{} {count}{}", parameter.name.trim_end_matches('s'), way.unwrap_or_default())
}

pub fn timeline(asked: &Asked) -> Result<Timeline, Failure> {
    let (puzzle, question, is_revealed) =
        (asked.puzzle()?, asked.question()?, asked.request.is_revealed);
    let Some(timeline) = puzzle.timeline(&question) else {
        return Ok(Timeline {
            last: FILM_MOVES,
            rest: FILM_MOVES,
            stride: 1,
            remarks: Vec::new(),
            plot: None,
        });
    };
    let Series { parameter, counts } = &timeline.series;
    let values: Vec<u128> =
        puzzle.series(&question, &timeline.series)?.iter().map(|answer| answer.value).collect();
    let place = |count: &u64| counts.partition_point(|other| other < count).min(counts.len() - 1);
    let rest = place(&timeline.rest);

    // Revealing opens one question. A part too large to draw has an answer that no moment comes near.
    let is_all_open = is_revealed && question.settings.is_empty();
    let hidden_parts = Part::BOTH.iter().filter(|&&part| {
        !(is_all_open && part == question.part) && puzzle.setting_for_picture(part).is_none()
    });
    let mut secrets: Vec<u128> =
        hidden_parts.filter_map(|&part| Some(puzzle.solve(&part.into()).ok()?.value)).collect();
    secrets.extend((!is_revealed && timeline.beyond.is_none()).then_some(values[rest]));

    let scale = Scale::new(
        &values,
        timeline.spans.last().map(|repeat| &values[place(repeat.counts.start())..]),
    );
    let moment = |parameter: &Parameter, count: u64, value: u128, is_open: bool| Moment {
        count: count.to_string(),
        label: label(parameter, count),
        height: scale.height(value),
        value: (is_open && !secrets.contains(&value)).then(|| value.to_string()),
    };
    let points: Vec<Moment> = counts
        .iter()
        .zip(&values)
        .map(|(&count, &value)| {
            moment(parameter, count, value, is_all_open || count <= OPEN_COUNTS)
        })
        .collect();
    let table = match Series::among(&asked.question_with_list()?.settings) {
        Some(mut listed) => {
            listed.counts.truncate(MOST_ROWS);
            let is_short = |count: u64| timeline.beyond.is_none_or(|asked| count != asked);
            let answers = puzzle.series(&question, &listed)?;
            listed
                .counts
                .iter()
                .zip(answers)
                .map(|(&count, answer)| {
                    moment(listed.parameter, count, answer.value, is_short(count))
                })
                .collect()
        }
        None => points.iter().take(FIRST_ROWS).cloned().collect(),
    };

    let unit = parameter.name.trim_end_matches('s');
    let beyond = timeline.beyond.map(|asked| {
        format!(
            "The question is about {unit} {asked}, but the picture stops at {unit} {}.",
            timeline.rest
        )
    });
    let stride = if timeline.stride > 1 && counts.get(1) == Some(&1) { 2 } else { 1 };
    let skips = (stride > 1)
        .then(|| format!("Play shows every second {unit}, as all of them would flash."));
    let spans = timeline.spans.iter().map(|span| Span {
        from: place(span.counts.start()),
        to: place(span.counts.end()),
        label: span.label.clone(),
    });
    let caption = format!(
        "{} by {unit}{}",
        timeline.measure,
        if scale.is_stretched { ", stretched at the repeat" } else { "" }
    );
    let plot = Plot {
        parameter: parameter.name,
        measure: timeline.measure,
        caption,
        grows: timeline.grows,
        points,
        spans: spans.collect(),
        table,
    };
    Ok(Timeline {
        last: counts.len() - 1,
        rest,
        stride,
        remarks: beyond.into_iter().chain(skips).collect(),
        plot: Some(plot),
    })
}

/// From values to heights: evenly, but for a band that is stretched.
struct Scale {
    whole: [u128; 2],
    band: [u128; 2],
    is_stretched: bool,
}

impl Scale {
    fn new(values: &[u128], band: Option<&[u128]>) -> Self {
        let ends = |values: &[u128]| {
            [values.iter().min(), values.iter().max()].map(|end| end.copied().unwrap_or(0))
        };
        let (whole, band) = (ends(values), ends(band.unwrap_or(values)));
        let is_stretched = band[0] < band[1]
            && (band[1] - band[0]) * HEIGHT < (whole[1] - whole[0]) * REPEAT_HEIGHT;
        Self { whole, band, is_stretched }
    }

    fn height(&self, value: u128) -> u32 {
        let share = |[low, high]: [u128; 2], height: u128| {
            (value.clamp(low, high) - low) * height / (high - low).max(1)
        };
        let extra = if self.is_stretched { REPEAT_HEIGHT } else { 0 };
        u32::try_from(share(self.whole, HEIGHT - extra) + share(self.band, extra)).unwrap_or(0)
    }
}
