//! Decides whether a grid that is none of our states is surely wrong, and shows where and why.

use super::figure::Figure;
use super::reply::{Comparison, ask_which, differs, doubt, doubt_with};
use super::sequence::{Sequence, StateId, ink, misfits, nearest};
use super::{Context, laying};
use crate::day::states::{Coordinates, Decoded, Frame, Ink, Reason, State, States, Unit, View};
use crate::diagnosing::{Evidence, Finding};

pub const ONE_PART: &str =
    "Check that you named the right part. Print only its states, each once, when it is finished.";

const SHARED: &str = "Every such cell";

/// Two excerpts of this size, at three characters a cell, fit a terminal of 80 columns.
const EXCERPT: [isize; 2] = [11, 7];

/// With no more wrong cells than this, it is clear which state a grid is meant to be.
const FEW: usize = 8;

/// More wrong cells would take too long to examine for what they share.
const MOST_TO_SHARE: usize = 20_000;

/// A user's grid beside the state that it is held against.
struct Mismatch<'a> {
    sequence: &'a Sequence<'a>,
    states: &'a dyn States,
    theirs: &'a Decoded,
    id: StateId,
    ours: State<'a>,
}

pub fn tell(sequence: &Sequence, theirs: &Decoded) -> Box<Comparison> {
    let Context { course, states, .. } = *sequence.context;
    let name = sequence.grid_name();
    if let Some(meaning) = other_meaning(sequence, theirs) {
        return doubt_with(format!("{name} {meaning}."), ONE_PART);
    }
    // It is meant to be the likeliest state, unless another is much nearer. A wrong step often
    // leaves a grid much like the input, so it is taken for that only if it is very near.
    let mut likely = sequence.likely();
    likely.retain(|&count| count > 0 || sequence.pinned.is_some());
    // A grid can be a right state only if the user said that it is another. That shows its view.
    let exact = sequence.pinned.as_ref().and_then(|_| exactly(states, theirs));
    let meant = nearest(states, theirs, &likely, usize::MAX).and_then(|(likely, wrong)| {
        let mut limits = [FEW.min(wrong / 4), wrong / 4].into_iter().filter(|_| wrong > FEW);
        let nearer = limits.find_map(|limit| nearest(states, theirs, &sequence.possible(), limit));
        let nearer = nearer.filter(|&(id, wrong)| id.count > 0 || wrong <= FEW);
        let id = nearer.map_or(likely, |(id, _)| id);
        let id = StateId { view: exact.map_or(id.view, |exact| exact.view), ..id };
        Some(Mismatch { sequence, states, theirs, id, ours: states.state(id.view, id.count)? })
    });
    let Some(mismatch) = meant else {
        return doubt_with(format!("{name} is past the states that I can judge here."), ONE_PART);
    };
    // A rule says what follows from the grid before, so it is a reason only if we have that grid.
    let next = sequence.counts.last().map_or(1, |before| before.saturating_add(1));
    let StateId { view, count } = mismatch.id;
    let has_reason = count == next || states.spread().is_some() || !view.is_counted;
    let is_within_limit = has_reason && count.saturating_add(2) < course.last;
    if !(course.is_complete || sequence.pinned.is_some() || is_within_limit) {
        return doubt(format!(
            "{name} is none of the states that I follow. It may be a later one."
        ));
    }
    let wrong: Vec<Coordinates> = misfits(states, theirs, &mismatch.ours).collect();
    let mistakes = mismatch.mistakes();
    if mistakes.is_empty() && mismatch.may_be_of_something_else(&wrong) {
        let why = format!("{name} is wrong, or it shows something that I do not follow.");
        let is_walk = states.spread().is_some() && sequence.right.is_empty();
        let of_walk = "Check that it shows one finished walk, which begins at the puzzle's start.";
        return doubt_with(why, if is_walk { of_walk } else { ONE_PART });
    }
    // A grid that is nothing like the first state may be a later one, of which its reason is untrue.
    let is_first = count == 1 && course.last > 1 && states.spread().is_none();
    let is_far = wrong.len() > FEW.max(theirs.inks.marks().count() / 4) && theirs.fit >= 1.0;
    let is_unplaced = sequence.pinned.is_none() && sequence.right.is_empty();
    if is_first && is_far && is_unplaced && mistakes.is_empty() {
        let why = format!("{name} is like no right state, and I cannot tell which it should be.");
        return ask_which(why, course, None, sequence.figures.len());
    }
    let mut reply = mismatch.describe(wrong, has_reason);
    if let Some(StateId { view, count }) = exact {
        reply.notes.truncate(2);
        reply.notes.push(format!("It is exactly {}.", sequence.name(view, &[count])));
        reply.help = "Check how many times your solver's loop runs before it prints.".into();
    }
    if !mistakes.is_empty() {
        // Beside a known cause, what the wrong cells share would only point elsewhere.
        reply.notes.retain(|note| !note.starts_with(SHARED));
        reply.help = "Fix that, and run again.".into();
    }
    Box::new(Comparison { mistakes, ..reply })
}

