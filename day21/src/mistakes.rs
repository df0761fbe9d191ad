//! What people get wrong, as variations on the reference and on the sum in `diamond.rs`.

use common::mistake::{Case, Findings, Guess, Mistake, Posed};
use common::{Grid, Point};

use crate::diamond::{self, Diamond, Term, flying, walking};
use crate::reference::{self, symbol};
use crate::{Garden, MAX_STEPS, Map, PART1_STEPS, PART2_STEPS};

const MOST_CELLS: usize = 200_000;

/// How far a plain search of the endless map may go.
const PLAIN_STEPS: u64 = 600;

const EXAMPLE: &str = include_str!("../tests/example.txt");

/// The second is shaped like a real garden, and has an enclosed plot of each parity.
const TINY: [&str; 2] = [
    ".....\n.#...\n#.#..\n.#.S.\n.....\n",
    "\
...............
..#........#...
.#.#......#.#..
..#........#...
...............
...............
......#........
.......S.......
.........#.....
...............
...............
...............
.............#.
.##............
...............
",
];

const MISTAKES: &[Mistake<Walk>] = &[
    Mistake {
        name: "step-count",
        what: "Walking too many steps or too few.",
        mend: "S is at step 0. A walk can end where the distance is at most the steps, and odd or even as they are.",
        guesses: |walk| {
            // Counting again is nearly free where the garden is like a real one.
            let most = if walk.diamond.is_some() { walk.side() - 1 } else { 4 };
            walk.shifted((1..=most).flat_map(|by| [-by, by]), |steps| {
                format!("Walking {steps} steps.")
            })
        },
    },
    Mistake {
        name: "tiles-off-by-one",
        what: "Evaluating the quadratic, or the sum of tiles, at the wrong n.",
        mend: "n = steps // side, and the first of the three counts is at n = 0.",
        guesses: |walk| match walk.map {
            Map::Bounded => Vec::new(),
            Map::Endless => walk.shifted([-1, 1].map(|by| by * walk.side()), |steps| {
                format!("At n {} 1.", if steps < walk.steps { '-' } else { '+' })
            }),
        },
    },
    Mistake {
        name: "enclosed-plots",
        what: "Counting plots by how near they are, though rocks enclose some and delay others.",
        mend: "Count only the plots that a search reaches in time.",
        guesses: |walk| {
            let totals = match (walk.map, walk.diamond.zip(walk.diamond_by(flying))) {
                (Map::Bounded, _) => {
                    vec![diamond::ends(&flying(&walk.grid, walk.garden.start), walk.steps)]
                }
                (_, Some((walked, flown))) => vec![flown.total(), flown.full() + walked.rim()],
                (_, None) => Vec::new(),
            };
            totals.into_iter().map(|total| Guess::new(total, walk.enclosed_in_words())).collect()
        },
    },
    Mistake {
        name: "start-not-a-plot",
        what: "Taking S for a rock, or not counting it.",
        mend: "S is a plot like any other, in every tile. Test for != '#', not for == '.'.",
        guesses: |walk| {
            let start = reference::start(&walk.grid);
            let is_plot = |plot| plot == start || symbol(&walk.grid, plot) == b'.';
            let count = |steps| {
                (steps <= PLAIN_STEPS)
                    .then(|| reference::ends(start, steps as usize, is_plot) as i128)
            };
            let as_rock = (walk.map == Map::Endless)
                .then(|| count(walk.steps).or_else(|| walk.fitted(count)))
                .flatten();
            let as_rock =
                as_rock.map(|plots| Guess::new(plots, "In the other tiles, it blocks the way."));
            let left_out = (walk.steps % 2 == 0)
                .then(|| Guess::new(walk.right - 1, "An even walk can end on it."));
            as_rock.into_iter().chain(left_out).collect()
        },
    },
    Mistake {
        name: "parity-ignored",
        what: "Counting every plot within range, whether its distance is odd or even.",
        mend: "The walk takes exactly its steps, so it can end only on every second ring.",
        guesses: |walk| {
            let fewer = walk.steps.checked_sub(1).and_then(|steps| walk.plots(steps));
            fewer.map(|fewer| Guess::only(walk.right + fewer)).unwrap_or_default()
        },
    },
    Mistake {
        name: "corner-formula",
        what: "Using the formula with odd and even corners, which takes a corner to be all that is far from S.",
        mend: "A plot that S reaches late may be reached late from the tile's corner too. Search from each corner.",
        guesses: |walk| {
            walk.diamond.map(|diamond| Guess::only(diamond.by_corners())).unwrap_or_default()
        },
    },
    Mistake {
        name: "tile-parity",
        what: "Mixing up the odd and the even tiles.",
        mend: "The side is odd, so parity flips from tile to tile. The home tile has that of the steps.",
        guesses: |walk| {
            walk.diamond
                .map(|diamond| sums(diamond.wrong_parities(), diamond.rim()))
                .unwrap_or_default()
        },
    },
    Mistake {
        name: "full-tiles",
        what: "Miscounting the full tiles.",
        mend: "There are n^2 of one parity and (n-1)^2 of the other. Draw the tiles for n = 2.",
        guesses: |walk| {
            walk.diamond
                .map(|diamond| sums(diamond.wrong_numbers(), diamond.rim()))
                .unwrap_or_default()
        },
    },
    Mistake {
        name: "edge-tiles",
        what: "Miscounting the tiles at the rim.",
        mend: "There are four tips, and on each of four sides n small and n-1 large edge tiles.",
        guesses: |walk| {
            walk.diamond
                .map(|diamond| sums(diamond.wrong_rims(), diamond.full()))
                .unwrap_or_default()
        },
    },
    Mistake {
        name: "full-and-edge-tiles",
        what: "Miscounting both the full tiles and those at the rim.",
        mend: "Compare each kind of tile with a plain search at n = 2.",
        guesses: |walk| {
            let Some(diamond) = walk.diamond else { return Vec::new() };
            let fulls = diamond.wrong_parities().into_iter().chain(diamond.wrong_numbers());
            let with_rims = |full: Term| {
                diamond.wrong_rims().map(|rim| {
                    Guess::new(full.plots + rim.plots, format!("{} {}", full.slip, rim.slip))
                })
            };
            fulls.flat_map(with_rims).collect()
        },
    },
    Mistake {
        name: "three-counts",
        what: "Fitting a quadratic to the first three counts, which in this garden do not lie on the true one.",
        mend: "Take later counts, and check that their second differences have stopped changing.",
        guesses: |walk| walk.fitted(|steps| walk.plots(steps)).map(Guess::only).unwrap_or_default(),
    },
    Mistake {
        name: "float-rounding",
        what: "Working in floating point.",
        mend: "Use whole numbers throughout, or round the coefficients. int() turns 14668.9999 into 14668.",
        guesses: |walk| {
            let Some(Diamond { n, .. }) = walk.diamond else { return Vec::new() };
            let cut = (1..8).map(|which| {
                [n * n, n, 1]
                    .iter()
                    .zip([4, 2, 1])
                    .filter(|(_, bit)| which & bit != 0)
                    .map(|(term, _)| term)
                    .sum::<i128>()
            });
            let cut = cut.map(|lost| {
                Guess::new(walk.right - lost, "Cutting the fraction off a fitted number.")
            });
            #[expect(clippy::cast_precision_loss, reason = "that is the mistake")]
            let rounded = [walk.right as f32 as i128, walk.right as f64 as i128];
            cut.chain(
                rounded.map(|plots| Guess::new(plots, "Holding the result in too few digits.")),
            )
            .collect()
        },
    },
    Mistake {
        name: "overflow",
        what: "Overflowing 32 bits.",
        mend: "Use 64-bit integers for n and for everything that is multiplied by it.",
        guesses: |walk| vec![Guess::new(walk.right as i32, ""), Guess::new(walk.right as u32, "")],
    },
    Mistake {
        name: "shape-tips",
        what: "A fault that does not grow with the walk: in the four tips, or in rounding.",
        mend: "A tip is entered in the middle of a side, with one step fewer left than the side is long.",
        guesses: |walk| {
            walk.shape(|diamond| {
                vec![
                    Guess::new(walk.right - diamond.tips, "")
                        .or_any_near(walk.right, diamond.n / 2),
                ]
            })
        },
    },
    Mistake {
        name: "shape-rim",
        what: "A fault that grows like n: the full tiles are nearly right, so look at the rim.",
        mend: "Check how many tiles there are of each kind, and the steps left on entering an edge tile.",
        guesses: |walk| {
            walk.shape(|Diamond { n, small, .. }| {
                vec![Guess::new(walk.right - n * small, "").or_any_near(walk.right, n * n / 2)]
            })
        },
    },
    Mistake {
        name: "shape-enclosed",
        what: "A fault that grows like n^2 times the enclosed plots: they seem to count in every full tile.",
        mend: "Count a full tile's plots with a search, not from the text. Then check the rim.",
        guesses: |walk| {
            walk.in_every_tile(&[walk.enclosed().len() as i128], &walk.enclosed_in_words())
        },
    },
    Mistake {
        name: "shape-parity",
        what: "A fault that grows like n^2 times a tile's even plots less its odd ones: the tiles seem to be counted alike.",
        mend: "The side is odd, so parity flips from tile to tile. Then check the rim.",
        guesses: |walk| {
            let gap = walk.diamond.map_or(0, |diamond| diamond.outer - diamond.inner);
            walk.in_every_tile(&[gap, -gap], "")
        },
    },
    Mistake {
        name: "shape-start",
        what: "A fault that grows like -n^2: one plot seems to be missing from every second tile, most likely S.",
        mend: "S is a plot like any other, in every tile.",
        guesses: |walk| walk.in_every_tile(&[-1], ""),
    },
];

