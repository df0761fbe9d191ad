//! Settles, once, where a solver prints each part. Every run is then held to that.
//!
//! A label always wins. Without one, the first few runs are the evidence: a place that holds the
//! right answer is where that part is printed, unless a later number looks more like the answer.
//! Where the evidence leaves two readings open, the solver is not judged.

use help::printed::Number;
use help::questions::Part;

use crate::run::printed::{Form, Line, Printed};
use crate::run::record::Run;

/// A number within this factor of an answer could be a wrong attempt at it.
const NEAR: f64 = 2.5;

/// A line that has more than this many like it after it belongs to a trace.
const DEEPEST: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    At(Spot),
    /// The solver does not print this part.
    Absent,
    /// It names the part, but prints no number for it.
    Blank,
    Unclear,
}

/// One number of an output.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub form: Form,
    /// Which of the lines of that form, counted from the last. `None` is the first of them.
    from_last: Option<usize>,
    /// Which number of that line.
    index: usize,
}

#[derive(Clone, Debug)]
pub struct Reading([Place; 2]);

impl Spot {
    /// Its line's place among all the lines, and its number.
    fn find<'a>(&self, printed: &'a Printed) -> Option<(usize, &'a Number)> {
        let mut alike = printed.lines.iter().enumerate().filter(|(_, line)| line.form == self.form);
        let (at, line) = match self.from_last {
            Some(back) => alike.nth_back(back),
            None => alike.next(),
        }?;
        Some((at, line.numbers.get(self.index)?))
    }

    pub fn read<'a>(&self, run: &'a Run) -> Option<&'a Number> {
        Some(self.find(&run.behaviour.printed)?.1)
    }

    fn describe(&self) -> String {
        let Form { label, words, count } = &self.form;
        let line = match self.from_last {
            Some(0) => "the last line".into(),
            Some(1) => "the last line but one".into(),
            Some(back) => format!("the last line but {back}"),
            None => "the first line".into(),
        };
        let number = if *count > 1 || self.index > 0 {
            format!("number {} of ", self.index + 1)
        } else {
            String::new()
        };
        match (label, count) {
            (Some(_), 0) => format!("{number}{line} with its label"),
            (_, 1) if words.is_empty() => format!("{line} with a number alone"),
            _ if words.is_empty() => format!("{number}{line} of {count} numbers"),
            _ => format!("{number}{line} that says \"{words}\""),
        }
    }
}

impl Reading {
    pub fn settle(samples: &[&Run], asked: &[Part]) -> Self {
        let evidence = Samples(samples);
        let mut found = [Part::One, Part::Two].map(|part| evidence.most_often_right(part, None));
        // The parts may have the same answer on a tiny puzzle, but they do not share a spot.
        if found[0].is_some() && found[0] == found[1] {
            found[0] = evidence.most_often_right(Part::One, found[1].as_ref());
        }
        let place = |part: Part| match &found[part as usize] {
            Some(spot) => {
                evidence.unless_outdone(part, spot, found[part.other() as usize].as_ref(), asked)
            }
            None if evidence.names(part) => {
                evidence.last(|line| line.form.label == Some(part)).map_or(Place::Blank, Place::At)
            }
            None => match &found[part.other() as usize] {
                Some(other) => evidence.beside(part, other, asked),
                None => evidence.by_custom(part, asked),
            },
        };
        Self(
            [Part::One, Part::Two]
                .map(|part| if asked.contains(&part) { place(part) } else { Place::Absent }),
        )
    }

    pub fn place(&self, part: Part) -> &Place {
        &self.0[part as usize]
    }

    pub fn is_unclear(&self) -> bool {
        self.0.contains(&Place::Unclear)
    }

    /// The parts that are judged.
    pub fn parts(&self) -> Vec<Part> {
        Part::BOTH.iter().copied().filter(|&part| *self.place(part) != Place::Absent).collect()
    }

    pub fn is_labelled(&self, part: Part) -> bool {
        matches!(self.place(part), Place::At(spot) if spot.form.label.is_some())
    }

    pub fn answer<'a>(&self, run: &'a Run, part: Part) -> Option<&'a Number> {
        match self.place(part) {
            Place::At(spot) => spot.read(run),
            _ => None,
        }
    }

    /// `None` if nothing was read.
    pub fn describe(&self, asked: &[Part]) -> Option<String> {
        let describe = |&part: &Part| match self.place(part) {
            Place::At(spot) => format!("{part} from {}", spot.describe()),
            _ => format!("no answer to {part} was found"),
        };
        let has_any = self.0.iter().any(|place| matches!(place, Place::At(_)));
        has_any.then(|| {
            format!(
                "How it was read: {}.",
                asked.iter().map(describe).collect::<Vec<_>>().join("; ")
            )
        })
    }
}

