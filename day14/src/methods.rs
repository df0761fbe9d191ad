//! The fast and the general methods. The lesson in `lib.rs` says which to read first.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "only the hidden `help` exports these")]

pub mod changes;
pub mod regions;
pub mod rhythm;
pub mod rolls;
pub mod runs;
pub mod spin;
