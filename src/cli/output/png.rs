//! Pixels as a PNG.

use std::io;

use common::Grid;
use help::pictures::palette;
use png::{ColorType, Encoder, Filter};

pub fn encode(pixels: &Grid<u8>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder =
        Encoder::new(&mut bytes, pixels.size().width as u32, pixels.size().height as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(palette::bytes());
    // Most rows of pixels are the same as the row above.
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.cells())?;
    writer.finish()?;
    Ok(bytes)
}
