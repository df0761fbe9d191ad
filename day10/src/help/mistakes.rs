//! What people get wrong, as slips in the plain solver.

use common::Direction::{North, South};
use common::{Direction, Grid, Point, search};
use help::day::mistakes::{Fallible, Mistake, Posed, Slips, Suspects};
use help::questions::{Failure, Part};
use help::value_of;

use crate::Field;
use crate::reference::{self, MainLoop, SHAPES, ends};

const MOST_TILES: usize = 1_000_000;

const TINY: [&str; 5] = [
    "F--7\n|.F|\nL-SJ\n",
    "F-7..\n|.S..\n|.|.|\nL-J..\n",
    "F-7F-7\n|.LJ.|\n|.F7.S\nL-JL-J\n",
    "F-----7\n|F---7|\n||...||\n|L7.FJ|\n|.L7|.|\nS--JL-J\n",
    "...F-7...\n...|.|...\n.F-J.L-7.\n.|.....|.\n.L7.F7.S.\n..L-JL-J.\n",
];

const EXAMPLES: [&str; 5] = [
    "S-7\n|.|\nL-J",
    include_str!("../../tests/example-junk.txt"),
    include_str!("../../tests/example-gap.txt"),
    include_str!("../../tests/example-large.txt"),
    include_str!("../../tests/example-large-junk.txt"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    /// Adds this to the answer.
    Plus(i128),
    /// Adds this many halves of the loop's length.
    PlusHalves(i128),
    StartShape(u8),
    /// Counts the pipes that reach this way, and takes `S` for one of them or not.
    StartCrosses(Direction, bool),
    Crossings(&'static str),
    JunkCrosses(Direction),
    OnlyGround,
    FloodsFromBorder,
    /// Floods from the tiles so many right turns from each step: from its start, or one tile ahead.
    MarksBeside {
        turns: usize,
        ahead: usize,
    },
    OtherSide,
}
use Slip::*;

pub struct Case {
    pub(super) field: Grid<u8>,
    pub(super) main_loop: MainLoop,
    pub(super) part: Part,
}

impl Case {
    pub fn new(field: &Field, part: Part) -> Result<Self, Failure> {
        field.main_loop()?;
        let field = field.symbols();
        let main_loop = reference::loops(&field).pop().ok_or(Failure::new("I found no loop"))?;
        Ok(Self { field, main_loop, part })
    }

    fn mistakes_of_part1(&self) -> Vec<Suspects> {
        vec![
            Mistake {
                name: "not-halved",
                what: "Giving the length of the whole loop.",
                mend: "The farthest tile is half way round, so halve the loop's length.",
            }
            .by(PlusHalves(1))
            .or(&[PlusHalves(1), Plus(-1)], "And a small miscount, such as stopping just before S.")
            .or(
                &[PlusHalves(1), Plus(1)],
                "And a small miscount, such as counting S at both ends.",
            ),
            Mistake {
                name: "start-counted",
                what: "A small miscount, such as counting the start as a step.",
                mend: "S is at distance 0. Count steps, not tiles.",
            }
            .by(Plus(1)),
            Mistake {
                name: "last-step-missed",
                what: "A small miscount, such as missing the last step, back on to S.",
                mend: "A loop's length is always even. If yours is odd, a step is missing.",
            }
            .by(Plus(-1)),
            Mistake {
                name: "start-shape",
                what: "Giving S a fixed shape, such as the one in the example.",
                mend: "S is the pipe that joins the two neighbours which point at it.",
            }
            .by_any(SHAPES.map(|shape| (StartShape(shape), self.real_shape()))),
        ]
    }

    fn mistakes_of_part2(&self) -> Vec<Suspects> {
        let starts = [North, South]
            .into_iter()
            .flat_map(|side| [false, true].map(|crosses| StartCrosses(side, crosses)));
        let sides =
            [[1, 0], [1, 1], [3, 0], [3, 1]].map(|[turns, ahead]| MarksBeside { turns, ahead });
        vec![
            Mistake {
                name: "start-shape",
                what: "Leaving S out of the count of crossings, or giving it the wrong shape.",
                mend: "Replace S with its real pipe before you count crossings.",
            }
            .by_any(starts.map(|slip| (slip, self.real_shape()))),
            Mistake {
                name: "only-ground",
                what: "Counting only the . tiles inside the loop.",
                mend: "Junk pipes inside the loop count too. Treat every tile off the loop as ground.",
            }
            .by(OnlyGround),
            Mistake {
                name: "no-squeezing",
                what: "Flooding from the border, which cannot squeeze between two pipes.",
                mend: "Count crossings along each row, or flood a grid of twice the size.",
            }
            .by(FloodsFromBorder)
            .or(&[FloodsFromBorder, OnlyGround], "And counting only . tiles."),
            Mistake {
                name: "one-heading",
                what: "Marking one side of the loop with only one of a bend's two headings.",
                mend: "At a bend, mark the side both before and after you turn.",
            }
            .by_several(sides.iter().flat_map(|&side| [(vec![side], ""), (vec![side, OtherSide], "")])),
            Mistake {
                name: "bends-alike",
                what: "Counting crossings without telling L--J, which turns back, from F--J, which crosses.",
                mend: "Going along a row, count only |, L and J.",
            }
            .by_any(["|", "|LF", "|J7", "|-LJ7F"].map(|pipes| {
                (Crossings(pipes), format!("Counting each of {pipes} as a crossing."))
            })),
            Mistake {
                name: "junk-crossings",
                what: "Counting junk pipes as crossings.",
                mend: "Only pipes of the main loop can be crossed. Replace the rest with ground first.",
            }
            .by(JunkCrosses(North))
            .or(&[JunkCrosses(South)], ""),
            Mistake {
                name: "start-inside",
                what: "A small miscount, such as counting S as inside.",
                mend: "S is on the loop. Check that your set of loop tiles has it, and the last tile before it.",
            }
            .by(Plus(1)),
            Mistake {
                name: "picks-theorem",
                what: "A miscount such as comes from a wrong term in Pick's theorem.",
                mend: "If you use the theorem, check each term on the first example. Count S once in the length.",
            }
            .by_any([(Plus(-1), "If you do not use the theorem, look for a tile that is always missed."), (Plus(1), "")])
            .or(&[PlusHalves(1), Plus(-1)], "It is the area itself.")
            .or(&[PlusHalves(2)], "It counts the tiles of the loop too."),
            Mistake {
                name: "outside-counted",
                what: "Counting the tiles outside the loop.",
                mend: "The inside can be on your left or on your right. The outside touches the border.",
            }
            .by(OtherSide),
        ]
    }

    pub(super) fn start(&self) -> Point {
        self.main_loop.tiles[0]
    }

    fn real_shape(&self) -> String {
        format!("S is really {}.", char::from(self.main_loop.pipes[self.start()]))
    }

    /// How far a search gets from `S`, along pipes that join each other.
    fn farthest(&self, start_shape: u8) -> usize {
        let pipe = |tile| ends(if tile == self.start() { start_shape } else { self.field[tile] });
        let next = |tile, way: Direction| {
            self.field.size().step(tile, way).filter(|&next| pipe(next).contains(&way.opposite()))
        };
        let joined = |tile| pipe(tile).iter().filter_map(move |&way| next(tile, way));
        search::rings(self.start(), joined).count() - 1
    }

    /// The tiles that a solver with these slips counts as enclosed.
    pub(super) fn inside(&self, slips: &[Slip]) -> Vec<Point> {
        let (MainLoop { tiles, pipes }, size) = (&self.main_loop, self.field.size());
        let is_open = |tile| pipes[tile] == b'.';
        let dry_after_flood = |springs: Vec<Point>| {
            let flood =
                search::distances(size, springs.into_iter().filter(|&tile| is_open(tile)), is_open);
            flood.points_where(Option::is_none).collect()
        };
        let found: Vec<Point> = if slips.contains(&FloodsFromBorder) {
            dry_after_flood(size.points().filter(|&tile| size.is_on_edge(tile)).collect())
        } else if let Some([turns, ahead]) =
            value_of!(slips, MarksBeside { turns, ahead } => [turns, ahead])
        {
            let beside = (0..tiles.len()).filter_map(|at| {
                let step = [tiles[at], tiles[(at + 1) % tiles.len()]];
                let heading = step[0].heading_to(step[1])?;
                size.step(step[ahead], Direction::ALL[(heading as usize + turns) % 4])
            });
            dry_after_flood(beside.collect())
        } else {
            let mut is_inside = false;
            let is_enclosed = |&tile: &Point| {
                // A miscount can end a row inside, but the next starts outside.
                is_inside = (is_inside && tile.x > 0) != self.is_crossing(tile, slips);
                is_inside && is_open(tile)
            };
            size.points().filter(is_enclosed).collect()
        };
        let mut is_counted = Grid::from_fn(size, |_| slips.contains(&OtherSide));
        for tile in found {
            is_counted[tile] ^= true;
        }
        let counts = |&tile: &Point| {
            is_open(tile) && (self.field[tile] == b'.' || !slips.contains(&OnlyGround))
        };
        is_counted.points_where(|&is| is).filter(counts).collect()
    }

    fn is_crossing(&self, tile: Point, slips: &[Slip]) -> bool {
        let sees_junk = value_of!(slips, JunkCrosses(_) => ()).is_some() && tile != self.start();
        let pipe = if sees_junk { self.field[tile] } else { self.main_loop.pipes[tile] };
        let side =
            value_of!(slips, StartCrosses(side, _) | JunkCrosses(side) => side).unwrap_or(North);
        let as_start =
            value_of!(slips, StartCrosses(_, crosses) => crosses).filter(|_| tile == self.start());
        let as_listed = value_of!(slips, Crossings(pipes) => pipes.contains(char::from(pipe)));
        as_start.or(as_listed).unwrap_or(ends(pipe).contains(&side))
    }
}

impl Fallible for Case {
    fn mistakes(&self) -> Vec<Suspects> {
        if self.part == Part::One { self.mistakes_of_part1() } else { self.mistakes_of_part2() }
    }

    fn answer(&self, slips: &Slips) -> Option<i128> {
        let slips = &slips.of::<Slip>()[..];
        let half = reference::part1(&self.main_loop);
        let count = match self.part {
            Part::One => {
                value_of!(slips, StartShape(shape) => self.farthest(shape)).unwrap_or(half)
            }
            Part::Two => self.inside(slips).len(),
        };
        let halves = value_of!(slips, PlusHalves(halves) => halves).unwrap_or(0);
        let more = value_of!(slips, Plus(more) => more).unwrap_or(0);
        Some(count as i128 + halves * half as i128 + more)
    }

    fn other_part(&self) -> Option<i128> {
        let other = if self.part == Part::One { reference::part2 } else { reference::part1 };
        Some(other(&self.main_loop) as i128)
    }

    fn examples(&self) -> Vec<Posed> {
        EXAMPLES.map(Posed::new).into()
    }

    fn tiny(&self) -> Vec<Posed> {
        TINY.map(Posed::new).into()
    }

    fn clue(&self, got: i128) -> Option<&'static str> {
        let tiles = self.field.size().area() as i128;
        let on_loop = self.main_loop.tiles.len() as i128;
        match self.part {
            Part::One => (got > tiles / 2)
                .then_some("No loop in this field is long enough for that, so tiles are being counted more than once, or the length is not halved."),
            Part::Two => (got > tiles - on_loop)
                .then_some("That is more than all the tiles off the loop, so loop tiles are being counted too, or some tiles twice."),
        }
    }

    fn is_too_large(&self) -> bool {
        self.field.size().area() > MOST_TILES
    }
}
