//! Cells as pixels.

use common::picture::{Cell, Picture, Role, Shape};
use common::{Grid, Point, Size};

use super::palette;

/// The pixels on a cell's side: as many as keep the image about this large, within bounds.
const COMFORTABLE_SIDE: usize = 900;
const LARGEST_CELL: usize = 24;

/// Below this, one cell is hard to find, and landmarks are circled.
const SMALLEST_VISIBLE_CELL: usize = 12;

/// Below this, shapes cannot be told apart, and every cell is a block.
const SMALLEST_SHAPE: usize = 3;

/// The size in pixels of a picture of so many cells.
pub fn size(Size { width, height }: Size) -> Size {
    let scale = (COMFORTABLE_SIDE / width.max(height)).clamp(1, LARGEST_CELL);
    Size { width: width * scale, height: height * scale }
}

/// The palette index of each pixel.
pub fn raster(picture: &Picture) -> Grid<u8> {
    let (width, size) = (picture.size().width, size(picture.size()));
    let scale = size.width / width;
    let mut pixels = Grid::from_fn(size, |_| palette::index(Role::Ground));
    for (y, row) in pixels.rows_mut().enumerate() {
        let cells = &picture.cells()[y / scale * width..][..width];
        for (&Cell { role, shape, .. }, span) in cells.iter().zip(row.chunks_exact_mut(scale)) {
            let is_solid = scale < SMALLEST_SHAPE || is_landmark(role);
            for (x, pixel) in span.iter_mut().enumerate() {
                if is_solid || covers(shape, Point { x, y: y % scale }, scale) {
                    *pixel = palette::index(role);
                }
            }
        }
    }
    if scale < SMALLEST_VISIBLE_CELL {
        for cell in picture.points_where(|cell| is_landmark(cell.role)) {
            let middle = Point { x: cell.x * scale + scale / 2, y: cell.y * scale + scale / 2 };
            circle(&mut pixels, middle, picture[cell].role);
        }
    }
    pixels
}

/// A single cell that matters, which must not get lost among thousands.
fn is_landmark(role: Role) -> bool {
    matches!(role, Role::Start | Role::Goal | Role::Fault)
}

/// Draws a ring with a dark edge on both sides, so that it shows on any background.
fn circle(pixels: &mut Grid<u8>, middle: Point, role: Role) {
    for dy in -24..=24_isize {
        for dx in -24..=24_isize {
            let ink = match (dx * dx + dy * dy).isqrt() {
                18..22 => role,
                16..24 => Role::Ground,
                _ => continue,
            };
            if let Some(pixel) = pixels.size().offset(middle, dx, dy) {
                pixels[pixel] = palette::index(ink);
            }
        }
    }
}

fn covers(shape: Shape, pixel: Point, scale: usize) -> bool {
    // From the middle of the cell, in half pixels, so that the cell reaches `scale` each way.
    let scale = scale as isize;
    let [x, y] = [pixel.x, pixel.y].map(|at| 2 * at as isize + 1 - scale);
    let is_within = |percent: isize| 100 * 100 * (x * x + y * y) <= (percent * scale).pow(2);
    match shape {
        Shape::Disc => is_within(92),
        Shape::Dot => is_within(40),
        Shape::Pipe(ends) => ends.into_iter().any(|end| {
            let (along, across) = (x * end.dx() + y * end.dy(), x * end.dy() + y * end.dx());
            2 * across.abs() <= scale && 2 * along >= -scale
        }),
        _ => true,
    }
}
