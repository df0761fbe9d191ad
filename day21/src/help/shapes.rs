//! What the size of an error says about its cause, where no known mistake gives it exactly.
//!
//! The answer is a quadratic in n, and so is the error of most wrong sums of tiles:
//! `a * n^2 + b * n + c`. With n = 202300, which dwarfs `b` and `c`, rounding tells the terms apart.

use common::help::mistake::Fault;

use crate::reference::Diamond;

const TIPS: Fault = Fault {
    name: "shape-tips",
    what: "A fault that does not grow with the walk: in the four tips, or in rounding.",
    mend: "A tip is entered in the middle of a side, with one step fewer left than the side is long.",
};
const RIM: Fault = Fault {
    name: "shape-rim",
    what: "A fault that grows like n: the full tiles are nearly right, so look at the rim.",
    mend: "Check how many tiles there are of each kind, and the steps left on entering an edge tile.",
};
const ENCLOSED: Fault = Fault {
    name: "shape-enclosed",
    what: "A fault that grows like n^2 times the enclosed plots: they seem to count in every full tile.",
    mend: "Count a full tile's plots with a search, not from the text. Then check the rim.",
};
const PARITY: Fault = Fault {
    name: "shape-parity",
    what: "A fault that grows like n^2 times a tile's even plots less its odd ones: the tiles seem to be counted alike.",
    mend: "The side is odd, so parity flips from tile to tile. Then check the rim.",
};
const START: Fault = Fault {
    name: "shape-start",
    what: "A fault that grows like -n^2: one plot seems to be missing from every second tile, most likely S.",
    mend: "S is a plot like any other, in every tile.",
};

/// `flown` is the sum as it would be if rocks enclosed no plot.
pub fn of_error(error: i128, walked: Diamond, flown: Diamond) -> Option<Fault> {
    let Diamond { n, outer, inner, .. } = walked;
    (n > 4 * (outer + inner)).then_some(())?;
    let enclosed = flown.outer + flown.inner - outer - inner;
    match error.saturating_add(n * n / 2).div_euclid(n * n) {
        0 if error.abs() <= n / 2 => Some(TIPS),
        0 => Some(RIM),
        per_tile if per_tile == enclosed => Some(ENCLOSED),
        per_tile if per_tile.abs() == (outer - inner).abs() => Some(PARITY),
        -1 => Some(START),
        _ => None,
    }
}
