//! The loop and its inside as people print them, and why a tile belongs to either.

use std::collections::{BTreeSet, HashSet};

use common::Direction::North;
use help::day::mistakes::Slips;
use help::day::states::{BLANKS, Coordinates, Course, Decoded, Frame, Ink, Reason, Reasons};
use help::day::states::{Canvas, State, States, View, coordinates, point};
use help::questions::Part;

use super::mistakes::{Case, Slip};
use crate::reference::ends;

const LOOP: View = View {
    name: "the loop",
    words: ["off the loop", "", "on the loop"],
    is_counted: false,
    later: Some("Check how you count its tiles, and that you halve the count."),
};
const INSIDE: View = View {
    name: "the inside of the loop",
    words: ["outside", "inside", "on the loop"],
    later: Some("Check how you count the marked tiles."),
    ..LOOP
};
/// In part 2 it may be all that a solver marks when it finds nothing inside.
const LOOP_ALONE: View = View { later: None, ..LOOP };
const FIELD: View = View { name: "the input, with no mark", later: None, ..LOOP };

/// Each pipe, and the lines that people draw it with.
const DRAWN: [&str; 6] = ["|│┃║", "-─━═", "L└┗╚╰", "J┘┛╝╯", "7┐┓╗╮", "F┌┏╔╭"];

fn pipe_of(symbol: char) -> Option<u8> {
    DRAWN.iter().find(|drawn| drawn.contains(symbol)).map(|drawn| drawn.as_bytes()[0])
}

impl Case {
    fn input(&self, at: Coordinates) -> u8 {
        self.field.get(point(at)).copied().unwrap_or(b'.')
    }

    /// Ground, if the tile is off the loop.
    fn loop_pipe(&self, at: Coordinates) -> u8 {
        self.main_loop.pipes.get(point(at)).copied().unwrap_or(b'.')
    }

    /// The two tiles that a tile of the loop joins.
    fn joined(&self, at @ [x, y]: Coordinates) -> Vec<Coordinates> {
        ends(self.loop_pipe(at)).iter().map(|way| [x + way.dx(), y + way.dy()]).collect()
    }

    fn inside_state(&self, slips: &[Slip]) -> State<'static> {
        let inside: HashSet<Coordinates> =
            self.inside(slips).into_iter().map(coordinates).collect();
        Box::new(move |at| Ink::marked_if(inside.contains(&at)))
    }

    /// The symbols that could stand for the inside. The edge of the field is never inside.
    fn inside_marks(&self, printed: &Canvas<char>, loop_mark: Option<char>) -> Vec<char> {
        let is_other = |symbol: char| pipe_of(symbol).is_none() && Some(symbol) != loop_mark;
        let others =
            || printed.cells().filter(|&(at, symbol)| self.input(at) != b'S' && is_other(symbol));
        let edge = || others().filter(|&(at, _)| self.field.size().is_on_edge(point(at)));
        let symbols: BTreeSet<char> = others().map(|(_, symbol)| symbol).collect();
        let is_outside = |&symbol: &char| match symbol {
            'I' => false,
            _ if BLANKS.contains(symbol) || symbol == 'O' && symbols.contains(&'I') => true,
            _ => 2 * edge().filter(|cell| cell.1 == symbol).count() > edge().count(),
        };
        let marks: Vec<char> =
            symbols.iter().copied().take(10).filter(|symbol| !is_outside(symbol)).collect();
        // Whoever marks only the outside, or uses two kinds of blank, may mean something by it.
        let is_plain = symbols.len() <= 1 && symbols.iter().all(|&symbol| BLANKS.contains(symbol));
        let is_open = marks.is_empty() && !is_plain && self.part == Part::Two;
        if is_open { symbols.into_iter().chain(['I']).collect() } else { marks }
    }
}

impl States for Case {
    fn course(&self) -> Course {
        Course {
            frame: Frame::Exactly(self.field.size()),
            views: &[],
            symbols: ['.', 'I', '#'],
            units: &[],
            last: 0,
            is_complete: true,
            asked: Some(0),
        }
    }

    fn is_fixed(&self, at: Coordinates) -> bool {
        self.loop_pipe(at) != b'.'
    }

