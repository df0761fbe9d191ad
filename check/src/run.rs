//! Running the solver, which yields plain data. Nothing here is judged yet.

pub mod capture;
mod group;
pub mod options;
pub mod printed;
mod process;
pub mod record;
pub mod runner;
pub mod signals;
pub mod solver;
