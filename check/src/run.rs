//! Running the solver, which yields plain data. Nothing here is judged yet.

pub mod capture;
pub mod options;
pub mod printed;
mod process;
pub mod record;
pub mod runner;
pub mod signals;
pub mod solver;
mod tree;
