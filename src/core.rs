//! What both front ends share: the table of days, a question and its outcome, and pictures as pixels.
//!
//! It knows no flag, file, process or terminal.

pub mod compare;
pub mod day;
pub mod days;
pub mod diagnosis;
pub mod experiment;
pub mod failure;
pub mod generator;
pub mod number;
pub mod outcome;
pub mod parameter;
pub mod pixels;
pub mod question;
pub mod suspects;
pub mod text;
pub mod timeline;
pub mod trials;
