//! What the program needs to help with this puzzle, beyond solving it. It may change in any release.
//!
//! Every day has the same shape here: `Case` makes the known mistakes and explains each state,
//! `TRIALS` says what real inputs are like, and `generate` and `picture` add the generator and films.

mod compare;
pub(crate) mod generate;
mod mistakes;
mod picture;
mod trials;

pub use mistakes::Case;
pub use trials::TRIALS;
