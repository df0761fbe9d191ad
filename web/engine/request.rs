//! A request, in the core's terms.

use help::day::{Day, Parsed};
use help::questions::{Failure, Hint, Input, Part, Question, Setting, Value};
use aoc_grids::days;
use protocol::{Parameters, Request};

pub const INPUT_NAME: &str = "the input";

pub fn spelled(hint: &Hint) -> String {
    hint.spelled(Setting::to_string)
}

pub fn parameters(settings: &[Setting]) -> Parameters {
    settings
        .iter()
        .map(|setting| (setting.parameter.name.into(), setting.value.to_string()))
        .collect()
}

pub struct Asked {
    pub request: Request,
    pub text: String,
}

impl Asked {
    pub fn read(json: &str, input: &[u8]) -> Result<Self, Failure> {
        let text = Input::decode(INPUT_NAME.into(), input)?.text;
        Ok(Self { request: serde_json::from_str(json).map_err(Failure::new)?, text })
    }

    pub fn day(&self) -> Result<&'static Day, Failure> {
        days::find(&self.request.day.to_string()).map_err(Failure::new)
    }

    pub fn puzzle(&self) -> Parsed {
        (self.day()?.parse)(&self.text)
    }

    /// With any list of counts that the user gave.
    pub fn question_with_list(&self) -> Result<Question, Failure> {
        let day = self.day()?;
        let read = |(name, text): (&String, &String)| {
            Some(
                day.parameter(name)?
                    .read(text.trim())
                    .map_err(|why| Failure::new(format_args!("{name}: {why}"))),
            )
        };
        let settings =
            self.request.parameters.iter().filter_map(read).collect::<Result<Vec<_>, _>>()?;
        let part = if self.request.part == 2 { Part::Two } else { Part::One };
        Ok(day.question(part, &settings))
    }

    /// A list only picks values to show, and leaves the question as it is.
    pub fn question(&self) -> Result<Question, Failure> {
        let mut question = self.question_with_list()?;
        question.settings.retain(|setting| !matches!(setting.value, Value::List(_)));
        Ok(question)
    }
}
