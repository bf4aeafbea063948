//! Finds and reads the layout that an attribute names.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::SystemTime,
};

use bind_layout::{Diagnostic, Layout, Options, Warning, resources};
use proc_macro2::Span;
use syn::LitStr;

use super::target;
use crate::{
    model::{LayoutOptions, Source},
    report::{Report, nearest, with_help},
};

pub struct Loaded {
    pub layout: Arc<Layout>,
    /// What a sentence calls it.
    pub label: String,
    /// The files whose change has to rebuild the crate.
    pub files: Vec<PathBuf>,
    pub resource_prefix: Option<String>,
}

pub fn crate_folder() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR")
        .map(PathBuf::from)
        .unwrap_or_default()
}

/// The path of a file, relative to Cargo.toml if it is below that.
pub fn name_of(file: &Path) -> String {
    let relative = file.strip_prefix(crate_folder());
    relative.unwrap_or(file).display().to_string()
}

/// The file that `path` names, relative to Cargo.toml.
pub fn existing_file(path: &LitStr, what: &str) -> syn::Result<PathBuf> {
    let (given, file) = (path.value(), crate_folder().join(path.value()));
    if file.is_file() {
        return Ok(file);
    }
    let neighbours = file
        .parent()
        .and_then(|folder| fs::read_dir(folder).ok())
        .into_iter()
        .flatten()
        .flatten();
    let mut neighbours: Vec<_> = neighbours
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    neighbours.sort();
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let help = nearest(&name, neighbours.iter().map(String::as_str));
    let help = help.unwrap_or_else(|| "the path is relative to the folder of Cargo.toml".into());
    Err(syn::Error::new(
        path.span(),
        with_help(format!("no {what} `{given}`"), Some(help)),
    ))
}

pub fn load(source: &Source, report: &mut Report) -> Option<Loaded> {
    let mut files = Vec::new();
    let mut resource_prefix = None;
    let layout = match source {
        Source::Inline(text, _) => inline(text),
        Source::File(path) => {
            files.push(report.ok(existing_file(path, "layout file"))?);
            from_file(&files[0], &path.value())
        }
        Source::Resource(path) => {
            let found = resources::find(&crate_folder(), &path.value());
            let found = report.ok(found.map_err(|fault| syn::Error::new(path.span(), fault)))?;
            resource_prefix = path
                .value()
                .rfind('/')
                .map(|slash| path.value()[..=slash].to_owned());
            let name = name_of(&found.layout);
            files.push(found.layout);
            files.extend(found.lists);
            from_file(&files[0], &name)
        }
    };
    let layout = layout
        .map_err(|diagnostics| relay(diagnostics, source.span(), report))
        .ok()?;
    let label = if files.is_empty() {
        "the inline layout"
    } else {
        layout.name()
    }
    .to_owned();
    match target::of_crate(&crate_folder()).manifests {
        Ok(manifests) => files.extend(manifests),
        Err(fault) => report.error_at(source.span(), fault),
    }
    Some(Loaded {
        layout,
        label,
        files,
        resource_prefix,
    })
}

type Read = Result<Arc<Layout>, Vec<Diagnostic>>;

/// Gives the text its own lines in the Rust file, so that messages lead there.
fn inline(text: &LitStr) -> Read {
    let span = proc_macro::is_available().then(|| text.span().unwrap());
    let file = span.map(|span| span.file()).filter(|file| !file.is_empty());
    let lines = "\n".repeat(span.map_or(0, |span| span.line().saturating_sub(1)));
    let (name, text) = (
        file.unwrap_or_else(|| "inline".into()),
        lines + text.value().trim_start_matches('\u{feff}'),
    );
    Layout::from_text(&text, &name, Some(blueprint_cache())).map(Arc::new)
}

/// The derive and `#[handlers]` both want the layout. An editor keeps this process alive, so what is
/// remembered is good only while the file has the same size and time of change.
pub fn from_file(file: &Path, name: &str) -> Read {
    type Known = BTreeMap<(PathBuf, String), ((u64, SystemTime), Arc<Layout>)>;
    static KNOWN: Mutex<Known> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (file.to_owned(), name.to_owned());
    // Taken before the file is read, so that a change in between shows the next time.
    let stamp = fs::metadata(file)
        .and_then(|it| Ok((it.len(), it.modified()?)))
        .ok();
    if let Some((seen, layout)) = known.get(&key)
        && Some(*seen) == stamp
    {
        return Ok(layout.clone());
    }
    let layout = Arc::new(Layout::from_file(file, name, Some(blueprint_cache()))?);
    known.extend(stamp.map(|stamp| (key, (stamp, layout.clone()))));
    Ok(layout)
}

fn blueprint_cache() -> &'static Path {
    Path::new(env!("OUT_DIR"))
}

/// How to check a layout of this crate.
pub fn options(given: &LayoutOptions) -> Options {
    Options {
        allow: given.allow.iter().map(|name| name.dashed()).collect(),
        deprecations: given.deprecations,
        ..target::of_crate(&crate_folder()).options
    }
}

pub fn check_allowed(given: &LayoutOptions, report: &mut Report) {
    for name in given
        .allow
        .iter()
        .filter(|name| !Warning::NAMES.contains(&name.dashed().as_str()))
    {
        let all = || format!("there are `{}`", Warning::NAMES.join("`, `"));
        let help = nearest(&name.text, Warning::NAMES.iter().copied()).unwrap_or_else(all);
        report.error(
            name,
            with_help(
                format!("no warning is named `{name}`"),
                Some(help.replace('-', "_")),
            ),
        );
    }
}

/// Reports what is wrong inside a layout at the token that names it.
pub fn relay(diagnostics: impl IntoIterator<Item = Diagnostic>, at: Span, report: &mut Report) {
    for diagnostic in diagnostics {
        if diagnostic.is_error() {
            report.error_at(at, diagnostic);
        } else {
            let name = diagnostic.name.replace('-', "_");
            report.warning(
                at,
                format!(
                    "{diagnostic}\nnote: `allow({name})` beside the layout's name silences this"
                ),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs, sync::Arc, time::SystemTime};

    use super::from_file;

    #[test]
    fn a_file_is_read_again_only_after_a_change() {
        let file = env::temp_dir().join(format!("bind-load-{}.ui", std::process::id()));
        let layout = |id| format!(r#"<interface><object class="GtkBox" id="{id}"/></interface>"#);
        let load = || from_file(&file, "page.ui").unwrap();
        fs::write(&file, layout("one")).unwrap();
        // Two writes can fall within one tick of the file system's clock.
        let opened = fs::File::open(&file).unwrap();
        opened.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert!(Arc::ptr_eq(&load(), &load()));

        fs::write(&file, layout("two")).unwrap();
        assert!(load().object("two").is_some());
        fs::remove_file(&file).unwrap();
    }
}
