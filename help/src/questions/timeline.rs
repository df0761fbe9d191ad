//! The counts of steps, cycles or rounds that are worth watching, for a slider and a plot.

use std::ops::RangeInclusive;

use super::parameter::Parameter;
use super::question::Series;

/// A longer timeline takes only every so many counts.
const MOST_COUNTS: u64 = 500;

pub struct Timeline {
    pub series: Series,
    /// What the answer at each count measures.
    pub measure: &'static str,
    /// The count whose picture goes with the question.
    pub rest: u64,
    /// 2 where every second picture is so unlike the last that playing them all would flash.
    pub stride: u64,
    pub spans: Vec<Span>,
    /// The count that the question is about, if the timeline stops short of it.
    pub beyond: Option<u64>,
    /// Whether later pictures are larger than earlier ones.
    pub grows: bool,
}

pub struct Span {
    pub counts: RangeInclusive<u64>,
    pub label: String,
}

impl Timeline {
    pub fn up_to(last: u64, parameter: &'static Parameter, measure: &'static str) -> Self {
        let gap = last.div_ceil(MOST_COUNTS).max(1);
        let mut counts: Vec<u64> = (0..=last / gap).map(|back| last - back * gap).collect();
        counts.reverse();
        Self {
            series: Series { parameter, counts },
            measure,
            rest: last,
            stride: 1,
            spans: Vec::new(),
            beyond: None,
            grows: false,
        }
    }
}
