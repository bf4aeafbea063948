//! Adds children, and finds internal ones.

use gtk::{gio, glib, prelude::*};

use super::program::{Mistake, Slot};
use super::raw::{Buildable, before_dispose};
use super::reader::Word;
use super::run::Run;

pub(super) fn add_child(
    parent: &glib::Object,
    builder: &gtk::Builder,
    child: &glib::Object,
    type_: Option<Word>,
) -> Result<(), Mistake> {
    if let Some(buildable) = Buildable::of(parent)
        && buildable.add_child(builder, child, type_)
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

/// Unparents `child` when `parent` is disposed, unless that has been done. `GtkWidget` becomes the
/// parent of any child that its subclass has no place for, and never lets it go.
pub(super) fn release_with(parent: &glib::Object, child: &glib::Object) {
    let (Some(parent), Some(child)) = (
        parent.downcast_ref::<gtk::Widget>(),
        child.downcast_ref::<gtk::Widget>(),
    ) else {
        return;
    };
    let child = child.downgrade();
    let release = move |parent: &gtk::Widget| {
        // `parent()` would sink and free a floating widget that the child has moved to.
        let is_inside = |it: &gtk::Widget| {
            it.property::<Option<gtk::Widget>>("parent").as_ref() == Some(parent)
        };
        if let Some(child) = child.upgrade().filter(is_inside) {
            child.unparent();
        }
    };
    // A text view's dispose never ends while it has a child that it does not know.
    if parent.is::<gtk::TextView>() {
        before_dispose(parent, release);
    } else {
        parent.connect_destroy(release);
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
        .find_map(|&owner| {
            Buildable::of(run.object(owner).ok()?)?.internal_child(&run.builder_for(owner), name)
        })
        .ok_or_else(|| format!("there is no internal child `{name}`"))
}
