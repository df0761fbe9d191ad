//! Which puzzles to try, smallest first.

use common::Size;

use crate::cli::flags::CheckArgs;
use aoc_grids::core::generator::{Generator, Grids, Outline};

/// A grid with no inner cell trips solvers in ways that no real input would.
const SMALLEST_FAIR_SIDE: usize = 3;

/// The arguments of `gen` that make one puzzle.
pub struct Case {
    pub seed: u64,
    pub size: Option<Size>,
    /// The puzzle, if it had to be made already to find its place in the order.
    pub text: Option<String>,
}

pub fn plan(args: &CheckArgs) -> Vec<Case> {
    let (count, fixed) = (u64::from(args.cases), args.generate.size);
    // Neighbouring seeds give plans that share no puzzle.
    let seed = |index| args.generate.seed.wrapping_mul(count).wrapping_add(index);
    let mut cases: Vec<Case> =
        (0..count).map(|index| Case { seed: seed(index), size: fixed, text: None }).collect();
    match &args.generate.puzzle.day.generator {
        _ if fixed.is_some() => {}
        Generator::Grids(grids) => {
            for (case, index) in cases.iter_mut().zip(0..) {
                case.size = Some(size(grids, index, count));
            }
            cases.sort_by_key(|case| case.size.map(Size::area));
        }
        Generator::Numbers(generate) => {
            for case in &mut cases {
                case.text = Some(generate(case.seed));
            }
            cases.sort_by_key(|case| case.text.as_ref()?.trim().parse::<u64>().ok());
        }
    }
    cases
}

/// Sides grow with the cube of `index`, because most mistakes show on a grid small enough to work
/// through on paper. The last tenth of the puzzles are full size.
fn size(grids: &Grids, index: u64, count: u64) -> Size {
    let ramp = count * 9 / 10;
    let smallest = grids.smallest.max(SMALLEST_FAIR_SIDE);
    let growth = (grids.usual.width - smallest) as u64;
    let grown = if index < ramp { growth * index.pow(3) / ramp.pow(3) } else { growth };
    let side = smallest + grown as usize;
    match grids.outline {
        Outline::Square => Size::square(side),
        Outline::OddSquare => Size::square(side | 1),
        // Wider than high and higher than wide, by turns.
        Outline::Oblong => {
            let turn = index as usize;
            let height = (side + turn % 7).saturating_sub(4).max(smallest);
            Size { width: side + turn % 3, height }
        }
    }
}
