//! Finds a day's input in a folder: the file whose text is that puzzle, among those whose path
//! has the day's number in it and names no other year.

use std::path::{Path, PathBuf};

use help::day::Day;
use help::questions::{Failure, WEB_PAGE};
use walkdir::{DirEntry, WalkDir};

use super::file;
use super::path_words::{is_example_or_result, mentions_day, year};

/// The folder may be a whole home, so the search has bounds.
const DEEPEST: usize = 10;
const MOST_ENTRIES: usize = 200_000;

const MOST_NAMED: usize = 6;

struct FoundFile {
    path: PathBuf,
    has_year: bool,
    /// Its words, or why it is not the puzzle.
    text: Result<String, &'static str>,
}

pub fn find(folder: &Path, day: &Day) -> Result<PathBuf, Failure> {
    let plain = folder.join(day.file_name());
    if plain.exists() || !folder.is_dir() {
        return Ok(plain);
    }
    let (mut puzzles, others): (Vec<_>, Vec<_>) =
        candidates(folder, day).partition(|found| found.text.is_ok());
    // An example that is not named as one is still far smaller than an input.
    let rank = |found: &FoundFile| {
        (found.text.as_ref().is_ok_and(|text| 2 * text.len() >= day.sample.len()), found.has_year)
    };
    let best = puzzles.iter().map(rank).max();
    puzzles.retain(|found| Some(rank(found)) == best);
    let puzzle = format!("{} day {} in {}", day.year, day.number, folder.display());
    let message = match &puzzles[..] {
        [first, rest @ ..] if rest.iter().all(|other| other.text == first.text) => {
            return Ok(first.path.clone());
        }
        [] if others.is_empty() => {
            format!("found no input for {puzzle}, such as {}", day.file_name())
        }
        [] => format!("found no input for {puzzle}, only {}", named(&others)),
        _ => format!("found several inputs for {puzzle}: {}", named(&puzzles)),
    };
    Err(Failure::new(message).with_help("name the file itself with -d and -i"))
}

fn candidates(folder: &Path, day: &Day) -> impl Iterator<Item = FoundFile> {
    // The folder may be the day's own, within a year's. Only its own name can give the day.
    let whole = folder.canonicalize().unwrap_or_default();
    let own_name = PathBuf::from(whole.file_name().unwrap_or_default());
    let outer_year = whole.iter().rev().take(4).find_map(|name| year(Path::new(name)));
    let walk = WalkDir::new(folder).follow_links(true).max_depth(DEEPEST).sort_by_file_name();
    let entries =
        walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_made_by_tools(entry));
    let files = entries.take(MOST_ENTRIES).flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(move |entry| {
        let within = entry.path().strip_prefix(folder).ok()?;
        let year = year(within).or(outer_year);
        let is_its_date = mentions_day(&own_name.join(within), day.number)
            && year.is_none_or(|year| year == u32::from(day.year));
        (is_its_date && !is_example_or_result(within)).then(|| FoundFile {
            has_year: year.is_some(),
            text: read(entry.path(), day),
            path: entry.into_path(),
        })
    })
}

fn read(path: &Path, day: &Day) -> Result<String, &'static str> {
    let why = |failure: Failure| {
        let is_web_page = failure.message.ends_with(WEB_PAGE);
        if is_web_page { "a login page: download the input again" } else { "not text" }
    };
    let text = file::read(path).map_err(why)?.text;
    (day.parse)(&text).map_err(|_| "not this puzzle")?;
    match (day.warning)(&text, &[]) {
        Some(_) => Err("an example, or another year's"),
        None => Ok(text.split_whitespace().collect::<Vec<_>>().join("\n") + "\n"),
    }
}

fn is_made_by_tools(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || matches!(&*name, "target" | "node_modules" | "venv" | "__pycache__")
}

fn named(candidates: &[FoundFile]) -> String {
    let name = |FoundFile { path, text, .. }: &FoundFile| match text {
        Ok(_) => path.display().to_string(),
        Err(why) => format!("{} ({why})", path.display()),
    };
    let mut names: Vec<String> = candidates.iter().take(MOST_NAMED).map(name).collect();
    let more = candidates.len().saturating_sub(MOST_NAMED);
    names.extend((more > 0).then(|| format!("and {more} more")));
    names.join(", ")
}