    /// The input says that the two pipes which join `S` are on the loop, so they show its symbol.
    fn read(&self, printed: &Canvas<char>, named: Option<char>) -> Decoded {
        let start = coordinates(self.start());
        let beside: Vec<char> =
            self.joined(start).iter().filter_map(|&at| printed.get(at)).collect();
        let mut own =
            beside.iter().copied().filter(|&one| pipe_of(one).is_none() && !BLANKS.contains(one));
        let loop_mark = match self.part {
            Part::One => own.find(|&one| named.is_none_or(|named| named == one)),
            Part::Two => own.next().filter(|&one| own.next() == Some(one)),
        };
        let mut marks =
            named.map_or_else(|| self.inside_marks(printed, loop_mark), |one| vec![one]);
        marks.retain(|&mark| Some(mark) != loop_mark);
        let is_undrawn = loop_mark.is_none() && beside.iter().all(|&one| BLANKS.contains(one));
        let inks = printed.map(|at, symbol| match symbol {
            _ if marks.contains(&symbol) => Ink::Marked,
            _ if Some(symbol) == loop_mark || at == start && !BLANKS.contains(symbol) => Ink::Fixed,
            _ if is_undrawn && self.is_fixed(at) => Ink::Fixed,
            _ if loop_mark.is_some() || pipe_of(symbol).is_none() => Ink::Plain,
            // Beside marks for the inside, a junk pipe is only the input showing through.
            _ if marks.is_empty() || self.is_fixed(at) => Ink::Fixed,
            _ => Ink::Plain,
        });

        let pipe = |at| if at == start { self.loop_pipe(at) } else { self.input(at) };
        let holds = |(at, symbol): (Coordinates, char)| match symbol {
            _ if Some(symbol) == loop_mark => Some(pipe(at) != b'.'),
            _ if marks == [symbol] => Some(!self.is_fixed(at)),
            _ => pipe_of(symbol).map(|shown| shown == pipe(at)),
        };
        let count = |wanted: bool| {
            f64::from(printed.cells().filter(|&cell| holds(cell) == Some(wanted)).count() as u32)
        };
        let junk = || inks.cells().filter(|&(at, ink)| ink == Ink::Fixed && !self.is_fixed(at));
        let is_only_pipes = marks.is_empty() && loop_mark.is_none();
        let is_as_input = |(at, one)| at == start || pipe_of(one).unwrap_or(b'.') == pipe(at);
        let is_input = printed.cells().all(is_as_input);
        let is_unmarked =
            is_only_pipes && is_input && (self.part == Part::Two || junk().count() > 0);
        let other_pipe =
            printed.cells().find(|&cell| pipe_of(cell.1).is_some() && holds(cell) == Some(false));
        let oddity = match other_pipe {
            Some((at, one)) => {
                Some(format!("has {one} at {}, which is really {}", point(at), pipe(at) as char))
            }
            None if is_only_pipes && is_undrawn => Some("has no mark that I can find".into()),
            None if !marks.is_empty() && self.part == Part::One => {
                Some("has a mark that is not beside S. If it shows the inside, use part 2".into())
            }
            // A flood from the edge clears only the junk that is outside.
            None if is_only_pipes && !is_input && self.part == Part::Two && junk().count() > 0 => {
                Some("has junk pipes, and no mark for the inside".into())
            }
            None => None,
        };
        let view = match self.part {
            _ if is_unmarked => &FIELD,
            _ if !marks.is_empty() => &INSIDE,
            Part::One => &LOOP,
            Part::Two => &LOOP_ALONE,
        };
        let fit = 1.0 - count(false) / (count(false) + count(true)).max(1.0);
        let inks = if is_unmarked {
            inks.map(|at, ink| if self.is_fixed(at) { ink } else { Ink::Plain })
        } else {
            inks
        };
        marks.extend(loop_mark.filter(|_| marks.is_empty()));
        Decoded { fit, inks, views: vec![view], marks, oddity }
    }

    fn state(&self, view: &View, _: u64) -> Option<State<'_>> {
        Some(if *view == INSIDE { self.inside_state(&[]) } else { Box::new(|_| Ink::Plain) })
    }

    fn mistaken(&self, view: &View, _: u64, slips: &Slips) -> Option<State<'_>> {
        (*view == INSIDE).then(|| self.inside_state(&slips.of()))
    }

    fn reasons(&self, view: &'static View, _: u64) -> Reasons<'_> {
        Box::new(move |at @ [x, y], theirs| {
            let symbol = char::from(self.input(at));
            let reason = if symbol == 'S' {
                Reason::new("S is a tile of the loop too.", self.joined(at))
            } else if self.is_fixed(at) {
                Reason::new(format!("The pipes from S lead to this {symbol}."), self.joined(at))
            } else if *view == INSIDE && theirs != Ink::Fixed {
                let left = (0..x).map(|x| [x, y]);
                let crossed: Vec<_> =
                    left.filter(|&at| ends(self.loop_pipe(at)).contains(&North)).collect();
                let count = ["an even", "an odd"][crossed.len() % 2];
                let why = format!("The loop has {count} number of |, L and J to its left.");
                Reason::new(why, crossed)
            } else {
                Reason::new(format!("The loop from S never comes to this {symbol}."), [])
            };
            let start @ [_, row] = coordinates(self.start());
            let real = char::from(self.loop_pipe(start));
            reason
                .sharing(!self.is_fixed(at) && symbol != '.', "is a junk pipe")
                .sharing(true, format!("is {symbol} in the input"))
                .sharing(y == row, format!("is in the row of S, which is really {real}"))
        })
    }
}
