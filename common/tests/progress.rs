//! Who hears of progress.

use std::panic::catch_unwind;
use std::sync::mpsc::channel;

use common::progress::{Progress, observe, report};

#[test]
fn only_the_innermost_observer_hears_and_the_outer_returns_after_a_panic() {
    let (sender, heard) = channel();
    observe(
        move |now: Progress| sender.send((now.unit, now.done, now.total)).unwrap(),
        || {
            report("steps", 1, Some(9));
            observe(|_| {}, || report("steps", 2, None));
            assert!(catch_unwind(|| observe(|_| {}, || panic!("in the work"))).is_err());
            report("rounds", 3, None);
        },
    );
    report("steps", 4, None);
    assert_eq!(heard.iter().collect::<Vec<_>>(), [("steps", 1, Some(9)), ("rounds", 3, None)]);
}
