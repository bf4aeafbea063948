//! Resident memory per row.

use crate::report::{self, Target, Unit};
use crate::row::CONTEST;

const ROWS: u32 = 5000;

pub fn report() {
    let mut kept = Vec::with_capacity(4 * ROWS as usize);
    let [ours, by_hand] = [CONTEST.view, CONTEST.by_hand].map(|build| {
        kept.extend((0..200).map(|_| build()));
        let before = resident_bytes();
        kept.extend((0..ROWS).map(|_| build()));
        (resident_bytes() - before) / f64::from(ROWS)
    });
    report::row(
        "Memory per row",
        ours,
        ("by hand", by_hand),
        Unit::Bytes,
        Target::AtMost(1.1),
    );
    // Freeing them would leave a riddled heap to the groups that follow.
    std::mem::forget(kept);
}

pub fn resident_bytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/smaps_rollup").expect("this needs Linux");
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("Anonymous:"))
        .unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0
}
