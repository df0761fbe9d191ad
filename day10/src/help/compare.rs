//! The loop and its inside as people print them, and why a tile belongs to either.

use common::Direction::North;
use common::{Grid, Point, Size};
use help::day::mistakes::Slips;
use help::day::states::{Frame, Reason, States, Trace, View};
use help::questions::Part;

use super::mistakes::{Case, Slip};
use crate::reference::ends;

impl Trace for Case {
    fn views(&self) -> Vec<View> {
        let inside = View {
            name: "the inside of the loop",
            cell: "tile",
            frame: Frame::Exactly(self.field.size()),
            mark: b'I',
            fixed: None,
            plain: "|-LJ7F.O",
            words: ["not marked as inside", "marked as inside", ""],
            is_mark_unsure: false,
            is_fallback: false,
            units: &[],
            later: "in how the marked tiles are counted",
        };
        let later = match self.part {
            Part::One => "in how the loop's length is counted and halved",
            Part::Two => {
                "in finding the inside. Print the grid again, with I on each enclosed tile"
            }
        };
        let words = ["off the loop", "on the loop", ""];
        vec![
            inside,
            View {
                name: "the loop",
                mark: b'*',
                words,
                is_mark_unsure: true,
                is_fallback: true,
                later,
                ..inside
            },
        ]
    }

    fn states(&self, view: &View, slips: &Slips, _: u64) -> Option<States<'_>> {
        let slips = &slips.of::<Slip>()[..];
        let marked =
            if view.mark == b'I' { self.inside(slips) } else { self.main_loop.tiles.clone() };
        let mut grid: Grid<u8> = self.field.clone();
        for tile in marked {
            grid[tile] = view.mark;
        }
        Some(States::new(0, Some(0), move |_, _| Some(grid.clone())))
    }

    fn examiner(&self, view: &View, _: u64, _: Size) -> Box<dyn Fn(Point) -> Reason + '_> {
        let (pipes, tiles, is_of_inside) =
            (&self.main_loop.pipes, &self.main_loop.tiles, view.mark == b'I');
        Box::new(move |tile| {
            let (symbol, is_on_loop) = (char::from(self.field[tile]), pipes[tile] != b'.');
            let reason = if let Some(at) =
                is_on_loop.then(|| tiles.iter().position(|&other| other == tile)).flatten()
            {
                let [before, after] = [tiles.len() - 1, 1].map(|by| tiles[(at + by) % tiles.len()]);
                Reason::new(
                    format!("this {symbol} is on the loop, between {before} and {after}"),
                    vec![before, after],
                )
            } else if is_of_inside {
                let left = (0..tile.x).map(|x| Point { x, ..tile });
                let crossed: Vec<Point> =
                    left.filter(|&at| ends(pipes[at]).contains(&North)).collect();
                let side = ["even, so it is outside", "odd, so it is inside"][crossed.len() % 2];
                let why = format!(
                    "the loop's pipes to its left that reach north (|, L and J) number {}, which is {side}",
                    crossed.len()
                );
                Reason::new(why, crossed)
            } else {
                Reason::new(
                    format!("following the pipes from S never leads to this {symbol}"),
                    Vec::new(),
                )
            };
            let in_row =
                format!("are in the row of S, which is really {}", char::from(pipes[self.start()]));
            reason
                .sharing(is_on_loop, "are on the loop")
                .sharing(!is_on_loop && symbol != '.', "are junk pipes")
                .sharing(true, format!("are {symbol} in the input"))
                .sharing(tile.y == self.start().y, in_row)
        })
    }
}
