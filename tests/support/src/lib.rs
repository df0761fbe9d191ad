//! What the day crates' property tests share.
#![doc(hidden)]

use std::ops::RangeInclusive;

use common::random::Random;
use common::{Grid, Size, simd};
use fearless_simd::{Level, Simd};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Runs `test` once with each instruction set that this processor has.
pub fn at_every_level(mut test: impl FnMut()) {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_sse2().map(Simd::level),
        best.as_sse4_2().map(Simd::level),
        best.as_avx512().and(best.as_avx2()).map(Simd::level),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    #[cfg(feature = "scalar")]
    let lesser = lesser.into_iter().chain([Some(Level::fallback())]);
    for level in lesser.into_iter().flatten().chain([best]) {
        simd::FORCED_LEVEL.set(Some(level));
        test();
    }
    simd::FORCED_LEVEL.set(None);
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2023);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Sizes with both sides in `sides`.
pub fn sizes(sides: RangeInclusive<usize>) -> impl Strategy<Value = Size> {
    (sides.clone(), sides).prop_map(|(width, height)| Size { width, height })
}

/// Mostly small sizes, and some with a side near 64 or 128, where a row gains a word.
pub fn awkward_sizes(smallest: usize) -> impl Strategy<Value = Size> {
    let side = move || prop_oneof![6 => smallest..=14, 1 => 62..=66_usize, 1 => 126..=130_usize];
    (side(), side()).prop_map(|(width, height)| Size { width, height })
}

/// Grids of `symbols`, mixed in proportions that differ from grid to grid.
pub fn grids(
    sizes: impl Strategy<Value = Size>,
    symbols: &'static [u8],
) -> impl Strategy<Value = Grid<u8>> {
    (sizes, any::<u64>()).prop_map(move |(size, seed)| {
        let mut random = Random::new(seed);
        let mix: Vec<u8> = (0..2 * symbols.len() + 4).map(|_| random.pick(symbols)).collect();
        Grid::from_fn(size, |_| random.pick(&mix))
    })
}

pub fn text(grid: &Grid<u8>) -> String {
    grid.to_text(|&symbol| symbol)
}

/// Arbitrary bytes, and scraps that come close enough to a puzzle of `symbols` to reach its solver.
pub fn noise(symbols: &'static [u8]) -> impl Strategy<Value = String> {
    let likely = prop_oneof![20 => select(symbols), 4 => Just(b'\n'), 1 => any::<u8>()];
    let bytes = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..200),
        prop::collection::vec(likely, 0..12),
        grids(sizes(1..=5), symbols).prop_map(|grid| text(&grid).into_bytes()),
    ];
    bytes.prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}
