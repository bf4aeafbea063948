//! Ends a view that nothing holds but the objects of its own layout.
//!
//! The root owns the view, and the view its other top-level objects. If one of those holds the root,
//! as a switcher holds its stack, no count ever falls to zero. So the counts are noted before the
//! application has seen the objects, and the view ends once they are back at that.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use super::{Instance, polling::keep_asking};
use crate::inflate::Referrer;

pub(super) struct Cycle {
    /// The references to the root that the objects of the layout hold.
    held: u32,
    /// The properties that hold them.
    properties: Vec<(glib::WeakRef<glib::Object>, &'static str)>,
    /// The owners of those and their top-level objects, each with its count while it is not in use.
    idle_counts: Vec<(glib::WeakRef<glib::Object>, u32)>,
    is_asking: Cell<bool>,
}

impl Cycle {
    /// For a new view with one handle, while the inflation still holds each of its objects once.
    pub(super) fn find(root: &gtk::Widget, referrers: &[Referrer<'_>]) -> Option<Self> {
        let referrers: Vec<_> = referrers
            .iter()
            .filter(|it| names_root(it.owner, it.property, root))
            .collect();
        if referrers.is_empty() {
            return None;
        }
        let held = root.ref_count().saturating_sub(2 + held_by_gtk(root));
        let objects = referrers.iter().flat_map(|it| [it.owner, it.top_level]);
        let objects = objects.filter(|object| *object != root);
        (held > 0).then(|| Self {
            held,
            properties: Vec::from_iter(
                referrers
                    .iter()
                    .map(|it| (it.owner.downgrade(), it.property)),
            ),
            idle_counts: Vec::from_iter(objects.map(|it| (it.downgrade(), it.ref_count() - 1))),
            is_asking: Cell::new(false),
        })
    }

    /// Follows the drop of the last handle to `instance`, whose cycle this is.
    pub(super) fn end_when_unreachable(&self, instance: &Rc<Instance>) {
        if self.settle(instance) || self.is_asking.replace(true) {
            return;
        }
        let instance = Rc::downgrade(instance);
        keep_asking(move || {
            let Some(instance) = instance.upgrade() else {
                return true;
            };
            instance.cycle.get().is_none_or(|cycle| {
                cycle.is_asking.set(!cycle.settle(&instance));
                !cycle.is_asking.get()
            })
        });
    }

    /// Ends the view if it is unreachable. Returns false if that has to be asked again.
    fn settle(&self, instance: &Rc<Instance>) -> bool {
        let root = instance.root();
        // A new handle will ask in its turn.
        if !instance.is_bound() || instance.handles.get() > 0 || !self.is_closed(root) {
            return true;
        }
        if !self.is_unreachable(root) {
            return false;
        }
        instance.end();
        if let Some(window) = root.downcast_ref::<gtk::Window>() {
            window.destroy();
        }
        true
    }

    /// False once the application has changed one of the properties, which makes `held` too high.
    fn is_closed(&self, root: &gtk::Widget) -> bool {
        let mut properties = self.properties.iter();
        properties.all(|(owner, name)| {
            owner
                .upgrade()
                .is_some_and(|it| names_root(&it, name, root))
        })
    }

    fn is_unreachable(&self, root: &gtk::Widget) -> bool {
        let is_idle = |(object, count): &(glib::WeakRef<glib::Object>, u32)| {
            // The upgrade adds one.
            let object = object.upgrade();
            object.is_none_or(|it| it.ref_count() <= count + 1 && !is_window_in_use(&it))
        };
        root.ref_count() <= self.held + held_by_gtk(root)
            && !is_window_in_use(root.upcast_ref())
            && self.idle_counts.iter().all(is_idle)
    }
}

fn names_root(owner: &glib::Object, name: &str, root: &gtk::Widget) -> bool {
    let property = owner.find_property(name);
    property.is_some_and(|it| it.flags().contains(glib::ParamFlags::READABLE))
        && owner.property_value(name).get::<&gtk::Widget>() == Ok(root)
}

/// GTK holds a window until it is destroyed.
fn held_by_gtk(root: &gtk::Widget) -> u32 {
    u32::from(root.is::<gtk::Window>() && gtk::Window::list_toplevels().contains(root))
}

/// Showing a window, or giving it to an application, adds no reference.
fn is_window_in_use(object: &glib::Object) -> bool {
    let window = object.downcast_ref::<gtk::Window>();
    window.is_some_and(|it| it.is_realized() || it.application().is_some())
}
