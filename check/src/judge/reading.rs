//! Settles which number of a solver's output is its answer to each part. The first rule that applies wins:
//!
//! 1. It stands where the number that the user submitted does.
//! 2. It has the part's label.
//! 3. It was right on three puzzles, and nothing that varies follows it.
//! 4. It is the only number that varies, or one of the only two.
//!
//! A rule does not apply if another number could be meant. The solver is then not judged.

use help::printed::Number;
use help::questions::Part;

use super::candidate::{Candidate, Position, different_answers};
use crate::run::printed::{Mention, Stream};
use crate::run::record::Run;

/// How many puzzles with different answers it takes to trust a place that has no label.
pub const ENOUGH_SAMPLES: usize = 3;
pub const MOST_SAMPLES: usize = 8;

pub struct Reading {
    /// The parts that were asked for, less one that the solver does not print.
    pub parts: Vec<Part>,
    pub(super) places: [Option<Position>; 2],
    /// The mentions that could be answers, for the user to choose from.
    pub candidates: Vec<Mention>,
    /// Whether any number at all was seen to change with the puzzle.
    pub has_varied: bool,
    /// Whether the user said which number is the answer.
    pub is_submitted: bool,
}

impl Reading {
    /// `got` is what the user submitted for their own input, in the one part that is `asked` for.
    pub fn settle(runs: &[&Run], asked: &[Part], got: Option<&Number>) -> Self {
        let samples = samples(runs);
        let own = samples.iter().copied().find(|run| run.is_own());
        let fullness =
            |run: &&Run| (run.behaviour.is_finished(), run.behaviour.printed.mentions.len());
        let fullest = samples.iter().copied().rev().max_by_key(fullness);
        let model = own.filter(|run| got.is_some() && run.behaviour.is_finished()).or(fullest);
        let all = model.map(|model| Candidate::all(model, &samples)).unwrap_or_default();
        let output = Output {
            is_whole: model.is_some_and(|run| run.behaviour.is_finished()),
            has_varied: all.iter().any(Candidate::has_varied),
            all: &all,
            runs,
            asked,
        };

        let found = [Part::One, Part::Two].map(|part| match own.zip(got) {
            _ if !asked.contains(&part) => None,
            Some((own, got)) => output.as_submitted(part, own, got),
            None => output.by_label(part).or_else(|| output.without_label(part)),
        });
        let is_left_out = |part: Part| {
            let is_named = samples.iter().any(|run| run.behaviour.printed.named.contains(&part));
            !is_named && found[part.other() as usize].is_some_and(|other| output.is_only(other))
        };
        let is_listed = |it: &&Candidate| {
            output.is_possible(it) || it.wording.is_bare && it.wording.label.is_some()
        };
        let in_own_output = |candidate: &Candidate| {
            let mention = own.and_then(|own| candidate.place.find(own));
            mention.unwrap_or(&candidate.place.model).clone()
        };
        Self {
            parts: asked.iter().copied().filter(|&part| !is_left_out(part)).collect(),
            places: found.map(|found| Some(found?.place.clone())),
            candidates: all.iter().filter(is_listed).map(in_own_output).collect(),
            has_varied: output.has_varied,
            is_submitted: got.is_some(),
        }
    }

    /// `None` if the part is left out, or it is unclear where it stands.
    pub fn place(&self, part: Part) -> Option<&Position> {
        self.places[part as usize].as_ref()
    }

    /// What stands in the part's place in one run.
    pub fn mention<'a>(&self, run: &'a Run, part: Part) -> Option<&'a Mention> {
        self.place(part)?.find(run)
    }

    pub fn answer<'a>(&self, run: &'a Run, part: Part) -> Option<&'a Number> {
        self.mention(run, part)?.number.as_ref()
    }
}

/// An odd puzzle may well be answered oddly, so it is a sample only if there is nothing better.
fn samples<'a>(runs: &[&'a Run]) -> Vec<&'a Run> {
    let real = runs.iter().copied().filter(|run| run.is_tried() && run.is_real());
    let real: Vec<&Run> = real.take(MOST_SAMPLES).collect();
    if real.iter().filter(|run| run.behaviour.is_finished()).count() > 1 {
        return real;
    }
    runs.iter().copied().take(2 * MOST_SAMPLES).collect()
}

