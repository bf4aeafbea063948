//! The application's own classes, as its Rust source defines them.
//!
//! The type system cannot show that a class lacks a property, or that `class_init` leaves out a
//! call. The source can. Whatever is not written in one of the usual ways is taken as unknown.

mod files;

mod properties;
mod setup;
mod subclass;

use std::{collections::BTreeSet, path::Path, sync::Arc};

use bind_layout::{AppClass, Layout};

use self::subclass::only;
pub use self::{setup::Setup, subclass::Subclass};
use crate::compiler::{crate_folder, current_file};

/// The subclass that the struct `name` in the file at hand is, and whose `NAME` is `class`.
pub fn of_struct(name: &syn::Ident, class: Option<&str>) -> Option<Arc<Subclass>> {
    let is_it = |it: &Arc<Subclass>| *name == it.imp && class.is_none_or(|class| class == it.name);
    only(
        files::subclasses(&current_file()?)
            .into_iter()
            .filter(is_it),
    )
}

/// The application's classes among those that a layout uses. They are looked for in the file at
/// hand, and then in the same top folder of the package, such as `src`.
pub fn used_in(layout: &Layout) -> Vec<Arc<Subclass>> {
    let (package, current) = (crate_folder(), current_file());
    let is_top = |folder: &&Path| *folder == package || folder.parent() == Some(&package);
    let top = current
        .iter()
        .flat_map(|it| it.ancestors().skip(1))
        .find(is_top);
    find(layout, current.as_deref(), top)
}

/// What the Rust source of the package in the folder `package` says of the classes that a layout uses.
pub fn classes_in_package(layout: &Layout, package: &Path) -> Vec<AppClass> {
    let classes = find(layout, None, Some(package));
    classes.iter().map(|it| it.described()).collect()
}

fn find(layout: &Layout, first: Option<&Path>, folder: Option<&Path>) -> Vec<Arc<Subclass>> {
    let named = |class: &str| {
        let defined_in = |file: &Path| {
            files::subclasses(file)
                .into_iter()
                .filter(|it| it.name == class)
        };
        let mut found = Vec::from_iter(first.into_iter().flat_map(defined_in));
        if found.is_empty() {
            found.extend(
                files::naming(class, folder?)
                    .iter()
                    .flat_map(|it| defined_in(it)),
            );
        }
        only(found.into_iter())
    };
    foreign_names(layout)
        .into_iter()
        .filter_map(named)
        .collect()
}

/// The classes that a layout takes from outside GTK and libadwaita.
pub fn foreign_names(layout: &Layout) -> BTreeSet<&str> {
    let used = layout.foreign_classes().into_iter();
    used.map(|it| it.name.as_str()).collect()
}
