//! What people get wrong, as variations on the reference.

use common::mistake::{Case, Findings, Guess, Mistake, Posed};
use common::{Grid, Point, Size};

use crate::reference::{self, Seats, Step, choose, line_of_sight, neighbour, round, settle, taken};
use crate::trials::COUNT_REPEATS;
use crate::{Layout, Rules, Sight};

const MOST_CELLS: usize = 25_000;

/// Some mistakes never settle. Real layouts do so in at most 125 rounds.
const MOST_ROUNDS: u64 = 400;

const TINY: [&str; 5] = [
    "LLL\nLLL\nLLL\n",
    "LLLLL\nL.L.L\nLLLLL\n",
    "L...L.LL\nLLLLLLLL\nL...LLL.\n",
    "LL.LL\nLLLLL\n.....\n.....\n.....\n.....\n.....\nLLLLL\nLLLLL\n",
    COUNT_REPEATS,
];

const MISTAKES: &[Mistake<Room>] = &[
    Mistake {
        name: "tolerance",
        what: "Emptying a seat at the wrong number of taken neighbours.",
        mend: "It takes four or more in part 1, and five or more in part 2.",
        guesses: |room| {
            let with = |tolerance| {
                let how = format!("Emptying it at {tolerance} or more.");
                room.guess(how, |seats| round(seats, Rules { tolerance, ..room.rules }))
            };
            let tolerance = room.rules.tolerance;
            [tolerance.saturating_sub(1), tolerance.saturating_add(1)]
                .into_iter()
                .flat_map(with)
                .collect()
        },
    },
    Mistake {
        name: "sight",
        what: "Using the other part's rule for who is a neighbour.",
        mend: "Part 1 looks at the eight cells around. Part 2 looks across floor to the first seat.",
        guesses: |room| {
            room.guess("", |seats| {
                round(seats, Rules { sight: room.other_rules().sight, ..room.rules })
            })
        },
    },
    Mistake {
        name: "seeing-through-seats",
        what: "Seeing through empty seats.",
        mend: "Stop looking at the first seat, whether it is taken or not.",
        guesses: |room| {
            room.looking("", |seats, seat, step| {
                line_of_sight(seats, seat, step).find(|&cell| cell == b'#')
            })
        },
    },
    Mistake {
        name: "in-place",
        what: "Changing seats in the same grid that is being read.",
        mend: "Everyone moves at once. Write each round to a fresh grid, copying its rows too.",
        guesses: |room| {
            room.guess("", |seats| {
                let mut seats = seats.clone();
                for seat in seats.size().points() {
                    let seen = |step| neighbour(&seats, seat, step, room.rules.sight);
                    seats[seat] = choose(seats[seat], room.rules.tolerance, seen);
                }
                seats
            })
        },
    },
    Mistake {
        name: "negative-index",
        what: "Letting index -1 wrap round to the far side, as it does in Python.",
        mend: "Check that a row or column is at least 0. Catching IndexError is not enough.",
        guesses: |room| {
            room.looking("", |seats, seat, [dx, dy]| {
                let wrap = |at: isize, side: usize| {
                    (-(side as isize)..side as isize)
                        .contains(&at)
                        .then(|| at.rem_euclid(side as isize) as usize)
                };
                let Size { width, height } = seats.size();
                let line = (1..).map_while(|far| {
                    let (x, y) = (seat.x as isize + far * dx, seat.y as isize + far * dy);
                    Some(seats[Point { x: wrap(x, width)?, y: wrap(y, height)? }])
                });
                room.first_seen(line)
            })
        },
    },
    Mistake {
        name: "rows-and-columns",
        what: "Mixing up the width and the height.",
        mend: "The layout is not square, though the example is. Bound each index by its own side.",
        guesses: |room| {
            let size = room.seats.size();
            let (side, how) = (size.width.min(size.height), format!("This layout is {size}."));
            let in_square = room.looking(&how, |seats, seat, [dx, dy]| {
                let line =
                    (1..).map_while(|far| Size::square(side).offset(seat, far * dx, far * dy));
                room.first_seen(line.map(|at| seats[at]))
            });
            let short_sight = room.looking(&how, |seats, seat, step| {
                room.first_seen(line_of_sight(seats, seat, step).take(side - 1))
            });
            in_square.into_iter().chain(short_sight).collect()
        },
    },
    Mistake {
        name: "count-repeats",
        what: "Stopping when the number of taken seats repeats.",
        mend: "Seats can change while their number stays the same. Compare the whole layouts.",
        guesses: |room| {
            room.guess("", |seats| {
                let next = round(seats, room.rules);
                if taken(&next) == taken(seats) { seats.clone() } else { next }
            })
        },
    },
    Mistake {
        name: "stopped-early",
        what: "Stopping after the first round, as when the old and the new grid are one object.",
        mend: "Copy the rows as well as the list of them, and play until a round changes nothing.",
        guesses: |room| Guess::only(taken(&round(&room.seats, room.rules))),
    },
];

