//! The numbers in whatever a solver prints, with the labels and words that stand beside them.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use help::printed::{Number, numerals, pattern, without_colours, without_timings};
use help::questions::Part;
use regex_lite::Regex;

/// A trace is many lines that use the same letters, and only this many at each end of it are read.
const ALIKE_READ: usize = 6;

/// These bound the memory that a run takes.
const LINES_READ_AT_EACH_END: usize = 150;
const LONGEST_LINE: usize = 400;
const MOST_ON_A_LINE: usize = 12;

const HASHER: BuildHasherDefault<DefaultHasher> = BuildHasherDefault::new();

static LABEL: LazyLock<Regex> =
    LazyLock::new(|| label("0?1|0?2|one|two|a|b|ii|i", "1|2|one|two|a|b"));

/// A solver that prints this may mean the second part by "part 1".
static LABEL_ZERO: LazyLock<Regex> = LazyLock::new(|| label("0|zero", "0|zero"));

/// A word such as `star` is a label only with a colon, and takes only the `short` names.
fn label(names: &str, short: &str) -> Regex {
    let with_part = format!("part[ _#-]*({names})(?:[^a-z0-9]|$)");
    let with_colon =
        format!(r"(?:pt|p|star|task|ans|answer|solution|result|puzzle)[ _#]?({short})\s*[:=]");
    pattern(&format!("(?i)(?:^|[^a-z])(?:{with_part}|{with_colon})"))
}

/// Words that could stand beside any answer, and so do not make a number less likely to be one.
static FILLER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^(?:answers?|ans|results?|solutions?|final|the|my|is|in|for|of|to|ok|some)$")
});

static NO_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\b(?:inf|infinity|nan|none|null|nil|undefined)\b"));

