//! Times both parts of every day as aoc-runner runs them, parsing included.

use aoc_runner::ArcStr;
use bench_support::{criterion, input, or_exit};

fn main() {
    let mut criterion = criterion();
    for registered in aoc_grids::REGISTERED {
        let text = ArcStr::from(&input(registered.day));
        for (runner, part) in registered.parts.into_iter().zip(1..) {
            let name = format!("harness/day{}/part{part}", registered.day);
            let run = || or_exit(runner(text.clone()).and_then(|parsed| parsed.try_run()), &name);
            criterion.bench_function(&name, |bencher| bencher.iter(run));
        }
    }
    criterion.final_summary();
}
