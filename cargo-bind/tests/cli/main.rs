//! The command, run as a user runs it.

mod check;
mod corpus;
mod libraries;
mod migrate;
mod own_classes;
mod preview;
mod projects;
mod run;
mod scaffold;
mod surroundings;

use std::{fs, process::Command};

/// A folder to run the command in.
struct Folder(tempfile::TempDir);

/// What a run printed, and its exit code.
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn run(&self, arguments: &[&str]) -> Run {
        self.run_with(&[], arguments)
    }

    fn run_with(&self, variables: &[(&str, &str)], arguments: &[&str]) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-bind"));
        command
            .arg("bind")
            .args(arguments)
            .current_dir(self.0.path());
        let output = command
            .env_remove("DISPLAY")
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// A layout of one object with one property.
fn layout(class: &str, name: &str, value: &str) -> String {
    format!(
        "<interface>\n<object class='{class}'>\n<property name='{name}'>{value}</property>\n</object>\n</interface>"
    )
}
