//! The one puzzle that a reply shows, and the command to look into it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};

use help::printed::shorten;
use help::questions::Part;

use super::excerpt::excerpt;
use super::headline::failing;
use super::quote::quotes;
use crate::judge::conclusion::Conclusion;
use crate::judge::verdict::Outcome;
use crate::run::options::Options;
use crate::run::record::Run;
use crate::run::runner::Runner;

/// `shown` is a run on a puzzle of ours, which is saved too.
pub fn lines(runner: &Runner, conclusion: &Conclusion, shown: &Run) -> Vec<String> {
    let puzzle = &shown.trial.text;
    let failing = failing(&conclusion.judgement, shown);
    let mut lines = vec![match excerpt(puzzle) {
        Some(excerpt) => format!("\nIt {failing} on this puzzle{excerpt}"),
        None => format!("\nIt {failing} on a puzzle that is too large to print."),
    }];
    lines.extend(answers(runner, conclusion, shown));
    let text = if runner.solver.stage.has_final_newline() { puzzle } else { puzzle.trim_end() };
    match save(&format!("day{}-counterexample", runner.day.number), text) {
        Ok(file) => {
            lines.push(format!("The puzzle is saved as {file}."));
            lines.extend(next_step(runner, conclusion, shown, &file));
        }
        Err(why) => lines.push(format!("It could not be saved here ({why}). --json prints it.")),
    }
    lines
}

/// All the numbers that a reply gives about a puzzle of ours come from here.
fn answers(runner: &Runner, conclusion: &Conclusion, shown: &Run) -> Vec<String> {
    let own = runner.own().map(|run| &run.trial);
    // Once the reply has shown that the error is the same on other puzzles, a right answer to one of
    // those gives the user's own error away.
    let Conclusion { judgement, inquiry, .. } = conclusion;
    let own_error = runner.own().and_then(|run| judgement.error(run, Part::Two));
    let is_steady = inquiry.always_wrong.as_ref().is_some_and(|it| it.by.is_some())
        || inquiry.split.as_ref().is_some_and(|it| Some(it.error) == own_error);
    if own.is_some_and(|own| is_steady || own.shares_an_answer_with(&shown.trial)) {
        return Vec::new();
    }
    let Outcome::Wrong { part, got } = judgement.outcome(shown) else {
        return quotes(shown);
    };
    let Some(right) = shown.trial.answer(part) else { return Vec::new() };
    if own.is_some_and(|own| own.has_answer(&got)) {
        return vec![format!("{part}: expected {right}")];
    }
    vec![format!("{part}: expected {right}, got {}", shorten(&got.to_string()))]
}

/// `compare` must be given the very puzzle that the solver reads, or it would blame right output.
fn next_step(runner: &Runner, conclusion: &Conclusion, shown: &Run, file: &str) -> Vec<String> {
    let judgement = &conclusion.judgement;
    let options = runner.options;
    let on_shown = command_on(runner, shown, file);
    let Outcome::Wrong { part, .. } = judgement.outcome(shown) else {
        let step = |command| format!("\nTo see it fail:\n  {command}");
        return on_shown.map(step).into_iter().collect();
    };
    let is_wrong_on_own =
        matches!(judgement.own, Some(Outcome::Wrong { part: own, .. }) if own == part);
    let own = options.input_name.filter(|&name| is_wrong_on_own && name != "-");
    let (command, input) = match (on_shown, own) {
        (Some(command), _) => (command, file.into()),
        (None, Some(own)) => (options.command_words().join(" "), (options.quote)(own)),
        _ => return vec!["\nMake your solver read that puzzle, and follow what it does.".into()],
    };

    let day = options.day;
    let flags = format!("-d {} -p {} -i {input}", day.number, part.number());
    let what = day.what_to_print[part as usize];
    vec![
        format!("\nTo check its steps, have it print {what}. In Python:"),
        format!("  {}", day.python_to_print[part as usize]),
        format!("Then run:\n  {command} | {} compare {flags} -", options.program),
    ]
}

/// The user's command, made to read `file`. `None` if that takes a change to their code.
fn command_on(runner: &Runner, shown: &Run, file: &str) -> Option<String> {
    let Options { command, input_name, .. } = *runner.options;
    let own_file = input_name.and_then(|name| dunce::canonicalize(name).ok());
    let own_text = runner.own().map(|run| run.trial.text.trim());
    let typed = runner.options.command_words();
    let mut words = typed.clone();
    for (word, argument) in words.iter_mut().zip(command).skip(1) {
        let is_own_file = own_file.is_some() && dunce::canonicalize(argument).ok() == own_file;
        if argument.to_str().is_some_and(|text| Some(text) == own_text) {
            *word = format!("\"{}\"", shown.trial.text.trim());
        } else if argument == "{}" || is_own_file {
            *word = file.into();
        }
    }
    if shown.behaviour.read_stdin {
        // PowerShell has no `<`, but both it and cmd have `type`.
        if cfg!(windows) {
            words.insert(0, format!("type {file} |"));
        } else {
            words.push(format!("< {file}"));
        }
    }
    (words != typed).then(|| words.join(" "))
}

/// Saves `text` in the current folder, under a name that nothing has yet.
fn save(stem: &str, text: &str) -> io::Result<String> {
    let mut name = format!("{stem}.txt");
    for copy in 2.. {
        match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                name = format!("{stem}-{copy}.txt");
            }
            created => {
                let written = created?.write_all(text.as_bytes());
                written.inspect_err(|_| drop(fs::remove_file(&name)))?;
                break;
            }
        }
    }
    Ok(name)
}
