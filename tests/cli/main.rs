//! The program, run as a user would run it. `SNAPSHOTS=overwrite` rewrites the expected texts.

mod check;
mod explain;
mod files;
mod generate;
mod manual;
mod run;
mod sandbox;
mod show;
