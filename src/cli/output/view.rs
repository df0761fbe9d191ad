//! A film's last frame for a terminal, with a legend. It must still read with its colours stripped.

use anstyle::{Color, RgbColor, Style};
use common::Direction::{East, North, South, West};
use common::picture::{Cell, Film, Key, Role, Shape};
use help::pictures::palette;

/// Rows are cut to `columns`, since a grid that wraps cannot be read at all.
pub fn view(film: &Film, columns: Option<usize>) -> String {
    let picture = film.still();
    let width = picture.size().width;
    let shown = columns.map_or(width, |columns| columns.min(width));
    let mut lines: Vec<String> = picture.rows().map(|row| paint(&row[..shown])).collect();
    let keys = film.legend().iter().map(|key| format!("{} {}", paint(&[key.cell]), key.meaning));
    lines.push(keys.collect::<Vec<_>>().join("  "));
    if shown < width {
        lines.push(format!(
            "Only {shown} of {width} columns fit. Widen the window, or use -o FILE.png."
        ));
    }
    lines.join("\n") + "\n"
}

/// The legend of an image file, whose colours are named as well as shown.
pub fn legend(keys: &[Key]) -> String {
    let line = |Key { cell, meaning, .. }: &Key| {
        let ink = Style::new().fg_color(Some(colour(cell.role)));
        let shape = match cell.shape {
            Shape::Disc => " disc",
            Shape::Dot => " dot",
            _ => "",
        };
        format!("  {ink}■{ink:#} {}{shape}: {meaning}\n", palette::name(cell.role))
    };
    keys.iter().map(line).collect()
}

fn paint(cells: &[Cell]) -> String {
    let run = |run: &[Cell]| {
        let glyphs: String = run.iter().copied().map(glyph).collect();
        format!("{0}{glyphs}{0:#}", style(run[0]))
    };
    cells.chunk_by(|&one, &other| style(one) == style(other)).map(run).collect()
}

fn glyph(cell: Cell) -> char {
    match (cell.role, cell.shape) {
        (Role::Fault, _) => '×',
        (Role::Goal, _) => '◆',
        (Role::Start, _) => 'S',
        (Role::Distance(_), Shape::Dot) => '•',
        (role, Shape::Pipe(ends)) => {
            let [light, heavy] = match [North, East, South, West].map(|end| ends.contains(&end)) {
                [true, _, true, _] => ['│', '┃'],
                [true, true, _, _] => ['└', '┗'],
                [true, ..] => ['┘', '┛'],
                [_, true, true, _] => ['┌', '┏'],
                [_, _, true, _] => ['┐', '┓'],
                _ => ['─', '━'],
            };
            if role == Role::Faint { light } else { heavy }
        }
        _ => char::from(cell.symbol),
    }
}

/// The background is set too, so that the picture looks the same in light and dark themes.
fn style(cell: Cell) -> Style {
    let (ink, paper) = match (cell.role, cell.shape) {
        (Role::Ground, _) => (Role::Faint, Role::Ground),
        (Role::Wall, Shape::Block) => (Role::Wall, Role::Faint),
        (role @ (Role::Goal | Role::Fault), _) | (role, Shape::Block) => (Role::Ground, role),
        (role, _) => (role, Role::Ground),
    };
    Style::new().fg_color(Some(colour(ink))).bg_color(Some(colour(paper)))
}

/// The nearest of the 256 colours that nearly every terminal has.
fn colour(role: Role) -> Color {
    let [red, green, blue] = palette::colour(palette::index(role));
    anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).into()
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::view;

    #[test]
    fn a_loop_stands_out_from_junk_without_colour() {
        let field = day10::parse("S-7F\n|7||\nL-J.").unwrap();
        let coloured = view(&field.loop_film(), Some(80));
        assert!(coloured.contains("\x1b[38;5;"));
        let expected = "S━┓┌\n┃┐┃│\n┗━◆.\nS start  ━ near  ━ far  ◆ farthest  ─ junk\n";
        assert_eq!(strip_str(&coloured).to_string(), expected);
    }

    #[test]
    fn a_narrow_window_cuts_rows_and_says_so() {
        let dish = day14::parse("O.#O\n.O..").unwrap();
        let expected = "OO#\n...\nO round rock  # cube  . empty\n\
                        Only 3 of 4 columns fit. Widen the window, or use -o FILE.png.\n";
        assert_eq!(strip_str(&view(&dish.tilt_film(), Some(3))).to_string(), expected);
    }
}
