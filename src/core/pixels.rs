//! Pictures as pixels.

pub mod palette;
pub mod raster;