/// The runs that settle the reading.
struct Samples<'a>(&'a [&'a Run]);

impl Samples<'_> {
    fn names(&self, part: Part) -> bool {
        self.0.iter().any(|run| run.behaviour.printed.names[part as usize])
    }

    /// The first output that has numbers. Positions are compared within it.
    fn model(&self) -> Option<&Printed> {
        self.0.iter().map(|run| &run.behaviour.printed).find(|printed| !printed.lines.is_empty())
    }

    fn position(&self, spot: &Spot) -> Option<(usize, usize)> {
        Some((spot.find(self.model()?)?.0, spot.index))
    }

    fn times_right(&self, spot: &Spot, part: Part) -> usize {
        self.0
            .iter()
            .filter(|run| spot.read(run).is_some_and(|got| Some(got) == run.trial.answer(part)))
            .count()
    }

    /// The least factor by which a spot's number misses a part's answer, in any sample.
    fn miss(&self, spot: &Spot, part: Part) -> f64 {
        let miss = |run: &&Run| {
            let ratio =
                (spot.read(run)?.to_f64().abs() + 1.0) / (run.trial.answer(part)?.to_f64() + 1.0);
            Some(ratio.max(1.0 / ratio))
        };
        self.0.iter().filter_map(miss).fold(f64::INFINITY, f64::min)
    }

    fn is_near(&self, spot: &Spot, part: Part) -> bool {
        self.miss(spot, part) <= NEAR
    }

    fn is_nearer(&self, spot: &Spot, part: Part) -> bool {
        self.miss(spot, part) <= self.miss(spot, part.other())
    }

    /// False if several samples have the same number there, as for the size of the grid.
    fn may_vary(&self, spot: &Spot) -> bool {
        let numbers: Vec<&Number> = self.0.iter().filter_map(|run| spot.read(run)).collect();
        numbers.len() < 2 || numbers.windows(2).any(|pair| pair[0] != pair[1])
    }

    /// Among equals, the one that is printed last.
    fn most_often_right(&self, part: Part, taken: Option<&Spot>) -> Option<Spot> {
        let label = self.names(part).then_some(part);
        let spots = self
            .0
            .iter()
            .flat_map(|run| spots(&run.behaviour.printed, |line| line.form.label == label));
        let scored = spots
            .filter(|spot| Some(spot) != taken)
            .map(|spot| (self.times_right(&spot, part), spot));
        scored.filter(|&(times, _)| times > 0).max_by_key(|&(times, _)| times).map(|(_, spot)| spot)
    }

    /// The likeliest number of each line that passes `test`, but for the example's and for timings.
    fn candidates(&self, test: impl Fn(&Line) -> bool) -> Vec<Spot> {
        let with_any = self
            .0
            .iter()
            .map(|run| &run.behaviour.printed)
            .find(|printed| printed.lines.iter().any(&test));
        let Some(printed) = with_any else { return Vec::new() };
        let is_plausible = |spot: &Spot| {
            spot.find(printed).is_some_and(|(at, number)| {
                let is_whole_or_near =
                    number.is_whole() || Part::BOTH.iter().any(|&part| self.is_near(spot, part));
                spot.index == printed.lines[at].likeliest
                    && (is_whole_or_near || spot.form.count == 0)
            })
        };
        let mut spots = spots(printed, test);
        spots.retain(|spot| spot.from_last.is_some() && is_plausible(spot));
        if !spots.iter().all(|spot| spot.form.is_of_example()) {
            spots.retain(|spot| !spot.form.is_of_example());
        }
        spots
    }

    /// The last line that passes `test`. A line that changes with the puzzle goes before one that does not.
    fn last(&self, test: impl Fn(&Line) -> bool) -> Option<Spot> {
        let rank =
            |spot: &Spot| (spot.form.count == 0, spot.form.is_called_answer(), self.may_vary(spot));
        self.candidates(test).into_iter().max_by_key(rank)
    }

    /// The right number is at `found`, but that may be a step on the way to a wrong answer.
    fn unless_outdone(
        &self,
        part: Part,
        found: &Spot,
        other: Option<&Spot>,
        asked: &[Part],
    ) -> Place {
        let label = found.form.label;
        let is_rival = |spot: &Spot| {
            let comes_after = self.position(spot) > self.position(found)
                || label.is_some()
                    && self.position(spot).map(|at| at.0) == self.position(found).map(|at| at.0)
                    && spot.index != found.index;
            let is_louder = spot.form.is_called_answer() && !found.form.is_called_answer();
            // Of two lines that are alike, custom makes the second one part 2.
            let is_second = part == Part::One
                && asked.len() == 2
                && other.is_none()
                && label.is_none()
                && spot.form == found.form;
            comes_after
                && !is_second
                && other.is_none_or(|other| self.position(other) != self.position(spot))
                && (self.is_nearer(spot, part)
                    || label.is_some()
                        && spot.form == found.form
                        && spot.from_last == found.from_last)
                && self.may_vary(spot)
                && (self.is_near(spot, part) || is_louder)
        };
        // Part 2's own trace comes between the two answers, and says nothing about part 1.
        let is_of_part_two = |spot: &Spot| {
            part == Part::One && label.is_none() && other.is_some() && !spot.form.is_called_answer()
        };
        let rivals = self.candidates(|line| line.form.label == label);
        match rivals.into_iter().rfind(|spot| is_rival(spot) && !is_of_part_two(spot)) {
            None => Place::At(found.clone()),
            Some(rival)
                if label.is_some()
                    || rival.form.is_called_answer()
                    || self.times_right(found, part) < self.0.len() =>
            {
                Place::At(rival)
            }
            Some(_) => Place::Unclear,
        }
    }

    /// `part` is never right, and the other part is printed at `other`.
    fn beside(&self, part: Part, other: &Spot, asked: &[Part]) -> Place {
        let is_pair = other.form.count == 2 && other.index == part.other() as usize;
        let partner = Spot { index: part as usize, ..other.clone() };
        if is_pair && (other.form.words.is_empty() || self.may_vary(&partner)) {
            return Place::At(partner);
        }
        let is_on_its_side = |spot: &Spot| {
            let [at, of_other] = [spot, other].map(|spot| self.position(spot).map(|at| at.0));
            if part == Part::One { at < of_other } else { at > of_other }
        };
        let mut spots = self.candidates(|line| line.form.label.is_none());
        spots.retain(is_on_its_side);
        let Some(spot) =
            spots.iter().max_by_key(|spot| (spot.form == other.form, self.may_vary(spot))).cloned()
        else {
            // The user says that this is the part that it solves, so its only answer is taken for that.
            return if asked == [part] && other.form.label.is_none() {
                Place::At(other.clone())
            } else {
                Place::Absent
            };
        };
        let is_trace =
            part == Part::One && spots.iter().filter(|each| each.form == spot.form).count() > 1;
        let is_alike = spot.form == other.form;
        let could_be_answer = self.is_near(&spot, part)
            && (is_alike
                || self.may_vary(&spot) && (part == Part::Two || self.is_nearer(&spot, part)));
        match part {
            _ if is_trace => Place::Absent,
            _ if could_be_answer || spot.form.is_called_answer() => Place::At(spot),
            Part::Two if is_alike => Place::At(spot),
            Part::Two if self.may_vary(&spot) && spot.form.count == 1 => Place::Unclear,
            Part::One if is_alike => Place::Unclear,
            _ => Place::Absent,
        }
    }

    /// Neither part is ever right, so the answers are where most solvers print them.
    fn by_custom(&self, part: Part, asked: &[Part]) -> Place {
        let Some(last) = self.last(|line| line.form.label.is_none()) else { return Place::Absent };
        let earlier = self.candidates(|line| line.form.label.is_none());
        let earlier: Vec<&Spot> =
            earlier.iter().filter(|spot| self.position(spot) < self.position(&last)).collect();
        let first = match earlier[..] {
            _ if last.form.count == 2 && last.index == 1 => Some(Spot { index: 0, ..last.clone() }),
            [.., before, first] if before.form == first.form => None,
            [.., first] if first.form.count == 1 => Some(first.clone()),
            _ => None,
        };
        let first = first.filter(|first| {
            !self.names(Part::One)
                && !self.names(Part::Two)
                && (self.is_near(first, Part::One)
                    || first.form == last.form && first.form.words.is_empty())
        });
        let is_answer = last.form.words.is_empty()
            || last.form.is_called_answer()
            || Part::BOTH.iter().any(|&part| self.is_near(&last, part));
        match (part, first) {
            (Part::One, Some(first)) => Place::At(first),
            (Part::Two, Some(_)) => Place::At(last),
            _ if self.names(part.other()) && asked.len() == 2 => Place::Absent,
            _ if !is_answer && self.may_vary(&last) => Place::Unclear,
            _ if asked == [part] || self.is_nearer(&last, Part::Two) == (part == Part::Two) => {
                Place::At(last)
            }
            _ => Place::Absent,
        }
    }
}

/// Every number of the lines that pass `test` and could hold an answer, in the order of printing.
fn spots(printed: &Printed, test: impl Fn(&Line) -> bool) -> Vec<Spot> {
    let mut spots = Vec::new();
    for (at, line) in printed.lines.iter().enumerate().filter(|(_, line)| test(line)) {
        let alike = |lines: &[Line]| lines.iter().filter(|other| other.form == line.form).count();
        let (before, after) = (alike(&printed.lines[..at]), alike(&printed.lines[at + 1..]));
        let ways =
            [(before == 0 && after > 0).then_some(None), (after <= DEEPEST).then_some(Some(after))];
        for from_last in ways.into_iter().flatten() {
            spots.extend((0..line.numbers.len()).map(|index| Spot {
                form: line.form.clone(),
                from_last,
                index,
            }));
        }
    }
    spots
}
