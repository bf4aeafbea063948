//! Ends a view that nothing holds but the objects of its own layout.
//!
//! The root owns the view, and the view its other top-level objects. If one of those holds the root,
//! as a switcher holds its stack, no count ever falls to zero. So the counts are noted before the
//! application has seen the objects, and the view ends once they are back at that.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use super::{State, polling::keep_asking};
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
        if referrers.is_empty() {
            return None;
        }
        let referrers: Vec<_> = referrers
            .iter()
            .filter(|it| names_root(it.owner, it.property, root))
            .collect();
        let held = root.ref_count().saturating_sub(2 + held_by_gtk(root));
        let objects = referrers.iter().flat_map(|it| [it.owner, it.top_level]);
        let objects = objects.filter(|object| *object != root);
        (held > 0 && !referrers.is_empty()).then(|| Self {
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

/// Follows the drop of a view's last handle.
pub(super) fn end_when_unreachable(state: &Rc<State>) {
    let Some(cycle) = state.cycle.get() else {
        return;
    };
    if settle(state) || cycle.is_asking.replace(true) {
        return;
    }
    let state = Rc::downgrade(state);
    keep_asking(move || {
        let Some(state) = state.upgrade() else {
            return true;
        };
        let is_settled = settle(&state);
        state
            .cycle
            .get()
            .inspect(|it| it.is_asking.set(!is_settled));
        is_settled
    });
}

/// Ends the view if it is unreachable. Returns false if that has to be asked again.
fn settle(state: &Rc<State>) -> bool {
    let root = state.root();
    // A new handle will ask in its turn.
    let is_asked_for = state.is_bound() && state.handles.get() == 0;
    let Some(cycle) = state
        .cycle
        .get()
        .filter(|it| is_asked_for && it.is_closed(root))
    else {
        return true;
    };
    if !cycle.is_unreachable(root) {
        return false;
    }
    state.end();
    root.downcast_ref::<gtk::Window>()
        .inspect(|it| it.destroy());
    true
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
