//! What the program needs to help with this puzzle, beyond solving it. It may change in any release.
//!
//! Every day has the same shape here: `Case` makes the known mistakes and explains each state,
//! `TRIALS` says what real inputs are like, and `generate` and `picture` add the generator and films.

mod compare;
pub mod explain;
pub(crate) mod generate;
mod mistakes;
mod picture;
mod shapes;
mod trials;

pub use crate::methods::survey::Survey;
pub use crate::methods::work::Work;
pub use mistakes::Case;
pub use trials::TRIALS;
