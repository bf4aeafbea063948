//! The crates to migrate, as Cargo describes them.

use semver::{Version, VersionReq};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, io, process::Command};

/// The bindings that `bind-core` uses, with their minor version. A program cannot link two.
const BINDINGS: [(&str, u64); 2] = [("gtk4", 11), ("libadwaita", 9)];

#[derive(Deserialize)]
pub struct Workspace {
    pub packages: Vec<Package>,
    pub workspace_root: PathBuf,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    pub manifest_path: PathBuf,
    pub dependencies: Vec<Dependency>,
    pub targets: Vec<Target>,
    /// With those that optional dependencies imply.
    pub features: BTreeMap<String, Vec<String>>,
    /// Whether it is under the path that was given.
    #[serde(skip)]
    pub is_chosen: bool,
}

#[derive(Deserialize)]
pub struct Dependency {
    pub name: String,
    rename: Option<String>,
    req: String,
    source: Option<String>,
    /// `dev` or `build`.
    pub kind: Option<String>,
    pub optional: bool,
    pub features: Vec<String>,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
    pub src_path: PathBuf,
}

impl Workspace {
    pub fn around(path: Option<&Path>) -> io::Result<Self> {
        let manifest = manifest_at(path)?;
        let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
            .arg("--manifest-path")
            .arg(&manifest)
            .output()
            .map_err(|error| io::Error::other(format!("cannot run Cargo: {error}")))?;
        if !output.status.success() {
            return Err(io::Error::other(format!(
                "Cargo cannot read {}:\n{}",
                manifest.display(),
                String::from_utf8_lossy(&output.stderr).trim_end()
            )));
        }
        let mut workspace: Self = serde_json::from_slice(&output.stdout)?;
        let is_whole = workspace.manifest() == manifest;
        for package in &mut workspace.packages {
            package.is_chosen = is_whole || package.manifest_path == manifest;
            (package.dependencies).retain(|it| it.kind.as_deref() != Some("build"));
        }
        Ok(workspace)
    }

    pub fn manifest(&self) -> PathBuf {
        self.workspace_root.join("Cargo.toml")
    }
}

fn manifest_at(path: Option<&Path>) -> io::Result<PathBuf> {
    let here = env::current_dir()?;
    let nearest = here.ancestors().find(|it| it.join("Cargo.toml").is_file());
    let path = path.or(nearest).unwrap_or(&here);
    let folder = match path.parent() {
        Some(folder) if path.ends_with("Cargo.toml") => here.join(folder),
        _ => here.join(path),
    };
    let manifest = folder.canonicalize().map(|it| it.join("Cargo.toml"));
    manifest.ok().filter(|it| it.is_file()).ok_or_else(|| {
        io::Error::other(format!(
            "found no Cargo.toml at {}; name the folder of a crate or a workspace",
            path.display()
        ))
    })
}

impl Package {
    pub fn depends_on(&self, name: &str) -> bool {
        self.dependencies.iter().any(|it| it.name == name)
    }

    /// Refuses a crate that would not build with `bind-core`.
    pub fn check_bindings(&self) -> io::Result<()> {
        for dependency in &self.dependencies {
            let Dependency { name, req, .. } = dependency;
            if name == "bind-core" && dependency.identifier(None) != "bind_core" {
                return Err(io::Error::other(format!(
                    "`{}` renames bind-core, but the macros need it under its own name",
                    self.name
                )));
            }
            let Some((_, minor)) = BINDINGS.iter().find(|it| it.0 == name) else {
                continue;
            };
            let wanted = VersionReq::parse(req).map_err(io::Error::other)?;
            let patches = wanted.comparators.iter().filter_map(|it| it.patch);
            let mut patches = patches.chain([0, u64::MAX]);
            let is_from_git = (dependency.source.iter()).any(|it| it.starts_with("git+"));
            let problem = if !patches.any(|it| wanted.matches(&Version::new(0, *minor, it))) {
                format!("{name} {req}, but bind needs {name} 0.{minor}; upgrade it first")
            } else if is_from_git && !self.depends_on("bind-core") {
                format!(
                    "{name} from Git, but bind uses its release; \
                     depend on {name} 0.{minor}, and name the repository in `[patch.crates-io]`"
                )
            } else {
                continue;
            };
            return Err(io::Error::other(format!("`{}` uses {problem}", self.name)));
        }
        Ok(())
    }
}

impl Dependency {
    /// Its name in the manifest.
    pub fn key(&self) -> &str {
        self.rename.as_deref().unwrap_or(&self.name)
    }

    /// Its name in Rust, given the name of its library.
    pub fn identifier(&self, library: Option<&str>) -> String {
        let name = self.rename.as_deref().or(library);
        name.unwrap_or(&self.name).replace('-', "_")
    }
}

impl Target {
    pub fn is_library(&self) -> bool {
        self.kind.iter().any(|it| it.ends_with("lib"))
    }
}
