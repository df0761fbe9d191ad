//! What people get wrong, as variations on the reference.

use common::Direction::{North, South};
use common::mistake::{Case, Findings, Guess, Mistake, Posed};
use common::{Direction, Grid, Point, search};

use crate::Field;
use crate::reference::{self, MainLoop, SHAPES, ends, inside};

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
    include_str!("../tests/example-junk.txt"),
    include_str!("../tests/example-gap.txt"),
    include_str!("../tests/example-large.txt"),
    include_str!("../tests/example-large-junk.txt"),
];

const PART1: &[Mistake<Maze>] = &[
    Mistake {
        name: "not-halved",
        what: "Going one way round the whole loop.",
        mend: "The farthest tile is half way round, so halve the loop's length.",
        guesses: |maze| {
            let length = maze.main_loop.tiles.len();
            vec![
                Guess::new(length, "Counting the step back on to S."),
                Guess::new(length - 1, "Stopping just before S."),
                Guess::new(length + 1, "Counting S at both ends."),
            ]
        },
    },
    Mistake {
        name: "start-counted",
        what: "Counting the start as a step.",
        mend: "S is at distance 0. Count steps, not tiles.",
        guesses: |maze| Guess::only(reference::part1(&maze.main_loop) + 1),
    },
    Mistake {
        name: "last-step-missed",
        what: "Halving a length that lacks the step back on to S.",
        mend: "A loop's length is always even. If yours is odd, a step is missing.",
        guesses: |maze| Guess::only((maze.main_loop.tiles.len() - 1) / 2),
    },
    Mistake {
        name: "start-shape",
        what: "Giving S a fixed shape, such as the one in the example.",
        mend: "S is the pipe that joins the two neighbours which point at it.",
        guesses: |maze| maze.for_other_shapes(|pipes| farthest(pipes, maze.start())),
    },
];

const PART2: &[Mistake<Maze>] = &[
    Mistake {
        name: "start-shape",
        what: "Leaving S out of the count of crossings, or giving it the wrong shape.",
        mend: "Replace S with its real pipe before you count crossings.",
        guesses: |maze| {
            let by_ray = |side| {
                let is_crossing = |tile| {
                    ends(maze.main_loop.pipes[tile]).contains(&side) != (tile == maze.start())
                };
                Guess::new(maze.inside(is_crossing), maze.real_shape())
            };
            [North, South].map(by_ray).into()
        },
    },
    Mistake {
        name: "only-ground",
        what: "Counting only the . tiles inside the loop.",
        mend: "Junk pipes inside the loop count too. Treat every tile off the loop as ground.",
        guesses: |maze| {
            let pipes = &maze.main_loop.pipes;
            let tiles = inside(pipes, |tile| ends(pipes[tile]).contains(&North));
            let junk = tiles.iter().find(|&&tile| maze.field[tile] != b'.');
            let how = junk.map(|tile| format!("The junk at (x,y) = {tile}, from 0, is inside."));
            vec![Guess::new(maze.ground_among(&tiles), how.unwrap_or_default())]
        },
    },
    Mistake {
        name: "no-squeezing",
        what: "Flooding from the border, which cannot squeeze between two pipes.",
        mend: "Count crossings along each row, or flood a grid of twice the size.",
        guesses: |maze| {
            let size = maze.field.size();
            let dry = maze
                .dry_after_flood(size.points().filter(|&tile| size.neighbours(tile).count() < 4));
            vec![
                Guess::new(dry.len(), ""),
                Guess::new(maze.ground_among(&dry), "And counting only . tiles."),
            ]
        },
    },
    Mistake {
        name: "one-heading",
        what: "Marking one side of the loop with only one of a bend's two headings.",
        mend: "At a bend, mark the side both before and after you turn.",
        guesses: |maze| {
            let mut guesses = Vec::new();
            for (turns, ahead) in [(1, 0), (1, 1), (3, 0), (3, 1)] {
                let unmarked = maze.dry_after_flood(maze.beside_loop(turns, ahead)).len();
                guesses.push(Guess::new(maze.off_loop() - unmarked, "Counting the marked side."));
                guesses.push(Guess::new(unmarked, "Counting what is left unmarked."));
            }
            guesses
        },
    },
    Mistake {
        name: "bends-alike",
        what: "Counting crossings without telling L--J, which turns back, from F--J, which crosses.",
        mend: "Going along a row, count only |, L and J.",
        guesses: |maze| {
            let counting = |symbols: &str| {
                let count =
                    maze.inside(|tile| symbols.contains(char::from(maze.main_loop.pipes[tile])));
                Guess::new(count, format!("Counting each of {symbols} as a crossing."))
            };
            ["|", "|LF", "|J7", "|-LJ7F"].map(counting).into()
        },
    },
    Mistake {
        name: "junk-crossings",
        what: "Counting junk pipes as crossings.",
        mend: "Only pipes of the main loop can be crossed. Replace the rest with ground first.",
        guesses: |maze| {
            let pipe = |tile| {
                if tile == maze.start() { maze.main_loop.pipes[tile] } else { maze.field[tile] }
            };
            [North, South]
                .map(|side| Guess::new(maze.inside(|tile| ends(pipe(tile)).contains(&side)), ""))
                .into()
        },
    },
    Mistake {
        name: "picks-theorem",
        what: "Misusing Pick's theorem.",
        mend: "inside = area - length/2 + 1, where the length counts S once.",
        guesses: |maze| {
            let length = maze.main_loop.tiles.len() as i128;
            let area = maze.right() + length / 2 - 1;
            vec![
                Guess::new(area - length / 2, "Leaving out the + 1."),
                Guess::new(area - (length - 1) / 2 + 1, "With a length that is one short."),
                Guess::new(area, "Taking the area itself."),
                Guess::new(area + length / 2 + 1, "Adding length/2, which counts the loop too."),
            ]
        },
    },
    Mistake {
        name: "outside-counted",
        what: "Counting the tiles outside the loop.",
        mend: "Which hand the inside is on depends on the way round. The outside touches the border.",
        guesses: |maze| Guess::only(maze.off_loop() - reference::part2(&maze.main_loop)),
    },
];

