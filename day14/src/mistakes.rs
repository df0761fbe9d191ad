//! What people get wrong, as variations on the reference.

use common::Direction::{self, East, North, South, West};
use common::Size;
use common::mistake::{Case, Findings, Guess, Mistake, Posed};

use crate::reference::{self, Cells, History, cycle, load, roll, tilt};
use crate::{CYCLES, Dish};

const MOST_CELLS: usize = 250_000;

/// The cells of all the dishes in a history. It allows a real dish 1,000 cycles.
const MOST_REMEMBERED: usize = 10_000_000;

const EXAMPLE: &str = include_str!("../tests/example.txt");
const TINY: [&str; 4] =
    [".#O\nO.O\n...\n", ".O..#\n.##O.\n..O..\n", "...\n.#.\nO.O\nO..\n", EXAMPLE];

const PART1: &[Mistake<Platform>] = &[
    Mistake {
        name: "load-off-by-one",
        what: "Numbering the rows from the wrong start.",
        mend: "A rock in the southmost row has a load of 1.",
        guesses: |platform| {
            let rocks = platform.dish.points_where(|&cell| cell == b'O').count();
            vec![
                Guess::new(platform.right - rocks, "From 0."),
                Guess::new(platform.right + rocks, "From 2, as a final blank line would."),
            ]
        },
    },
    Mistake {
        name: "rolls-short",
        what: "Stopping the rocks before they come to rest.",
        mend: "Roll each rock until it meets a cube, a rock or the rim, the northmost first.",
        guesses: |platform| {
            let with = |reach, how| Guess::new(load(&roll(&platform.dish, North, reach)), how);
            vec![with(1, "Moving each by one cell."), with(0, "Not moving them at all.")]
        },
    },
    Mistake {
        name: "wrong-tilt",
        what: "Tilting another way than north.",
        mend: "North is the top of the input, its first line.",
        guesses: |platform| vec![Guess::new(load(&tilt(&platform.dish, South)), "South.")],
    },
    Mistake {
        name: "other-edge",
        what: "Measuring the load against another edge than the north.",
        mend: "Turn the dish back the right way up. A rock in the top row weighs the most.",
        guesses: |platform| against_other_edges(&tilt(&platform.dish, North), ""),
    },
];

const PART2: &[Mistake<Platform>] = &[
    Mistake {
        name: "one-cycle-off",
        what: "Spinning one cycle too many or too few.",
        mend: "Let the untouched dish be cycle 0, and record each later one after its tilt east.",
        guesses: |platform| [1, -1].into_iter().filter_map(|by| platform.shifted(by)).collect(),
    },
    Mistake {
        name: "lead-in-not-subtracted",
        what: "Taking the remainder of all the cycles, with the lead-in still among them.",
        mend: "The cycle you want is lead_in + (cycles - lead_in) % period.",
        guesses: |platform| {
            let Some(Repeat { lead_in, period }) = platform.repeat() else { return Vec::new() };
            let at = |cycle: u64| {
                Some(Guess::new(load(platform.history.after(cycle)?), platform.describe(cycle)))
            };
            let remainder = platform.cycles % period;
            [lead_in + remainder, remainder].into_iter().filter_map(at).collect()
        },
    },
    Mistake {
        name: "other-cycle",
        what: "Taking the load at another place in the loop.",
        mend: "The cycle you want is lead_in + (cycles - lead_in) % period. Check all three numbers.",
        guesses: |platform| {
            let period = platform.repeat().map_or(0, |repeat| repeat.period as i64);
            (2..=period / 2)
                .flat_map(|by| [by, -by])
                .filter_map(|by| platform.shifted(by))
                .collect()
        },
    },
    Mistake {
        name: "repeated-load",
        what: "Taking a repeated load for a repeated dish.",
        mend: "Different dishes can have the same load. Remember where every rock is.",
        guesses: |platform| {
            let loads: Vec<usize> = platform.history.dishes.iter().map(load).collect();
            let first_repeat = (1..loads.len()).find_map(|now| {
                let then = loads[..now].iter().position(|&load| load == loads[now])?;
                let left = platform.cycles.checked_sub(then as u64)?;
                let how = format!("Cycles {then} and {now} have the same load.");
                Some(Guess::new(loads[then + (left % (now - then) as u64) as usize], how))
            });
            first_repeat.into_iter().collect()
        },
    },
    Mistake {
        name: "extra-tilt",
        what: "Tilting north once more before taking the load, as part 1's function may do.",
        mend: "A cycle ends with its tilt east. Measure the dish as it then lies.",
        guesses: |platform| {
            platform.end().map(|end| Guess::only(reference::part1(end))).unwrap_or_default()
        },
    },
    Mistake {
        name: "other-edge",
        what: "Measuring the load against another edge than the north.",
        mend: "Turn the dish back the right way up. A rock in the top row weighs the most.",
        guesses: |platform| {
            platform.end().map(|end| against_other_edges(end, "")).unwrap_or_default()
        },
    },
    Mistake {
        name: "tilt-order",
        what: "Tilting clockwise, as comes of rotating the grid the wrong way.",
        mend: "A cycle is north, west, south, east.",
        guesses: |platform| {
            let clockwise = |dish: &Cells| {
                Direction::ALL.into_iter().fold(dish.clone(), |dish, way| tilt(&dish, way))
            };
            let history =
                History::new(&platform.dish, clockwise, platform.history.dishes.len() * 2 + 100);
            history.after(platform.cycles).map(|end| Guess::only(load(end))).unwrap_or_default()
        },
    },
    Mistake {
        name: "before-the-loop",
        what: "Taking the load of an early cycle, before the dish has begun to repeat.",
        mend: "Spin until a whole dish comes again, and index from where that loop starts.",
        guesses: |platform| {
            let History { dishes, lead_in } = &platform.history;
            let early = dishes.iter().take(lead_in.unwrap_or(usize::MAX)).zip(0..);
            early.map(|(dish, cycle)| Guess::new(load(dish), platform.describe(cycle))).collect()
        },
    },
    Mistake {
        name: "other-edge-and-cycle",
        what: "Measuring against another edge, and at another place in the loop as well.",
        mend: "First match the example's loads after 1, 2 and 3 cycles. Then check the remainder.",
        guesses: |platform| {
            let History { dishes, lead_in } = &platform.history;
            let in_loop = dishes.iter().zip(0..).skip(lead_in.unwrap_or(usize::MAX));
            let others = in_loop.filter(|&(dish, _)| Some(dish) != platform.end());
            others
                .flat_map(|(dish, cycle)| against_other_edges(dish, &platform.describe(cycle)))
                .collect()
        },
    },
];

