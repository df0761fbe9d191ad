//! Step Counter for the front ends. It may change in any release.

mod compare;
mod diamond;
mod explain;
mod mistakes;
mod parameters;
mod shapes;
mod trials;

use common::input::{InputError, Problem};
use help::day::{Day, Generator, Grids, Outline, Puzzle, Solved};
use help::questions::{
    Answer, Failure, Hint, Outcome, Part, Question, Scene, Series, Setting, Timeline,
};
use serde_json::json;

use crate::methods::survey::Survey;
use crate::methods::work::Work;
use crate::{DIRECT_STEPS, Error, Garden, Map, Method, Quadratic, Reach};
use mistakes::Case;
use parameters::{EXTRAPOLATE, STEPS};

/// The pictures of longer walks take too long to draw one after another.
const LONGEST_WATCHED: u64 = 500;

pub const DAY: Day = Day {
    number: 21,
    year: 2023,
    title: "Step Counter",
    sample: &[],
    symbols: ".#S",
    parameters: &[STEPS, EXTRAPOLATE],
    parse: |text| Ok(Box::new(crate::parse(text)?)),
    warning: |text, settings| {
        let is_example = settings.iter().all(|setting| setting.parameter.name != STEPS.name)
            && explain::is_example(text);
        is_example.then(|| Hint::about(STEPS.set_to(6), "the puzzle's example needs {}"))
    },
    what_to_print: [
        "its garden after each step, with O where the walk can end",
        "its map after each of a few hundred steps, with O where the walk can end",
    ],
    trials: trials::TRIALS,
    generator: Generator::Grids(Grids {
        generate: crate::generate,
        smallest: crate::SMALLEST_SIDE,
        usual: crate::USUAL_SIZE,
        outline: Outline::OddSquare,
    }),
};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let failure = Self::at(error.place(), &error);
        match error {
            Error::Unproved | Error::WorkLimit => failure
                .with_help(Hint::about(STEPS.set_to(DIRECT_STEPS), "{} or fewer has an answer")),
            Error::Input(InputError {
                problem: Problem::Unexpected { found: 'O' | 'o', .. },
                ..
            }) => failure.with_help(
                "O marks a plot where a walk can end; give the map with . there, and with its S",
            ),
            Error::TooLargeToDraw { most_steps } => {
                failure.with_help(Hint::about(STEPS.set_to(most_steps), "try {} or fewer"))
            }
            _ => failure,
        }
    }
}

struct Walk {
    map: Map,
    steps: u64,
}

fn walk(question: &Question) -> Walk {
    let (map, usual_steps) = match question.part {
        Part::One => (Map::Bounded, crate::PART1_STEPS),
        Part::Two => (Map::Endless, crate::PART2_STEPS),
    };
    Walk { map, steps: question.number(STEPS).unwrap_or(usual_steps) }
}

fn survey(garden: &Garden, question: &Question, horizon: u64) -> Result<Survey, Error> {
    match question.value(EXTRAPOLATE) {
        Some(_) => Survey::or_pattern(garden, horizon, &Work::default()),
        None => Survey::new(garden, walk(question).map, horizon),
    }
}

impl From<Reach> for Answer {
    fn from(reach: Reach) -> Self {
        Self { value: reach.plots, is_proved: reach.is_proved() }
    }
}

impl Puzzle for Garden {
    fn solve(&self, question: &Question) -> Result<Answer, Failure> {
        let Walk { steps, .. } = walk(question);
        Ok(survey(self, question, steps)?.reach(steps).into())
    }

    fn explain(&self, question: &Question) -> Result<Outcome, Failure> {
        let Walk { map, steps } = walk(question);
        let survey = survey(self, question, steps)?;
        let reach = survey.reach(steps);
        let method = reach.method;
        let Description { name, why } = describe(method);
        let parity = if steps % 2 == 0 { "even" } else { "odd" };
        let mut lines = vec![
            format!("The walk can end on the plots at an {parity} distance of at most {steps}."),
            format!("How they were counted: {why}."),
        ];
        let mut fields = json!({ "steps": steps.to_string(), "method": name, "why": why });
        if let Method::Winding { roads } = method {
            lines.push(format!(
                "Roads, each of which runs both ways: {roads}. A picture shows them."
            ));
            fields["roads"] = roads.into();
        } else if let Method::Extrapolated { period } = method {
            lines.push(format!(
                "Counts {period} steps apart lay on quadratics from step {} to {DIRECT_STEPS}.",
                DIRECT_STEPS / 2
            ));
            fields["period"] = period.into();
        } else if map == Map::Endless
            && let Some(quadratic @ Quadratic { offset, stride, n, coefficients, .. }) =
                explain::quadratic(self, &survey, steps)
        {
            let [a, b, c] = coefficients.map(|coefficient| coefficient.to_string());
            let formula = format!("{a}n^2 + {b}n + {c}").replace("+ -", "- ");
            lines.push(format!(
                "{steps} = {offset} + {stride}n with n = {n}, and p(n) = {formula}."
            ));
            lines.extend(explain::three_counts(self, &survey, &quadratic));
            fields["quadratic"] = json!({ "offset": offset, "stride": stride, "n": n.to_string(), "a": a, "b": b, "c": c });
        }
        Ok(Outcome::explained(reach.into(), lines, fields))
    }

    fn series(&self, question: &Question, series: &Series) -> Result<Vec<Answer>, Failure> {
        let survey = Survey::new(self, walk(question).map, series.greatest())?;
        Ok(survey.plots(&series.counts).into_iter().map(Answer::proved).collect())
    }

    fn timeline(&self, question: &Question) -> Option<Timeline> {
        let (Walk { steps, .. }, side) = (walk(question), self.size().width as u64);
        // A long walk is shown two tiles out, at the same place within a tile.
        let last = if steps <= LONGEST_WATCHED {
            steps
        } else {
            (steps % side + 2 * side).min(LONGEST_WATCHED)
        };
        let timeline = Timeline::up_to(last, STEPS, "plots").short_of(steps);
        Some(Timeline { stride: 2, grows: question.part == Part::Two, ..timeline })
    }

    fn with_mistakes(&self, question: &Question) -> Result<Solved, Failure> {
        let Walk { map, steps } = walk(question);
        let survey = survey(self, question, Case::horizon(self, steps))?;
        Ok(Solved::new(survey.reach(steps).into(), Case::new(self, map, steps, survey)))
    }

    fn setting_for_picture(&self, part: Part) -> Option<Setting> {
        (part == Part::Two).then(|| STEPS.set_to(65))
    }

    fn scene(&self, question: &Question) -> Result<Scene<'_>, Failure> {
        let Walk { map, steps } = walk(question);
        Ok(Scene { film: self.film(map, steps)?, fault: None })
    }
}

struct Description {
    name: &'static str,
    why: &'static str,
}

fn describe(method: Method) -> Description {
    let (name, why) = match method {
        Method::Detours => (
            "detours",
            "the border and the row and column of S are rock-free, so all far tiles fill alike",
        ),
        Method::Roads => {
            ("roads", "two roads, a rock-free row and column, cut the map into blocks that repeat")
        }
        Method::Winding { .. } => (
            "winding",
            "the fastest routes from tile to tile wind among the rocks, and along and between those roads distances repeat",
        ),
        Method::Enclosed => ("enclosed", "S is shut in, and all the plots with it were searched"),
        Method::Extrapolated { .. } => {
            ("extrapolated", "the exact method ran out of work; this is not a proof")
        }
        _ => ("direct", "there are few enough plots in range to visit them all"),
    };
    Description { name, why }
}
