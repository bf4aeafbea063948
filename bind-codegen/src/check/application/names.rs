//! The names of responses, pages and keys, where they are used away from their declaration.

use std::{cell::LazyCell, path::Path};

use bind_layout::{Code, Diagnostic, Fault, Object, Text, Warning, schema::SchemaFile};

use super::{actions, near, site::Site};
use crate::source::{
    Outside, Package,
    facts::{Field, Holder, Kind},
};

/// The names that an object of the layout declares.
struct Declared<'a> {
    noun: &'static str,
    names: Vec<&'a str>,
    /// The methods by which code adds one. `None` if they can come from anywhere.
    adders: Option<&'static [&'static str]>,
}

pub fn in_layout(site: &Site) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for dialog in site.layout.objects() {
        let Some(declared) = responses(dialog) else {
            continue;
        };
        let mut judge = |declared: &Declared, name: &str, at: &Text| {
            let fault = declared.judge(name, dialog, site);
            found.extend(fault.map(|it| site.in_layout(it, at.location)));
        };
        if let Some(name) = dialog.property_text("default-response") {
            judge(&declared, name, name);
        }
        // A dialog may close with a response that has no button.
        if let Some(name) = dialog
            .property_text("close-response")
            .filter(|it| **it != "close")
        {
            judge(
                &Declared {
                    adders: None,
                    names: declared.names.clone(),
                    ..declared
                },
                name,
                name,
            );
        }
        let emitted = declared.emitted_by(dialog);
        for signal in dialog.signals() {
            if let ("response", Some(name)) = signal.name_and_detail() {
                judge(&emitted, name, &signal.name);
            }
        }
    }
    found
}

pub fn in_code(site: &Site, base: &Path) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for &holder in &site.holders {
        let keys = LazyCell::new(|| keys(site.package, holder));
        for reference in site.package.index().references(holder) {
            let (kind, name) = match (reference.kind, reference.name.split_once("::")) {
                (Kind::Signal, Some(("response", name))) => (Kind::Response, name),
                (
                    Kind::Signal,
                    Some(("changed" | "writable-changed" | "writable_changed", name)),
                ) => (Kind::Key, name),
                (kind, _) => (kind, &*reference.name),
            };
            let field = Site::field(holder, &reference.receiver);
            let object = site.object(holder, &reference.receiver);
            let fault = match kind {
                Kind::Action => object.and_then(|_| actions::in_code(site.package, name)),
                Kind::Key => field
                    .filter(|it| is_settings(it))
                    .and_then(|it| key(name, it, keys.as_deref()?, holder)),
                Kind::Page => object.and_then(|it| pages(site, it)?.judge(name, it, site)),
                Kind::Response => {
                    object.and_then(|it| responses(it)?.emitted_by(it).judge(name, it, site))
                }
                Kind::Signal | Kind::Listener => None,
            };
            found.extend(fault.map(|it| site.in_code(it, reference, base)));
        }
    }
    found
}

fn responses(dialog: &Object) -> Option<Declared<'_>> {
    let lists = dialog.custom().filter(|it| it.name == "responses");
    let ids = lists
        .flat_map(|it| &it.children)
        .filter_map(|it| it.attribute("id"));
    dialog.spec("close-response").map(|_| Declared {
        noun: "response",
        names: ids.map(Text::as_str).collect(),
        adders: Some(&[
            "add_response",
            "add_responses",
            "set_close_response",
            "close-response",
        ]),
    })
}

fn pages<'a>(site: &Site<'a>, container: &'a Object) -> Option<Declared<'a>> {
    const ADDERS: &[&str] = &[
        "StackPage",
        "ViewStackPage",
        "add_named",
        "add_titled",
        "add_titled_with_icon",
        "set_name",
    ];
    let is_stack = container.is_a("GtkStack") || container.is_a("AdwViewStack");
    Some(Declared {
        noun: "page",
        names: site.layout.page_names(container)?,
        adders: is_stack.then_some(ADDERS),
    })
}

impl<'a> Declared<'a> {
    fn emitted_by(mut self, dialog: &'a Object) -> Self {
        self.names.push(
            dialog
                .property_text("close-response")
                .map_or("close", Text::as_str),
        );
        self
    }

    fn judge(&self, name: &str, owner: &Object, site: &Site) -> Option<Fault> {
        let (package, names) = (site.package, || self.names.iter().copied());
        if name.is_empty() || self.names.contains(&name) {
            return None;
        }
        let may_be_added = self.adders.is_none_or(|adders| {
            adders.iter().any(|it| package.has_together(&[it]))
                || package.outside() == Outside::Anything
        });
        let help = match near::slip(name, names()) {
            _ if package.mentions(name) || (may_be_added && package.may_spell(name)) => {
                return None;
            }
            Some(meant) => Some(format!("did you mean `{meant}`?")),
            None if may_be_added => return None,
            None => bind_layout::choices(name, names()),
        };
        let message = format!("{} has no {} `{name}`", site.describe(owner), self.noun);
        Some(Fault::warning(Warning::UnknownName, message).maybe_help(help))
    }
}

fn is_settings(field: &Field) -> bool {
    match &field.ty[..] {
        [.., library, name] => library == "gio" && name == "Settings",
        [name] => name == "Settings" && field.has("bind_setting"),
        [] => false,
    }
}

/// The keys of every schema in the view's schema file.
fn keys(package: &Package, holder: &Holder) -> Option<Vec<String>> {
    let name = holder.schema.as_ref()?;
    let file = SchemaFile::read(&package.folder.join(name), name).ok()?;
    file.files
        .iter()
        .for_each(|it| _ = package.found_in(Some(it)));
    let keys = file.schemas.into_iter().flat_map(|it| it.keys);
    Some(keys.map(|it| it.name).collect())
}

fn key(name: &str, field: &Field, keys: &[String], holder: &Holder) -> Option<Fault> {
    let keys = || keys.iter().map(String::as_str);
    if keys().any(|it| it == name) {
        return None;
    }
    let message = format!("no key `{name}` in {}", holder.schema.as_ref()?);
    // Settings that the view is given may have another schema.
    Some(match field.has("bind_setting") && !field.has("inject") {
        true => Fault::error("key", message).maybe_help(bind_layout::choices(name, keys())),
        false => Fault::warning(Warning::UnknownName, message)
            .help(format!("did you mean `{}`?", near::slip(name, keys())?)),
    })
}