/// The state that the grid is exactly, whichever was meant.
fn exactly(states: &dyn States, theirs: &Decoded) -> Option<StateId> {
    let counts: Vec<u64> = (0..=states.course().last).collect();
    nearest(states, theirs, &counts, 1).map(|(id, _)| id)
}

/// A way in which the grid could be right after all, to follow its name.
fn other_meaning(sequence: &Sequence, theirs: &Decoded) -> Option<String> {
    let Sequence { context, figures, .. } = *sequence;
    let other = context.day.question(context.question.part.other(), &context.question.settings);
    let is_of_other = |states: Box<dyn States + '_>| exactly(&*states, theirs).is_some();
    let ways = laying::all(context, sequence.next_figure());
    let mut as_fit = ways.filter(|laid| laid.decoded.fit >= theirs.fit).skip(1);
    let is_right = |laid: &laying::Laid| {
        nearest(context.states, &laid.decoded, &sequence.possible(), 1).is_some()
    };
    // A print in a search's inner loop shows one more cell each time, or at times none.
    let sizes = figures.iter().take(20).filter_map(|figure| laying::all(context, figure).next());
    let is_cell_by_cell = || {
        let sizes: Vec<usize> = sizes.map(|laid| laid.decoded.inks.marks().count()).collect();
        let grows_by = |more: usize| sizes.windows(2).filter(|two| two[0] + more == two[1]).count();
        sizes.len() > FEW && (grows_by(0) > 0 || grows_by(1) + 1 == sizes.len())
    };
    if context.states.spread().is_some() && is_cell_by_cell() {
        Some("seems to be printed in the middle of a step".into())
    } else if sequence.pinned.is_none()
        && context.states.spread().is_none()
        && context.puzzle.states(&other).is_ok_and(is_of_other)
    {
        Some(format!("is right for {}, but this is {}", other.part, context.question.part))
    } else if let Some(laid) = as_fit.find(is_right) {
        Some(format!("is right only if I read it {}, and I cannot tell if I should", laid.how))
    } else {
        let restarts = figures.windows(2).any(|two| two[0] != figures[0] && two[1] == figures[0]);
        restarts.then(|| "may be of the other part, since your output starts again".into())
    }
}

