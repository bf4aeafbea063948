//! Edits its own files, and looks at what comes of it. Its standard error is the file `log`.

#[cfg(feature = "newest")]
mod blueprint;
mod kinds;
mod needs;
mod saving;
mod sharing;
mod sheets;

use std::{cell::Cell, fs};

use bind_core::testing::{run, take_logs, wait_until};

fn main() {
    if std::env::args().any(|it| it == "stay") {
        return run(saving::stay);
    }
    run(|| {
        // First, as its providers have to be older than any view.
        sheets::all();
        saving::all();
        kinds::all();
        needs::all();
        sharing::all();
        #[cfg(feature = "newest")]
        blueprint::all();
        assert_eq!(take_logs(), []);
    });
}

fn read(file: &str) -> String {
    fs::read_to_string(file).unwrap()
}

#[track_caller]
fn edited(file: &str, from: &str, to: &str) -> String {
    assert!(read(file).contains(from), "{file} has no {from}");
    read(file).replace(from, to)
}

/// Waits for the program's next verdict on `file`, and gives all that it has said since the last.
fn verdict(file: &str) -> String {
    thread_local!(static HEARD: Cell<usize> = const { Cell::new(0) });
    let news = || read("log").split_off(HEARD.get());
    wait_until(|| {
        news()
            .lines()
            .any(|it| it.starts_with("bind: ") && it.contains(file))
    });
    let said = news();
    HEARD.set(HEARD.get() + said.len());
    said
}

fn save(file: &str, text: &str) -> String {
    fs::write(file, text).unwrap();
    verdict(file)
}

#[track_caller]
fn reloads(file: &str, from: &str, to: &str) {
    let said = save(file, &edited(file, from, to));
    assert!(
        said.ends_with(&format!("bind: reloaded {file}\n")),
        "{said}"
    );
}

/// Tries an edit, and takes it back.
#[track_caller]
fn refuses(file: &str, from: &str, to: &str, expected: &[&str]) {
    let before = read(file);
    let said = save(file, &edited(file, from, to));
    assert!(
        expected.iter().all(|it| said.contains(it)),
        "no {expected:?} in:\n{said}"
    );
    assert!(save(file, &before).ends_with(&format!("bind: reloaded {file}\n")));
}
