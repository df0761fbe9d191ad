//! The plain solver: a search for part 1, and for part 2 the sum over tiles that the lesson draws.

use common::{Grid, Point, Size, search};

/// The steps from some plot to each plot of one tile. There are none to a rock or an enclosed plot.
pub type Distances = Grid<Option<u32>>;

pub fn part1(garden: &Grid<u8>, steps: u64) -> Option<i128> {
    let start = garden.points_where(|&cell| cell == b'S').next()?;
    Some(ends(&distances(garden, start), steps))
}

/// `None` unless the walk [`is_like_real`]. It also assumes that the rocks delay no plot so long that
/// a full tile is still filling, which holds for real inputs.
pub fn part2(garden: &Grid<u8>, steps: u64) -> Option<i128> {
    if !is_like_real(garden, steps) {
        return None;
    }
    let side = garden.size().width;
    let [middle, last] = [side / 2, side - 1];
    let tile = |[x, y]: [usize; 2], left| ends(&distances(garden, Point { x, y }), left as u64);
    let four_tiles = |entries: [_; 4], left| entries.map(|at| tile(at, left)).iter().sum::<i128>();

    // Enough steps to fill a tile. At the middle of a tip, `middle` steps are left, so an inner
    // tile has the parity of `middle`, and an outer one, which is beside a tip, has the other.
    let plenty = 2 * side * side + middle;
    let inner = tile([middle, middle], plenty);
    let outer = tile([middle, middle], plenty + 1);
    let tips = four_tiles([[0, middle], [last, middle], [middle, 0], [middle, last]], last);
    let corners = [[0, 0], [0, last], [last, 0], [last, last]];
    let small = four_tiles(corners, middle - 1);
    let large = four_tiles(corners, side + middle - 1);

    let n = i128::from(steps / side as u64);
    Some(n.pow(2) * outer + (n - 1).pow(2) * inner + tips + n * small + (n - 1) * large)
}

/// Whether the garden is an odd square with `S` in the middle and no rock on its row, its column or
/// the border, and the walk crosses two or more whole tiles and ends on the edge of one.
pub fn is_like_real(garden: &Grid<u8>, steps: u64) -> bool {
    let Size { width: side, height } = garden.size();
    let middle = side / 2;
    let roads = [0, middle, side - 1];
    let is_odd_square = side == height && side % 2 == 1 && side > 1;
    let mut rocks = garden.points_where(|&cell| cell == b'#');
    let has_roads = rocks.all(|rock| !roads.contains(&rock.x) && !roads.contains(&rock.y));
    let ends_on_an_edge = steps % side as u64 == middle as u64 && steps / side as u64 >= 2;
    is_odd_square && garden[Point { x: middle, y: middle }] == b'S' && has_roads && ends_on_an_edge
}

pub fn distances(garden: &Grid<u8>, from: Point) -> Distances {
    search::distances(garden.size(), [from], |plot| garden[plot] != b'#')
}

/// A walk can waste steps in pairs by going back and forth, if it can move at all. So it can end on
/// the plots whose distance is `steps`, or 2 less, or 4 less, and so on.
pub fn ends(distances: &Distances, steps: u64) -> i128 {
    let reached = distances.cells().iter().flatten();
    if steps > 0 && reached.clone().count() == 1 {
        return 0;
    }
    reached.filter(|&&distance| can_end(distance, steps)).count() as i128
}

pub fn can_end(distance: u32, steps: u64) -> bool {
    u64::from(distance) <= steps && u64::from(distance) % 2 == steps % 2
}
