//! The one place that chooses a vector instruction set.
//!
//! Vector code is generic over [`Simd`], marked `#[inline(always)]`, and entered through
//! `dispatch!(simd::level(), simd => ...)`, which compiles it once for each instruction set.

use std::cell::Cell;

use fearless_simd::prelude::*;
use fearless_simd::{Level, u8x16, u8x64};

thread_local! {
    /// Lets tests try lesser instruction sets. Release builds never look at it.
    pub static FORCED_LEVEL: Cell<Option<Level>> = const { Cell::new(None) };
}

/// The best instruction set that this processor has.
#[inline]
pub fn level() -> Level {
    if cfg!(debug_assertions)
        && let Some(forced) = FORCED_LEVEL.get()
    {
        return forced;
    }
    Level::new()
}

/// `table[index]` for 64 indexes at once. Each must be below 16.
#[inline(always)]
pub fn look_up<S: Simd>(simd: S, table: [u8; 16], indexes: u8x64<S>) -> u8x64<S> {
    u8x64::block_splat(u8x16::simd_from(simd, table)).swizzle_dyn_within_blocks(indexes)
}

/// The first 64 of `bytes`, with zeros for any that are missing.
#[inline(always)]
pub fn load<S: Simd>(simd: S, bytes: &[u8]) -> u8x64<S> {
    match bytes.first_chunk() {
        Some(whole) => u8x64::load_array_ref(simd, whole),
        None => u8x64::load_array(simd, padded(bytes)),
    }
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; 64] {
    let mut padded = [0; 64];
    padded[..bytes.len()].copy_from_slice(bytes);
    padded
}