struct Room {
    seats: Seats,
    rules: Rules,
    /// `None` to play until it settles.
    rounds: Option<u64>,
    right: u64,
}

impl Layout {
    /// `right` is the count after `rounds` or, given `None`, once settled.
    #[doc(hidden)]
    pub fn mistakes(&self, rules: Rules, rounds: Option<u64>, right: u64, got: i128) -> Findings {
        if self.empty.size().area() > MOST_CELLS {
            return Findings::too_large();
        }
        Findings::of(MISTAKES, &Room { seats: self.symbols(), rules, rounds, right }, got)
    }
}

impl Case for Room {
    fn right(&self) -> i128 {
        self.right.into()
    }

    fn other_part(&self) -> Option<i128> {
        self.play(|seats| round(seats, self.other_rules())).map(|taken| taken as i128)
    }

    fn example_answers(&self) -> Vec<i128> {
        self.like(include_str!("../tests/example.txt")).iter().map(Self::right).collect()
    }

    fn tiny(&self) -> Vec<Self> {
        TINY.into_iter().filter_map(|text| self.like(text)).collect()
    }

    fn posed(&self) -> Posed {
        Posed { text: self.seats.to_text(|&symbol| symbol), ..Posed::default() }
    }
}

impl Room {
    /// Another layout, under the puzzle's own rules for the same part.
    fn like(&self, text: &str) -> Option<Self> {
        let seats = text.parse::<Layout>().ok()?.symbols();
        let rules = if self.rules.sight == Sight::Adjacent { Rules::PART1 } else { Rules::PART2 };
        let right = reference::taken_once_settled(&seats, rules)? as u64;
        Some(Self { seats, rules, rounds: None, right })
    }

    fn other_rules(&self) -> Rules {
        if self.rules.sight == Sight::Adjacent { Rules::PART2 } else { Rules::PART1 }
    }

    fn first_seen(&self, mut line: impl Iterator<Item = u8>) -> Option<u8> {
        line.find(|&cell| self.rules.sight == Sight::Adjacent || cell != b'.')
    }

    fn play(&self, round: impl Fn(&Seats) -> Seats) -> Option<usize> {
        if let Some(rounds) = self.rounds.filter(|&rounds| rounds <= MOST_ROUNDS) {
            return Some(taken(&(0..rounds).fold(self.seats.clone(), |seats, _| round(&seats))));
        }
        let mut played = 0;
        let end = settle(&self.seats, |seats| {
            played += 1;
            if played > MOST_ROUNDS { seats.clone() } else { round(seats) }
        })?;
        (played <= MOST_ROUNDS).then(|| taken(&end))
    }

    fn guess(&self, how: impl Into<String>, round: impl Fn(&Seats) -> Seats) -> Vec<Guess> {
        self.play(round).map(|taken| Guess::new(taken, how)).into_iter().collect()
    }

    /// Plays by the right rules, with another way to `look` from a seat.
    fn looking(&self, how: &str, look: impl Fn(&Seats, Point, Step) -> Option<u8>) -> Vec<Guess> {
        self.guess(how, |seats| {
            Grid::from_fn(seats.size(), |seat| {
                choose(seats[seat], self.rules.tolerance, |step| look(seats, seat, step))
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_shows_on_a_tiny_layout() {
        for rules in [Rules::PART1, Rules::PART2] {
            let seats = Grid::from_fn(Size::square(1), |_| b'L');
            test_support::assert_each_shows(
                MISTAKES,
                &Room { seats, rules, rounds: None, right: 1 },
            );
        }
    }
}
