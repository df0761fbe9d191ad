//! Replies as text, JSON and image files.

pub mod diagnosis;
pub mod errors;
pub mod file;
pub mod gif;
pub mod json;
pub mod png;
pub mod solution;
pub mod terminal;
pub mod view;
