//! What a printed grid means: which way up it is, and which of its symbols are marks.

use std::collections::BTreeMap;

use crate::day::states::{Frame, States, View};
use common::{Grid, Point, Size};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    Marked,
    Fixed,
    /// `S`, which people print over whatever is there.
    Hidden,
}

/// By bits: whether to transpose, then to mirror left to right, then top to bottom.
const TURNS: [&str; 8] = [
    "as it is",
    "transposed",
    "mirrored left to right",
    "turned a quarter to the right",
    "mirrored top to bottom",
    "turned a quarter to the left",
    "turned half way round",
    "transposed and turned half way round",
];

/// A user's grid, put the right way up.
pub struct Reading {
    pub view: View,
    /// How it was printed, unless that is the usual way up.
    pub turn: Option<&'static str>,
    pub symbols: Grid<char>,
    pub kinds: Grid<Kind>,
    /// Some people leave the walls out.
    has_fixed: bool,
}

fn kind_of(view: &View, ours: u8) -> Kind {
    match ours {
        _ if ours == view.mark => Kind::Marked,
        _ if Some(ours) == view.fixed => Kind::Fixed,
        _ => Kind::Plain,
    }
}

impl Reading {
    /// Each way up in which the grid could be of this view.
    pub fn all(grid: &Grid<char>, view: View, states: &States) -> Vec<Self> {
        let read = |turn: usize| {
            let Size { width, height } = grid.size();
            let size =
                if turn & 1 == 1 { Size { width: height, height: width } } else { grid.size() };
            (!matches!(view.frame, Frame::Exactly(own) if own != size)).then_some(())?;
            let symbols = Grid::from_fn(size, |Point { x, y }| {
                let [x, y] = if turn & 1 == 1 { [y, x] } else { [x, y] };
                grid[Point {
                    x: if turn & 2 == 0 { x } else { width - 1 - x },
                    y: if turn & 4 == 0 { y } else { height - 1 - y },
                }]
            });
            let first = (states.draw)(0, size)?;
            let legend = legend(&symbols, &view, &first)?;
            let kinds = Grid::from_fn(size, |at| legend[&symbols[at]]);
            let has_fixed = kinds.cells().contains(&Kind::Fixed);
            let is_fixed =
                |at: Point| [kinds[at], kind_of(&view, first[at])].map(|kind| kind == Kind::Fixed);
            let [moved, fixed] = [[true, false], [true, true]]
                .map(|pair| size.points().filter(|&at| is_fixed(at) == pair).count());
            let lost = size
                .points()
                .filter(|&at| {
                    has_fixed && is_fixed(at) == [false, true] && kinds[at] == Kind::Plain
                })
                .count();
            // A few fixed cells out of place are a fault to report. Many mean another puzzle.
            let reading =
                Self { view, turn: (turn > 0).then_some(TURNS[turn]), symbols, kinds, has_fixed };
            (4 * (moved + lost) <= fixed).then_some(reading)
        };
        (0..TURNS.len()).filter_map(read).collect()
    }

    pub fn has_marks(&self) -> bool {
        self.kinds.cells().contains(&Kind::Marked)
    }

    pub fn differences<'a>(&'a self, ours: &'a Grid<u8>) -> impl Iterator<Item = Point> + 'a {
        ours.size().points().filter(|&at| match (self.kinds[at], kind_of(&self.view, ours[at])) {
            (Kind::Hidden, _) => false,
            (Kind::Plain, Kind::Fixed) => self.has_fixed,
            (theirs, ours) => theirs != ours,
        })
    }
}

/// What each symbol stands for. `None` if that is not clear.
fn legend(symbols: &Grid<char>, view: &View, first: &Grid<u8>) -> Option<BTreeMap<char, Kind>> {
    // How often each symbol lies off our marks, and on them.
    let mut votes: BTreeMap<char, [usize; 2]> = BTreeMap::new();
    for (&symbol, &ours) in symbols.cells().iter().zip(first.cells()) {
        votes.entry(symbol).or_default()[usize::from(ours == view.mark)] += 1;
    }
    let (mark, has_one_state) = (char::from(view.mark), view.units.is_empty());
    let is_usual = |symbol: char| {
        view.plain.contains(symbol)
            || " S".contains(symbol)
            || view.fixed.map(char::from) == Some(symbol)
    };
    let strangers = votes.keys().filter(|&&symbol| !is_usual(symbol) && symbol != '0').count();
    let is_mark_sure = votes.contains_key(&mark) && !view.is_mark_unsure;
    // Where a view has one state, a symbol is a mark if four in five of its cells are. Otherwise
    // there is nothing to hold it against, so only a lone stranger can be the mark.
    let is_mark = |symbol: char, [off, on]: [usize; 2]| match () {
        () if is_mark_sure => symbol == mark,
        () if has_one_state => on >= 4 * off && symbol != 'S',
        () => !is_usual(symbol) && strangers == usize::from(symbol != '0'),
    };
    let marks = votes.iter().filter(|&(&symbol, &votes)| is_mark(symbol, votes)).count();
    let kind = |symbol: char, [off, on]: [usize; 2]| match () {
        () if symbol == 'S' => Some(Kind::Hidden),
        () if is_mark(symbol, [off, on]) => Some(Kind::Marked),
        () if view.fixed.map(char::from) == Some(symbol) => Some(Kind::Fixed),
        () if has_one_state => {
            (off >= 4 * on || marks == 1 && is_usual(symbol)).then_some(Kind::Plain)
        }
        () => (is_usual(symbol) || symbol == '0').then_some(Kind::Plain),
    };
    let has_own_mark =
        votes.iter().any(|(&symbol, &votes)| is_mark(symbol, votes) && !is_usual(symbol));
    (!has_one_state || has_own_mark || marks > 1).then_some(())?;
    votes.iter().map(|(&symbol, &votes)| Some((symbol, kind(symbol, votes)?))).collect()
}
