//! What to change in a garden. A nearly empty one has the real size, since most solvers take no other.

use common::{Grid, Point};
use help::day::experiments::{Design, Experiment, Term, Variation, mirrors, painted};
use help::questions::Part;

use crate::{PART2_STEPS, USUAL_SIZE};

const MIDDLE: Point = Point { x: USUAL_SIZE.width / 2, y: USUAL_SIZE.height / 2 };

pub const EXPERIMENTS: &[Experiment] = &[
    Experiment {
        name: "rocks",
        subject: "the rocks",
        advice: "Look at what rocks change: a plot behind them is reached later, or never.",
        parts: Part::BOTH,
        design: Design::Vary(remove_rocks),
    },
    Experiment {
        name: "enclosed-plot",
        subject: "the plots that rocks enclose",
        advice: "Look at whether your solver counts plots that no walk can reach.",
        parts: Part::BOTH,
        design: Design::Vary(fill_enclosed),
    },
    Experiment {
        name: "mirror",
        subject: "which way the garden faces",
        advice: "Look for one direction or corner that is used in place of another.",
        parts: Part::BOTH,
        design: Design::Vary(mirrors),
    },
    Experiment {
        name: "one-rock",
        subject: "where a rock lies",
        advice: "Look at which tiles the rocks that went wrong belong to, and at odd and even steps.",
        parts: Part::BOTH,
        design: Design::Vary(|_| few_rocks()),
    },
    Experiment {
        name: "start",
        subject: "S itself",
        advice: "Look at whether your solver counts S. It is a plot like any other.",
        parts: &[Part::One],
        design: Design::Vary(|_| {
            let walls = [[65, 64], [65, 66], [64, 65], [66, 64], [66, 66], [67, 65]];
            vec![Variation::new("the walk can end only on S", [with_rocks(&walls)])]
        }),
    },
    Experiment {
        name: "roads",
        subject: "rocks on the lines that real gardens keep free",
        advice: "Look at where your solver assumes a straight walk.",
        parts: &[Part::Two],
        design: Design::Vary(block_roads),
    },
];

fn with_rocks(rocks: &[[usize; 2]]) -> Grid<u8> {
    let empty = Grid::from_fn(USUAL_SIZE, |at| if at == MIDDLE { b'S' } else { b'.' });
    painted(&empty, b'#', |at| rocks.contains(&[at.x, at.y]))
}

fn remove_rocks(garden: &Grid<u8>) -> Vec<Variation> {
    let empty = Variation::new("no rocks", [with_rocks(&[])]);
    vec![Variation { split: Some(split), ..empty }, Variation::new("with rocks", [garden.clone()])]
}

/// On the endless map a plot can be reached through another tile too, so those on the border count.
fn fill_enclosed(garden: &Grid<u8>) -> Vec<Variation> {
    let is_entry = |&at: &Point| garden[at] == b'S' || garden.size().is_on_edge(at);
    let entries = garden.size().points().filter(is_entry).filter(|&at| garden[at] != b'#');
    let reached = common::search::distances(garden.size(), entries, |at| garden[at] != b'#');
    let filled = painted(garden, b'#', |at| reached[at].is_none());
    vec![Variation::new("enclosed plots made rocks", [filled])]
}

/// A rock's parity and its side of the diamond decide which kinds of tile it is missing from.
fn few_rocks() -> Vec<Variation> {
    let garden = |label, rocks: &[[usize; 2]]| Variation::new(label, [with_rocks(rocks)]);
    vec![
        garden("one rock near S, an even walk away", &[[60, 60]]),
        garden("one rock near S, an odd walk away", &[[61, 60]]),
        garden("one rock in the top left, an even walk away", &[[5, 5]]),
        garden("one rock in the top left, an odd walk away", &[[6, 5]]),
        garden("its mirror image, in the top right", &[[124, 5]]),
        garden("four rocks that enclose a plot", &[[60, 59], [59, 60], [61, 60], [60, 61]]),
    ]
}

fn block_roads(garden: &Grid<u8>) -> Vec<Variation> {
    let wall = |label, left: usize, top: usize| {
        let at_column = |x| painted(garden, b'#', |at| at.x == x && (top..top + 5).contains(&at.y));
        Variation::new(label, (left..left + 3).map(at_column))
    };
    vec![
        wall("a wall across the row of S", 90, MIDDLE.y - 2),
        wall("a wall on the border", 20, 0),
        wall("a wall across the diamond", 30, 33),
    ]
}

/// The error is `a * n^2 + b * n + c`. As `n` dwarfs the plots of a tile, rounding tells the terms apart.
/// Only an error that is a plain multiple of one count of tiles can be laid at one kind of tile.
/// A constant alone points to none, so it is left out.
fn split(error: i128) -> Vec<Term> {
    let n = i128::from(PART2_STEPS) / USUAL_SIZE.width as i128;
    let nearest = |number: i128, unit: i128| number.saturating_add(unit / 2).div_euclid(unit);
    let a = nearest(error, n * n);
    if a.abs() > n / 8 {
        return Vec::new();
    }
    let b = nearest(error - a * n * n, n);
    let c = error - a * n * n - b * n;
    let term = |amount, unit, counts| Term { amount, unit, counts };
    let mut terms = vec![term(a, "n^2", "full tiles of one parity")];
    match [b, c] {
        _ if [b, c] == [-2 * a, a] => terms[0].unit = "(n - 1)^2",
        [_, 0] => terms.push(term(b, "n", "small tiles along each edge")),
        _ if c == -b => terms.push(term(b, "(n - 1)", "large tiles along each edge")),
        _ => terms.push(term(b, "n", "small tiles along each edge, but others can add to this")),
    }
    terms.retain(|term| term.amount != 0);
    terms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_split_by_the_counts_of_tiles() {
        let n: i128 = 202_300;
        let parts = |error| split(error).iter().map(|it| (it.amount, it.unit)).collect::<Vec<_>>();
        assert_eq!(parts(-n * n), [(-1, "n^2")]);
        assert_eq!(parts(3 * (n - 1) * (n - 1)), [(3, "(n - 1)^2")]);
        assert_eq!(parts(-256 * n), [(-256, "n")]);
        assert_eq!(parts(260 * (n - 1)), [(260, "(n - 1)")]);
        assert_eq!(parts(-1), []);
        assert_eq!(parts(n * n - 7 * n + 5), [(1, "n^2"), (-7, "n")]);
        assert_eq!(parts(i128::MAX), []);
    }
}
