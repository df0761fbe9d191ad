//! The places in an output at which an answer could stand, and what each held on the first puzzles.

use std::collections::HashSet;

use help::questions::Part;

use crate::run::printed::{Mention, Wording};
use crate::run::record::Run;

/// More lines that are worded alike than this are a trace. Four are both parts of an example and of a puzzle.
const LONGEST_LIST: usize = 4;

/// A number that is never within this factor of an answer may well count something else.
const NEAR: f64 = 4.0;

/// Where one mention stands in every output, among those that are worded like it.
#[derive(Clone)]
pub struct Position {
    /// The mention that stood there in one output.
    pub model: Mention,
    /// `None` if a trace may come before it.
    pub from_first: Option<usize>,
    /// `None` if it comes first, and a trace may follow.
    pub from_last: Option<usize>,
}

impl Position {
    pub fn find<'a>(&self, run: &'a Run) -> Option<&'a Mention> {
        let mut alike = worded(&run.behaviour.printed.mentions, self.model.wording);
        match self.from_last {
            // Deep in a trace, it can be known only by the number that the user submitted.
            Some(LONGEST_LIST..) if !run.is_own() => None,
            // The last number of a run that was cut short is not the last that it would have printed.
            Some(back) if run.behaviour.is_finished() => alike.nth_back(back),
            _ => alike.nth(self.from_first?),
        }
    }

    pub fn is_right(&self, run: &Run, part: Part) -> bool {
        let number = self.find(run).and_then(|mention| mention.number.as_ref());
        number.is_some() && number == run.trial.answer(part)
    }

    /// Whether another puzzle's trace might put one of its own lines here.
    pub fn may_shift(&self) -> bool {
        self.from_first.is_none() && self.from_last != Some(0)
    }
}

fn worded(mentions: &[Mention], wording: Wording) -> impl DoubleEndedIterator<Item = &Mention> {
    mentions.iter().filter(move |mention| mention.wording == wording)
}

pub struct Candidate<'a> {
    pub place: Position,
    pub wording: Wording,
    /// How many mentions come before it in the output.
    pub order: usize,
    /// The samples that have it.
    pub sightings: Vec<Sighting<'a>>,
}

pub struct Sighting<'a> {
    run: &'a Run,
    mention: &'a Mention,
}

impl<'a> Candidate<'a> {
    /// One for each mention of the `model`, which is one of the `samples`.
    pub fn all(model: &Run, samples: &[&'a Run]) -> Vec<Self> {
        let mentions = &model.behaviour.printed.mentions;
        let candidate = |(order, mention): (usize, &Mention)| {
            let wording = mention.wording;
            let count_in = |run: &Run| worded(&run.behaviour.printed.mentions, wording).count();
            let count = count_in(model);
            let mut finished = samples.iter().filter(|run| run.behaviour.is_finished());
            let is_steady = count <= LONGEST_LIST && finished.all(|run| count_in(run) == count);
            let before = worded(&mentions[..order], wording).count();
            let opens_trace = !is_steady && before == 0 && count > 1;
            let place = Position {
                model: mention.clone(),
                from_first: (is_steady || opens_trace).then_some(before),
                from_last: (!opens_trace).then_some(count - before - 1),
            };
            let sighting = |&run: &&'a Run| Some(Sighting { run, mention: place.find(run)? });
            let sightings = samples.iter().filter_map(sighting).collect();
            Self { place, wording, order, sightings }
        };
        mentions.iter().enumerate().map(candidate).collect()
    }

    /// Whether the two held the same numbers on the same puzzles, as an answer that is printed twice does.
    pub fn repeats(&self, other: &Self) -> bool {
        let content = |seen: &Sighting<'a>| (std::ptr::from_ref(seen.run), &seen.mention.number);
        self.sightings.iter().map(content).eq(other.sightings.iter().map(content))
    }

    pub fn has_varied(&self) -> bool {
        self.sightings.windows(2).any(|pair| pair[0].mention.number != pair[1].mention.number)
    }

    /// Whether it stayed the same while the answer to each of the `parts` changed.
    pub fn is_constant(&self, parts: &[Part]) -> bool {
        let runs = || self.sightings.iter().map(|seen| seen.run);
        !self.has_varied() && parts.iter().all(|&part| different_answers(runs(), part) > 1)
    }

    /// Whether it is what a solver prints when it has found nothing: `None`, `inf`, -1 or 0.
    pub fn gives_up(&self) -> bool {
        let number = self.place.model.number.as_ref();
        let is_meant = self.wording.is_bare || self.wording.stands_alone;
        number.is_none_or(|number| is_meant && number.saturated() <= 0)
    }

    pub fn is_always_right(&self, part: Part) -> bool {
        !self.sightings.is_empty()
            && self.sightings.iter().all(|seen| self.place.is_right(seen.run, part))
    }

    /// This never chooses a number. It only keeps a doubtful one from being judged.
    pub fn is_ever_near(&self, part: Part) -> bool {
        let ratio = |seen: &Sighting| {
            let right = seen.run.trial.answer(part)?.to_f64();
            Some((seen.mention.number.as_ref()?.to_f64() + 1.0) / (right + 1.0))
        };
        self.sightings.iter().filter_map(ratio).any(|ratio| (1.0 / NEAR..=NEAR).contains(&ratio))
    }
}

pub fn different_answers<'a>(runs: impl Iterator<Item = &'a Run>, part: Part) -> usize {
    let answers = runs.filter_map(|run| Some(run.trial.answer(part)?.saturated()));
    answers.collect::<HashSet<_>>().len()
}