/// A traceback or a warning quotes source code, labels and all. It is indented, or has a call in it.
static SOURCE_CODE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^(?:  |\t)|\w!?\(f?["'`]"#));

#[derive(Default)]
pub struct Printed {
    /// Those of standard error, and then those of standard output, each in the order of printing.
    pub mentions: Vec<Mention>,
    /// The parts that have a label, with a number or without.
    pub named: Vec<Part>,
    pub has_part_zero: bool,
}

/// One number of an output, or a word such as `None` in the place of one.
#[derive(Clone)]
pub struct Mention {
    pub wording: Wording,
    pub number: Option<Number>,
    /// Without colours and timings.
    pub line: Arc<str>,
    pub span: Range<usize>,
}

/// What stays the same about a mention from one puzzle to the next.
#[derive(Clone, Copy, PartialEq)]
pub struct Wording {
    pub stream: Stream,
    /// The part that is named before it on its line, or alone on the line above.
    pub label: Option<Part>,
    /// Its line says nothing that could make it a count of something else: `7`, `The answer is 7`.
    pub is_bare: bool,
    /// It is the only number outside brackets, no word follows it, and none parts it from its label.
    pub stands_alone: bool,
    /// A hash of the words before it, the word after it, and its place in the line.
    words: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Error,
    Output,
}

impl Printed {
    pub fn read(stdout: &[u8], stderr: &[u8]) -> Self {
        let mut printed = Self::default();
        for (stream, bytes) in [(Stream::Error, stderr), (Stream::Output, stdout)] {
            let mut heading = None;
            for line in lines_worth_reading(bytes) {
                let line = without_colours(&ends_of(line));
                if stream == Stream::Output || !SOURCE_CODE.is_match(&line) {
                    let line = without_timings(&line).into();
                    heading = printed.read_line(&line, stream, heading);
                    printed.has_part_zero |= LABEL_ZERO.is_match(&line);
                }
            }
        }
        printed
    }

    /// `heading` is a part that was named alone on the line above. It gives the next line's heading.
    fn read_line(
        &mut self,
        line: &Arc<str>,
        stream: Stream,
        heading: Option<Part>,
    ) -> Option<Part> {
        let labels: Vec<(Part, Range<usize>)> = labels(line).collect();
        let start_of = |at: usize| labels.get(at).map_or(line.len(), |(_, span)| span.start);
        let mut unlabelled = mentions(line, 0..start_of(0), stream, None);
        if let [Mention { wording, .. }] = &mut unlabelled[..]
            && wording.is_bare
            && labels.is_empty()
        {
            // It could be the start of a trace, so it is not as sure as a number beside its label.
            wording.stands_alone &= heading.is_none();
            wording.label = heading;
        }
        self.mentions.extend(unlabelled);

        let mut heading = None;
        for (at, (part, label)) in labels.iter().enumerate() {
            let after = label.end..start_of(at + 1);
            let found = mentions(line, after.clone(), stream, Some(*part));
            heading = (found.is_empty() && is_filler(&line[after])).then_some(*part);
            self.mentions.extend(found);
            self.named.push(*part);
        }
        heading
    }
}

/// An answer may come before a long list, or after a long row of dots.
fn ends_of(line: &[u8]) -> String {
    let (start, rest) = line.split_at(line.len().min(LONGEST_LINE / 2));
    let (cut, end) = rest.split_at(rest.len().saturating_sub(LONGEST_LINE / 2));
    String::from_utf8_lossy(&[start, if cut.is_empty() { b"" } else { b" " }, end].concat()).into()
}

fn labels(line: &str) -> impl Iterator<Item = (Part, Range<usize>)> {
    LABEL.captures_iter(line).filter_map(|found| {
        let name = found.get(1).or(found.get(2))?;
        let is_first = ["1", "01", "one", "a", "i"].contains(&&*name.as_str().to_lowercase());
        Some((if is_first { Part::One } else { Part::Two }, found.get(0)?.start()..name.end()))
    })
}

/// The mentions in the `piece` of a line that belongs to one label, or to none.
fn mentions(
    line: &Arc<str>,
    piece: Range<usize>,
    stream: Stream,
    label: Option<Part>,
) -> Vec<Mention> {
    let text = &line[piece.clone()];
    let mut found: Vec<(Option<Number>, Range<usize>)> =
        numerals(text).into_iter().map(|numeral| (Some(numeral.number), numeral.span)).collect();
    if found.is_empty() {
        found.extend(NO_NUMBER.find(text).map(|word| (None, word.range())));
    }
    let first_label = labels(line).next().filter(|_| label.is_some());
    let opening = first_label.map_or("", |(_, span)| &line[..span.start]);
    let mention = |(at, (number, span)): (usize, (Option<Number>, Range<usize>))| {
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let unbracketed = after.split(['(', '[']).next().unwrap_or_default();
        let is_last = !unbracketed.contains(|c: char| c.is_ascii_digit()) && is_filler(unbracketed);
        let is_opened_plainly = is_filler(opening) && numerals(opening).is_empty();
        // A plural may be a singular on another puzzle.
        let unit = words(unbracketed).next().map(|word| word.trim_end_matches('s'));
        let is_in_list = before.contains('[');
        let leading: String = words(opening).chain(words(before)).collect();
        let wording = Wording {
            stream,
            label,
            is_bare: is_opened_plainly && is_filler(before) && is_filler(unbracketed),
            stands_alone: at == 0 && is_last && (label.is_none() || is_filler(before)),
            words: HASHER.hash_one((leading, unit, at, is_in_list)),
        };
        let span = piece.start + span.start..piece.start + span.end;
        Mention { wording, number, line: line.clone(), span }
    };
    let mentions = found.into_iter().take(MOST_ON_A_LINE).enumerate().map(mention);
    mentions.filter(|it| it.number.is_some() || it.wording.is_bare || label.is_some()).collect()
}

/// A single letter may be a part of the puzzle, such as the shape of day 10's start.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1)
}

fn is_filler(text: &str) -> bool {
    words(text).all(|word| FILLER.is_match(word))
}

fn lines_worth_reading(output: &[u8]) -> Vec<&[u8]> {
    // The rows of a grid have neither digits nor small letters.
    let is_text = |line: &&[u8]| line.iter().any(|c| c.is_ascii_digit() || c.is_ascii_lowercase());
    let lines_from = |at: usize| output[at..].split(|c| matches!(c, b'\n' | b'\r')).filter(is_text);
    let start_of = |line: &[u8]| line.as_ptr().addr() - output.as_ptr().addr();
    let mut by_start = BTreeMap::new();
    for line in first_of_each_kind(lines_from(0)).chain(first_of_each_kind(lines_from(0).rev())) {
        // The next line is read too, since this one may be its label.
        by_start.extend(lines_from(start_of(line)).take(2).map(|line| (start_of(line), line)));
    }
    by_start.into_values().collect()
}

fn first_of_each_kind<'a>(lines: impl Iterator<Item = &'a [u8]>) -> impl Iterator<Item = &'a [u8]> {
    let mut counts = HashMap::<u32, usize>::new();
    let is_early = move |line: &&[u8]| {
        let letters = line.iter().take(LONGEST_LINE).filter(|c| c.is_ascii_alphabetic());
        let count = counts.entry(letters.fold(0, |set, c| set | 1 << (c % 32))).or_default();
        *count += 1;
        *count <= ALIKE_READ
    };
    lines.filter(is_early).take(LINES_READ_AT_EACH_END)
}
