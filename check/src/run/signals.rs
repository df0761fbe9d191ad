//! The solver has its own process group, which a terminal's signals do not reach. So we catch them,
//! and stop it ourselves.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;

#[derive(Clone, Default)]
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    pub fn catch() -> std::io::Result<Self> {
        let signals = Self::default();
        for signal in TERM_SIGNALS.iter().copied().chain(hang_up()) {
            signal_hook::flag::register_usize(signal, Arc::clone(&signals.0), signal as usize)?;
        }
        Ok(signals)
    }

    pub fn caught(&self) -> Option<u8> {
        Some(self.0.load(Ordering::Relaxed) as u8).filter(|&signal| signal != 0)
    }
}

/// `None` if it is being ignored, as under `nohup`. Safe Rust cannot ask that, but a child inherits it.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    let status = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    (!status.is_ok_and(|status| status.success())).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
