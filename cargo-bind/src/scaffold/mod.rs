//! `cargo bind scaffold`.

mod fields;
mod handlers;
mod names;
mod project;
mod types;

pub use project::Project;

use crate::Outcome;
use bind_layout::{Diagnostic, Fault, Layout, Object, Options, Place, model::ObjectKind};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use types::Types;

/// The arguments of `cargo bind scaffold`.
#[derive(clap::Args)]
pub struct Arguments {
    /// A `.ui` or `.blp` file
    file: PathBuf,
}

/// Writes the view for a layout to `out`, or the layout's errors to standard error.
///
/// # Errors
/// If `out` cannot be written.
pub fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Outcome> {
    let file = &arguments.file;
    let layout = Layout::from_file(file, &file.to_string_lossy(), None);
    match layout.and_then(|layout| view(&layout, &Project::around(file))) {
        Ok(code) => out
            .write_all(code.as_bytes())
            .and_then(|()| out.flush())
            .map(|()| Outcome::Clean),
        Err(errors) => {
            errors
                .iter()
                .for_each(|error| crate::tell(format_args!("error[{}]: {error}\n", error.name)));
            Ok(errors
                .iter()
                .map(Outcome::of)
                .fold(Outcome::Errors, Ord::max))
        }
    }
}

/// A Rust module with a view of `layout`: a handler for each button, callback and action, and a
/// binding for each empty label.
///
/// # Errors
/// If the layout has errors, or no widget to be the root.
pub fn view(layout: &Layout, project: &Project) -> Result<String, Vec<Diagnostic>> {
    let mut errors = bind_layout::check(layout, &Options::default());
    errors.retain(Diagnostic::is_error);
    if !errors.is_empty() {
        return Err(errors);
    }
    let (root, root_argument) =
        root(layout).map_err(|fault| vec![fault.at(Place::of_file(layout.name()))])?;
    let name = names::of_struct(&project.layout_path);
    let mut types = Types::new(project);
    let fields = fields::write(layout, &mut types);
    let handlers = handlers::write(layout, root, &mut types);
    let foreign = foreign_types(layout);

    let mut arguments = vec![format!("{:?}", project.layout_path)];
    arguments.extend(root_argument);
    let mut code = format!("use bind_core::prelude::*;\n{}\n", types.imports());
    if !foreign.is_empty() {
        arguments.push(format!("types({foreign})"));
        code += &format!("// Import the Rust types of {foreign}.\n");
    }
    code += &format!("#[bind_all({})]\n", arguments.join(", "));
    code += &match fields.as_str() {
        "" => format!("pub struct {name};\n"),
        fields => format!("pub struct {name} {{\n{fields}}}\n"),
    };
    if !handlers.is_empty() {
        code += &format!("\n#[handlers]\nimpl {name} {{\n{}}}\n", handlers.join("\n"));
    }
    Ok(code)
}

/// The root, and the argument that picks it if there are several widgets to pick from.
fn root(layout: &Layout) -> Result<(&Object, Option<String>), Fault> {
    let widgets = match layout.default_root() {
        Ok(it)
            if it.kind == ObjectKind::Template
                && it.class.is_none()
                && it.parent_class.is_none() =>
        {
            let message = "a view cannot tell what class this template extends";
            return Err(Fault::error("scaffold", message).help("give the `<template>` a `parent`"));
        }
        Ok(root) => return Ok((root, None)),
        Err(widgets) => widgets,
    };
    let is_overlay = |it: &Object| {
        ["GtkPopover", "GtkDialog", "AdwDialog"]
            .iter()
            .any(|class| it.is_a(class))
    };
    let named = widgets
        .iter()
        .filter_map(|widget| Some((*widget, widget.id.as_ref()?)));
    let main = named.min_by_key(|(it, _)| (is_overlay(it), !it.is_a("GtkWindow")));
    main.map(|(root, id)| (root, Some(format!("root = {}", names::id_argument(id)))))
        .ok_or_else(|| {
            Fault::error("scaffold", "a view needs a top-level widget as its root")
                .help("add one, or give one of them an id")
        })
}

fn foreign_types(layout: &Layout) -> String {
    let mentions = layout.foreign_classes();
    let names: BTreeSet<_> = mentions.iter().map(|it| names::of_type(it.name)).collect();
    Vec::from_iter(names).join(", ")
}
