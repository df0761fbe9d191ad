//! What the size of an error says about its cause, where no known mistake gives it exactly.
//!
//! The answer is a quadratic in n, and so is the error of most wrong sums of tiles:
//! `a * n^2 + b * n + c`. With n = 202300, which dwarfs `b` and `c`, rounding tells the terms apart.

use help::day::mistakes::Mistake;

use super::diamond::Diamond;

const TIPS: Mistake = Mistake {
    name: "shape-tips",
    what: "A fault that does not grow with the walk: in the four tips, or in rounding.",
    mend: "A tip is entered in the middle of a side, with one step fewer left than the side is long.",
};
const RIM: Mistake = Mistake {
    name: "shape-rim",
    what: "A fault that grows like n: the full tiles are nearly right, so look at the rim.",
    mend: "Check how many tiles there are of each kind, and the steps left on entering an edge tile.",
};
const ENCLOSED: Mistake = Mistake {
    name: "shape-enclosed",
    what: "A fault that grows like n^2 times the enclosed plots: they seem to count in every full tile.",
    mend: "Count a full tile's plots with a search, not from the text. Then check the rim.",
};
const PARITY: Mistake = Mistake {
    name: "shape-parity",
    what: "A fault that grows like n^2 times a tile's even plots less its odd ones: the tiles seem to be counted alike.",
    mend: "The side is odd, so parity flips from tile to tile. Then check the rim.",
};
const START: Mistake = Mistake {
    name: "shape-start",
    what: "A fault that grows like -n^2: one plot seems to be missing from every second tile, most likely S.",
    mend: "S is a plot like any other, in every tile.",
};

const BOTH: Mistake = Mistake {
    name: "shape-enclosed-and-parity",
    what: "A fault that grows like n^2, by as much as two faults together: enclosed plots counted, and the tiles counted alike.",
    mend: "Count a full tile's plots with a search, once for each parity. Then check the rim.",
};
const NO_ROCKS: Mistake = Mistake {
    name: "shape-no-rocks",
    what: "Counting nearly as if there were no rocks: they seem to be missing beyond the first tile.",
    mend: "Look a cell up at its row and column modulo the side, negative ones too.",
};
const DOUBLE: Mistake = Mistake {
    name: "shape-double",
    what: "Counting about twice too many: both parities seem to be counted, or twice the tiles.",
    mend: "A walk can end on only every second plot, and it covers a diamond of tiles, which is half of a square.",
};
const HALF: Mistake = Mistake {
    name: "shape-half",
    what: "Counting about half as many: the tiles of one parity seem to be missing, or half of the diamond.",
    mend: "The walk covers about n^2 tiles of each parity, in four quarters.",
};
const FAR_TOO_LOW: Mistake = Mistake {
    name: "shape-far-too-low",
    what: "A number of the wrong order of magnitude: an area seems to be counted as a line, or a product has overflowed.",
    mend: "The count is about steps^2 times the share of cells that are plots. Check that n is squared, in 64 bits.",
};
const FAR_TOO_HIGH: Mistake = Mistake {
    name: "shape-far-too-high",
    what: "A number of the wrong order of magnitude: no walk can end on more than (steps + 1)^2 plots.",
    mend: "A formula in n takes tiles, steps // side, and not steps. Near 10^19, look for an unsigned number that went below 0.",
};

/// Below this many steps, a count says too little about the share of plots.
const LONG_WALK: u64 = 1000;

pub fn of_magnitude(got: i128, right: i128, steps: u64) -> Option<Mistake> {
    let is_about =
        |number: i128, parts: u128| got.abs_diff(number) <= number.unsigned_abs() / parts;
    let with_no_rocks = i128::from(steps + 1).pow(2);
    let shapes = [
        (is_about(with_no_rocks, 10_000), NO_ROCKS),
        (is_about(2 * right, 100), DOUBLE),
        (is_about(right / 2, 100), HALF),
        (got < right / 3, FAR_TOO_LOW),
        (got > 3 * with_no_rocks, FAR_TOO_HIGH),
    ];
    shapes.into_iter().find_map(|(fits, fault)| (fits && steps >= LONG_WALK).then_some(fault))
}

pub fn can_tell_terms_apart(Diamond { n, outer, inner, .. }: Diamond) -> bool {
    n > 4 * (outer + inner)
}

/// `flown` is the sum as it would be if rocks enclosed no plot.
pub fn of_error(error: i128, walked: Diamond, flown: Diamond) -> Option<Mistake> {
    let Diamond { n, outer, inner, .. } = walked;
    can_tell_terms_apart(walked).then_some(())?;
    let (enclosed, gap) = (flown.outer + flown.inner - outer - inner, outer - inner);
    let both = [
        enclosed + gap,
        enclosed - gap,
        2 * flown.outer - outer - inner,
        2 * flown.inner - outer - inner,
    ];
    match error.saturating_add(n * n / 2).div_euclid(n * n) {
        0 if error.abs() <= n / 2 => Some(TIPS),
        0 => Some(RIM),
        per_tile if per_tile == enclosed => Some(ENCLOSED),
        per_tile if per_tile.abs() == gap.abs() => Some(PARITY),
        per_tile if both.contains(&per_tile) => Some(BOTH),
        -1 => Some(START),
        _ => None,
    }
}
