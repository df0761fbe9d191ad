//! Outcomes as text, JSON and image files.

pub mod diagnosis;
pub mod errors;
pub mod file;
pub mod gif;
pub mod png;
pub mod report;
pub mod terminal;
pub mod view;
