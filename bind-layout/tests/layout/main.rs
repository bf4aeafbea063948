//! Reading and checking layouts, with no GTK. `tests/differential` holds the checks against GTK.

mod actions;
mod blueprint;
mod catalogue;
mod limits;
mod messages;
mod mistakes;
mod model;
mod options;
mod resources;
mod saved_files;
mod schemas;
mod subclasses;
mod surroundings;
mod table;
mod target;
mod values;

use bind_layout::{Diagnostic, Layout, Options, check};

/// The layout with `objects` in its `<interface>`.
fn layout(objects: &str) -> Layout {
    Layout::from_text(
        &format!("<interface>{objects}</interface>"),
        "test.ui",
        None,
    )
    .unwrap()
}

fn object(class: &str, contents: &str) -> String {
    format!("<object class='{class}'>{contents}</object>")
}

fn property(name: &str, value: &str) -> String {
    format!("<property name='{name}'>{value}</property>")
}

fn with(class: &str, name: &str, value: &str) -> String {
    object(class, &property(name, value))
}

/// All that is reported for a whole document.
fn diagnose(text: &str, options: &Options) -> Vec<Diagnostic> {
    Layout::from_text(text, "test.ui", None).map_or_else(|errors| errors, |it| check(&it, options))
}

/// The text that a diagnostic points at.
fn highlighted(diagnostic: &Diagnostic) -> String {
    let place = &diagnostic.place;
    place
        .excerpt
        .chars()
        .skip(place.highlight.start)
        .take(place.highlight.len())
        .collect()
}

/// Each diagnostic for `objects`, as `severity name: highlighted text`.
fn found(objects: &str, options: &Options) -> Vec<String> {
    let diagnostics = diagnose(&format!("<interface>{objects}</interface>"), options);
    diagnostics
        .iter()
        .map(|it| format!("{} {}: {}", it.severity, it.name, highlighted(it)))
        .collect()
}

/// Tells, past the test runner's capture, why a test does nothing.
fn skip(reason: &str) {
    std::io::Write::write_all(
        &mut std::io::stderr(),
        format!("skipped: {reason}\n").as_bytes(),
    )
    .ok();
}
