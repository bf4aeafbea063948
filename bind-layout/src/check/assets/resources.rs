//! Resource paths that no list gives.

use super::Assets;
use crate::catalogue::ValueType;
use crate::resources::normalise;
use crate::{Fault, Object, Text, Warning, suggest};

/// The full resource paths in an object's properties.
pub(super) fn named_by(object: &Object) -> impl Iterator<Item = Text> {
    let paths = object.properties().filter_map(|property| {
        let (text, spec) = (property.text()?, object.spec(&property.name)?);
        let is_path = matches!(spec.name, "resource" | "appdata-resource-path");
        let is_file = !matches!(spec.value_type(), ValueType::String);
        (is_path && text.starts_with('/') || is_file && text.starts_with("resource://"))
            .then_some(text)
    });
    paths.cloned()
}

impl Assets<'_> {
    pub(super) fn resource(&self, written: &str) -> Option<Fault> {
        let (path, known) = (normalise(written), self.project.resources());
        let mut entries = self.project.lists().flat_map(|list| &list.entries);
        // An address may spell a character with `%`.
        if known.contains(&path)
            || path.contains('%')
            || entries.any(|it| it.fits_with_placeholders(&path))
        {
            return None;
        }
        let mut known: Vec<_> = known.iter().map(String::as_str).collect();
        known.sort_unstable();
        let meant = suggest::within(&path, known.iter().copied(), 2);
        // A path under another application id is another crate's, or a library's.
        let is_own = known.iter().any(|it| prefix(it) == prefix(&path));
        let is_missing = meant.is_some() || is_own && self.project.is_whole();
        let message = format!("no `*.gresource.xml` lists `{path}`");
        let fault = Fault::warning(Warning::Resource, message)
            .maybe_help(meant.map(|it| format!("did you mean `{it}`?")));
        is_missing.then(|| fault.help("add the file to a resource list"))
    }
}

/// As many folders as an application id has parts, such as `/org/gnome/Loupe`.
fn prefix(path: &str) -> &str {
    let slashes = path.match_indices('/').take(4);
    slashes.last().map_or(path, |(end, _)| &path[..end])
}
