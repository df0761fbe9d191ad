//! How an answer comes about, in words and as facts for programs.

use help::questions::{Answer, Solution};
use serde::Serialize;

use crate::Rhythm;

#[derive(Serialize)]
struct TiltFacts {
    load_before: u64,
}

#[derive(Default, Serialize)]
struct RhythmFacts {
    lead_in: Option<u64>,
    period: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    region_periods: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    equal_cycle: Option<String>,
}

pub fn tilt(load_before: u64, answer: Answer) -> Solution {
    let line = format!("The tilt north takes the load from {load_before} to {}.", answer.value);
    Solution::new(Ok(answer), vec![line], TiltFacts { load_before })
}

pub fn rhythm(rhythm: Option<Rhythm>, cycles: u64, answer: Answer) -> Solution {
    let Some(rhythm) = rhythm else {
        let line = "Every cycle was played, and no repeat had shown by then.";
        return Solution::new(Ok(answer), vec![line.into()], RhythmFacts::default());
    };
    let period = rhythm.period().map(|period| period.to_string());
    let shown = period.as_deref().unwrap_or("over 10^38");
    let early = rhythm.earliest_like(cycles);
    let Rhythm { lead_in, region_periods, .. } = rhythm;
    let mut lines =
        vec![format!("After a lead-in of {lead_in}, the dish repeats with period {shown}.")];
    if region_periods.len() > 1 {
        lines.push(format!(
            "That is the least common multiple of its regions' periods, {region_periods:?}."
        ));
    }
    lines.push(if early == cycles {
        format!("No earlier cycle equals cycle {cycles}.")
    } else {
        format!(
            "Cycle {cycles} equals cycle {lead_in} + ({cycles} - {lead_in}) % {shown} = {early}."
        )
    });
    let facts = RhythmFacts {
        lead_in: Some(lead_in),
        period,
        region_periods: Some(region_periods),
        equal_cycle: Some(early.to_string()),
    };
    Solution::new(Ok(answer), lines, facts)
}
