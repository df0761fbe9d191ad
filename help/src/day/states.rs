//! How a day describes the grids and numbers that a solver may print on its way to the answer.
//!
//! A *view* is a kind of grid, such as the loop or the seats. A *state* is the right grid of one
//! view after some *count* of rounds, tilts or steps.

mod canvas;
mod legend;
pub mod spread;

pub use canvas::{Canvas, Coordinates, Ink, coordinates, point};
pub use legend::{BLANKS, Decoded};

use common::Size;

use super::mistakes::Slips;
use crate::questions::Parameter;

/// It need not tell the fixed cells from the plain ones.
pub type State<'a> = Box<dyn Fn(Coordinates) -> Ink + 'a>;

/// Explains a cell, given what the user has there.
pub type Reasons<'a> = Box<dyn Fn(Coordinates, Ink) -> Reason + 'a>;

/// The right grids for one question about one puzzle.
pub trait States {
    fn course(&self) -> Course;

    /// Whether the input alone says that no mark can ever be here, as on a wall or off the grid.
    fn is_fixed(&self, at: Coordinates) -> bool;

    /// Whether people print a letter of its own here, such as `S`, over whatever else there is.
    fn is_landmark(&self, _: Coordinates) -> bool {
        false
    }

    /// Works out what a grid's symbols mean, from the input and never from the right marks.
    fn read(&self, printed: &Canvas<char>, mark: Option<char>) -> Decoded {
        legend::by_fixed_cells(self, printed, mark)
    }

    /// What a grid with these marks may be meant to show, the likeliest first.
    fn views(&self, _theirs: &Canvas<Ink>) -> Vec<&'static View> {
        self.course().views.into()
    }

    /// `None` if it is beyond what we follow.
    fn state(&self, view: &View, count: u64) -> Option<State<'_>>;

    /// That state as a solver with these slips has it. `None` if they would not show in a grid.
    fn mistaken(&self, view: &View, count: u64, slips: &Slips) -> Option<State<'_>>;

    fn reasons(&self, view: &'static View, count: u64) -> Reasons<'_>;

    /// The distances, if the states are those of a search that spreads.
    fn spread(&self) -> Option<&spread::Spread> {
        None
    }
}

/// What holds for all the states of a question.
#[derive(Clone, Copy)]
pub struct Course {
    pub frame: Frame,
    pub views: &'static [&'static View],
    /// The puzzle's own symbols for a plain, a marked and a fixed cell.
    pub symbols: [char; 3],
    /// What states are counted in, the finest first.
    pub units: &'static [Unit],
    /// The last count that is worth trying.
    pub last: u64,
    /// Whether every later state is like one of those.
    pub is_complete: bool,
    /// The count that the question is about, unless that is beyond what we follow.
    pub asked: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Unit {
    pub parameter: &'static Parameter,
    /// How many of the finest unit one of these is.
    pub size: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    Exactly(Size),
    /// The middle of an endless map of such tiles.
    Tiled(Size),
    /// Any size, from the top left corner.
    Any,
}

#[derive(PartialEq)]
pub struct View {
    /// What it shows, such as "the loop".
    pub name: &'static str,
    /// What a plain, a marked and a fixed cell are, to follow "yours is".
    pub words: [&'static str; 3],
    /// Whether it has a state for each count, and not just one.
    pub is_counted: bool,
    /// Where to look next if such grids are right. `None` if they show too little for a verdict.
    pub later: Option<&'static str>,
}

/// Why a cell is as it is, by the puzzle's rule.
#[derive(Default)]
pub struct Reason {
    /// Whole sentences.
    pub why: String,
    /// The other cells that decide it.
    pub cells: Vec<Coordinates>,
    /// What it may share with other wrong cells. Each can follow "Every such cell".
    pub traits: Vec<String>,
}

impl Reason {
    pub fn new(why: impl Into<String>, cells: impl IntoIterator<Item = Coordinates>) -> Self {
        Self { why: why.into(), cells: cells.into_iter().collect(), traits: Vec::new() }
    }

    #[must_use]
    pub fn sharing(mut self, holds: bool, words: impl Into<String>) -> Self {
        self.traits.extend(holds.then(|| words.into()));
        self
    }
}
