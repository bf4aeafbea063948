//! The package's own classes, where a layout or a handler names them.

use std::path::Path;

use bind_layout::{Diagnostic, Fault, Warning, model::ClassRole};

use super::{near, site::Site};
use crate::{
    app_classes,
    source::{Outside, Package, facts::Kind},
};

pub fn in_layout(site: &Site) -> Vec<Diagnostic> {
    let mut uses = site.layout.foreign_classes();
    uses.retain(|it| !bind_layout::is_misspelt_class(it.name));
    let judge = |used: &bind_layout::model::ForeignClass| {
        let fault = judge(site.package, used.name, used.role)?;
        Some(site.in_layout(fault, used.name.location))
    };
    uses.iter().filter_map(judge).collect()
}

fn judge(package: &Package, name: &str, role: ClassRole) -> Option<Fault> {
    if package.has_class(name) || package.mentions(name) || bind_layout::is_installed_class(name) {
        return None;
    }
    let own = || package.classes();
    let has_unseen = package.index().has_unseen_class || package.class_views().has_unseen;
    // Several classes that begin with one word show the package's prefix.
    let prefix = near::words(name)[0];
    let has_prefix = || {
        own().filter(|it| near::words(it)[0] == prefix).count() > 1
            && !["Adw", "G", "Gtk"].contains(&prefix)
    };
    let meant = match near::slip(name, own()) {
        _ if has_unseen && package.may_spell(name) => return None,
        Some(meant) => Some(meant),
        None if role == ClassRole::Type || has_unseen || !has_prefix() => return None,
        None if package.outside() == Outside::Anything => return None,
        None => bind_layout::did_you_mean(name, own()),
    };
    let fault = Fault::warning(
        Warning::UnknownClass,
        format!("nothing in the crate defines the class `{name}`"),
    )
    .maybe_help(meant.map(|meant| format!("did you mean `{meant}`?")))
    .help("write the `NAME` of its `ObjectSubclass`");
    Some(fault)
}

/// Judges the signal of each `#[on]`. In a build, `#[handlers]` does that.
pub fn signals_in_code(site: &Site, base: &Path) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (holder, reference) in site.references().filter(|it| it.1.kind == Kind::Signal) {
        let object = site.object(holder, &reference.receiver);
        let class = match (object, Site::field(holder, &reference.receiver)) {
            (Some(object), _) if object.has_exact_class() => object.class,
            (Some(object), _) => app_classes::emitter(site.package, &object.class_name)
                .and_then(|it| it.with_all_signals()),
            (_, Some(field)) => app_classes::list(site.package, &field.ty),
            _ => None,
        };
        let signal = reference.name.split("::").next().unwrap_or_default();
        if let Some(class) = class.filter(|it| it.signal(signal).is_none()) {
            let shown = object.map_or("this list".to_owned(), |it| site.describe(it));
            let help = bind_layout::nearest(signal, class.signals().map(|it| it.name));
            let fault = Fault::error("signal", format!("{shown} has no signal `{signal}`"));
            found.push(site.in_code(fault.maybe_help(help), reference, base));
        }
    }
    found
}
