//! Holds a layout against the source of its whole package.
//!
//! A name may be put together at run time, or come from another crate. Where the source leaves room
//! for that, only a near miss is reported.

mod actions;
mod classes;
mod names;
mod near;
mod reach;
mod site;

use std::path::Path;

use bind_layout::{Diagnostic, Layout, Options};
use syn::Ident;

use self::site::Site;
use super::layout::context::Context;
use crate::{
    app_classes,
    compiler::current_file,
    report::Report,
    source::{
        Package,
        facts::{Kind, Owner},
    },
};

/// Checks the layout of the struct `name`, for what its own macros cannot see.
pub fn check(context: &Context, name: &Ident, options: &Options, report: &mut Report) {
    let package = Package::at_hand();
    let site = site_of(&package, context, name);
    let (name, handled) = (name.to_string(), &package.index().handled_groups);
    // A view's `#[handlers]` block judges the groups that it has actions in.
    let is_left =
        |group: &str| !context.plan.drop_in && handled.contains(&(name.clone(), group.to_owned()));
    let mut found = actions::in_layout(&site, is_left);
    found.extend(names::in_layout(&site));
    if context.plan.drop_in {
        found.extend(classes::in_layout(&site));
    }
    // An editor would keep the verdict on a method until the struct itself is edited.
    if package.root.is_some() {
        found.extend(names::in_code(&site, &package.folder));
    }
    found.retain(|it| !options.silences(it.severity, it.name));
    context.relay(found, report);
}

/// The actions in the layout of the view `name` that code outside the view provides.
pub fn provided_actions(context: &Context, name: &Ident) -> Vec<String> {
    actions::provided(&site_of(&Package::at_hand(), context, name))
}

fn site_of<'a>(package: &'a Package, context: &'a Context, name: &Ident) -> Site<'a> {
    let owner = |file: &Path| Owner {
        name: name.to_string(),
        file: file.into(),
    };
    let holder = current_file().and_then(|it| package.index().holder(&owner(&it)));
    Site {
        package,
        layout: context.layout(),
        holders: Vec::from_iter(holder),
    }
}

/// Every mistake in the layout in `file` that can be found with no build. Messages name Rust files
/// relative to the folder `base`.
pub fn check_in_package(
    layout: &Layout,
    file: &Path,
    package: &Package,
    options: &Options,
    base: &Path,
) -> Vec<Diagnostic> {
    let site = Site {
        package,
        layout,
        holders: package.holders_of(file),
    };
    let mut options = options.clone();
    let is_subclass = site.holders.iter().all(|it| it.is_subclass);
    let template = layout.template().filter(|_| is_subclass);
    let own = template.and_then(|it| app_classes::named(package, &it.class_name));
    options.app_classes = app_classes::described(package, layout, own.as_ref());
    options
        .allow
        .extend(site.holders.iter().flat_map(|it| it.allow.clone()));
    if site.holders.is_empty() {
        options
            .exposed
            .extend(package.index().exposed.iter().cloned());
    }
    let mut found = bind_layout::check(layout, &options);
    found.extend(actions::in_layout(&site, |_| false));
    found.extend(names::in_layout(&site));
    found.extend(classes::in_layout(&site));
    found.sort_by_key(|it| (it.place.line, it.place.column));
    found.extend(names::in_code(&site, base));
    found.extend(classes::signals_in_code(&site, base));
    found.extend(dead_handlers(&site, &options, base));
    found.retain(|it| !options.silences(it.severity, it.name));
    found
}

/// The handlers that input never calls. In a build, `#[handlers]` finds these itself.
fn dead_handlers(site: &Site, options: &Options, base: &Path) -> Vec<Diagnostic> {
    let all = site.references();
    let handlers = all.filter(|it| matches!(it.1.kind, Kind::Signal | Kind::Listener));
    let found = handlers.filter_map(|(holder, reference)| {
        let object = site.object(holder, &reference.receiver)?;
        let fault = bind_layout::never_emitted(site.layout, object, &reference.name, options)?;
        Some(site.in_code(fault, reference, base))
    });
    found.collect()
}
