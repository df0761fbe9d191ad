//! Pictures as pixels.

pub mod palette;
pub mod panels;
pub mod raster;
