//! Changes one thing at a time in a puzzle that the solver fails on, to see what the failure depends on.
//!
//! What comes of that is true whatever the bug is. The danger is luck: a bug that shows on one puzzle in
//! ten goes away with any change. So a change that gives a puzzle new answers counts only if the solver
//! is right every time that it is made, and wrong every time that a like change is.

use std::rc::Rc;

use help::day::experiments::{Experiment, Term};
use help::questions::Part;
use help::trials::{Group, REPEATS, Trial};

use super::candidate::different_answers;
use super::symptom::Symptom;
use crate::run::record::{Purpose, Run};
use crate::run::runner::Runner;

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

/// Runs the day's experiments. Those with the strongest effect come first.
pub fn experiment(runner: &mut Runner, symptom: Symptom) -> Vec<Table> {
    let parts = symptom.part.as_ref().map_or(runner.asked, std::slice::from_ref);
    let first = &symptom.first.trial;
    let mut tried = Vec::new();
    for experiment in runner.plan.experiments(parts) {
        if runner.cut().is_some() {
            break;
        }
        let mut groups = runner.plan.groups(experiment, first, REPEATS);
        if experiment.is_varied() {
            groups.retain(|group| group.trials.iter().all(|it| it.is_as_fair_as(first)));
        }
        let firsts: Vec<Trial> = groups.iter().map(|group| group.trials[0].clone()).collect();
        runner.run_all(&firsts, Purpose::Sample);
        // If it is wrong once in every group, more runs can't show that it is always right in one.
        if firsts
            .iter()
            .any(|it| runner.earlier(it).and_then(|run| symptom.shows_in(run)) == Some(false))
        {
            let all: Vec<Trial> = groups.iter().flat_map(|it| it.trials.clone()).collect();
            runner.run_all(&all, Purpose::Sample);
        }
        tried.push((experiment, groups));
    }
    let mut tables = Vec::new();
    for (experiment, groups) in tried {
        let rows: Vec<Row> =
            groups.into_iter().map(|it| row(runner, symptom, experiment, it)).collect();
        let effect = effect(symptom, experiment, &rows, &tables);
        tables.push(Table { experiment, rows, effect });
    }
    tables.sort_by_key(|table| std::cmp::Reverse(table.effect));
    // Once the bug can be made to go away, it is no news that other changes move the wrong answer.
    let is_cured =
        |table: &Table| matches!(table.effect, Some(Effect::Cures | Effect::CuresSometimes));
    let has_cure = tables.iter().any(is_cured);
    for table in &mut tables {
        table.effect.take_if(|effect| has_cure && *effect == Effect::MovesAnswer);
    }
    tables
}

fn row(runner: &Runner, symptom: Symptom, experiment: &Experiment, group: Group) -> Row {
    // Every puzzle is of some kind, so those of the other experiments test a sorting one too.
    let is_of_kind = |run: &&Rc<Run>| {
        symptom.is_comparable(run) && experiment.kind(&run.trial.text) == Some(group.label)
    };
    let runs: Vec<&Rc<Run>> = if experiment.is_varied() {
        group.trials.iter().filter_map(|it| runner.earlier(it)).collect()
    } else {
        runner.runs.iter().filter(is_of_kind).collect()
    };
    let needed = if experiment.is_varied() { group.trials.len() } else { REPEATS };
    let count = |shows| runs.iter().filter(|run| symptom.shows_in(run) == Some(shows)).count();
    let [right, wrong] = [false, true].map(count);
    let mut errors = runs.iter().filter_map(|run| symptom.error(run));
    let has_moved = errors.any(|error| Some(error) != symptom.error(symptom.first));
    Row { group, right, wrong, has_moved, is_complete: right + wrong >= needed }
}

fn effect(
    symptom: Symptom,
    experiment: &Experiment,
    rows: &[Row],
    earlier: &[Table],
) -> Option<Effect> {
    let keeps_answer = |trial: &Trial| {
        let mut parts = Part::chosen(symptom.part.as_ref()).iter();
        parts.all(|&part| trial.answer(part) == symptom.first.trial.answer(part))
    };
    if experiment.is_varied() && rows.iter().flat_map(|row| &row.group.trials).all(keeps_answer) {
        let own_effect = |row: &Row| {
            let mut controls = earlier.iter().flat_map(|table| &table.rows);
            let control = controls.find(|it| Some(it.group.label) == row.group.side_effect);
            row.effect().filter(|&effect| Some(effect) > control.and_then(Row::effect))
        };
        let strongest = rows.iter().filter_map(own_effect).max();
        // If any change at all cures it, the first puzzle may only have been unlucky.
        let has_no_contrast = rows.len() > 1 && rows.iter().all(Row::is_right);
        let most = if has_no_contrast { Effect::CuresSometimes } else { Effect::Cures };
        return strongest.min(Some(most));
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

pub fn split(runner: &Runner, symptom: Symptom, tables: &[Table]) -> Option<Split> {
    let mut groups = tables.iter().flat_map(|table| &table.rows).map(|row| &row.group);
    let (group, split) = groups.find_map(|group| Some((group, group.split?)))?;
    let error = symptom.error(runner.earlier(&group.trials[0])?)?;
    let terms = split(error);
    let is_telling = symptom.part == Some(Part::Two) && !terms.is_empty();
    is_telling.then_some(Split { label: group.label, terms, error })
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

pub fn always_wrong(runner: &Runner, symptom: Symptom) -> Option<AlwaysWrong> {
    let part = symptom.part?;
    let mut runs = symptom.fair_runs(runner);
    runs.retain(|run| symptom.is_comparable(run) && symptom.error(run).is_some());
    let is_ever_right = runs.iter().any(|run| symptom.error(run) == Some(0));
    if is_ever_right || different_answers(runs.iter().map(Rc::as_ref), part) < REPEATS {
        return None;
    }
    let factor = |run: &Run| Some(symptom.got(run)?.to_f64() / run.trial.answer(part)?.to_f64());
    // The factors must agree far more closely with each other than with 1.
    let has_same_factor = |run: &Rc<Run>| {
        let both = factor(run).zip(factor(symptom.first));
        both.is_some_and(|(it, first)| {
            100.0 * (it - first).abs() < first.abs().min((first - 1.0).abs())
        })
    };
    let by = if runs.iter().all(|run| symptom.error(run) == symptom.error(symptom.first)) {
        Some(Steady::Amount)
    } else {
        runs.iter().all(has_same_factor).then_some(Steady::Factor)
    };
    Some(AlwaysWrong { puzzles: runs.len(), by })
}
