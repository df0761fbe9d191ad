//! Changes one thing at a time in a puzzle that the solver fails on, to see what the failure depends on.
//!
//! What comes of that is true whatever the bug is. The danger is luck: a bug that shows on one puzzle in
//! ten goes away with any change. So a change that gives a puzzle new answers counts only if the solver
//! is right every time that it is made, and wrong every time that a like change is.

use std::rc::Rc;

use help::day::experiments::{Design, Experiment, Term};
use help::questions::{Failure, Part};
use help::trials::{Group, REPEATS, Trial};

use super::verdict::{Judgement, Outcome};
use crate::run::record::{Purpose, Run};
use crate::run::runner::Runner;

/// The failure that is being looked into.
#[derive(Clone, Copy)]
pub struct Fault<'a> {
    pub judgement: &'a Judgement,
    pub first: &'a Rc<Run>,
    /// The part that it got wrong, unless it failed in another way.
    pub part: Option<Part>,
}

/// How the solver did in one experiment.
pub struct Table {
    pub experiment: &'static Experiment,
    pub rows: Vec<Row>,
    pub effect: Option<Effect>,
}

pub struct Row {
    pub group: Group,
    pub right: usize,
    pub wrong: usize,
    /// Whether the solver gave another number than for the first puzzle.
    has_moved: bool,
    /// Whether enough puzzles were run to say "always".
    is_complete: bool,
}

/// What an experiment was seen to do, the weakest first. All but `Divides` keep the right answer as it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    MovesAnswer,
    CuresSometimes,
    /// The solver is right on one kind of puzzle, and wrong on another.
    Divides,
    Cures,
}

impl<'a> Fault<'a> {
    pub fn new(judgement: &'a Judgement, first: &'a Rc<Run>) -> Self {
        let part = match judgement.outcome(first) {
            Outcome::Wrong { part, .. } => Some(part),
            _ => None,
        };
        Self { judgement, first, part }
    }

    /// `None` if the run failed in another way than the first did, which says nothing about this fault.
    pub fn shows_in(self, run: &Run) -> Option<bool> {
        if let Some(part) = self.part {
            return self.judgement.error(run, part).map(|error| error != 0);
        }
        let outcome = self.judgement.outcome(run);
        let is_alike = outcome == self.judgement.outcome(self.first);
        (is_alike || outcome == Outcome::Right).then_some(is_alike)
    }

    pub fn error(self, run: &Run) -> Option<i128> {
        self.judgement.error(run, self.part?)
    }

    /// Whether a run is on a puzzle that can be set beside the first, and was not made to be simple.
    pub fn is_comparable(self, run: &Run) -> bool {
        (run.is_tried() || run.purpose == Purpose::Sample) && !run.is_resized_from(self.first)
    }
}

impl Row {
    pub fn is_right(&self) -> bool {
        self.is_complete && self.wrong == 0
    }

    fn is_wrong(&self) -> bool {
        self.is_complete && self.right == 0
    }

    /// For a variation with the same right answer as the first puzzle.
    fn effect(&self) -> Option<Effect> {
        match self.right {
            0 => self.has_moved.then_some(Effect::MovesAnswer),
            _ if self.is_right() => Some(Effect::Cures),
            _ => Some(Effect::CuresSometimes),
        }
    }
}

/// The run on `trial`. It is made now, if there has been none.
pub fn run_on(
    runner: &mut Runner,
    trial: Trial,
    purpose: Purpose,
) -> Result<Option<Rc<Run>>, Failure> {
    match earlier_run(runner, &trial) {
        Some(run) => Ok(Some(run.clone())),
        None => runner.run(trial, purpose),
    }
}

fn earlier_run<'a>(runner: &'a Runner, trial: &Trial) -> Option<&'a Rc<Run>> {
    runner.runs.iter().find(|run| !run.is_control() && run.trial.text == trial.text)
}

/// Runs the day's experiments. Those with the strongest effect come first.
pub fn experiment(runner: &mut Runner, fault: Fault) -> Result<Vec<Table>, Failure> {
    let parts = fault.part.as_ref().map_or(runner.asked, std::slice::from_ref);
    let mut tried = Vec::new();
    for experiment in runner.plan.experiments(parts) {
        if runner.cut().is_some() {
            break;
        }
        let mut groups = runner.plan.groups(experiment, &fault.first.trial, REPEATS);
        if matches!(experiment.design, Design::Vary(_)) {
            groups
                .retain(|group| group.trials.iter().all(|it| it.is_as_fair_as(&fault.first.trial)));
        }
        let firsts = || groups.iter().map(|group| &group.trials[0]);
        runner.run_all(firsts().cloned(), Purpose::Sample)?;
        // If it is wrong once in every group, more runs can't show that it is always right in one.
        let mut runs = firsts().filter_map(|trial| earlier_run(runner, trial));
        if runs.any(|run| fault.shows_in(run) == Some(false)) {
            runner.run_all(groups.iter().flat_map(|it| it.trials.clone()), Purpose::Sample)?;
        }
        tried.push((experiment, groups));
    }
    let mut tables = Vec::new();
    for (experiment, groups) in tried {
        let rows: Vec<Row> =
            groups.into_iter().map(|it| row(runner, fault, experiment, it)).collect();
        let effect = effect(fault, experiment, &rows, &tables);
        tables.push(Table { experiment, rows, effect });
    }
    tables.sort_by_key(|table| std::cmp::Reverse(table.effect));
    // Once the bug can be made to go away, it is no news that other changes move the wrong answer.
    let is_cured =
        |table: &Table| matches!(table.effect, Some(Effect::Cures | Effect::CuresSometimes));
    if tables.iter().any(is_cured) {
        for table in &mut tables {
            table.effect.take_if(|effect| *effect == Effect::MovesAnswer);
        }
    }
    Ok(tables)
}