/// Whether `text` is the puzzle's example, which is about fewer steps than its parts ask for.
pub fn is_example(text: &str) -> bool {
    text.split_whitespace().eq(EXAMPLE.split_whitespace())
}

struct Walk {
    garden: Garden,
    grid: Grid<u8>,
    map: Map,
    steps: u64,
    right: i128,
    /// If the garden is shaped like a real one, and the walk ends on a tile's edge.
    diamond: Option<Diamond>,
}

impl Garden {
    /// `right` is the count for this walk.
    #[doc(hidden)]
    pub fn mistakes(&self, map: Map, steps: u64, right: u128, got: i128) -> Findings {
        if self.rocks.size().area() > MOST_CELLS {
            return Findings::too_large();
        }
        Findings::of(MISTAKES, &Walk::new(self.clone(), map, steps, right), got)
    }
}

impl Case for Walk {
    fn right(&self) -> i128 {
        self.right
    }

    fn other_part(&self) -> Option<i128> {
        match self.map {
            Map::Bounded => Some(self.garden.detours.as_ref()?.count(PART2_STEPS) as i128),
            Map::Endless => Some(reference::part1(&self.grid, PART1_STEPS as usize) as i128),
        }
    }

    fn example_answers(&self) -> Vec<i128> {
        [6, self.steps]
            .into_iter()
            .filter_map(|steps| Some(self.like(EXAMPLE, steps)?.right))
            .collect()
    }

