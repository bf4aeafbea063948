//! The model of a stack's or a notebook's pages points at that widget without holding it. A view of
//! the model that is freed later than the widget would read freed memory.

use gtk::{glib, prelude::*};

use super::raw::before_dispose;

pub(super) const PAGES: &str = "pages";

/// If `property` of `target` has got the pages of `owner`, takes them away when `owner` goes.
pub(super) fn withdraw_with(owner: &glib::Object, target: &glib::Object, property: &'static str) {
    let read = |object: &glib::Object, name| object.property_value(name).get::<glib::Object>().ok();
    let Some(widget) = owner.downcast_ref::<gtk::Widget>() else {
        return;
    };
    let Some(pages) = read(owner, PAGES).map(|it| it.downgrade()) else {
        return;
    };
    let target = target.downgrade();
    // While it is disposed, a notebook announces the removal of pages that it still has.
    before_dispose(widget, move |_| {
        if let (Some(target), Some(pages)) = (target.upgrade(), pages.upgrade())
            && let Some(spec) = target.find_property(property)
            && spec.flags().contains(glib::ParamFlags::READABLE)
            && read(&target, property) == Some(pages)
        {
            target.set_property_from_value(property, spec.default_value());
        }
    });
}
