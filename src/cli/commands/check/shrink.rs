//! Makes a puzzle as small and simple as it can be while the solver fails on it in the same way.

use aoc_grids::core::diagnosis::Diagnosis;
use aoc_grids::core::failure::Failure;
use aoc_grids::core::trials::edits::{edits, grid};
use aoc_grids::core::trials::trial::Trial;
use common::Size;
use common::mistake::Evidence;
use common::trial::Kind;

use super::attempt::{Attempt, Fault};
use super::tester::{Patience, Tester};

/// How many small puzzles to try afresh. One that fails saves the hundreds of runs that it takes to
/// whittle a large one down.
const SMALL_PUZZLES: usize = 48;

struct Shrinker<'a, 'b> {
    tester: &'a mut Tester<'b>,
    first: &'a Attempt,
    first_size: Size,
    diagnosis: Option<&'a Diagnosis>,
    smallest: Option<Attempt>,
    /// Whether it has been right on a grid of another size, so that size alone does not break it.
    takes_other_sizes: bool,
}

/// `None` if nothing smaller was found.
pub fn shrink(
    tester: &mut Tester,
    first: &Attempt,
    diagnosis: Option<&Diagnosis>,
) -> Result<Option<Attempt>, Failure> {
    if first.was_stopped() {
        return Ok(None);
    }
    let first_size = grid(&first.trial.text).size();
    let takes_other_sizes = tester.right_on_real > 0 && !first.trial.is_like_real();
    let mut shrinker =
        Shrinker { tester, first, first_size, diagnosis, smallest: None, takes_other_sizes };
    for turn in 0..SMALL_PUZZLES {
        let Some(trial) = shrinker.tester.plan.small(turn) else { break };
        if trial.text.len() >= first.trial.text.len() || shrinker.adopts(trial)? {
            break;
        }
    }
    while shrinker.pass()? {}
    Ok(shrinker.smallest)
}

impl Shrinker<'_, '_> {
    /// Tries each edit in turn, and says whether any held. A change of size ends the pass.
    fn pass(&mut self) -> Result<bool, Failure> {
        let mut current = grid(&self.smallest.as_ref().unwrap_or(self.first).trial.text);
        let (size, mut any_held) = (current.size(), false);
        for edit in edits(&self.tester.day.trials, size) {
            if current.size() != size || !self.tester.can_go_on() {
                break;
            }
            let Some(edited) = edit.apply(&current) else { continue };
            let text = edited.to_text(|&symbol| symbol);
            if !self.tester.has_seen(&text)
                && let Ok(trial) = Trial::new(self.tester.day, text, self.tester.parts)
                && self.adopts(trial)?
            {
                (current, any_held) = (edited, true);
            }
        }
        Ok(any_held)
    }

    fn adopts(&mut self, trial: Trial) -> Result<bool, Failure> {
        let known = &self.first.trial.oddities;
        if trial.oddities.iter().any(|oddity| oddity.kind == Kind::Rule && !known.contains(oddity))
        {
            return Ok(false);
        }
        let is_resized = grid(&trial.text).size() != self.first_size;
        let Some(attempt) = self.tester.attempt(trial, Patience::Short)? else { return Ok(false) };
        self.takes_other_sizes |= is_resized && attempt.fault.is_none();
        let is_same = match (&self.first.fault, &attempt.fault) {
            (Some(Fault::Wrong(first)), Some(Fault::Wrong(now))) => {
                first.part == now.part && (!is_resized || self.is_same_mistake(&attempt)?)
            }
            (first, now) => {
                let ends_alike = attempt.run.ending == self.first.run.ending
                    && attempt.last_words() == self.first.last_words();
                first == now && ends_alike && (!is_resized || self.takes_other_sizes)
            }
        };
        if is_same {
            self.smallest = Some(attempt);
        }
        Ok(is_same)
    }

    /// On a grid of another size, a wrong answer might be due to the size and not to the first mistake.
    fn is_same_mistake(&self, attempt: &Attempt) -> Result<bool, Failure> {
        let suspects = self.diagnosis.map_or(&[][..], |diagnosis| &diagnosis.suspects);
        let is_known = suspects.iter().any(|suspect| suspect.finding.evidence == Evidence::Exact);
        let Some(wrong) = attempt.wrong().filter(|_| is_known || !self.takes_other_sizes) else {
            return Ok(true);
        };
        let now = attempt.trial.diagnose(self.tester.day, wrong.part, &wrong.got)?.suspects;
        Ok(suspects
            .iter()
            .any(|first| now.iter().any(|now| now.finding.name == first.finding.name)))
    }
}