    fn tiny(&self) -> Vec<Self> {
        let walks: &[(&str, u64)] = match self.map {
            Map::Bounded => &[(TINY[0], 2), (TINY[0], 3), (TINY[0], 4)],
            Map::Endless => &[(TINY[0], 6), (TINY[1], 37), (EXAMPLE, 115), (TINY[1], 1_500_007)],
        };
        walks.iter().filter_map(|&(text, steps)| self.like(text, steps)).collect()
    }

    fn posed(&self) -> Posed {
        Posed { text: self.garden.to_string(), count: Some(self.steps), target: None }
    }
}

impl Walk {
    fn new(garden: Garden, map: Map, steps: u64, right: u128) -> Self {
        let mut walk = Self {
            grid: garden.symbols(),
            garden,
            map,
            steps,
            right: right as i128,
            diamond: None,
        };
        walk.diamond = walk.diamond_by(walking);
        walk
    }

    fn like(&self, text: &str, steps: u64) -> Option<Self> {
        let garden: Garden = text.parse().ok()?;
        let right = garden.reach(self.map, steps).ok()?.plots;
        Some(Self::new(garden, self.map, steps, right))
    }

    fn side(&self) -> i64 {
        self.grid.size().width as i64
    }

    fn plots(&self, steps: u64) -> Option<i128> {
        Some(self.garden.reach(self.map, steps).ok()?.plots as i128)
    }

