//! Where a template's text is, by the rules of gtk4-rs.

use std::path::Path;

use bind_layout::resources;
use syn::LitStr;

use crate::{
    check::layout::load,
    compiler::{crate_folder, current_file},
    model::{LayoutOptions, Source},
    report::Report,
    template::model::Options,
};

/// The name that silences the warning about a template that the build cannot read.
const UNCHECKED: &str = "unchecked";

pub enum Origin {
    /// The layout, as `#[layout]` would name it.
    Known(Source),
    /// A file that the macro cannot find. rustc may still find it, or else reports it.
    UnseenFile(LitStr),
    UnseenResource(LitStr),
    /// The reason has been reported.
    Broken,
}

pub(super) fn find(given: &Options, report: &mut Report) -> (Origin, LayoutOptions) {
    let (unchecked, allow): (Vec<_>, _) = given
        .allow
        .iter()
        .cloned()
        .partition(|it| it.text == UNCHECKED);
    let origin = match &given.source {
        None => Origin::Broken,
        Some(Source::File(path)) if !path.value().ends_with(".blp") => match beside_source(path) {
            Some(path) => Origin::Known(Source::File(path)),
            None => Origin::UnseenFile(path.clone()),
        },
        Some(Source::Resource(path)) => resource(path, unchecked.is_empty(), report),
        Some(source) => Origin::Known(source.clone()),
    };
    let source = match &origin {
        Origin::Known(source) => Some(source.clone()),
        _ => None,
    };
    let options = LayoutOptions {
        broken: source.is_none(),
        source,
        allow,
        schema: given.schema.clone(),
        schema_id: given.schema_id.clone(),
        warn: given.warn.clone(),
        ..LayoutOptions::default()
    };
    (origin, options)
}

/// A path that is relative to the Rust file, as one that is relative to Cargo.toml.
fn beside_source(path: &LitStr) -> Option<LitStr> {
    let (written, folder) = (current_file()?.parent()?.join(path.value()), crate_folder());
    let real = written.canonicalize().ok().filter(|file| file.is_file())?;
    // Where a link or `..` leads out of the crate, the real path would be one of this machine.
    let relative = [&real, &written]
        .into_iter()
        .find_map(|it| it.strip_prefix(&folder).ok());
    Some(LitStr::new(
        &relative.unwrap_or(&real).to_string_lossy(),
        path.span(),
    ))
}

fn resource(path: &LitStr, warns: bool, report: &mut Report) -> Origin {
    let Some(reason) = obstacle(&path.value()) else {
        return Origin::Known(Source::Resource(path.clone()));
    };
    if warns {
        let note = format!("note: `allow({UNCHECKED})` in `#[template]` silences this");
        report.warning(
            path.span(),
            format!("this template is not checked: {reason}\n{note}"),
        );
    }
    Origin::UnseenResource(path.clone())
}

/// The application's own build makes the resource. This says why its source cannot be checked in its place.
fn obstacle(resource: &str) -> Option<String> {
    const POINT_TO_IT: &str = "help: list its file in a `*.gresource.xml` of the project, or name the file with `file = \"…\"`";
    let file = match resources::find(&crate_folder(), resource) {
        Ok(found) => found.layout,
        Err(fault) => return Some(format!("{fault}\n{POINT_TO_IT}")),
    };
    let name = load::name_of(&file);
    match load::from_file(&file, &name) {
        Ok(layout) => bind_layout::placeholder(layout.xml())
            .map(|it| format!("{name} holds `@{it}@`, which a later step may replace")),
        // That build may have a compiler of its own, which is newer or is not on the `PATH`.
        Err(errors) if is_blueprint(&file) => errors.first().map(ToString::to_string),
        Err(_) => None,
    }
}

fn is_blueprint(file: &Path) -> bool {
    file.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("blp"))
}
