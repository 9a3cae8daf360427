//! Timing on a machine that is doing other things: the best of several runs.

use std::time::Instant;

/// The least seconds that `work` took, each time on a new `prepare()`.
pub fn best_of<T>(runs: u32, mut prepare: impl FnMut() -> T, mut work: impl FnMut(&mut T)) -> f64 {
    let run = |_| {
        let mut subject = prepare();
        let began = Instant::now();
        work(std::hint::black_box(&mut subject));
        began.elapsed().as_secs_f64()
    };
    (0..runs).map(run).fold(f64::MAX, f64::min)
}
