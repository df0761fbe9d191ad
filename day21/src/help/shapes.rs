//! What the size of an error says about its cause, where no known mistake gives it exactly.
//!
//! The answer is a quadratic in n, and so is the error of most wrong sums of tiles:
//! `a * n^2 + b * n + c`. With n = 202300, which dwarfs `b` and `c`, rounding tells the terms apart.

use help::day::mistakes::Mistake;

use super::diamond::Diamond;

const TIPS: Mistake = Mistake {
    name: "shape-tips",
    what: "An error that is too small to come from many tiles.",
    mend: "Look for a plot that is always missed or added, and for rounding: int() turns 14668.9999 into 14668. If you add up tiles, check the four tips.",
};
const EDGE_TILES: Mistake = Mistake {
    name: "shape-rim",
    what: "An error of about the size of the edge tiles. The full tiles seem right.",
    mend: "Check how many edge tiles there are of each kind, and their steps. If you fit a quadratic, check any rounding.",
};
const ENCLOSED: Mistake = Mistake {
    name: "shape-enclosed",
    what: "An error of about the size that enclosed plots give, if they count in every full tile.",
    mend: "Count a full tile's plots with a search, not from the text. Then check the edge tiles.",
};
const PARITY: Mistake = Mistake {
    name: "shape-parity",
    what: "An error of about the size that comes from counting odd and even tiles alike.",
    mend: "The side is odd, so odd and even swap from tile to tile. Then check the edge tiles.",
};
const START: Mistake = Mistake {
    name: "shape-start",
    what: "An error of about one plot in every second tile.",
    mend: "Check that S counts as a plot in every tile. If you fit a quadratic, check any rounding.",
};

const BOTH: Mistake = Mistake {
    name: "shape-enclosed-and-parity",
    what: "An error of about the size of two mistakes together: counting enclosed plots, and counting odd and even tiles alike.",
    mend: "Count a full tile's plots with a search, once for odd steps and once for even. Then check the edge tiles.",
};
const NO_ROCKS: Mistake = Mistake {
    name: "shape-no-rocks",
    what: "Nearly the count of a garden with no rocks.",
    mend: "Check that the rocks repeat in every tile. Look a cell up at its row and column modulo the side.",
};
const DOUBLE: Mistake = Mistake {
    name: "shape-double",
    what: "About twice too many.",
    mend: "Check that you count only every second plot, and a diamond of tiles, not a square.",
};
const HALF: Mistake = Mistake {
    name: "shape-half",
    what: "About half as many as there should be.",
    mend: "Check that you count both odd and even tiles, and all four quarters of the diamond.",
};
const FAR_TOO_LOW: Mistake = Mistake {
    name: "shape-far-too-low",
    what: "A number that is far too small.",
    mend: "The count grows like steps * steps. Check that n is squared, and that you use 64-bit numbers.",
};
const FAR_TOO_HIGH: Mistake = Mistake {
    name: "shape-far-too-high",
    what: "A number that is far too large: no walk can end on more than (steps + 1)^2 plots.",
    mend: "In a formula, n is steps // side, and not steps. Near 10^19, look for an unsigned number that went below 0.",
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
    if !can_tell_terms_apart(walked) {
        return None;
    }
    let enclosed = flown.outer + flown.inner - outer - inner;
    let gap = outer - inner;
    let both = [
        enclosed + gap,
        enclosed - gap,
        2 * flown.outer - outer - inner,
        2 * flown.inner - outer - inner,
    ];
    match error.saturating_add(n * n / 2).div_euclid(n * n) {
        0 if error.abs() <= n / 2 => Some(TIPS),
        0 => Some(EDGE_TILES),
        per_tile if per_tile == enclosed => Some(ENCLOSED),
        per_tile if per_tile.abs() == gap.abs() => Some(PARITY),
        per_tile if both.contains(&per_tile) => Some(BOTH),
        -1 => Some(START),
        _ => None,
    }
}
