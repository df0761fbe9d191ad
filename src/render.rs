//! One renderer for each medium, each serving every day.

pub mod gif;
mod palette;
pub mod png;
mod raster;
pub mod terminal;
