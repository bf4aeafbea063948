//! One `cargo run`: first a build, and then the program.

use std::{
    cell::OnceCell,
    env,
    ffi::{OsStr, OsString},
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, ExitStatus, Stdio},
    time::SystemTime,
};

use tempfile::TempDir;

use super::{changes::modified, group::Group};

/// Names the file that a program with live reload writes when an edit needs a build.
const REQUEST: &str = "BIND_REBUILD_REQUEST";

pub struct Build {
    process: Group,
    folder: TempDir,
}

pub enum Progress {
    Building(Build),
    Built(Program),
    Failed,
    /// Cargo has refused its arguments.
    Misused,
}

/// A program that is built, and that waits for [`Program::start`].
pub struct Program {
    run: Build,
    path: PathBuf,
    built: Option<SystemTime>,
    /// Its file, as far as that is text.
    contents: OnceCell<String>,
}

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

impl Build {
    pub fn start(arguments: &[OsString]) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let runner = [
            env::current_exe()?,
            "launch".into(),
            folder.path().join("built"),
        ];
        let runner =
            toml_edit::Array::from_iter(runner.iter().map(|it| it.to_string_lossy().into_owned()));
        let version = cargo().arg("-vV").output()?.stdout;
        let version = String::from_utf8_lossy(&version);
        let host = version.lines().find_map(|it| it.strip_prefix("host: "));
        let mut command = cargo();
        command.args(["run", "--features", "bind-core/live"]);
        // A runner that the user has set for this machine would win over one for all.
        for target in host.into_iter().chain(["cfg(all())"]) {
            command
                .arg("--config")
                .arg(format!("target.'{target}'.runner={runner}"));
        }
        command
            .args(arguments)
            .env(REQUEST, folder.path().join("request"));
        let process = Group::spawn(command.stdin(Stdio::piped()))?;
        Ok(Self { process, folder })
    }

    pub fn progress(mut self) -> io::Result<Progress> {
        if let Ok(path) = fs::read_to_string(self.folder.path().join("built")) {
            return Ok(Progress::Built(Program {
                run: self,
                built: modified(path.as_ref()),
                path: path.into(),
                contents: OnceCell::new(),
            }));
        }
        Ok(match self.process.0.try_wait()?.map(|it| it.code()) {
            None => Progress::Building(self),
            Some(Some(0 | 1)) => Progress::Misused,
            Some(_) => Progress::Failed,
        })
    }
}

impl Program {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> impl std::fmt::Display {
        self.path.file_stem().unwrap_or_default().display()
    }

    pub fn is_same_build_as(&self, other: &Self) -> bool {
        (&self.path, self.built) == (&other.path, other.built)
    }

    pub fn start(&mut self) -> io::Result<()> {
        let input = self.run.process.0.stdin.take();
        input.map_or(Ok(()), |mut it| it.write_all(b"\n"))
    }

    pub fn ending(&mut self) -> Option<ExitStatus> {
        self.run.process.0.try_wait().ok()?
    }

    /// Whether it has asked for a build since the last call.
    pub fn take_request(&self) -> bool {
        fs::remove_file(self.run.folder.path().join("request")).is_ok()
    }

    /// Whether an edit to `file` is the program's own business.
    ///
    /// It holds the path of each layout that it follows, also of those that it has yet to show. A
    /// release build has none, and neither has a template of gtk4-rs's own macro.
    pub fn reloads(&self, file: &Path) -> bool {
        let holds = |text: &str| {
            let read =
                || String::from_utf8_lossy(&fs::read(&self.path).unwrap_or_default()).into_owned();
            self.contents.get_or_init(read).contains(text)
        };
        match file.extension().and_then(OsStr::to_str) {
            Some("rs" | "toml") => false,
            Some("css") => holds(REQUEST),
            _ => match file.canonicalize() {
                Ok(file) => holds(&file.to_string_lossy()),
                // An editor or Git is about to write it again, and that counts as a change.
                Err(_) => true,
            },
        }
    }
}
