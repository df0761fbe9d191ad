//! The fast and the general methods. The lesson in `lib.rs` says which to read first.

pub mod checkerboard;
pub mod search;
