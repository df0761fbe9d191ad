//! Pictures as pixels.

pub mod legend;
pub mod palette;
pub mod panels;
pub mod raster;
