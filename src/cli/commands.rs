//! One module for each command.

pub mod cargo_aoc;
pub mod check;
pub mod compare;
pub mod generate;
pub mod run;
pub mod show;
