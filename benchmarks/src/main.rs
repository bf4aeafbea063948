//! Prints the table of `docs/performance.md`.
//!
//! With no argument it times everything but the cold build. Otherwise each argument names a group.

mod builds;
mod click;
mod component;
mod contest;
mod corpus;
mod first_frame;
mod form;
mod lists;
mod memory;
mod plain_xml;
mod reload;
mod report;
mod row;
mod state;
mod templates;
mod timing;

use std::process::ExitCode;

const GROUPS: [(&str, fn()); 10] = [
    // First, while the heap has no freed memory to hand out again.
    ("memory", memory::report),
    ("lists", lists::report),
    ("inflate", || {
        row::CONTEST.report();
        form::CONTEST.report();
        component::report();
    }),
    ("frame", first_frame::report),
    ("click", click::report),
    ("state", state::report),
    ("corpus", corpus::report),
    ("rebuild", builds::report_rebuilds),
    ("reload", reload::report),
    ("cold", builds::report_cold_build),
];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let names = GROUPS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|it| !names.contains(&it.as_str())) {
        eprintln!("no group `{unknown}`: there are {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    if cfg!(debug_assertions) {
        eprintln!("times mean nothing without `--release`");
        return ExitCode::FAILURE;
    }
    // The test harness supplies a private display.
    bind_core::testing::run(move || {
        report::header();
        for (name, group) in GROUPS {
            if wanted.iter().any(|it| it == name) || wanted.is_empty() && name != "cold" {
                group();
            }
        }
    });
    ExitCode::SUCCESS
}