pub fn kind(experiment: &Experiment, trial: &Trial) -> Option<&'static str> {
    let Design::Sort(kinds, kind_of) = experiment.design else { return None };
    Some(kinds[kind_of(&trial.text)?])
}

fn row(runner: &Runner, fault: Fault, experiment: &Experiment, group: Group) -> Row {
    let (runs, needed): (Vec<&Rc<Run>>, _) = match experiment.design {
        Design::Vary(_) => (
            group.trials.iter().filter_map(|it| earlier_run(runner, it)).collect(),
            group.trials.len(),
        ),
        // Every puzzle is of some kind, so those of the other experiments test this one too.
        Design::Sort(..) => {
            let belongs = |run: &&Rc<Run>| {
                fault.is_comparable(run)
                    && kind(experiment, &run.trial) == Some(group.variation.label)
            };
            (runner.runs.iter().filter(belongs).collect(), REPEATS)
        }
    };
    let count = |shows| runs.iter().filter(|run| fault.shows_in(run) == Some(shows)).count();
    let [right, wrong] = [false, true].map(count);
    let mut errors = runs.iter().filter_map(|run| fault.error(run));
    let has_moved = errors.any(|error| Some(error) != fault.error(fault.first));
    Row { group, right, wrong, has_moved, is_complete: right + wrong >= needed }
}

fn effect(
    fault: Fault,
    experiment: &Experiment,
    rows: &[Row],
    earlier: &[Table],
) -> Option<Effect> {
    let keeps_answer = |trial: &Trial| {
        let mut parts =
            Part::BOTH.iter().filter(|&&part| fault.part.is_none_or(|only| only == part));
        parts.all(|&part| trial.answer(part) == fault.first.trial.answer(part))
    };
    let is_varied = matches!(experiment.design, Design::Vary(_));
    if is_varied && rows.iter().flat_map(|row| &row.group.trials).all(keeps_answer) {
        let own_effect = |row: &Row| {
            let mut controls = earlier.iter().flat_map(|table| &table.rows);
            let side_effect = row.group.variation.side_effect;
            let control = controls.find(|it| Some(it.group.variation.label) == side_effect);
            row.effect().filter(|&effect| Some(effect) > control.and_then(Row::effect))
        };
        let strongest = rows.iter().filter_map(own_effect).max();
        // If any change at all cures it, the first puzzle may only have been unlucky.
        let has_no_contrast = rows.len() > 1 && rows.iter().all(Row::is_right);
        return if has_no_contrast {
            strongest.min(Some(Effect::CuresSometimes))
        } else {
            strongest
        };
    }
    // The line between right and wrong may run through one group.
    let mixed = rows.iter().filter(|row| row.right > 0 && row.wrong > 0).count();
    let divides = rows.iter().any(Row::is_right) && rows.iter().any(Row::is_wrong) && mixed <= 1;
    divides.then_some(Effect::Divides)
}

/// The solver's error on a puzzle that is plain enough to take it apart.
pub struct Split {
    pub label: &'static str,
    pub terms: Vec<Term>,
    pub error: i128,
}

pub fn split(runner: &Runner, fault: Fault, tables: &[Table]) -> Option<Split> {
    let mut groups = tables.iter().flat_map(|table| &table.rows).map(|row| &row.group);
    let (group, split) = groups.find_map(|group| Some((group, group.variation.split?)))?;
    let error = fault.error(earlier_run(runner, &group.trials[0])?)?;
    let terms = split(error);
    let is_telling = fault.part == Some(Part::Two) && !terms.is_empty();
    is_telling.then_some(Split { label: group.variation.label, terms, error })
}

/// A solver that is wrong on every puzzle.
pub struct AlwaysWrong {
    pub puzzles: usize,
    pub by: Option<Steady>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Steady {
    Amount,
    Factor,
}

pub fn always_wrong(runner: &Runner, fault: Fault) -> Option<AlwaysWrong> {
    let part = fault.part?;
    let is_fair =
        |run: &&Rc<Run>| fault.is_comparable(run) && run.trial.is_as_fair_as(&fault.first.trial);
    let runs: Vec<_> =
        runner.runs.iter().filter(is_fair).filter(|it| fault.error(it).is_some()).collect();
    let mut answers: Vec<i128> =
        runs.iter().filter_map(|run| Some(run.trial.answer(part)?.saturated())).collect();
    answers.sort_unstable();
    answers.dedup();
    if answers.len() < REPEATS || runs.iter().any(|run| fault.error(run) == Some(0)) {
        return None;
    }
    let factor = |run: &Run| {
        Some(fault.judgement.reading.answer(run, part)?.to_f64() / run.trial.answer(part)?.to_f64())
    };
    // The factors must agree far more closely with each other than with 1.
    let has_same_factor = |run: &&Rc<Run>| {
        let both = factor(run).zip(factor(fault.first));
        both.is_some_and(|(it, first)| {
            100.0 * (it - first).abs() < first.abs().min((first - 1.0).abs())
        })
    };
    let by = if runs.iter().all(|run| fault.error(run) == fault.error(fault.first)) {
        Some(Steady::Amount)
    } else {
        runs.iter().all(has_same_factor).then_some(Steady::Factor)
    };
    Some(AlwaysWrong { puzzles: runs.len(), by })
}
