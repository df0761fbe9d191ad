//! Step Counter for the front ends.

use common::input::{InputError, Problem};
use common::mistake::Findings;
use day21::{DIRECT_STEPS, Error, Garden, MAX_STEPS, Map, Method, Quadratic, Reach};
use serde_json::json;

use crate::core::day::{Day, Puzzle, Takes};
use crate::core::failure::{Failure, Hint};
use crate::core::generator::{Generator, Grids, Outline};
use crate::core::outcome::{Answer, Outcome, Scene};
use crate::core::question::{Parameter, Part, Question};
use crate::core::series::Series;
use crate::core::timeline::Timeline;

/// The pictures of longer walks take too long to draw one after another.
const LONGEST_WATCHED: u64 = 500;

pub const DAY: Day = Day {
    number: 21,
    year: 2023,
    title: "Step Counter",
    sample: include_bytes!("../../../inputs/day21.txt"),
    parse: |text| Ok(Box::new(day21::parse(text)?)),
    warning: |text, parameters| {
        let is_example = parameters.steps.is_none() && day21::is_example(text);
        is_example.then(|| Hint::about(Parameter::Steps.set_to(6), "the puzzle's example needs {}"))
    },
    takes: &[
        Takes { parameter: Parameter::Steps, parts: Part::BOTH },
        Takes { parameter: Parameter::Extrapolate, parts: &[Part::Two] },
    ],
    setting_for_picture: |part| (part == Part::Two).then(|| Parameter::Steps.set_to(65)),
    trials: day21::TRIALS,
    generator: Generator::Grids(Grids {
        generate: day21::generate,
        smallest: day21::SMALLEST_SIDE,
        usual: day21::USUAL_SIZE,
        outline: Outline::OddSquare,
    }),
};

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let failure = Self::at(error.place(), &error);
        match error {
            Error::Unproved | Error::WorkLimit => failure.with_help(Hint::about(
                Parameter::Steps.set_to(DIRECT_STEPS),
                "{} or fewer has an answer",
            )),
            Error::Input(InputError {
                problem: Problem::Unexpected { found: 'O' | 'o', .. },
                ..
            }) => failure.with_help(
                "O marks a plot where a walk can end; give the map with . there, and with its S",
            ),
            Error::TooLargeToDraw { most_steps } => failure
                .with_help(Hint::about(Parameter::Steps.set_to(most_steps), "try {} or fewer")),
            _ => failure,
        }
    }
}

struct Walk {
    map: Map,
    steps: u64,
}

fn walk(question: Question) -> Walk {
    let (map, usual_steps) = match question.part {
        Part::One => (Map::Bounded, day21::PART1_STEPS),
        Part::Two => (Map::Endless, day21::PART2_STEPS),
    };
    Walk { map, steps: question.parameters.steps.unwrap_or(usual_steps) }
}

fn reach(garden: &Garden, question: Question) -> Result<Reach, Error> {
    match walk(question) {
        Walk { map: Map::Endless, steps } if question.parameters.extrapolate => {
            garden.extrapolate(steps)
        }
        Walk { map, steps } => garden.reach(map, steps),
    }
}

impl Puzzle for Garden {
    fn solve(&self, question: Question) -> Result<Answer, Failure> {
        let reach = reach(self, question)?;
        Ok(Answer { value: reach.plots, is_proved: reach.is_proved() })
    }

    fn explain(&self, question: Question) -> Result<Outcome, Failure> {
        let Walk { map, steps } = walk(question);
        let (reach, survey) = match self.survey(map, steps) {
            Ok(survey) => (survey.reach(steps), Some(survey)),
            Err(error) if question.parameters.extrapolate => {
                (self.extrapolate_after(error, steps)?, None)
            }
            Err(error) => return Err(error.into()),
        };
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
                survey.and_then(|survey| survey.quadratic(steps))
        {
            let [a, b, c] = coefficients.map(|coefficient| coefficient.to_string());
            let formula = format!("{a}n^2 + {b}n + {c}").replace("+ -", "- ");
            lines.push(format!(
                "{steps} = {offset} + {stride}n with n = {n}, and p(n) = {formula}."
            ));
            if method == Method::Detours {
                lines.extend(classic_argument(self, &quadratic)?);
            }
            fields["quadratic"] = json!({ "offset": offset, "stride": stride, "n": n.to_string(), "a": a, "b": b, "c": c });
        }
        Ok(Outcome::explained(
            Answer { value: reach.plots, is_proved: reach.is_proved() },
            lines,
            fields,
        ))
    }

    fn series(&self, question: Question, series: &Series) -> Result<Vec<Answer>, Failure> {
        let survey = self.survey(walk(question).map, series.last())?;
        Ok(survey.plots(&series.counts).into_iter().map(Answer::proved).collect())
    }

    fn timeline(&self, question: Question) -> Option<Timeline> {
        let (Walk { steps, .. }, side) = (walk(question), self.size().width as u64);
        // A long walk is shown two tiles out, at the same place within a tile.
        let last = if steps <= LONGEST_WATCHED {
            steps
        } else {
            (steps % side + 2 * side).min(LONGEST_WATCHED)
        };
        Some(Timeline { stride: 2, ..Timeline::up_to(last, Parameter::Steps, "plots") })
    }

    fn mistakes(&self, question: Question, right: u128, got: i128) -> Findings {
        let Walk { map, steps } = walk(question);
        self.mistakes(map, steps, right, got)
    }

    fn next_step(&self, part: Part) -> Hint {
        let side = self.size().width as u64;
        let by_tiles =
            [0, 1, 2, 4].map(|n| (day21::PART2_STEPS % side + n * side).to_string()).join(",");
        let steps = if part == Part::One { "1..10" } else { &by_tiles };
        Hint::about(
            Parameter::Steps.set_to(steps),
            "Compare your counts for shorter walks with {}.",
        )
    }

    fn scene(&self, question: Question) -> Result<Scene<'_>, Failure> {
        let Walk { map, steps } = walk(question);
        Ok(Scene { film: self.film(map, steps)?, fault: None })
    }
}

/// Why three counts are enough in a real garden, or that they are not enough in this one.
fn classic_argument(garden: &Garden, quadratic: &Quadratic) -> Result<Vec<String>, Error> {
    let (Quadratic { offset, stride, coefficients: [a, b, c], .. }, side) =
        (*quadratic, garden.size().width as u64);
    if stride != side || offset != side / 2 {
        return Ok(Vec::new());
    }
    let walks = [0, 1, 2, 3].map(|n| offset + stride * n);
    let counts = garden.survey(Map::Endless, walks[3])?.plots(&walks);
    let mut lines =
        vec![format!("After {walks:?} steps, the counts are {counts:?}.").replace(['[', ']'], "")];
    if (0..).zip(counts).any(|(n, count)| count as i128 != (a * n + b) * n + c) {
        lines.push(
            "Those do not all lie on p(n), so a quadratic fitted to them would mislead.".into(),
        );
        return Ok(lines);
    }
    let full = garden.survey(Map::Bounded, MAX_STEPS)?.plots(&[MAX_STEPS, MAX_STEPS - 1]);
    lines.push(format!(
        "Their second difference is always {}, so any three of them give p(n).",
        2 * a
    ));
    lines.push(format!("That is 2 * ({} + {}), twice a tile's even plus odd plots: the walk covers about n^2 tiles of each parity.", full[0], full[1]));
    Ok(lines)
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
