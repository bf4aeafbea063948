//! The application's own classes, as its Rust source defines them.
//!
//! The type system cannot show that a class lacks a property, or that `class_init` leaves out a
//! call. The source can. Whatever is not written in one of the usual ways is taken as unknown.

mod files;
mod items;
mod properties;
mod setup;
mod subclass;

use std::sync::Arc;

use bind_layout::Layout;

pub use self::{files::current_file, setup::Setup, subclass::Subclass};

/// The subclass that the struct `name` in the file at hand is, and whose `NAME` is `class`.
pub fn of_struct(name: &syn::Ident, class: Option<&str>) -> Option<Arc<Subclass>> {
    let is_it = |it: &Arc<Subclass>| *name == it.imp && class.is_none_or(|class| class == it.name);
    only(
        files::subclasses(&current_file()?)
            .into_iter()
            .filter(is_it),
    )
}

/// The subclass whose `NAME` is `class`, in the file at hand or else in those around it.
fn named(class: &str) -> Option<Arc<Subclass>> {
    let current = current_file()?;
    let defined_in = |file: &_| {
        let subclasses = files::subclasses(file).into_iter();
        subclasses.filter(|it| it.name == class).collect::<Vec<_>>()
    };
    let mut found = defined_in(&current);
    if found.is_empty() {
        let others = files::naming(class, &current);
        found.extend(others.iter().flat_map(defined_in));
    }
    only(found.into_iter())
}

/// The application's classes among those that a layout uses.
pub fn used_in(layout: &Layout) -> Vec<Arc<Subclass>> {
    let foreign = layout.foreign_classes().into_iter();
    let mut names: Vec<_> = foreign.map(|used| used.name.as_str()).collect();
    names.sort_unstable();
    names.dedup();
    names.into_iter().filter_map(named).collect()
}

fn only<T>(mut candidates: impl Iterator<Item = T>) -> Option<T> {
    candidates.next().filter(|_| candidates.next().is_none())
}
