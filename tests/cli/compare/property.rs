//! Over day, legend, layout and noise: a right output agrees, and one changed cell never does.

use aoc_grids::days::DAYS;
use help::comparing::{Comparison, Ruling, compare};
use help::day::Day;
use help::questions::{Part, Question};

use crate::sandbox::aoc;

type Rows = Vec<Vec<char>>;

/// A xorshift generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 8) as usize % limit
    }
}

/// A puzzle, and the grids that `show` draws of it.
struct Sample {
    day: &'static Day,
    question: Question,
    input: String,
    grids: Vec<Rows>,
    /// The plain symbol, the mark, and what else a cell may be changed to.
    symbols: Vec<char>,
}

impl Sample {
    fn new(number: u8, part: Part, seed: u64, counts: &str, symbols: &str) -> Self {
        let day = DAYS.iter().find(|day| day.number == number).unwrap();
        let size = (number != 13).then_some(common::Size::square(21));
        let input = day.generated(seed, size).unwrap();
        let show = format!("show -d {number} -p {} -i - {counts}", part.number());
        let shown = aoc(show.trim(), &input).exits(0).stdout;
        let lines: Vec<&str> = shown.lines().collect();
        let blocks = lines.split(|line| line.is_empty() || line.contains(' '));
        let grids = blocks.map(|rows| rows.iter().map(|row| row.chars().collect()).collect());
        let grids = grids.filter(|rows: &Rows| !rows.is_empty()).collect();
        Self { day, question: part.into(), input, grids, symbols: symbols.chars().collect() }
    }

    fn compare(&self, output: &str) -> Comparison {
        let puzzle = (self.day.parse)(&self.input).unwrap();
        compare(self.day, &*puzzle, &self.question, output, None).unwrap()
    }

    fn answer(&self) -> String {
        (self.day.parse)(&self.input).unwrap().solve(&self.question).unwrap().value.to_string()
    }
}

fn samples(seed: u64) -> [Sample; 9] {
    [
        Sample::new(10, Part::Two, seed, "", "OI"),
        Sample::new(11, Part::One, seed, "--rounds 1..4", "L#."),
        Sample::new(11, Part::Two, seed, "--rounds 3..6", "L#."),
        Sample::new(13, Part::Two, seed, "", ".O#"),
        Sample::new(14, Part::One, seed, "", ".O#"),
        Sample::new(14, Part::Two, seed, "--tilts 1..6", ".O#"),
        Sample::new(14, Part::Two, seed, "--cycles 2..4", ".O#"),
        Sample::new(21, Part::One, seed, "--steps 4..8", ".O#"),
        Sample::new(21, Part::One, seed, "", ".O#"),
    ]
}

/// How a solver prints.
struct Style {
    legend: usize,
    layout: usize,
    noise: usize,
    is_transposed: bool,
}

impl Style {
    fn print(&self, grids: &[Rows], mark: char) -> String {
        let printed = (1..).zip(grids).map(|(at, rows)| {
            let heading = ["", "\n", "After {} steps:\n", "-------\nRound {} (3 ms)\n"][self.noise];
            heading.replace("{}", &at.to_string()) + &self.grid(rows, mark) + "\n"
        });
        let text: String = printed.collect();
        if self.noise == 2 { text.replace('\n', "\r\n") } else { text }
    }

    fn grid(&self, rows: &Rows, mark: char) -> String {
        let column = |x: usize| rows.iter().map(|row| row[x]).collect();
        let rows: Rows = if self.is_transposed {
            (0..rows[0].len()).map(column).collect()
        } else {
            rows.clone()
        };
        let own = [&mark.to_string(), "*", "█", "\x1b[1;32m@\x1b[0m"][self.legend].to_owned();
        let symbol = |&cell: &char| if cell == mark { own.clone() } else { cell.to_string() };
        let join =
            |row: &Vec<char>, gap: &str| row.iter().map(symbol).collect::<Vec<_>>().join(gap);
        let lines = rows.iter().enumerate().map(|(y, row)| match self.layout {
            0 => join(row, ""),
            1 => format!("  {} ", join(row, " ")),
            2 => format!("{y:2}: {}", join(row, "")),
            3 => format!("['{}']", join(row, "', '")),
            4 => format!("['{}']", join(row, "' '")),
            _ => format!("'{}',", join(row, "")),
        });
        let text = lines.collect::<Vec<_>>().join("\n");
        if self.layout >= 4 { format!("[{text}]") } else { text }
    }
}

