//! Adds children, and finds internal ones.

use gtk::{gio, glib, prelude::*};

use super::program::{Mistake, Slot};
use super::raw::Buildable;
use super::reader::Word;
use super::run::Run;

pub(super) fn add_child(
    parent: &glib::Object,
    child: &glib::Object,
    type_: Option<Word>,
) -> Result<(), Mistake> {
    if let Some(buildable) = Buildable::of(parent)
        && buildable.add_child(child, type_)
    {
        return Ok(());
    }
    match parent.downcast_ref::<gio::ListStore>() {
        Some(store) if child.type_().is_a(store.item_type()) => {
            store.append(child);
            Ok(())
        }
        _ => Err(format!(
            "{} takes no {} as a child",
            parent.type_(),
            child.type_()
        )),
    }
}

/// The internal child of that name in the nearest of `owners` that has one.
pub(super) fn internal_child(
    name: Word,
    owners: &[Slot],
    run: &Run,
) -> Result<glib::Object, Mistake> {
    owners
        .iter()
        .find_map(|&owner| Buildable::of(run.object(owner).ok()?)?.internal_child(name))
        .ok_or_else(|| format!("there is no internal child `{name}`"))
}
