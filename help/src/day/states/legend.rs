//! What the symbols of a printed grid mean, judged only by what the input fixes.

use std::collections::BTreeMap;

use super::{Canvas, Course, Frame, Ink, States, View};

/// What people print where there is nothing.
pub const BLANKS: &str = " .0_·";

/// One way to take a printed grid.
pub struct Decoded {
    /// How well it matches the input: 1 if fully, and about 0 if no better than chance.
    pub fit: f64,
    pub inks: Canvas<Ink>,
    /// What it may be meant to show, the likeliest first.
    pub views: Vec<&'static View>,
    /// The symbols that could be the mark. If there are several, the user is asked.
    pub marks: Vec<char>,
    /// Why it cannot be judged, to follow "Your grid".
    pub oddity: Option<String>,
}

/// On how many cells of each kind a symbol stands.
#[derive(Clone, Copy, Default)]
struct Stands {
    fixed: u32,
    free: u32,
    landmarks: u32,
}

/// The symbol that stands on most walls is a wall. The mark is one that has no other meaning.
pub fn by_fixed_cells<S: States + ?Sized>(
    states: &S,
    printed: &Canvas<char>,
    named: Option<char>,
) -> Decoded {
    let Course { frame, symbols: own @ [own_plain, own_mark, own_wall], .. } = states.course();
    let mut symbols: BTreeMap<char, Stands> = BTreeMap::new();
    // A search that strays past the corner of a maze shows nothing there of how it is printed.
    let is_in_frame = |[x, y]: [isize; 2]| x.min(y) >= 0 || frame != Frame::Any;
    for (at, symbol) in printed.cells().filter(|&(at, _)| is_in_frame(at)) {
        let stands = symbols.entry(symbol).or_default();
        *if states.is_fixed(at) { &mut stands.fixed } else { &mut stands.free } += 1;
        stands.landmarks += u32::from(states.is_landmark(at));
    }
    let is_known =
        |symbol| own.contains(&symbol) || BLANKS.contains(symbol) || named == Some(symbol);
    symbols.retain(|&symbol, on| is_known(symbol) || on.landmarks < on.fixed + on.free);
    let fixed: u32 = symbols.values().map(|stands| stands.fixed).sum();
    let free: u32 = symbols.values().map(|stands| stands.free).sum();
    let commonest = symbols.iter().max_by_key(|(_, stands)| stands.fixed).filter(|_| fixed > 0);
    let wall = commonest.map_or(own_wall, |(&symbol, _)| symbol);
    let mut marks: Vec<char> = symbols.keys().copied().collect();
    marks.retain(|&symbol| symbol != wall && symbol != own_plain && !BLANKS.contains(symbol));

    // A set of cells, or a matrix of 0 and 1, has marks and blanks but does not show the walls.
    let has_walls = !(BLANKS.contains(wall) && marks.len() == 1 && symbols.len() == 2);
    let share = |part: u32, whole: u32| f64::from(part) / f64::from(whole.max(1));
    let fit = if fixed == 0 {
        1.0
    } else if has_walls {
        share(symbols[&wall].fixed, fixed) - share(symbols[&wall].free, free)
    } else {
        let on = symbols[&marks[0]];
        1.0 - share(on.fixed, on.fixed + on.free) / share(fixed, fixed + free)
    };
    let is_on_all_open = |mark: &char| symbols[mark].free == free;
    let is_inverted = wall == own_plain && marks == [own_wall] && is_on_all_open(&own_wall);
    let oddity = (is_inverted && named.is_none())
        .then(|| format!("has {wall:?} and {own_wall:?} the wrong way round"));
    // A symbol on every open cell of a maze may mean "open" as well as "reached".
    if states.spread().is_some() && marks.iter().any(is_on_all_open) {
        marks.extend(Some(own_mark).filter(|_| marks != [own_mark]));
    }
    let marks = named.map_or(marks, |mark| vec![mark]);
    let inks = printed.map(|at, symbol| match symbol {
        _ if marks.contains(&symbol) => Ink::Marked,
        _ if symbol == wall && (has_walls || states.is_fixed(at)) => Ink::Fixed,
        _ if symbols.contains_key(&symbol) => Ink::Plain,
        _ => Ink::Either,
    });
    Decoded { fit, views: states.views(&inks), inks, marks, oddity }
}
