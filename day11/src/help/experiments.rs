//! What to change in a layout.

use common::{Grid, Point, Size};
use help::day::experiments::{Design, Experiment, Variation, edges, mirrors, outlines, painted};
use help::questions::Part;
use help::trials::grid;

use super::trials::COUNT_REPEATS;
use crate::USUAL_SIZE;

pub const EXPERIMENTS: &[Experiment] = &[
    Experiment {
        name: "mirror",
        subject: "which way the layout faces",
        advice: "The rules are the same in all directions. Look at your eight directions, at width and height, and at the order in which seats change.",
        parts: Part::BOTH,
        design: Design::Vary(mirrors),
    },
    Experiment {
        name: "floor",
        subject: "the floor",
        advice: "Look at what your solver does when it meets a floor cell.",
        parts: Part::BOTH,
        design: Design::Vary(fill_floor),
    },
    Experiment {
        name: "outline",
        subject: "the width and the height",
        advice: "Look for a width that is used as a height, or a height as a width.",
        parts: Part::BOTH,
        design: Design::Vary(|seats| outlines(seats, usize::MAX)),
    },
    Experiment {
        name: "border",
        subject: "the seats on the border",
        advice: "Look at the limits of your loops and of your checks. In Python, index -1 is the last cell.",
        parts: Part::BOTH,
        design: Design::Vary(|seats| edges(seats, b'.', BORDERS)),
    },
    Experiment {
        name: "sight",
        subject: "the direction in which a seat looks across floor",
        advice: "Look at how your solver looks in the directions that went wrong.",
        parts: &[Part::Two],
        design: Design::Vary(lines_of_sight),
    },
    Experiment {
        name: "unusual-layout",
        subject: "layouts unlike real ones",
        advice: "Look at how far a seat can see, and at how your solver knows when to stop.",
        parts: Part::BOTH,
        design: Design::Vary(|_| unusual()),
    },
];

const BORDERS: [&str; 5] = [
    "no seats along the top",
    "no seats along the right",
    "no seats along the bottom",
    "no seats along the left",
    "no seats along any edge",
];

/// Clockwise, so that each is next to the one before.
const SIGHTS: [([isize; 2], &str); 8] = [
    ([0, -1], "one far seat, up"),
    ([1, -1], "one far seat, up and right"),
    ([1, 0], "one far seat, right"),
    ([1, 1], "one far seat, down and right"),
    ([0, 1], "one far seat, down"),
    ([-1, 1], "one far seat, down and left"),
    ([-1, 0], "one far seat, left"),
    ([-1, -1], "one far seat, up and left"),
];

/// A look whose stride doubles, or grows by one, jumps over this distance.
const FAR: usize = 14;

/// A rare bug would go away with any change, so half of the floor is filled too, for comparison.
fn fill_floor(seats: &Grid<u8>) -> Vec<Variation> {
    let filled =
        |test: &dyn Fn(Point) -> bool| painted(seats, b'L', |at| seats[at] == b'.' && test(at));
    let Size { width, height } = seats.size();
    let some = [seats.clone(), filled(&|at| at.x < width / 2), filled(&|at| at.y < height / 2)];
    vec![Variation::new("no floor", [filled(&|_| true)]), Variation::new("some floor", some)]
}

/// A seat with four neighbours and one far seat in view. It empties only if the far one is seen.
/// `way` is the far seat's place in [`SIGHTS`], and the neighbours begin `turns` after it.
fn far_seat(size: Size, way: usize, turns: usize) -> Grid<u8> {
    let middle = Point { x: size.width / 2, y: size.height / 2 };
    let at = |way: usize, distance: usize| {
        let [dx, dy] = SIGHTS[way % 8].0.map(|step| step * distance as isize);
        size.offset(middle, dx, dy)
    };
    let neighbours = (0..4).map(|turn| at(way + turns + turn, 1));
    let seats: Vec<Point> = neighbours.chain([at(way, 0), at(way, FAR)]).flatten().collect();
    Grid::from_fn(size, |at| if seats.contains(&at) { b'L' } else { b'.' })
}

fn lines_of_sight(seats: &Grid<u8>) -> Vec<Variation> {
    let is_roomy = seats.size().width.min(seats.size().height) > 2 * FAR;
    let size = if is_roomy { seats.size() } else { USUAL_SIZE };
    let layouts = |way| [1, 4].map(|turns| far_seat(size, way, turns));
    (0..8).map(|way| Variation::new(SIGHTS[way].1, layouts(way))).collect()
}

/// Sight that must cross more floor than the short side is long, and seats that start taken.
fn unusual() -> Vec<Variation> {
    let long = 2 * FAR + 1;
    let wide = [1, 2, 4].map(|turns| far_seat(Size { width: long, height: 3 }, 2, turns));
    let tall = [1, 2, 4].map(|turns| far_seat(Size { width: 3, height: long }, 4, turns));
    let taken = mirrors(&grid(COUNT_REPEATS)).into_iter().flat_map(|mirror| mirror.grids);
    vec![
        Variation::new("very wide", wide),
        Variation::new("very tall", tall),
        Variation::new("seats that start taken", taken),
    ]
}