#[derive(Clone, Copy)]
enum Question {
    Tilt,
    Spin(u64),
}

struct Platform {
    dish: Cells,
    question: Question,
    /// In part 1, these are the puzzle's own, and the history is of use only for the other part.
    cycles: u64,
    history: History,
    right: usize,
}

struct Repeat {
    lead_in: u64,
    period: u64,
}

#[doc(hidden)]
impl Dish {
    pub fn tilt_mistakes(&self, got: i128) -> Findings {
        let platform = Platform::new(self, Question::Tilt);
        platform.map_or_else(Findings::too_large, |platform| Findings::of(PART1, &platform, got))
    }

    pub fn spin_mistakes(&self, cycles: u64, got: i128) -> Findings {
        let Some(platform) = Platform::new(self, Question::Spin(cycles)) else {
            return Findings::too_large();
        };
        let not_tried = "the later cycles, as this dish takes too long to repeat";
        Findings {
            not_tried: platform.repeat().is_none().then_some(not_tried),
            ..Findings::of(PART2, &platform, got)
        }
    }
}

impl Case for Platform {
    fn right(&self) -> i128 {
        self.right as i128
    }

    fn other_part(&self) -> Option<i128> {
        match self.question {
            Question::Tilt => self.end().map(|end| load(end) as i128),
            Question::Spin(_) => Some(reference::part1(&self.dish) as i128),
        }
    }

    fn example_answers(&self) -> Vec<i128> {
        Self::read(EXAMPLE, self.question).iter().map(Self::right).collect()
    }

    fn tiny(&self) -> Vec<Self> {
        let question = if let Question::Spin(_) = self.question {
            Question::Spin(CYCLES)
        } else {
            Question::Tilt
        };
        TINY.into_iter().filter_map(|text| Self::read(text, question)).collect()
    }

    fn posed(&self) -> Posed {
        Posed { text: self.dish.to_text(|&symbol| symbol), ..Posed::default() }
    }
}

impl Platform {
    fn new(dish: &Dish, question: Question) -> Option<Self> {
        let area = Some(dish.rocks.size().area()).filter(|&area| area <= MOST_CELLS)?;
        let (cycles, right) = match question {
            Question::Tilt => (CYCLES, crate::part1(dish)),
            Question::Spin(cycles) => (cycles, dish.load_after(cycles)),
        };
        let dish = dish.symbols();
        let history = History::new(&dish, cycle, (MOST_REMEMBERED / area).min(1000));
        Some(Self { dish, question, cycles, history, right: right.ok()? as usize })
    }

    fn read(text: &str, question: Question) -> Option<Self> {
        Self::new(&text.parse().ok()?, question)
    }

    fn end(&self) -> Option<&Cells> {
        self.history.after(self.cycles)
    }

    fn repeat(&self) -> Option<Repeat> {
        let lead_in = self.history.lead_in? as u64;
        Some(Repeat { lead_in, period: self.history.dishes.len() as u64 - lead_in })
    }

    fn shifted(&self, by: i64) -> Option<Guess> {
        let dish = self.history.after(self.cycles.checked_add_signed(by)?)?;
        let (count, way) = (by.abs(), if by > 0 { "late" } else { "early" });
        let cycles = if count == 1 { "cycle" } else { "cycles" };
        Some(Guess::new(
            load(dish),
            format!("It is the load {count} {cycles} too {way}.{}", self.rhythm()),
        ))
    }

    fn describe(&self, cycle: u64) -> String {
        format!("It is the load at cycle {cycle}.{}", self.rhythm())
    }

    fn rhythm(&self) -> String {
        let in_words = |Repeat { lead_in, period }| {
            format!(" The dish repeats from cycle {lead_in}, with period {period}.")
        };
        self.repeat().map(in_words).unwrap_or_default()
    }
}

fn against_other_edges(dish: &Cells, when: &str) -> Vec<Guess> {
    let Size { width, height } = dish.size();
    let against = |edge| {
        let load = dish.points_where(|&cell| cell == b'O').map(|rock| match edge {
            North => height - rock.y,
            East => rock.x + 1,
            South => rock.y + 1,
            West => width - rock.x,
        });
        Guess::new(load.sum::<usize>(), format!("Against the {edge} edge. {when}").trim_end())
    };
    [East, South, West].map(against).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_shows_on_a_tiny_dish() {
        test_support::assert_each_shows(PART1, &Platform::read("O", Question::Tilt).unwrap());
        test_support::assert_each_shows(
            PART2,
            &Platform::read("O", Question::Spin(CYCLES)).unwrap(),
        );
    }
}
