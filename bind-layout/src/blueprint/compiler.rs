//! Runs `blueprint-compiler`, and relays its errors.

use crate::{Diagnostic, Fault, Location, Place, source::Source};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, ffi::OsStr, io, io::Write};

const PROGRAM: &str = "blueprint-compiler";

/// The endings that a program's file can have, best first.
const ENDINGS: &[&str] = if cfg!(windows) {
    WINDOWS_ENDINGS
} else {
    &[""]
};
const WINDOWS_ENDINGS: &[&str] = &[".exe", ".cmd", ".bat", ""];

pub(crate) fn installed() -> Option<PathBuf> {
    search(&env::var_os("PATH")?, ENDINGS)
}

/// Tries each ending in all folders, so that a script that Windows cannot start hides no `.exe`.
fn search(folders: &OsStr, endings: &[&str]) -> Option<PathBuf> {
    let mut candidates = endings.iter().flat_map(|ending| {
        env::split_paths(folders).map(move |folder| folder.join(format!("{PROGRAM}{ending}")))
    });
    candidates.find(|path| path.is_file())
}

pub(super) fn find(source: &Source) -> Result<PathBuf, Vec<Diagnostic>> {
    installed().ok_or_else(|| {
        let message = format!(
            "{} is a Blueprint, and `{PROGRAM}` is not installed",
            source.name
        );
        let fault = Fault::error("blueprint-compiler", message).help(format!(
            "install it with `apt install {PROGRAM}`, `dnf install {PROGRAM}`, `pacman -S \
             {PROGRAM}` or `brew install {PROGRAM}`"
        ));
        vec![fault.at(Place::of_file(&source.name))]
    })
}

pub(super) fn run(program: &Path, source: &Source) -> Result<String, Vec<Diagnostic>> {
    let failure = |reason: &str| {
        let fault = Fault::error(
            "blueprint-compiler",
            format!("`{PROGRAM}` failed: {reason}"),
        );
        vec![fault.at(Place::of_file(&source.name))]
    };
    let output = pipe(program, &source.text).map_err(|error| failure(&error.to_string()))?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    if output.status.success() {
        return Ok(stdout.into_owned());
    }
    let report = without_colours(&format!(
        "{stdout}\n{}",
        String::from_utf8_lossy(&output.stderr)
    ));
    let errors: Vec<_> = errors(&report, source);
    if errors.is_empty() {
        let is_reason = |line: &&str| line.contains("Error") || line.contains("error");
        let last = report.trim().lines().next_back();
        return Err(failure(
            report
                .lines()
                .rfind(is_reason)
                .or(last)
                .unwrap_or("no message"),
        ));
    }
    Err(errors)
}

fn pipe(program: &Path, text: &str) -> io::Result<Output> {
    let mut child = Command::new(program)
        .args(["compile", "-"])
        .env("PYTHONUTF8", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    if let Some(mut stdin) = child.stdin.take() {
        // The compiler reads all its input before it writes, so this cannot block for ever.
        // If it exits early, its own error message says why.
        let _ = stdin.write_all(text.replace("\r\n", "\n").as_bytes());
    }
    child.wait_with_output()
}

/// Reads reports of the form `error: …`, `at <stdin> line 3 column 5:`, an excerpt, `hint: …`.
fn errors(report: &str, source: &Source) -> Vec<Diagnostic> {
    let report = format!("\n{report}");
    let error = |text: &str| {
        let text = text.split("\nwarning: ").next()?;
        let (message, rest) = text.split_once("\nat ")?;
        let (line, rest) = rest.split_once(" line ")?.1.split_once(" column ")?;
        let (column, rest) = rest.split_once(':')?;
        let start = offset(&source.text, line.parse().ok()?, column.parse().ok()?)?;
        let carets = rest
            .lines()
            .nth(2)
            .map_or(1, |line| line.matches('^').count());
        let hints: Vec<_> = rest
            .lines()
            .filter_map(|line| line.strip_prefix("hint: "))
            .collect();
        let help = (!hints.is_empty()).then(|| hints.join("; "));
        let fault = Fault::error("blueprint", message).maybe_help(help);
        Some(fault.at(source.place(Location::at(start, carets))))
    };
    report
        .split("\nerror: ")
        .skip(1)
        .filter_map(error)
        .collect()
}

fn offset(text: &str, line: usize, column: usize) -> Option<usize> {
    let start: usize = text
        .split_inclusive('\n')
        .take(line.checked_sub(1)?)
        .map(str::len)
        .sum();
    let before = text[start..].chars().take(column.saturating_sub(1));
    Some(start + before.map(char::len_utf8).sum::<usize>())
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |plain, part| {
        plain + part.split_once('m').map_or(part, |(_, rest)| rest)
    })
}

#[cfg(test)]
mod tests {
    use super::{WINDOWS_ENDINGS, search};
    use std::{env, fs};

    #[test]
    fn on_windows_a_program_comes_before_a_bare_script() {
        let [first, second] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let folders = env::join_paths([first.path(), second.path()]).unwrap();
        assert_eq!(search(&folders, WINDOWS_ENDINGS), None);
        for better in [
            first.path().join("blueprint-compiler"),
            second.path().join("blueprint-compiler.cmd"),
            second.path().join("blueprint-compiler.exe"),
        ] {
            fs::write(&better, "").unwrap();
            assert_eq!(search(&folders, WINDOWS_ENDINGS), Some(better));
        }
    }
}
