//! The application's own classes, as its Rust source defines them.
//!
//! The type system cannot show that a class lacks a property, or that `class_init` leaves out a
//! call. The source can. Whatever is not written in one of the usual ways is taken as unknown.

mod builders;
mod description;
mod files;
mod paths;
mod properties;
mod setup;
mod signals;
mod subclass;
mod views;

use std::{collections::BTreeSet, sync::Arc};

use bind_layout::{
    AppClass, Layout,
    catalogue::{self, Class},
    model::Expression,
};

use self::{description::describe, subclass::only};
pub use self::{paths::TypePath, setup::Setup, subclass::Subclass};
use crate::{
    compiler::current_file,
    source::{File, Package},
};

/// The subclass that the struct `name` in the file at hand is, and whose `NAME` is `class`.
pub fn of_struct(name: &syn::Ident, class: Option<&str>) -> Option<Arc<Subclass>> {
    let is_it = |it: &Arc<Subclass>| *name == it.imp && class.is_none_or(|class| class == it.name);
    only(
        files::subclasses(&File::read(&current_file()?))
            .into_iter()
            .filter(is_it),
    )
}

/// The application's classes among those that a layout uses.
pub fn used_in(package: &Package, layout: &Layout) -> Vec<Arc<Subclass>> {
    let names = foreign_names(layout).into_iter();
    names.filter_map(|it| named(package, it)).collect()
}

/// What the checks of a layout may rely on: its template's class, the classes that it names, and
/// those that its lookups lead to. `own` is the template's, where the caller knows it.
pub fn described(package: &Package, layout: &Layout, own: Option<&Arc<Subclass>>) -> Vec<AppClass> {
    let mut looked_up = BTreeSet::new();
    for object in layout
        .with_factories()
        .into_iter()
        .flat_map(Layout::objects)
    {
        for expression in object.expressions().flat_map(Expression::descendants) {
            if let Expression::Lookup(lookup) = expression {
                looked_up.insert(lookup.name.replace('_', "-"));
            }
        }
    }
    let mut waiting = used_in(package, layout);
    waiting.extend(own.cloned());
    let mut classes = Vec::<AppClass>::new();
    while let Some(next) = waiting.pop() {
        if classes.iter().all(|it| it.name != next.name) {
            let class = describe(package, &next);
            let passed = class
                .properties
                .iter()
                .filter(|it| looked_up.contains(&it.name));
            waiting.extend(passed.filter_map(|it| named(package, it.type_name.as_ref()?)));
            classes.push(class);
        }
    }
    classes
}

/// The class of this `NAME`, with all that it inherits.
pub fn class(package: &Package, name: &str) -> Option<AppClass> {
    Some(describe(package, &named(package, name)?))
}

/// The class of this `NAME`, unless an object of it may be of a subclass with more signals.
pub fn emitter(package: &Package, name: &str) -> Option<AppClass> {
    let class = named(package, name).filter(|it| !package.index().bases.contains(&it.wrapper))?;
    Some(describe(package, &class))
}

/// What a type with these words emits, if it is sure to be the `List` of `bind-core`.
pub fn list(package: &Package, words: &[String]) -> Option<&'static Class> {
    let is_ours = match words {
        [library, name, ..] if library == "bind_core" => name == "List",
        [name, ..] if name == "List" => {
            !package.found_in(None) && !package.index().other_types.contains(name)
        }
        _ => false,
    };
    catalogue::class("GListModel").filter(|_| is_ours)
}

/// Looks in the file at hand first, and then in the rest of the package.
pub fn named(package: &Package, class: &str) -> Option<Arc<Subclass>> {
    if bind_layout::catalogue::ValueType::named(class).is_some() {
        return None;
    }
    let defined_in = |file: &Arc<File>| {
        let all = files::subclasses(file).into_iter();
        all.filter(|it| it.name == class)
    };
    let (files, here) = (package.index().classes.get(class), current_file());
    let file = match files.map_or(&[][..], Vec::as_slice) {
        [] => return views::named(package, class).map(Arc::new),
        [only] => Some(only),
        several => several.iter().find(|it| Some(&*it.path) == here.as_deref()),
    };
    package.found_in(file.map(|it| &*it.path));
    only(defined_in(file?))
}

/// The classes that a layout takes from outside GTK and libadwaita.
pub fn foreign_names(layout: &Layout) -> BTreeSet<&str> {
    let used = layout.foreign_classes().into_iter();
    used.map(|it| it.name.as_str()).collect()
}

/// The view with the option `class` that has this name.
pub fn view_named(class: &str) -> Option<Arc<Subclass>> {
    named(&Package::at_hand(), class).filter(|it| it.is_view)
}
