//! Several pictures side by side, each under its number.

use common::picture::{Picture, Role, Tiling};
use common::{Grid, Point, Size};

use super::{palette, raster};

/// The digits, three pixels wide and five high, with an octal digit for each row.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
const DIGIT_SCALE: usize = 3;
const GAP: usize = 4 * DIGIT_SCALE;
const LABEL_HEIGHT: usize = 7 * DIGIT_SCALE;

pub struct Panel {
    pub number: u64,
    pub picture: Picture,
    pub tiling: Option<Tiling>,
}

/// In reading order, and all at one scale.
pub fn panels(panels: &[Panel]) -> Grid<u8> {
    let most = |measure: fn(&Panel) -> usize| panels.iter().map(measure).max().unwrap_or(1);
    let (width, height) =
        (most(|panel| panel.picture.size().width), most(|panel| panel.picture.size().height));
    let columns =
        if panels.len() <= 4 { panels.len().max(1) } else { (panels.len() - 1).isqrt() + 1 };
    let rows = panels.len().div_ceil(columns);
    // Together they may be twice the size of a single picture.
    let scale = raster::scale(Size {
        width: (width * columns).div_ceil(2),
        height: (height * rows).div_ceil(2),
    });
    let label_width = most(|panel| panel.number.to_string().len()) * 4 * DIGIT_SCALE;
    let slot = Size {
        width: label_width.max(width * scale) + GAP,
        height: LABEL_HEIGHT + height * scale + GAP,
    };
    let size = Size { width: columns * slot.width + GAP, height: rows * slot.height + GAP };
    let mut pixels = Grid::from_fn(size, |_| palette::index(Role::Faint));
    for (at, panel) in panels.iter().enumerate() {
        let (x, y) = (GAP + at % columns * slot.width, GAP + at / columns * slot.height);
        paste(&mut pixels, &label(panel.number), Point { x, y });
        let picture = raster::raster_at(&panel.picture, panel.tiling, scale);
        paste(&mut pixels, &picture, Point { x, y: y + LABEL_HEIGHT });
    }
    pixels
}

fn label(number: u64) -> Grid<u8> {
    let digits = number.to_string().into_bytes();
    let size = Size { width: digits.len() * 4 * DIGIT_SCALE, height: 5 * DIGIT_SCALE };
    Grid::from_fn(size, |pixel| {
        let (x, y) = (pixel.x / DIGIT_SCALE, pixel.y / DIGIT_SCALE);
        let row = DIGITS[usize::from(digits[x / 4] - b'0')] >> (3 * (4 - y)) & 7;
        if row << (x % 4) & 4 == 0 { palette::index(Role::Faint) } else { palette::INK }
    })
}

fn paste(pixels: &mut Grid<u8>, part: &Grid<u8>, corner: Point) {
    for (row, from) in pixels.rows_mut().skip(corner.y).zip(part.rows()) {
        row[corner.x..][..from.len()].copy_from_slice(from);
    }
}
