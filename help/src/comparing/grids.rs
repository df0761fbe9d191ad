//! Works out which state each grid is, as far as the first that is wrong or that cannot be judged.

use super::figure::Figure;
use super::laying::{self, Laid};
use super::reply::{Comparison, Judged, differs, doubt, doubt_with};
use super::sequence::{Sequence, StateId, nearest};
use super::{Context, difference};
use crate::questions::Series;

/// Gives where to look next, unless there are no grids.
pub fn judge(
    context: &Context,
    figures: &[Figure],
    notes: &mut Vec<String>,
) -> Judged<Option<&'static str>> {
    let pinned = context.question.pinned(figures.len()).and_then(|Series { parameter, counts }| {
        let unit = context.course.units.iter().find(|unit| unit.parameter == parameter)?;
        Some(counts.iter().map(|count| count.saturating_mul(unit.size)).collect())
    });
    let mut sequence =
        Sequence { context, figures, pinned, right: vec![], counts: vec![], asked_at: None };
    let mut how = None;
    let judged = figures.iter().try_for_each(|figure| {
        let mut laid = laying::best(context, figure, &sequence.grid_name())?;
        let mark = laid.decoded.marks.first().map(|mark| format!(", with {mark:?} as the mark"));
        let name = sequence.grid_name().to_lowercase();
        how = Some(format!("I read {name} {}{}.", laid.how, mark.unwrap_or_default()));
        sequence.judge_next(&mut laid)
    });
    // This does not count the grids, since there may be one for each step of the answer.
    let right = sequence.right.last().map(|last| sequence.name(last.view, &sequence.counts));
    notes.extend(how);
    notes.extend(right.map(|right| format!("You have this right: {right}.")));
    judged?;
    sequence.right.last().map(|&last| sequence.conclude(last, notes)).transpose()
}

impl Sequence<'_> {
    fn judge_next(&mut self, laid: &mut Laid) -> Judged<()> {
        let at = self.right.len();
        let name = self.grid_name();
        let views = &mut laid.decoded.views;
        // A finished search may have taken any course, but one that is shown step by step may not.
        if views[0].is_counted && !(self.is_at_last() && self.counts.is_empty()) {
            views.retain(|view| view.is_counted);
        }
        // In the first steps the views of a search look alike. After that it must keep to one.
        if let Some(before) = self.right.last().filter(|before| before.count > 2) {
            views.retain(|view| *view == before.view);
        }
        let found = nearest(self.context.states, &laid.decoded, &self.possible(), 1);
        let (id, _) = found.ok_or_else(|| difference::tell(self, &laid.decoded))?;
        if let Some([x, y]) = laid.misplaced {
            let why = format!("The value at x = {x}, y = {y} is not that cell's fewest steps.");
            let help = "Check your moves, and that a cell keeps its lowest distance.".into();
            let reply = differs(at, &why, vec![why.clone()], help);
            return Err(Box::new(Comparison { x: Some(x), y: Some(y), ..*reply }));
        }
        let is_asked = self.asked_view(&laid.decoded).is_some_and(|view| view.is_counted);
        let is_in_order = match self.counts[..] {
            _ if !id.view.is_counted || self.likely().contains(&id.count) => true,
            // The first grid may be any state, and the second sets the stride.
            [] => true,
            [before] if id.count > before && !self.is_at_last() => true,
            _ => is_asked && self.is_at_last(),
        };
        if !is_in_order {
            let what = if self.figures[at] == self.figures[at - 1] {
                "the same as the one before: it is printed twice, or nothing was done".into()
            } else {
                format!("{}, which does not come next", self.name(id.view, &[id.count]))
            };
            return Err(doubt_with(format!("{name} is {what}."), difference::ONE_PART));
        }
        self.asked_at = if is_asked { Some(at) } else { self.asked_at };
        self.counts.extend(id.view.is_counted.then_some(id.count));
        self.right.push(id);
        Ok(())
    }

    /// Right grids get no verdict if they are right only for another question.
    fn conclude(&self, last: StateId, notes: &mut Vec<String>) -> Judged<&'static str> {
        let later = last.view.later.ok_or_else(|| doubt("That shows too little to judge."))?;
        let is_stated = self.pinned.is_some() || self.context.course.asked.is_none();
        if is_stated || !last.view.is_counted || self.asked_at == Some(self.right.len() - 1) {
            return Ok(later);
        }
        let why = "That is not where the question stops, so your answer must not come from it.";
        let series = self.series(last.view, &self.counts).filter(|_| last.count > 0);
        if self.counts.len() > 1 {
            let why = why.replace("That", "The last");
            let is_walk = series.is_some() && self.context.states.spread().is_some();
            if is_walk && Some(last.count) > self.context.course.asked {
                return Err(doubt_with(why, "Check where your solver stops: it goes too far."));
            }
            notes.push(why);
            return Ok(later);
        }
        let series = series.ok_or_else(|| doubt(why))?;
        let help = "Check where your solver stops. If you meant to print this state, say so.";
        let mut stop = doubt_with(why, help);
        stop.setting = Some(series.parameter.set_to(series.counts[0]).to_string());
        Err(stop)
    }
}
