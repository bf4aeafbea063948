//! Which of the files that a build reads have changed.

use std::{
    collections::{BTreeSet, HashMap},
    ffi::{OsStr, OsString},
    fs, io,
    path::{Path, PathBuf},
    process::Stdio,
    time::SystemTime,
};

use super::program::cargo;

/// What a build may read, where no finished build has told.
const SOURCES: [&str; 7] = ["rs", "toml", "ui", "blp", "css", "xml", "in"];

pub struct Changes {
    workspace: PathBuf,
    /// The files and folders that the last good build has read.
    inputs: BTreeSet<PathBuf>,
    seen: HashMap<PathBuf, Option<SystemTime>>,
    start_of_build: SystemTime,
}

pub fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|it| it.modified()).ok()
}

impl Changes {
    /// `arguments` are those of `cargo run`.
    pub fn in_workspace(arguments: &[OsString]) -> io::Result<Self> {
        let is_manifest = |it: &&OsString| it.as_encoded_bytes().starts_with(b"--manifest-path");
        let mut rest = arguments
            .iter()
            .take_while(|it| *it != "--")
            .skip_while(|it| !is_manifest(it));
        let option = rest.next();
        let value = option
            .filter(|it| *it == "--manifest-path")
            .and(rest.next());
        let mut locate = cargo();
        locate.args(["locate-project", "--workspace", "--message-format", "plain"]);
        let found = locate
            .args(option)
            .args(value)
            .stderr(Stdio::inherit())
            .output()?;
        let manifest = String::from_utf8_lossy(&found.stdout);
        let workspace = Path::new(manifest.trim_end()).parent();
        Ok(Self {
            workspace: workspace
                .ok_or_else(|| io::Error::other("there is no package to run"))?
                .to_owned(),
            inputs: BTreeSet::new(),
            seen: HashMap::new(),
            start_of_build: SystemTime::now(),
        })
    }

    pub fn note_start_of_build(&mut self) {
        self.start_of_build = SystemTime::now();
    }

    /// Cargo lists a program's inputs in a file beside it, as a rule for Make.
    pub fn follow_inputs_of(&mut self, program: &Path) {
        let rule = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
        let listed = rule
            .split_once(": ")
            .unwrap_or_default()
            .1
            .trim_end()
            .replace("\\ ", "\0");
        let listed = listed.split(' ').filter(|it| !it.is_empty());
        let mut inputs =
            BTreeSet::from_iter(listed.map(|it| self.workspace.join(it.replace('\0', " "))));
        // What a build script writes would lead to the next build.
        let output = program
            .ancestors()
            .find(|it| it.join(".cargo-lock").exists());
        inputs.retain(|it| output.is_none_or(|output| !it.starts_with(output)));
        let folders = BTreeSet::from_iter(inputs.iter().flat_map(|it| it.ancestors()));
        let manifests = folders.iter().map(|it| it.join("Cargo.toml"));
        let manifests = Vec::from_iter(manifests.filter(|it| it.is_file()));
        inputs.extend(manifests);
        self.inputs = inputs;
    }

    /// The inputs that have changed since the last call. `widely` adds the workspace's other sources.
    pub fn take(&mut self, widely: bool) -> Vec<PathBuf> {
        let mut files = BTreeSet::new();
        for input in &self.inputs {
            match input.is_dir() {
                true => files.extend(files_below(input)),
                false => _ = files.insert(input.clone()),
            }
        }
        if widely {
            let is_source = |it: &PathBuf| {
                SOURCES
                    .iter()
                    .any(|ending| it.extension() == Some(OsStr::new(ending)))
            };
            files.extend(files_below(&self.workspace).filter(is_source));
        }
        let has_changed = |file: &PathBuf| {
            let now = modified(file);
            match self.seen.insert(file.clone(), now) {
                Some(before) => before != now,
                None => now > Some(self.start_of_build),
            }
        };
        files.into_iter().filter(has_changed).collect()
    }

    pub fn name_of<'a>(&self, file: &'a Path) -> std::path::Display<'a> {
        file.strip_prefix(&self.workspace).unwrap_or(file).display()
    }
}

fn files_below(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_output = |it: &ignore::DirEntry| {
        it.file_name() == "target" || it.path().join("CACHEDIR.TAG").exists()
    };
    let entries = ignore::WalkBuilder::new(folder)
        .filter_entry(move |it| !is_output(it))
        .build();
    let files = entries
        .flatten()
        .filter(|it| it.file_type().is_some_and(|it| !it.is_dir()));
    files.map(ignore::DirEntry::into_path)
}