/// One part, and then the other.
type Parts = [fn(&MainLoop) -> usize; 2];

struct Maze {
    field: Grid<u8>,
    main_loop: MainLoop,
    parts: Parts,
}

#[doc(hidden)]
impl Field {
    pub fn part1_mistakes(&self, got: i128) -> Findings {
        self.mistakes(PART1, [reference::part1, reference::part2], got)
    }

    pub fn part2_mistakes(&self, got: i128) -> Findings {
        self.mistakes(PART2, [reference::part2, reference::part1], got)
    }

    fn mistakes(&self, mistakes: &[Mistake<Maze>], parts: Parts, got: i128) -> Findings {
        if self.tiles.size.area() > MOST_TILES {
            return Findings::too_large();
        }
        Maze::new(self, parts).map(|maze| Findings::of(mistakes, &maze, got)).unwrap_or_default()
    }
}

impl Case for Maze {
    fn right(&self) -> i128 {
        self.parts[0](&self.main_loop) as i128
    }

    fn other_part(&self) -> Option<i128> {
        Some(self.parts[1](&self.main_loop) as i128)
    }

    fn example_answers(&self) -> Vec<i128> {
        Self::read(&EXAMPLES, self.parts).iter().map(Self::right).collect()
    }

    fn tiny(&self) -> Vec<Self> {
        Self::read(&TINY, self.parts)
    }

    fn posed(&self) -> Posed {
        Posed { text: self.field.to_text(|&symbol| symbol), ..Posed::default() }
    }
}

impl Maze {
    fn new(field: &Field, parts: Parts) -> Option<Self> {
        let field = field.symbols();
        Some(Self { main_loop: reference::loops(&field).pop()?, field, parts })
    }

    fn read(texts: &[&str], parts: Parts) -> Vec<Self> {
        texts.iter().filter_map(|text| Self::new(&text.parse().ok()?, parts)).collect()
    }

    fn start(&self) -> Point {
        self.main_loop.tiles[0]
    }

    fn real_shape(&self) -> String {
        format!("S is really {}.", char::from(self.main_loop.pipes[self.start()]))
    }

    fn for_other_shapes(&self, solve: impl Fn(&Grid<u8>) -> usize) -> Vec<Guess> {
        let with_shape = |shape| {
            let mut pipes = self.field.clone();
            pipes[self.start()] = shape;
            Guess::new(solve(&pipes), self.real_shape())
        };
        SHAPES.map(with_shape).into()
    }

    fn inside(&self, is_crossing: impl Fn(Point) -> bool) -> usize {
        inside(&self.main_loop.pipes, is_crossing).len()
    }

    fn off_loop(&self) -> usize {
        self.field.size().area() - self.main_loop.tiles.len()
    }

    fn ground_among(&self, tiles: &[Point]) -> usize {
        tiles.iter().filter(|&&tile| self.field[tile] == b'.').count()
    }

    /// The tiles off the loop that a flood from `springs` does not reach.
    fn dry_after_flood(&self, springs: impl Iterator<Item = Point>) -> Vec<Point> {
        let is_open = |tile| self.main_loop.pipes[tile] == b'.';
        let flood =
            search::distances(self.field.size(), springs.filter(|&tile| is_open(tile)), is_open);
        flood.points_where(Option::is_none).filter(|&tile| is_open(tile)).collect()
    }

    /// For each step round the loop, the tile so many right `turns` from its heading: beside where
    /// the step starts, or with `ahead` of 1, where it ends.
    fn beside_loop(&self, turns: usize, ahead: usize) -> impl Iterator<Item = Point> {
        let (tiles, size) = (&self.main_loop.tiles, self.field.size());
        (0..tiles.len()).filter_map(move |at| {
            let step = [tiles[at], tiles[(at + 1) % tiles.len()]];
            let heading =
                Direction::ALL.iter().position(|&way| size.step(step[0], way) == Some(step[1]))?;
            size.step(step[ahead], Direction::ALL[(heading + turns) % 4])
        })
    }
}

/// How far a search gets along pipes that join each other.
fn farthest(pipes: &Grid<u8>, start: Point) -> usize {
    let joined = |tile: Point| {
        ends(pipes[tile]).iter().filter_map(move |&way| {
            pipes.size().step(tile, way).filter(|&next| ends(pipes[next]).contains(&way.opposite()))
        })
    };
    search::rings(start, joined).count() - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_shows_on_a_tiny_field() {
        let parts: Parts = [reference::part1, reference::part2];
        assert_eq!(Maze::read(&TINY, parts).len(), TINY.len());
        test_support::assert_each_shows(PART1, &Maze::read(&EXAMPLES, parts)[0]);
        test_support::assert_each_shows(PART2, &Maze::read(&EXAMPLES, [parts[1], parts[0]])[0]);
    }
}
