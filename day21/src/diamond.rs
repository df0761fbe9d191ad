//! The sum over tiles that most solvers of part 2 use, to get wrong in the ways that they do.
//!
//! In a real garden the walk ends on the edge of the tile that is `n` tiles from home:
//!
//! ```text
//!       s t s          n = 2      t  4 tips, entered from the middle of a side
//!     s l o l s                   s  n small edge tiles to a side, entered by a corner
//!     t o i o t                   l  n - 1 large edge tiles to a side, entered likewise
//!     s l o l s                   o  n^2 full tiles of the outermost full tiles' parity
//!       s t s                     i  (n - 1)^2 full tiles of the other parity
//! ```

use common::{Grid, Point, search};

/// The plots of one tile of each kind, with the four of a kind at the rim added up.
#[derive(Clone, Copy)]
pub struct Diamond {
    pub n: i128,
    pub outer: i128,
    pub inner: i128,
    pub tips: i128,
    pub small: i128,
    pub large: i128,
    /// Of the outer and of the inner parity, the plots farther from `S` than the border is.
    pub corners: [i128; 2],
}

pub type Distances = Grid<Option<u32>>;

/// A term of the sum, right or wrong, and what is wrong with it.
pub struct Term {
    pub plots: i128,
    pub slip: &'static str,
}

pub fn walking(garden: &Grid<u8>, from: Point) -> Distances {
    search::distances(garden.size(), [from], |plot| garden[plot] != b'#')
}

pub fn flying(garden: &Grid<u8>, from: Point) -> Distances {
    Grid::from_fn(garden.size(), |plot| (garden[plot] != b'#').then(|| from.steps_to(plot) as u32))
}

pub fn ends(distances: &Distances, steps: u64) -> i128 {
    let can_end =
        |&&distance: &&u32| u64::from(distance) <= steps && u64::from(distance) % 2 == steps % 2;
    distances.cells().iter().flatten().filter(can_end).count() as i128
}

impl Diamond {
    /// `None` unless the walk ends on a tile's edge. The side is odd, with `S` in the middle.
    pub fn new(side: usize, steps: u64, distances: impl Fn(Point) -> Distances) -> Option<Self> {
        let (middle, last) = (side / 2, side - 1);
        let n = steps / side as u64;
        (steps % side as u64 == middle as u64 && n >= 2).then_some(())?;
        let from = |entries: [[usize; 2]; 4], steps: usize| {
            entries.map(|[x, y]| ends(&distances(Point { x, y }), steps as u64)).iter().sum()
        };
        let corners = [[0, 0], [0, last], [last, 0], [last, last]];
        let home = distances(Point { x: middle, y: middle });
        let parities = [steps + n - 1, steps + n].map(|steps| steps % 2);
        let [outer, inner] = parities.map(|parity| ends(&home, u64::from(u32::MAX) * 2 + parity));
        let near = parities.map(|parity| ends(&home, middle as u64 - (middle as u64 + parity) % 2));
        Some(Self {
            n: n.into(),
            outer,
            inner,
            tips: from([[0, middle], [last, middle], [middle, 0], [middle, last]], last),
            small: from(corners, middle - 1),
            large: from(corners, side + middle - 1),
            corners: [outer - near[0], inner - near[1]],
        })
    }

    pub fn total(self) -> i128 {
        self.full() + self.rim()
    }

    pub fn full(self) -> i128 {
        self.n.pow(2) * self.outer + (self.n - 1).pow(2) * self.inner
    }

    pub fn rim(self) -> i128 {
        self.tips + self.n * self.small + (self.n - 1) * self.large
    }

    pub fn by_corners(self) -> i128 {
        let Self { n, outer, inner, corners, .. } = self;
        (n + 1).pow(2) * inner + n.pow(2) * outer - (n + 1) * corners[1] + n * corners[0]
    }

    pub fn wrong_parities(self) -> [Term; 3] {
        let Self { outer, inner, .. } = self;
        let with = |outer, inner, slip| Term { plots: Self { outer, inner, ..self }.full(), slip };
        [
            with(inner, outer, "The odd and even tiles are swapped."),
            with(outer, outer, "All the full tiles are counted alike."),
            with(inner, inner, "All the full tiles are counted alike."),
        ]
    }

    pub fn wrong_numbers(self) -> [Term; 5] {
        let n = self.n;
        let with =
            |outers, inners, slip| Term { plots: outers * self.outer + inners * self.inner, slip };
        [
            with(n * n, n * n, "There are n^2 full tiles of each parity."),
            with(n * (n - 1), n * (n - 1), "There are n(n-1) full tiles of each parity."),
            with((n - 1).pow(2), (n - 1).pow(2), "There are (n-1)^2 full tiles of each parity."),
            with(n * n, (n + 1).pow(2), "There are (n+1)^2 full tiles where (n-1)^2 belong."),
            with(n * n, (n - 1).pow(2) - 1, "The home tile is left out."),
        ]
    }

    pub fn wrong_rims(self) -> [Term; 11] {
        let Self { n, tips, small, large, .. } = self;
        let with = |plots, slip| Term { plots, slip };
        let with_large = |large, slip| with(Self { large, ..self }.rim(), slip);
        [
            with(0, "Only full tiles are counted."),
            with(self.rim() - tips, "The four tips are left out."),
            with(self.rim() - n * small, "The small edge tiles are left out."),
            with_large(0, "The large edge tiles are left out."),
            with_large(4 * self.inner, "The large edge tiles are counted as full."),
            with_large(
                4 * self.outer,
                "The large edge tiles are counted as full, with the other parity.",
            ),
            with_large(small, "The large edge tiles are counted as small."),
            with(Self { small: large, ..self }.rim(), "The small edge tiles are counted as large."),
            with(tips + n * (small + large), "There are n edge tiles of each kind to a side."),
            with(
                tips + (n - 1) * (small + large),
                "There are n-1 edge tiles of each kind to a side.",
            ),
            with(
                tips + (n - 1) * small + n * large,
                "There are n large and n-1 small edge tiles to a side.",
            ),
        ]
    }
}
