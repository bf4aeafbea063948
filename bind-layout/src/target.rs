//! The versions of GTK and libadwaita that a crate's layouts must load on.

use crate::{Fault, Version};
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, fs, process::Command, thread};
use toml::de::{DeTable, DeValue};

/// The machines of a build, by their target triples. The default is a build for this machine.
#[derive(Debug, Clone, Copy, Default)]
pub struct Platform<'a> {
    /// The one that compiles.
    pub host: &'a str,
    /// The one that runs the program.
    pub target: &'a str,
}

/// A version for each library, where one is known.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Versions {
    /// GTK's.
    pub gtk: Option<Version>,
    /// libadwaita's.
    pub adw: Option<Version>,
    /// Pango's.
    pub pango: Option<Version>,
}

impl Versions {
    /// The libraries that gtk4-rs links to in such a build.
    pub fn installed(platform: Platform<'_>) -> Self {
        let version = |package| Version::parse(&pkg_config(platform, &["--modversion", package])?);
        // Every rebuild waits for these processes.
        let [gtk, adw, pango] = thread::scope(|scope| {
            let asking =
                ["gtk4", "libadwaita-1", "pango"].map(|it| scope.spawn(move || version(it)));
            asking.map(|it| it.join().ok().flatten())
        });
        Self { gtk, adw, pango }
    }

    /// What the crate around `folder` states in `[package.metadata.bind]`, or else its workspace in
    /// `[workspace.metadata.bind]`. With it come the manifests that were read.
    ///
    /// # Errors
    /// If that table has an unknown key or a value that is no version.
    pub fn stated(folder: &Path) -> Result<(Self, Vec<PathBuf>), Fault> {
        let (mut stated, mut manifests) = (Self::default(), Vec::new());
        for path in folder.ancestors().map(|it| it.join("Cargo.toml")) {
            let Ok(text) = fs::read_to_string(&path) else {
                continue;
            };
            // Cargo itself reports a manifest that is not TOML.
            let manifest = DeTable::parse_recoverable(&text).0.into_inner();
            let own = manifests.is_empty().then_some("package");
            for section in own.into_iter().chain(["workspace"]) {
                let table = manifest.get(section).map(|it| it.get_ref());
                let table = table.and_then(|it| it.get("metadata")?.get_ref().get("bind"));
                table
                    .map(|it| stated.fill(it.get_ref()))
                    .transpose()
                    .map_err(|fault| {
                        let place = format!("[{section}.metadata.bind] of {}", path.display());
                        Fault::error("manifest", format!("{fault}, in {place}"))
                            .help("write `gtk = \"4.12\"`, `adw = \"1.4\"` or both")
                    })?;
            }
            manifests.push(path);
            if manifest.contains_key("workspace") {
                break;
            }
        }
        Ok((stated, manifests))
    }

    /// Takes from `table` the versions that are not known yet.
    fn fill(&mut self, table: &DeValue<'_>) -> Result<(), String> {
        for (key, value) in table.as_table().ok_or("expected a table")? {
            let (known, major) = match &**key.get_ref() {
                "gtk" => (&mut self.gtk, 4),
                "adw" => (&mut self.adw, 1),
                other => return Err(format!("the key `{other}` is unknown")),
            };
            let version = value.get_ref().as_str().and_then(Version::parse);
            let version = version.filter(|it| it.major == major).ok_or_else(|| {
                format!("`{key}` needs a version in quotes that begins with `{major}.`")
            })?;
            known.get_or_insert(version);
        }
        Ok(())
    }
}

/// Asks pkg-config, with the variables that the `pkg-config` crate gives it in gtk4-rs's build.
pub(crate) fn pkg_config(platform: Platform<'_>, arguments: &[&str]) -> Option<String> {
    let Platform { host, target } = platform;
    let variable = |name: &str| -> Option<OsString> {
        let kind = if target == host { "HOST" } else { "TARGET" };
        let names = [
            format!("{name}_{target}"),
            format!("{name}_{}", target.replace('-', "_")),
            format!("{kind}_{name}"),
            name.to_owned(),
        ];
        names.iter().find_map(env::var_os)
    };
    // Unless it was set up for another target, it would answer for this machine.
    let is_set_up = match variable("PKG_CONFIG_ALLOW_CROSS") {
        Some(allowed) => allowed != "0",
        None => variable("PKG_CONFIG")
            .or(variable("PKG_CONFIG_SYSROOT_DIR"))
            .is_some(),
    };
    if target != host && !is_set_up {
        return None;
    }
    let paths = [
        "PKG_CONFIG_PATH",
        "PKG_CONFIG_LIBDIR",
        "PKG_CONFIG_SYSROOT_DIR",
    ];
    let run = |program: OsString| {
        let paths = paths
            .iter()
            .filter_map(|name| Some((name, variable(name)?)));
        Command::new(program)
            .args(arguments)
            .envs(paths)
            .output()
            .ok()
    };
    let output = match variable("PKG_CONFIG") {
        Some(program) => run(program)?,
        None => run("pkg-config".into()).or_else(|| run("pkgconf".into()))?,
    };
    let answer = String::from_utf8(output.stdout).ok()?;
    output.status.success().then(|| answer.trim().to_owned())
}
