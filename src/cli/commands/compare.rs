//! `compare`: the first place where a solver's own output goes wrong.

use help::comparing;
use help::comparing::Comparison;
use help::diagnosing::Finding;
use help::printed::{printable, without_colours};
use help::questions::{Failure, Input};
use serde_json::Value;

use crate::cli::flags::CompareArgs;
use crate::cli::output::errors::{self, Stop};
use crate::cli::output::terminal;
use crate::cli::source::Source;

pub fn compare(args: &CompareArgs) -> Result<(), Stop> {
    let day = args.puzzle.day;
    let settings = args.parameters.checked(Some(day), &[args.part]).map_err(Stop::Usage)?;
    let question = day.question(args.part, settings);
    let (source, printed) = (Source::given(args.input.as_deref()), Source::at(&args.output));
    if matches!((&source, &printed), (Source::Stdin, Source::Stdin) | (_, Source::Folder(_))) {
        return Err(Stop::Usage(
            "give the puzzle with -i, and then your solver's output as a file or as -".into(),
        ));
    }
    let input = source.read(day);
    let compared = input.as_ref().map_err(Failure::clone).and_then(|Input { text, .. }| {
        let output = without_colours(&printed.read(day)?.text);
        comparing::compare(day, &*(day.parse)(text)?, &question, text, &output)
    });
    let warning = matches!(source, Source::BuiltIn).then_some(
        "this was compared with the built-in input, which is not yours; give your own with -i",
    );
    if args.json {
        let mut object = compared.as_ref().map_or_else(
            |failure| serde_json::json!(failure.spelled(errors::flag)),
            Comparison::json,
        );
        object["warning"] = warning.into();
        if let Value::Object(fields) = &mut object {
            fields.retain(|_, value| !value.is_null());
        }
        terminal::print(format_args!("{object}\n"))?;
    } else {
        warning.inspect(|warning| terminal::warn(warning));
        match &compared {
            Ok(comparison) => terminal::print(format_args!("{}\n", lines(comparison).join("\n")))?,
            Err(failure) => errors::print(failure, input.as_ref().ok()),
        }
    }
    if compared.is_ok_and(|comparison| comparison.agrees()) { Ok(()) } else { Err(Stop::Reported) }
}

fn lines(Comparison { lines, difference, notes, findings }: &Comparison) -> Vec<String> {
    let excerpt = difference.iter().filter(|found| !found.excerpt.is_empty()).map(|found| {
        format!(
            "\n  {}\n",
            found.excerpt.iter().map(|row| printable(row)).collect::<Vec<_>>().join("\n  ")
        )
    });
    let named = (!findings.is_empty()).then(|| "\nYour grid is exactly what comes of:".to_owned());
    let all = lines.iter().cloned().chain(excerpt).chain(notes.iter().cloned()).chain(named);
    all.chain(findings.iter().flat_map(Finding::lines)).collect()
}
