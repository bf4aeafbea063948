//! Finds and reads the layout that an attribute names.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::SystemTime,
};

use bind_layout::{Diagnostic, Layout, Options, Warning, resources};
use proc_macro2::Span;
use syn::LitStr;

use super::target;
use crate::{
    compiler::{self, crate_folder},
    model::{LayoutOptions, Name, Source},
    report::{Report, nearest, refuse_at, with_help},
    source::Package,
};

pub struct Loaded {
    pub layout: Arc<Layout>,
    /// What a message calls it.
    pub label: String,
    /// The files whose change has to rebuild the crate.
    pub files: Vec<PathBuf>,
    pub resource_prefix: Option<String>,
}

/// The path of a file in the project, relative to Cargo.toml. The program holds it, for its messages.
pub fn name_of(file: &Path) -> String {
    let folder = crate_folder();
    let relative = (folder.ancestors().enumerate()).find_map(|(ups, above)| {
        Some(Path::new(&"../".repeat(ups)).join(file.strip_prefix(above).ok()?))
    });
    relative.as_deref().unwrap_or(file).display().to_string()
}

/// The file that `path` names, relative to Cargo.toml.
pub fn existing_file(path: &LitStr, what: &str) -> syn::Result<PathBuf> {
    let (given, file) = (path.value(), crate_folder().join(path.value()));
    if file.is_file() {
        return Ok(file);
    }
    let entries = fs::read_dir(file.parent().unwrap_or(&file))
        .into_iter()
        .flatten();
    let mut neighbours =
        Vec::from_iter(entries.filter_map(|it| it.ok()?.file_name().into_string().ok()));
    neighbours.sort();
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let help = nearest(&name, neighbours.iter().map(String::as_str));
    let help = help.unwrap_or_else(|| "the path is relative to the folder of Cargo.toml".into());
    refuse_at(
        path.span(),
        with_help(format!("no {what} `{given}`"), Some(help)),
    )
}

pub fn load(source: &Source, report: &mut Report) -> Option<Loaded> {
    let mut files = Vec::new();
    let mut resource_prefix = None;
    let layout = match source {
        Source::Inline(text, _) => inline(text),
        Source::File(path) => {
            files.push(report.ok(existing_file(path, "layout file"))?);
            from_file(&files[0], &compiler::remapped(&path.value()))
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
    let label = files.first().map_or("the inline layout", |_| layout.name());
    let label = label.to_owned();
    match target::of_crate(&crate_folder()).manifests {
        Ok(manifests) => Package::at_hand().rely_on(&manifests),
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

/// Pads the text with empty lines, so that messages give its line in the Rust file.
fn inline(text: &LitStr) -> Read {
    let (name, line) = compiler::position(text.span()).unwrap_or(("inline".into(), 1));
    let text = "\n".repeat(line.saturating_sub(1)) + text.value().trim_start_matches('\u{feff}');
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
    let warns_of = |kind: Warning| given.warn.iter().any(|it| it.text == kind.name());
    Options {
        allow: given.allow.iter().map(|name| name.dashed()).collect(),
        deprecations: warns_of(Warning::Deprecated),
        accessibility: warns_of(Warning::Accessibility),
        ..Package::at_hand().in_sight(target::of_crate(&crate_folder()).options)
    }
}

pub fn check_allowed(given: &LayoutOptions, report: &mut Report) {
    let opt_in = [Warning::Deprecated, Warning::Accessibility].map(Warning::name);
    for name in given.warn.iter().filter(|it| !opt_in.contains(&&*it.text)) {
        report.error(
            name,
            "`warn` takes only `deprecated` and `accessibility`: all other warnings are on already",
        );
    }
    let is_unknown = |name: &&Name| !Warning::NAMES.contains(&name.dashed().as_str());
    for name in given.allow.iter().filter(is_unknown) {
        let all = || format!("the warnings are `{}`", Warning::NAMES.join("`, `"));
        let help = nearest(&name.text, Warning::NAMES.iter().copied()).unwrap_or_else(all);
        let help = help.replace('-', "_");
        report.error(name, format!("no warning is named `{name}`\nhelp: {help}"));
    }
}

/// Reports what is wrong inside a layout at the token that names it.
pub fn relay(diagnostics: impl IntoIterator<Item = Diagnostic>, at: Span, report: &mut Report) {
    for diagnostic in diagnostics {
        if diagnostic.is_error() {
            report.error_at(at, diagnostic);
        } else {
            let name = diagnostic.name.replace('-', "_");
            let note = format!("note: `allow({name})` beside the layout's name silences this");
            report.warning(at, format!("{diagnostic}\n{note}"));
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
