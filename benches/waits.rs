//! Times the jobs that a user waits for: gardens with no straight road, long series, a diagnosis
//! and a comparison.

use aoc_grids::days;
use bench_support::{criterion, input, or_exit};
use common::Size;
use help::comparing::compare;
use help::day::Day;
use help::diagnosing::Diagnosis;
use help::questions::{Failure, Part, Question, Series};

fn done<T>(result: Result<T, Failure>) -> T {
    or_exit(result.map_err(|failure| failure.message), "waits")
}

fn main() {
    let [day14, day21] = ["14", "21"].map(|day| or_exit(days::find(day), day));
    let [square, wide] = [include_str!("gardens/131x131.txt"), include_str!("gardens/4096x8.txt")]
        .map(|text| done((day21.parse)(text)));
    let (dish, question) = (done((day14.parse)(&input(14))), &Question::from(Part::Two));
    let series = |day: &Day, name: &str, first: u64, count: u64| Series {
        parameter: or_exit(day.parameter(name).ok_or("no such parameter"), name),
        counts: (first..first + count).collect(),
    };
    let (steps, got) = (
        series(day21, "steps", day21::PART2_STEPS, 1000),
        or_exit("532413764444000".parse(), "a number"),
    );
    let [cycles, tilts] = ["cycles", "tilts"].map(|name| series(day14, name, 1, 100_000));

    let mut criterion = criterion();
    let mut group = criterion.benchmark_group("waits");
    group.sample_size(10);
    group.bench_function("winding-131x131", |b| b.iter(|| done(square.solve(question))));
    group.bench_function("winding-4096x8", |b| b.iter(|| done(wide.solve(question))));
    group.bench_function("winding-series", |b| b.iter(|| done(square.series(question, &steps))));
    group.bench_function("winding-got", |b| {
        b.iter(|| done(Diagnosis::new(day21, &*square, question, &got)));
    });
    group.bench_function("cycles-series", |b| b.iter(|| done(dish.series(question, &cycles))));
    group.bench_function("tilts-series", |b| b.iter(|| done(dish.series(question, &tilts))));
    let day11 = or_exit(days::find("11"), "11");
    for side in [95, 301] {
        let text = or_exit(day11.generated(1, Some(Size::square(side))), "a layout");
        // The first round takes every seat, and this output misses one.
        let output = text.replace('L', "#").replacen('#', "L", 1);
        let layout = done((day11.parse)(&text));
        group.bench_function(format!("compare-{side}x{side}"), |b| {
            b.iter(|| done(compare(day11, &*layout, question, &output, None)));
        });
    }
    group.finish();
    criterion.final_summary();
}
