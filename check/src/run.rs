//! Running the solver, which yields plain data. Nothing here is judged yet.

pub mod options;
pub mod printed;
pub mod record;
pub mod runner;
pub mod signals;
pub mod solver;
