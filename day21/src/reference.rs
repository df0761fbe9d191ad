//! The plain solver: a search for part 1, and for part 2 the sum over tiles that the lesson draws.

use common::{Direction, Grid, Point, search};

/// The steps from some plot to each plot of one tile. There are none to a rock or an enclosed plot.
pub type Distances = Grid<Option<u32>>;

pub fn part1(garden: &Grid<u8>, steps: u64) -> i128 {
    ends(&distances(garden, start(garden)), steps)
}

/// `None` unless the garden and the steps are of the kind that [`Diamond`] assumes.
pub fn part2(garden: &Grid<u8>, steps: u64) -> Option<i128> {
    let diamond = Diamond::new(garden, steps, distances)?;
    Some(diamond.full_tiles() + diamond.rim())
}

pub fn start(garden: &Grid<u8>) -> Point {
    garden.points_where(|&cell| cell == b'S').next().unwrap_or(Point { x: 0, y: 0 })
}

pub fn distances(garden: &Grid<u8>, from: Point) -> Distances {
    search::distances(garden.size(), [from], |plot| garden[plot] != b'#')
}

/// A walk can waste steps in pairs by going back and forth, if it can move at all. So it can end on
/// the plots whose distance is `steps`, or 2 less, or 4 less, and so on.
pub fn ends(distances: &Distances, steps: u64) -> i128 {
    let reached = || distances.cells().iter().flatten().map(|&distance| u64::from(distance));
    let can_move = steps == 0 || reached().count() > 1;
    reached().filter(|&distance| can_move && distance <= steps && distance % 2 == steps % 2).count()
        as i128
}

/// Where a walk can end in one tile of each kind. The four tiles of a kind at the rim are added up.
///
/// It assumes an odd square with `S` in the middle, no rock on the border or on the row and column of
/// `S`, and a walk that ends on the edge of a tile. Those it checks. It also assumes that the rocks
/// delay no plot so long that a tile inside the rim is still filling, which holds for real inputs.
#[derive(Clone, Copy)]
pub struct Diamond {
    /// How many whole tiles the walk crosses after leaving the first: 202300 in the puzzle.
    pub n: i128,
    /// A full tile next to a tip, and a full tile of the other parity.
    pub outer: i128,
    pub inner: i128,
    pub tips: i128,
    pub small: i128,
    pub large: i128,
}

impl Diamond {
    pub fn new(
        garden: &Grid<u8>,
        steps: u64,
        distances: fn(&Grid<u8>, Point) -> Distances,
    ) -> Option<Self> {
        let side = garden.size().width;
        let (middle, last, n) = (side / 2, side - 1, steps / side as u64);
        let is_road = |at: usize| [0, middle, last].contains(&at);
        let is_like_real = garden.size().height == side
            && side % 2 == 1
            && start(garden) == Point { x: middle, y: middle }
            && garden
                .points_where(|&cell| cell == b'#')
                .all(|rock| !is_road(rock.x) && !is_road(rock.y));
        (is_like_real && steps % side as u64 == middle as u64 && n >= 2).then_some(())?;

        let entered_at = |entries: &[[usize; 2]], steps_left: usize| {
            entries
                .iter()
                .map(|&[x, y]| ends(&distances(garden, Point { x, y }), steps_left as u64))
                .sum()
        };
        let corners = [[0, 0], [0, last], [last, 0], [last, last]];
        // A tip is one tile on from an outer tile, and has `middle` steps left at its own middle.
        let plenty = 2 * garden.size().area() + middle;
        Some(Self {
            n: n.into(),
            outer: entered_at(&[[middle, middle]], plenty + 1),
            inner: entered_at(&[[middle, middle]], plenty),
            tips: entered_at(&[[0, middle], [last, middle], [middle, 0], [middle, last]], last),
            small: entered_at(&corners, middle.checked_sub(1)?),
            large: entered_at(&corners, side + middle - 1),
        })
    }

    pub fn full_tiles(self) -> i128 {
        self.n.pow(2) * self.outer + (self.n - 1).pow(2) * self.inner
    }

    pub fn rim(self) -> i128 {
        self.tips + self.n * self.small + (self.n - 1) * self.large
    }
}

/// A column and a row of the endless map, on which the garden itself has its top left at 0, 0.
pub type Plot = [isize; 2];

pub fn symbol(garden: &Grid<u8>, [x, y]: Plot) -> u8 {
    let [width, height] = [garden.size().width as isize, garden.size().height as isize];
    garden[Point { x: x.rem_euclid(width) as usize, y: y.rem_euclid(height) as usize }]
}

/// The plots of the endless map that are 0, 1, 2, ... steps from `S`. This assumes nothing, but it
/// visits every plot, so it is of use only for some hundreds of steps.
pub fn rings(
    garden: &Grid<u8>,
    is_plot: impl Fn(Plot) -> bool + Copy,
) -> impl Iterator<Item = Vec<Plot>> {
    let start = start(garden);
    search::rings([start.x as isize, start.y as isize], move |[x, y]: Plot| {
        Direction::ALL
            .map(|way| [x + way.dx(), y + way.dy()])
            .into_iter()
            .filter(move |&next| is_plot(next))
    })
}