impl Mismatch<'_> {
    /// Whether the grid may be work in progress, a walk from another start, or pairs that are no cells.
    fn may_be_of_something_else(&self, wrong: &[Coordinates]) -> bool {
        let Self { sequence, states, theirs, id, .. } = *self;
        let marks = theirs.inks.marks().count();
        let is_far = wrong.len() > FEW.max(marks / 10) && theirs.fit >= 1.0;
        let last =
            sequence.figures.last().and_then(|last| laying::best(sequence.context, last, "").ok());
        let is_view = |view: &View| view == id.view;
        let was_asked = sequence.asked_at.is_some()
            || sequence.right.iter().any(|one| !one.view.is_counted && is_view(one.view));
        let has_asked = was_asked
            || last.and_then(|last| sequence.asked_view(&last.decoded)).is_some_and(is_view);
        let strays = wrong.iter().filter(|&&at| theirs.inks.get(at) == Some(Ink::Marked)).count();
        let is_adrift = match (states.spread(), sequence.context.course.frame) {
            (None, _) => matches!(sequence.next_figure(), Figure::Set(_)) && 2 * strays > marks,
            (_, Frame::Tiled(_)) if is_far => true,
            (_, Frame::Tiled(tile)) if tile == theirs.inks.grid.size() && wrong.len() > 2 => true,
            (Some(spread), _) => {
                marks > 0
                    && theirs.inks.marks().all(|at| spread.distance(at).is_none_or(|far| far > 2))
            }
        };
        has_asked && (is_far || !id.view.is_counted) || is_adrift && sequence.counts.is_empty()
    }

    /// The known mistakes that give exactly this grid.
    fn mistakes(&self) -> Vec<Finding> {
        let Context { puzzle, question, states, .. } = *self.sequence.context;
        let solved = puzzle.with_mistakes(question).ok();
        let case = solved.map(|solved| solved.case).filter(|case| !case.is_too_large());
        let mut suspects = case.map(|case| case.suspects()).unwrap_or_default();
        suspects.retain(|suspect| {
            let state = states.mistaken(self.id.view, self.id.count, &suspect.slips);
            state.is_some_and(|state| misfits(states, self.theirs, &state).next().is_none())
        });
        suspects.dedup_by_key(|suspect| suspect.mistake);
        suspects.into_iter().map(|suspect| Finding::new(suspect, Evidence::Firm, None)).collect()
    }

    /// Theirs, and ours.
    fn inks(&self, at: Coordinates) -> [Ink; 2] {
        [self.theirs.inks.get(at).unwrap_or(Ink::Plain), ink(self.states, &self.ours, at)]
    }

    /// The number of wrong cells can be the answer, so this tells only whether there are several.
    fn describe(&self, mut wrong: Vec<Coordinates>, has_reason: bool) -> Comparison {
        let Self { sequence, id: StateId { view, count }, .. } = *self;
        let is_wall = |at: Coordinates| self.inks(at).contains(&Ink::Fixed);
        // A wrong wall is the cause of wrong marks, so then only the walls are told.
        let has_wrong_wall = wrong.iter().any(|&at| is_wall(at));
        let which = if wrong.len() == 1 { "only" } else { "first" };
        wrong.retain(|&at| is_wall(at) == has_wrong_wall);
        wrong.sort_by_key(|&[x, y]| [y, x]);
        let reasons = self.states.reasons(view, count);
        let is_by_rule = view.is_counted && self.states.spread().is_none();
        let explain = |at| {
            let applies = has_reason && !(is_by_rule && is_wall(at));
            if applies { reasons(at, self.inks(at)[0]) } else { Reason::default() }
        };
        let first @ [x, y] = wrong[0];
        let Reason { why, cells, .. } = explain(first);
        let [yours, right] =
            self.inks(first).map(|ink| view.words.get(ink as usize).unwrap_or(&"open"));
        let why = format!("It should be {right}, but yours is {yours}. {why}");
        let why = why.trim_end();
        let name = sequence.grid_name();
        let state = sequence.name(view, &[count]);
        let heading = match view.is_counted {
            true if has_wrong_wall => format!("{name} differs from the input."),
            true if !sequence.likely().contains(&count) => format!("{name} is nearest to {state}."),
            _ => format!("{name} differs from {state}."),
        };
        let place = format!("The {which} wrong cell is at x = {x}, y = {y}, counting from 0.");
        let mut notes = vec![heading, format!("{place} {why}")];
        if (2..=MOST_TO_SHARE).contains(&wrong.len()) {
            let mut shared = self.traits(first, explain(first));
            for own in wrong.iter().map(|&at| self.traits(at, explain(at))) {
                shared.retain(|words| own.contains(words));
            }
            notes.extend(shared.iter().take(3).map(|words| format!("{SHARED} {words}.")));
        }
        let help = match sequence.context.course.units {
            [Unit { parameter, .. }, ..] if !has_reason => {
                format!("The bug may be earlier. Print all the {}, from the first.", parameter.name)
            }
            _ => format!("Follow what your solver does at x = {x}, y = {y}."),
        };
        let held_against =
            sequence.series(view, &[count]).map(|one| one.parameter.set_to(one.counts[0]));
        let excerpt = self.excerpt(first, &cells);
        let reply = *differs(sequence.right.len(), why, notes, help);
        Comparison { x: Some(x), y: Some(y), excerpt, held_against, ..reply }
    }

    fn traits(&self, [x, y]: Coordinates, reason: Reason) -> Vec<String> {
        let is_off = |at: Coordinates| self.theirs.inks.get(at).is_none();
        let mut first = Reason::default()
            .sharing(is_off([x + 1, y]), "is in the last column")
            .sharing(is_off([x, y + 1]), "is in the last row");
        first.traits.extend(reason.traits);
        let is_at_edge = is_off([x - 1, y - 1]) || is_off([x + 1, y + 1]);
        let all = first.sharing(true, format!("has x = {x}")).sharing(true, format!("has y = {y}"));
        all.sharing(is_at_edge, "is at the edge").traits
    }

    /// Both are drawn in the puzzle's own symbols.
    fn excerpt(&self, cell: Coordinates, deciders: &[Coordinates]) -> Vec<Vec<String>> {
        let (size, corner) = (self.theirs.inks.grid.size(), self.theirs.inks.corner);
        let [columns, rows] = [0, 1].map(|axis| {
            let (length, most) = ([size.width, size.height][axis] as isize, EXCERPT[axis]);
            let from = (cell[axis] - most / 2).min(corner[axis] + length - most).max(corner[axis]);
            from..from + most.min(length)
        });
        let symbols = self.states.course().symbols;
        let draw = |at: Coordinates, side: usize| {
            let symbol = |side: usize| symbols.get(self.inks(at)[side] as usize).copied();
            match symbol(side).or(symbol(1 - side)).unwrap_or(symbols[0]) {
                symbol if at == cell => ['[', symbol, ']'],
                symbol if side == 1 && deciders.contains(&at) => ['(', symbol, ')'],
                symbol => [' ', symbol, ' '],
            }
        };
        let row = |y, side| columns.clone().flat_map(|x| draw([x, y], side)).collect::<String>();
        let key = if deciders.is_empty() { " right" } else { " right, with ( ) on what decides" };
        let block = |side: usize| {
            let heading = [" yours", key][side].to_owned();
            [heading].into_iter().chain(rows.clone().map(|y| row(y, side))).collect()
        };
        vec![block(0), block(1)]
    }
}
