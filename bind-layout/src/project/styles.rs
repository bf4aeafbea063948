//! A project's style sheets.

use super::{Code, Project, file_name};
use crate::{Diagnostic, Options, Severity, Warning, css, resources::Tree};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const ENDINGS: [&str; 4] = [".css", ".scss", ".sass", ".less"];

impl Project {
    /// The mistakes in those style sheets of the crate that it gives to GTK.
    ///
    /// They are warnings, but in a sheet that a `#[bind_resource]` loads. `with_bound` says whether
    /// to include those.
    pub fn check_style_sheets(&self, options: &Options, with_bound: bool) -> Vec<Diagnostic> {
        let mut found: Vec<_> = sheets_in(self.own_tree())
            .flat_map(|it| self.check_sheet(it, options, with_bound))
            .collect();
        found.retain(|it| !options.silences(it.severity, it.name));
        found
    }

    /// Those style sheets of the crate that it gives to GTK.
    pub fn sheets_for_gtk(&self, code: Option<&dyn Code>) -> Vec<PathBuf> {
        let used = sheets_in(self.own_tree()).filter(|it| self.is_for_gtk(it, code));
        used.cloned().collect()
    }

    /// Each `.css` file of the crate and of the project around it, with what a message calls it.
    pub fn style_sheets(&self) -> impl Iterator<Item = (&Path, String)> {
        sheets_in(self.tree()).map(|it| (&**it, self.name_of(it)))
    }

    fn is_for_gtk(&self, sheet: &Path, code: Option<&dyn Code>) -> bool {
        let mut entries = self.own_tree().lists.iter().flat_map(|it| &it.entries);
        let is_used = entries.any(|entry| sheet.ends_with(&entry.file))
            || code.is_some_and(|it| it.has_in_a_string(file_name(sheet)));
        is_used && !css::is_for_the_web(&self.read(sheet))
    }

    fn check_sheet(&self, path: &Path, options: &Options, with_bound: bool) -> Vec<Diagnostic> {
        let text = self.read(path);
        let name = self.name_of(path);
        let mut found = css::check(&text, &name, options);
        let code = options.code.as_deref();
        if found.is_empty() || code.is_some_and(|it| it.has_together(&["bind_resource", &name])) {
            return if with_bound { found } else { Vec::new() };
        }
        if !self.is_for_gtk(path, code) {
            return Vec::new();
        }
        for diagnostic in found.iter_mut().filter(|it| it.is_error()) {
            diagnostic.severity = Severity::Warning;
            diagnostic.name = Warning::Css.name();
        }
        found
    }

    /// Every style class that a style sheet of the project selects.
    pub(crate) fn style_classes(&self) -> &BTreeSet<String> {
        self.style_classes.get_or_init(|| {
            let files = self.tree().others.iter();
            let sheets =
                files.filter(|path| ENDINGS.iter().any(|it| file_name(path).ends_with(it)));
            sheets.flat_map(|it| css::classes(&self.read(it))).collect()
        })
    }
}

fn sheets_in(tree: &Tree) -> impl Iterator<Item = &PathBuf> {
    let files = tree.others.iter();
    files.filter(|it| it.extension() == Some("css".as_ref()) && !tree.is_foreign(it))
}
