//! `cargo bind run` on a program that needs no GTK. The tests in `projects` have one that reloads.
#![cfg(unix)]

use std::{
    fs::{self, File},
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process};

use crate::Folder;

/// Starts a child of its own, and says who they are.
const PROGRAM: &str = r#"
mod word;
fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let package = std::env::var("CARGO_PKG_NAME").unwrap();
    if let Ok(code) = word::WORD.parse() {
        std::process::exit(code);
    }
    let mut child = std::process::Command::new("sleep").arg("600").spawn().unwrap();
    eprintln!("{} {} of {package} with {arguments:?}: {} {};", word::WORD, include_str!("a b.ui"), std::process::id(), child.id());
    child.wait().unwrap();
}"#;

struct Session {
    folder: Folder,
    runner: Child,
    /// How much of the output has been waited for.
    read: usize,
}

impl Session {
    /// The package lacks the module `word`.
    fn start(arguments: &[&str]) -> Self {
        let folder = Folder::with(&[
            (
                "app/Cargo.toml",
                "[package]\nname = 'app'\nedition = '2024'\n[dependencies]\nbind-core.path = '../core'\n[workspace]",
            ),
            ("app/src/main.rs", PROGRAM),
            ("app/src/a b.ui", "plain"),
            (
                "core/Cargo.toml",
                "[package]\nname = 'bind-core'\nedition = '2024'\n[features]\nlive = []",
            ),
            (
                "core/src/lib.rs",
                r#"#[cfg(not(feature = "live"))] compile_error!("not live");"#,
            ),
        ]);
        let mut runner = Command::new(env!("CARGO_BIN_EXE_cargo-bind"));
        runner
            .args(["bind", "run", "--manifest-path", "app/Cargo.toml"])
            .args(arguments);
        runner
            .current_dir(&folder.0)
            .env("CARGO_TARGET_DIR", folder.0.path().join("built"));
        let runner = runner.stderr(File::create(folder.0.path().join("log")).unwrap());
        Self {
            runner: runner.spawn().unwrap(),
            folder,
            read: 0,
        }
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.0.path().join(name), text).unwrap();
    }

    fn set_word(&self, word: &str) {
        self.write(
            "app/src/word.rs",
            &format!("pub const WORD: &str = {word:?};"),
        );
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.0.path().join("log")).unwrap()
    }

    /// Returns what has come before `text`.
    #[track_caller]
    fn says(&mut self, text: &str) -> String {
        assert!(
            eventually(|| self.log()[self.read..].contains(text)),
            "no {text:?} in:\n{}",
            self.log()
        );
        let before = self.log()[self.read..]
            .split_once(text)
            .unwrap()
            .0
            .to_owned();
        self.read += before.len() + text.len();
        before
    }

    /// The ids of the program and of its child.
    #[track_caller]
    fn runs(&mut self, greeting: &str) -> Vec<String> {
        self.says(greeting);
        self.says(": ");
        self.says(";").split(' ').map(String::from).collect()
    }

    fn interrupt(&mut self) {
        if self.runner.try_wait().unwrap().is_none() {
            kill_process(Pid::from_child(&self.runner), Signal::INT).unwrap();
            self.runner.wait().unwrap();
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.interrupt();
    }
}

fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !holds() && start.elapsed() < Duration::from_secs(120) {
        thread::sleep(Duration::from_millis(20));
    }
    holds()
}

/// An orphan that nobody has waited for has no command line.
fn is_alive(id: &String) -> bool {
    fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|it| !it.is_empty())
}

#[test]
#[cfg(target_os = "linux")]
fn it_builds_and_restarts_until_it_is_interrupted() {
    let mut session = Session::start(&["--", "--flag", "--", "two words"]);
    session.says("bind: the build has failed; waiting for a change");
    session.set_word("one");
    session.says("bind: building, since src/word.rs has changed");
    session.says("bind: starting app");
    let first = session.runs(r#"one plain of app with ["--flag", "--", "two words"]"#);

    session.write("app/src/word.rs", "pub const WORD");
    session.says("bind: the build has failed, so the old program stays");
    assert!(first.iter().all(is_alive));

    session.set_word("two");
    session.says("bind: restarting app");
    session.runs("two plain");
    assert!(eventually(|| !first.iter().any(is_alive)));

    // This program does not follow its layout.
    session.write("app/src/a b.ui", "edited");
    session.says("bind: building, since src/a b.ui has changed");
    let last = session.runs("two edited");

    let manifest = fs::read_to_string(session.folder.0.path().join("app/Cargo.toml")).unwrap();
    session.write("app/Cargo.toml", &format!("{manifest}\n# A remark"));
    session.says("bind: the program is the same, so it goes on");
    assert!(last.iter().all(is_alive));

    session.interrupt();
    assert!(eventually(|| !last.iter().any(is_alive)));
}

#[test]
fn it_outlasts_a_program_that_fails_and_ends_with_one_that_does_not() {
    let mut session = Session::start(&[]);
    session.says("waiting for a change");
    session.set_word("3");
    session.says("bind: the program has ended with exit status: 3; waiting for a change");
    session.set_word("0");
    assert!(
        session.runner.wait().unwrap().success(),
        "{}",
        session.log()
    );
}

#[test]
fn it_ends_if_cargo_refuses_the_arguments_or_finds_no_package() {
    let mut session = Session::start(&["--no-such-option"]);
    assert_eq!(session.runner.wait().unwrap().code(), Some(2));
    session.says("--no-such-option");

    let run = Folder::with(&[]).run(&["run"]);
    assert_eq!(run.code, 2);
    assert!(
        run.err.contains("there is no package to run"),
        "{}",
        run.err
    );
}