/// The taken seats that a seat sees, counted afresh.
fn crowd(rows: &Rows, [x, y]: [isize; 2], part: Part) -> usize {
    let ways =
        (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| [dx, dy])).filter(|&way| way != [0, 0]);
    let sees_taken = |[dx, dy]: &[isize; 2]| {
        let cell = |far: isize| rows.get((y + far * dy) as usize)?.get((x + far * dx) as usize);
        (1..).map_while(cell).find(|&&cell| part == Part::One || cell != '.') == Some(&'#')
    };
    ways.filter(sees_taken).count()
}

#[test]
fn a_right_output_agrees_and_one_changed_cell_never_does() {
    let (mut dice, mut changed, mut found) = (Dice(0x9e37_79b9_7f4a_7c15), 0, 0);
    for sample in (1..=3).flat_map(samples) {
        for _ in 0..12 {
            let [legend, layout, noise, turn] = [4, 6, 4, 4].map(|limit| dice.below(limit));
            let style = Style { legend, layout, noise, is_transposed: turn == 0 };
            let output = style.print(&sample.grids, sample.symbols[1]);
            let reply = sample.compare(&output);
            assert!(reply.verdict == Some(Ruling::Agrees), "{:?}\n{output}", reply.error);

            let mut grids = sample.grids.clone();
            let at = dice.below(grids.len());
            let [x, y] = [dice.below(grids[at][0].len()), dice.below(grids[at].len())];
            let (old, new) = (grids[at][y][x], sample.symbols[dice.below(sample.symbols.len())]);
            if old == new || old == 'S' {
                continue;
            }
            grids[at][y][x] = new;
            let output = style.print(&grids, sample.symbols[1]);
            let reply = sample.compare(&output);
            assert!(reply.verdict != Some(Ruling::Agrees), "{x},{y} of {at} is {new}\n{output}");
            changed += 1;
            let Some(why) = reply.why else { continue };
            found += 1;
            let cell = [x as isize, y as isize];
            assert_eq!(
                (reply.state, [reply.x, reply.y]),
                (Some(at + 1), cell.map(Some)),
                "{output}"
            );
            if sample.day.number == 11 && at > 0 && ![old, new].contains(&'.') {
                let before = &grids[at - 1];
                let was = if before[y][x] == '#' { "taken" } else { "empty" };
                let crowd = crowd(before, cell, sample.question.part);
                assert!(why.contains(&format!("was {was}, and saw {crowd} taken")), "{why}");
            }
        }
    }
    assert!(10 * found >= 9 * changed, "only {found} of {changed} changes were found");
}

/// A reply's numbers, but for the coordinates of a cell, which are the user's own.
fn numbers_in(reply: &Comparison) -> Vec<String> {
    let fields = [&reply.error, &reply.why, &reply.setting].into_iter().flatten();
    let text =
        fields.chain(&reply.notes).chain([&reply.help]).cloned().collect::<Vec<_>>().join(" ");
    let text = text.replace("= ", "=");
    let words = text.split_whitespace().map(|word| word.trim_end_matches(['.', ',', ':']));
    words.filter(|word| word.parse::<u64>().is_ok()).map(String::from).collect()
}

#[test]
fn no_reply_holds_the_answer() {
    let plain = Style { legend: 0, layout: 0, noise: 1, is_transposed: false };
    for seed in 1..=3 {
        // A search for the target prints as many grids as the answer has steps.
        let mut search = Sample::new(13, Part::One, seed, "", ".O#");
        let to_target = format!("--steps {}", search.answer());
        let last = Sample::new(13, Part::Two, seed, &to_target, "").grids;
        search.grids = Sample::new(13, Part::Two, seed, &to_target.replace(' ', " 1.."), "").grids;
        let alone = Sample { grids: last, ..Sample::new(13, Part::One, seed, "", ".O#") };
        let settled = Sample::new(11, Part::Two, seed, "", "L#.");
        for sample in samples(seed).into_iter().chain([search, alone, settled]) {
            let (blank, mark) = (sample.symbols[0], sample.symbols[1]);
            // With no marks, the wrong cells are just those that the puzzle counts.
            let right = plain.print(&sample.grids, mark);
            let unmarked = right.replace(mark, &blank.to_string());
            let one_mark =
                right.replacen(mark, &blank.to_string(), right.matches(mark).count() - 1);
            for output in [&right, &unmarked, &one_mark, &sample.input] {
                let numbers = numbers_in(&sample.compare(output));
                assert!(!numbers.contains(&sample.answer()), "{numbers:?}\n{output}");
            }
        }
    }
}
