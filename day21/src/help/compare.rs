//! The plots reached step by step, and a shortest walk to each.

use std::iter::successors;

use common::{Direction, Grid, Point, Size};
use help::day::mistakes::Slips;
use help::day::states::{Frame, Numbering, Reason, States, Trace, View};

use super::mistakes::Slip::{self, Flies, StartIsRock};
use super::mistakes::{Case, PLAIN_STEPS};
use crate::Map;
use crate::methods::flood::Patch;
use crate::reference::Distances;

const VISITED: &str = "the plots visited so far";

/// A column and a row of the endless map, on which the garden itself has its top left at 0, 0.
type MapCell = [isize; 2];

/// The distances of the plots that are at most some steps away.
struct Reached {
    patch: Patch,
    distances: Distances,
}

impl Reached {
    fn get(&self, [x, y]: MapCell) -> Option<u64> {
        let at = Point { x: (x - self.patch.left) as usize, y: (y - self.patch.top) as usize };
        self.distances.get(at)?.map(u64::from)
    }

    fn farthest(&self) -> u64 {
        self.distances.cells().iter().flatten().max().copied().unwrap_or(0).into()
    }
}

impl Case {
    fn frame(&self) -> Frame {
        match self.map {
            Map::Bounded => Frame::Exactly(self.grid.size()),
            Map::Endless => Frame::Tiled { tile: self.grid.size(), start: self.garden.start },
        }
    }

    /// The distance to each plot within `most` steps, as a solver with these slips finds it.
    fn reached(&self, most: u64, slips: &[Slip]) -> Reached {
        let most = most.min(PLAIN_STEPS);
        let patch = Patch::in_range(&self.garden, self.map, most + 1);
        let mut distances = self.distances_in(patch, slips);
        for distance in distances.rows_mut().flatten() {
            distance.take_if(|distance| u64::from(*distance) > most);
        }
        Reached { patch, distances }
    }
}

impl Trace for Case {
    fn views(&self) -> Vec<View> {
        let ends = View {
            name: "the plots where the walk can end",
            cell: "plot",
            frame: self.frame(),
            mark: b'O',
            fixed: Some(b'#'),
            plain: ".",
            words: ["not marked", "marked", "a rock"],
            is_mark_unsure: false,
            is_fallback: false,
            units: &[("steps", 1)],
            later: match self.map {
                Map::Bounded => "in a later step, in the number of steps, or in the counting",
                Map::Endless => {
                    "beyond your picture, or in how you get from short walks to the long one"
                }
            },
        };
        let later = "in picking the plots to count: of those visited, the walk can end on only every second one";
        vec![ends, View { name: VISITED, later, ..ends }]
    }

    fn states(&self, view: &View, slips: &Slips, most: u64) -> Option<States<'_>> {
        let slips = &slips.of::<Slip>()[..];
        slips.iter().all(|slip| matches!(slip, Flies | StartIsRock)).then_some(())?;
        let (distances, keeps_all) = (self.reached(most, slips), view.name == VISITED);
        let (farthest, can_move) = (distances.farthest(), !self.garden.is_walled_in(self.map));
        let is_whole = farthest < most.min(PLAIN_STEPS);
        let asked = Some(self.steps).filter(|&steps| is_whole || steps <= farthest);
        Some(States::new(farthest + u64::from(is_whole), asked, move |steps, size| {
            let can_end = |distance: u64| {
                distance <= steps
                    && (keeps_all || distance % 2 == steps % 2 && (can_move || steps == 0))
            };
            let [left, top] = self.frame().place(size, Point { x: 0, y: 0 });
            let draw = |at: Point| {
                let plot = [left + at.x as isize, top + at.y as isize];
                match self.grid[self.garden.wrap(plot[0], plot[1])] {
                    b'#' => b'#',
                    _ if distances.get(plot).is_some_and(can_end) => b'O',
                    _ => b'.',
                }
            };
            (is_whole || steps <= farthest).then(|| Grid::from_fn(size, draw))
        }))
    }

    fn examiner(&self, _: &View, steps: u64, size: Size) -> Box<dyn Fn(Point) -> Reason + '_> {
        let (distances, [left, top]) =
            (self.reached(PLAIN_STEPS, &[]), self.frame().place(size, Point { x: 0, y: 0 }));
        Box::new(move |at| {
            let plot @ [x, y] = self.frame().place(size, at);
            let around = |[x, y]: MapCell| Direction::ALL.map(|way| [x + way.dx(), y + way.dy()]);
            let reason = match distances.get(plot) {
                _ if self.grid[self.garden.wrap(x, y)] == b'#' => {
                    Reason::new("it is a rock", Vec::new()).sharing(true, "are rocks")
                }
                None => Reason::new(
                    format!("no walk of up to {PLAIN_STEPS} steps leads there"),
                    Vec::new(),
                )
                .sharing(true, "are cut off from S"),
                Some(distance) => {
                    let nearer = |plot: &MapCell| {
                        let fewer = distances.get(*plot)?.checked_sub(1)?;
                        around(*plot).into_iter().find(|from| distances.get(*from) == Some(fewer))
                    };
                    let walk = successors(nearer(&plot), nearer)
                        .map(|[x, y]| Point { x: (x - left) as usize, y: (y - top) as usize });
                    let rest = match steps.checked_sub(distance) {
                        None => "which is too many".into(),
                        Some(0) => "which is just enough".into(),
                        Some(spare) => {
                            format!("which leaves {spare}, and steps can be wasted only in pairs")
                        }
                    };
                    Reason::new(
                        format!("a shortest walk to it has length {distance}, {rest}"),
                        walk.collect(),
                    )
                    .sharing(true, format!("are at distance {distance} from S"))
                    .sharing(
                        distance % 2 != steps % 2,
                        "are an odd number of steps from where the walk can end",
                    )
                }
            };
            reason.sharing(
                self.grid.get(Point { x: x as usize, y: y as usize }).is_none(),
                "are outside the first tile",
            )
        })
    }

    fn numberings(&self) -> Vec<Numbering> {
        let side = self.grid.size().width as u64;
        let by_tiles = [side, 2 * side].map(|stride| Numbering {
            unit: "steps",
            first: self.steps % stride,
            stride,
        });
        Numbering::usual("steps").into_iter().chain(by_tiles).collect()
    }
}
