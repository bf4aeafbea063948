//! Crates of a test's own making, built as a user's would be.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use crate::{target_folder, workspace};

/// A binary crate that depends on `bind-core`. It has the tests' features, profile and target
/// folder, so that it does not build gtk4 again.
pub struct Scratch {
    folder: PathBuf,
}

impl Scratch {
    /// An empty crate, with gtk4 as `gtk` and libadwaita as `adw`.
    pub fn new(name: &str) -> Self {
        Self::with_gtk_as(name, "gtk")
    }

    /// An empty crate that has its own name for gtk4.
    pub fn with_gtk_as(name: &str, gtk: &str) -> Self {
        let scratch = Self {
            folder: target_folder().join("scratch").join(name),
        };
        fs::remove_dir_all(&scratch.folder).ok();
        let (gtk_version, adw_version) = if cfg!(feature = "newest") {
            ("v4_22", "v1_9")
        } else {
            ("v4_8", "v1_2")
        };
        let core = workspace().join("bind-core");
        let ours =
            fs::read_to_string(workspace().join("Cargo.toml")).expect("the workspace's manifest");
        let profiles = &ours[ours.find("[profile.").expect("the workspace has profiles")..];
        let manifest = format!(
            r#"[package]
name = "{name}"
edition = "2024"

[workspace]

[dependencies]
adw = {{ package = "libadwaita", version = "0.9", features = ["v1_2", "{adw_version}"] }}
# The workspace's tests turn this on, and gtk4 would be built again for a `bitflags` without it.
bitflags = {{ version = "2", features = ["std"] }}
bind-core = {{ path = {core:?}, features = ["adw", "live"] }}
{gtk} = {{ package = "gtk4", version = "0.11", features = ["v4_8", "{gtk_version}"] }}

{profiles}"#
        );
        scratch.write("Cargo.toml", manifest);
        scratch.write(
            "Cargo.lock",
            fs::read(workspace().join("Cargo.lock")).expect("the workspace's lock file"),
        );
        scratch
    }

    /// The folder of its manifest.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Writes a file, relative to the manifest.
    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().expect("a file in the crate"))
            .expect("a writable target folder");
        fs::write(path, contents).expect("a writable target folder");
        self
    }

    /// Runs Cargo in it, offline.
    pub fn cargo(&self, arguments: &[&str]) -> Output {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(arguments)
            .current_dir(&self.folder)
            .env("CARGO_TARGET_DIR", target_folder());
        cargo
            .env("CARGO_NET_OFFLINE", "true")
            .env("CARGO_TERM_COLOR", "never")
            .output()
            .expect("Cargo runs")
    }

    /// Runs Cargo in it, and returns the standard output.
    ///
    /// # Panics
    /// With Cargo's messages, if it fails.
    #[track_caller]
    pub fn succeeds(&self, arguments: &[&str]) -> String {
        let output = self.cargo(arguments);
        let (stdout, stderr) = (
            String::from_utf8_lossy(&output.stdout),
            String::from_utf8_lossy(&output.stderr),
        );
        assert!(
            output.status.success(),
            "cargo {arguments:?} failed:\n{stdout}\n{stderr}"
        );
        stdout.into_owned()
    }
}
