//! Checks that depend on the code and the files around a layout.

mod accessibility;
mod assets;
mod css;
mod usability;

use crate::highlighted;
use bind_layout::{Code, Layout, Options, Project, check};
use std::{fs, sync::Arc};

/// The words and strings of each Rust file, with spaces between them.
#[derive(Debug)]
struct Words(Vec<&'static str>);

impl Code for Words {
    fn has_together(&self, words: &[&str]) -> bool {
        let has = |file: &str, word: &str| file.split(' ').any(|it| it == word.replace('-', "_"));
        (self.0.iter()).any(|file| words.iter().all(|word| has(file, word)))
    }

    fn has_in_a_string(&self, part: &str) -> bool {
        self.0.iter().any(|file| file.contains(part))
    }
}

/// A crate on disk.
struct App {
    folder: tempfile::TempDir,
    code: Vec<&'static str>,
    options: Options,
}

impl App {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join(".git")).unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self {
            folder,
            code: Vec::new(),
            options: Options::default(),
        }
    }

    fn and_code(mut self, file: &'static str) -> Self {
        self.code.push(file);
        self
    }

    fn options(&self) -> Options {
        Options {
            project: Some(Arc::new(Project::of_crate(self.folder.path()))),
            code: Some(Arc::new(Words(self.code.clone()))),
            ..self.options.clone()
        }
    }

    /// Each report for `objects` in view.ui, as `name: highlighted text; help`.
    fn found(&self, objects: &str) -> Vec<String> {
        let path = self.folder.path().join("view.ui");
        fs::write(&path, format!("<interface>{objects}</interface>")).unwrap();
        let found = check(
            &Layout::from_file(&path, "view.ui", None).unwrap(),
            &self.options(),
        );
        let help = |it: &bind_layout::Diagnostic| it.help.clone().unwrap_or_default();
        let show = |it| format!("{}; {}", highlighted(it), help(it));
        found
            .iter()
            .map(|it| format!("{}: {}", it.name, show(it)))
            .collect()
    }

    #[track_caller]
    fn reports(&self, objects: &str, start: &str) {
        let found = self.found(objects);
        assert!(
            matches!(&found[..], [only] if only.starts_with(start)),
            "{found:?}"
        );
    }

    #[track_caller]
    fn accepts(&self, objects: &str) {
        assert_eq!(self.found(objects), [""; 0]);
    }
}

fn empty() -> App {
    App::with(&[])
}

fn holding(class: &str, children: &[&str]) -> String {
    let children = children.iter().map(|it| format!("<child>{it}</child>"));
    crate::object(class, &String::from_iter(children))
}

fn named(class: &str, id: &str, contents: &str) -> String {
    format!("<object class='{class}' id='{id}'>{contents}</object>")
}
