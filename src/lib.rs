//! Registers the five day crates with [aoc-runner](https://docs.rs/aoc-runner).
//!
//! Stock cargo-aoc and `cargo bench` reach the solvers through these registrations.
//! To solve a puzzle from your own code, use a day crate: [`day10`], [`day11`], [`day13`], [`day14`]
//! or [`day21`].

// Every `aoc_lib!` overwrites the one list of days that cargo-aoc reads, so the day crates cannot
// each have their own. The harness also knows only one year, though days 11 and 13 are from others.
mod registrations;

// These two serve this project's own front ends and benches, and may change in any release.
#[doc(hidden)]
pub mod days;
#[doc(hidden)]
pub use registrations::REGISTERED;

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadMe;

aoc_runner_derive::aoc_lib! { year = 2023 }
