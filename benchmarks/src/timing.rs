//! Times contenders in turn, so that whatever else the machine does hits them alike.

use std::time::Instant;

use rustix::time::{ClockId, clock_gettime};

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// For work that never waits. Unlike the clock on the wall, this stops while others have the core.
pub fn cpu_seconds(work: impl FnOnce()) -> f64 {
    let now = || {
        let time = clock_gettime(ClockId::ThreadCPUTime);
        time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
    };
    let start = now();
    work();
    now() - start
}

/// The mean of `count` calls, after one that clears the last contender out of the caches.
pub fn seconds_each(count: u32, mut work: impl FnMut()) -> f64 {
    work();
    cpu_seconds(|| (0..count).for_each(|_| work())) / f64::from(count)
}

/// For each contender, the lowest decile of its samples, after one to warm up. Noise only adds.
pub fn interleave<const N: usize>(rounds: usize, mut sample: impl FnMut(usize) -> f64) -> [f64; N] {
    let mut samples = [const { Vec::new() }; N];
    for round in 0..=rounds {
        // Each starts in turn, and the direction changes, so that none always follows the same one.
        for step in 0..N {
            let step = if (round / N).is_multiple_of(2) {
                step
            } else {
                N - step
            };
            let contender = (round + step) % N;
            samples[contender].push(sample(contender));
        }
    }
    samples.map(|mut samples| {
        samples.remove(0);
        samples.sort_by(f64::total_cmp);
        samples[samples.len() / 10]
    })
}