    fn shifted(
        &self,
        shifts: impl IntoIterator<Item = i64>,
        how: impl Fn(u64) -> String,
    ) -> Vec<Guess> {
        let walks = shifts.into_iter().filter_map(|by| self.steps.checked_add_signed(by));
        let walks: Vec<u64> = walks.filter(|&steps| steps <= MAX_STEPS).collect();
        let survey =
            walks.iter().max().and_then(|&longest| self.garden.survey(self.map, longest).ok());
        let plots = survey.map(|survey| survey.plots(&walks)).unwrap_or_default();
        walks.iter().zip(plots).map(|(&steps, plots)| Guess::new(plots, how(steps))).collect()
    }

    fn diamond_by(&self, distances: fn(&Grid<u8>, Point) -> diamond::Distances) -> Option<Diamond> {
        self.garden.detours.as_ref().filter(|_| self.map == Map::Endless)?;
        Diamond::new(self.side() as usize, self.steps, |from| distances(&self.grid, from))
    }

    /// The quadratic through the first three counts that are whole tiles short of this walk.
    fn fitted(&self, count: impl Fn(u64) -> Option<i128>) -> Option<i128> {
        let side = Some(self.side() as u64)
            .filter(|&side| self.map == Map::Endless && 3 * side <= PLAIN_STEPS)?;
        let [first, second, third] = [0, 1, 2].map(|n| count(self.steps % side + n * side));
        let (rise, bend, n) =
            (second? - first?, third? - 2 * second? + first?, i128::from(self.steps / side));
        Some(first? + n * rise + n * (n - 1) / 2 * bend)
    }

    fn enclosed(&self) -> Vec<Point> {
        let distances = walking(&self.grid, self.garden.start);
        distances.points_where(Option::is_none).filter(|&plot| self.grid[plot] != b'#').collect()
    }

    /// Just one is named, since their number would tell how far off the answer is.
    fn enclosed_in_words(&self) -> String {
        let nearest =
            self.enclosed().into_iter().min_by_key(|&plot| self.garden.start.steps_to(plot));
        nearest
            .map(|plot| format!("For one, the plot at (x,y) = {plot}, from 0, is enclosed."))
            .unwrap_or_default()
    }

    /// An error is `a * n^2 + b * n + c`. Rounding tells the terms apart once `n` dwarfs `b` and `c`.
    fn shape(&self, guesses: impl Fn(Diamond) -> Vec<Guess>) -> Vec<Guess> {
        self.diamond
            .filter(|diamond| diamond.n > 4 * self.grid.size().area() as i128)
            .map(guesses)
            .unwrap_or_default()
    }

    fn in_every_tile(&self, errors: &[i128], how: &str) -> Vec<Guess> {
        self.shape(|Diamond { n, .. }| {
            let totals =
                errors.iter().filter(|&&error| error != 0).map(|error| self.right + error * n * n);
            totals.map(|total| Guess::new(total, how).or_any_near(total, n * n / 2)).collect()
        })
    }
}

fn sums(slips: impl IntoIterator<Item = Term>, rest: i128) -> Vec<Guess> {
    slips.into_iter().map(|term| Guess::new(term.plots + rest, term.slip)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_shows_on_a_tiny_garden() {
        let walk = |map| Walk::new("S".parse().unwrap(), map, 0, 1);
        test_support::assert_each_shows(MISTAKES, &walk(Map::Endless));
        for at in [0, 2, 3, 4] {
            test_support::assert_each_shows(&MISTAKES[at..=at], &walk(Map::Bounded));
        }
    }

    #[test]
    fn the_sum_of_tiles_is_right_when_no_mistake_is_made() {
        for n in 2..6 {
            let walk = Walk::new("S".parse().unwrap(), Map::Endless, 0, 1)
                .like(TINY[1], 7 + 15 * n)
                .unwrap();
            assert_eq!(walk.diamond.unwrap().total(), walk.right);
        }
    }
}