/// The mentions of one output, each with what stood in its place on the other puzzles.
struct Output<'a> {
    all: &'a [Candidate<'a>],
    /// False if the solver crashed or was stopped on every puzzle.
    is_whole: bool,
    has_varied: bool,
    runs: &'a [&'a Run],
    asked: &'a [Part],
}

type Choice<'a> = Option<&'a Candidate<'a>>;

impl<'a> Output<'a> {
    fn as_submitted(&self, part: Part, own: &Run, got: &Number) -> Choice<'a> {
        // A wrong number is a verdict by itself. A right one must be found on other puzzles too.
        let is_wrong = own.trial.answer(part) != Some(got);
        let holds_it = |it: &&Candidate| {
            let number = it.place.find(own).and_then(|mention| mention.number.as_ref());
            let is_found_again =
                !it.place.may_shift() || (it.has_varied() && it.is_always_right(part));
            number == Some(got) && (is_wrong || is_found_again)
        };
        let holders = || self.all.iter().filter(holds_it);
        let chosen = holders().max_by_key(|it| {
            let is_labelled = it.wording.label == Some(part) && it.wording.stands_alone;
            let is_free = !is_of(it, part.other());
            (self.may_vary(it), is_labelled, is_free, it.sightings.len(), it.order)
        })?;
        // The user's number stands in two places, and the verdict would depend on which they meant.
        let is_open = chosen.wording.label != Some(part)
            && !chosen.is_always_right(part)
            && holders().any(|it| it.has_varied() && it.is_always_right(part));
        // The number may be the other part's, or one line of the trace of a solver that is now fixed.
        let is_right = |it: &Candidate| it.wording.stands_alone && it.place.is_right(own, part);
        let is_stale = is_wrong
            && chosen.wording.label != Some(part)
            && self.by_label(part).is_some_and(is_right);
        (!is_open && !is_stale).then_some(chosen)
    }

    fn by_label(&self, part: Part) -> Choice<'a> {
        if self.may_count_from_zero() {
            return None;
        }
        let labelled = || self.all.iter().filter(|it| it.wording.label == Some(part));
        let is_plain = |it: &&Candidate| it.wording.is_bare && it.wording.stands_alone;
        let varying = distinct(labelled().filter(|it| self.may_vary(it)));
        let chosen = match varying[..] {
            [] => labelled().rfind(|it| it.wording.stands_alone || it.gives_up())?,
            [only] => only,
            _ => varying.iter().copied().rfind(is_plain)?,
        };
        let is_alone = self.rivals(chosen, part).next().is_none();
        // A solver that is cut short may have printed no more than its answer to the example.
        let is_of_puzzle = chosen.has_varied() || (self.is_whole && is_plain(&chosen));
        let is_sure = is_of_puzzle && (is_alone || (is_plain(&chosen) && varying.len() == 1));
        let gives_up = chosen.gives_up() && (is_alone || chosen.wording.stands_alone);
        let could_be_meant = |rival: &Candidate| {
            let is_as_likely = rival.wording.label == Some(part) && rival.is_ever_near(part);
            let is_later = rival.order > chosen.order && (rival.wording.is_bare || is_as_likely);
            is_later || rival.is_always_right(part) || (is_as_likely && is_plain(&rival))
        };
        let is_likeliest =
            chosen.is_ever_near(part) && !self.rivals(chosen, part).any(could_be_meant);
        (is_sure || gives_up || is_likeliest).then_some(chosen)
    }

    /// After `Part 0` and a number that could be an answer, `Part 1` may mean the second part.
    fn may_count_from_zero(&self) -> bool {
        let mut printed = self.runs.iter().map(|run| &run.behaviour.printed);
        printed.clone().any(|it| it.has_part_zero)
            && !printed.any(|it| it.named.contains(&Part::Two))
            && self.all.iter().any(|it| it.wording.label.is_none() && self.may_vary(it))
    }

    /// A labelled number that never changes may be the example's answer, or the solver's wrong one.
    fn without_label(&self, part: Part) -> Choice<'a> {
        let chosen = self.by_being_right(part).or_else(|| self.by_elimination(part))?;
        let mut plain = self.all.iter().filter(|it| it.wording.is_bare && !self.may_vary(it));
        let has_rival = plain.any(|it| it.wording.label == Some(part));
        (chosen.wording.label == Some(part) || !has_rival).then_some(chosen)
    }

    fn by_being_right(&self, part: Part) -> Choice<'a> {
        let is_proved = |it: &&Candidate| {
            let right = self.runs.iter().copied().filter(|run| it.place.is_right(run, part));
            it.wording.label != Some(part.other())
                && different_answers(right, part) >= ENOUGH_SAMPLES
        };
        let chosen = self.all.iter().rfind(is_proved)?;
        // The right number may be a running total, or a step on the way to a wrong answer.
        let could_be_meant = |rival: &Candidate| {
            let is_plainer = rival.wording.is_bare && !chosen.wording.is_bare;
            rival.order > chosen.order || is_plainer
        };
        (!self.rivals(chosen, part).any(could_be_meant)).then_some(chosen)
    }

    fn by_elimination(&self, part: Part) -> Choice<'a> {
        let stream = self.possible().last()?.wording.stream;
        let is_only_part = self.asked == [part];
        let chosen = match distinct(self.possible().filter(|it| it.wording.stream == stream))[..] {
            [only] if only.is_always_right(part) && !only.is_always_right(part.other()) => only,
            [only] if is_only_part && self.is_whole && self.is_likely(only, part) => only,
            // With no part 2 to judge, a second number could be a later and wrong part 1.
            [_, second] if is_only_part && part == Part::One && !is_of(second, Part::Two) => {
                return None;
            }
            [first, second] if self.is_whole && is_pair(first, second) => {
                if part == Part::One {
                    first
                } else {
                    second
                }
            }
            _ => return None,
        };
        let is_elsewhere = stream == Stream::Output
            && self.rivals(chosen, part).any(|rival| rival.is_always_right(part));
        (chosen.wording.label != Some(part.other()) && !is_elsewhere).then_some(chosen)
    }

    /// The one number that varies may count something else, or be a timing with no unit.
    fn is_likely(&self, only: &Candidate, part: Part) -> bool {
        let is_outdone = self.all.iter().any(|other| other.is_ever_near(part));
        only.is_ever_near(part) || (!is_outdone && only.wording.is_bare)
    }

    /// Whether the solver prints nothing else that could be an answer.
    fn is_only(&self, answer: &Candidate) -> bool {
        let is_same = |it: &Candidate| {
            it.order == answer.order || (it.wording.label.is_some() && it.repeats(answer))
        };
        self.is_whole && self.possible().all(is_same)
    }

    /// If no number changes at all, the solver may be reading another puzzle, and any could be its answer.
    fn may_vary(&self, candidate: &Candidate) -> bool {
        (self.is_whole && !self.has_varied) || !candidate.is_constant(self.asked)
    }

    fn is_possible(&self, candidate: &Candidate) -> bool {
        self.may_vary(candidate) || candidate.gives_up()
    }

    fn possible(&self) -> impl Iterator<Item = &'a Candidate<'a>> {
        self.all.iter().filter(|it| self.is_possible(it))
    }

    /// The numbers that could be the answer to `part` in place of the `chosen` one.
    fn rivals(&self, chosen: &'a Candidate, part: Part) -> impl Iterator<Item = &'a Candidate<'a>> {
        self.possible().filter(move |it| !it.repeats(chosen) && !is_of(it, part.other()))
    }
}

fn is_of(candidate: &Candidate, part: Part) -> bool {
    candidate.wording.label.map_or(candidate.is_always_right(part), |label| label == part)
}

/// Whether two numbers can be the two parts, and neither is more like a note beside the other.
fn is_pair(first: &Candidate, second: &Candidate) -> bool {
    let fits = |it: &Candidate, part: Part, partner: &Candidate| {
        let is_as_plain = it.wording.is_bare || (it.has_varied() && !partner.wording.is_bare);
        let is_meant = is_as_plain || it.wording.label == Some(part);
        is_meant && it.is_ever_near(part) && !is_of(it, part.other())
    };
    fits(first, Part::One, second) && fits(second, Part::Two, first)
}

/// Of a number that is printed twice, only the later is kept.
fn distinct<'a>(candidates: impl Iterator<Item = &'a Candidate<'a>>) -> Vec<&'a Candidate<'a>> {
    let mut kept: Vec<&Candidate> = Vec::new();
    for candidate in candidates {
        kept.retain(|earlier| !earlier.repeats(candidate));
        kept.push(candidate);
    }
    kept
}
