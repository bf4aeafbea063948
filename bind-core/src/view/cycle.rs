//! Finds out that nothing holds a root but the objects of its own layout.
//!
//! The root owns the view, and the view owns the layout's other objects. If one of those holds the
//! root, as a switcher holds its stack, no count ever falls to zero. This is the one place that
//! guesses from reference counts. No exact rule can replace it: GObject has no cycle collector, and
//! does not say when the application drops its clone of such an object.

use std::{cell::Cell, time::Duration};

use gtk::{glib, prelude::*};

use crate::inflate::Referrer;

const ASK_AGAIN_AFTER: Duration = Duration::from_millis(50);
const ASK_AT_LEAST_EVERY: Duration = Duration::from_secs(5);

pub(super) struct Cycle {
    /// The references to the root that the objects of the layout hold.
    held: u32,
    /// The properties that hold them.
    properties: Vec<(glib::WeakRef<glib::Object>, &'static str)>,
    /// The owners of those and their top-level objects, each with its count while it is not in use.
    idle_counts: Vec<(glib::WeakRef<glib::Object>, u32)>,
    pub(super) is_asking: Cell<bool>,
}

impl Cycle {
    /// For a new view that has `own` references to its root, while the inflation still holds each
    /// of its objects once.
    pub(super) fn find(root: &gtk::Widget, own: u32, referrers: &[Referrer<'_>]) -> Option<Self> {
        let referrers = referrers.iter();
        let referrers =
            Vec::from_iter(referrers.filter(|it| names_root(it.owner, it.property, root)));
        if referrers.is_empty() {
            return None;
        }
        let held = root.ref_count().saturating_sub(own + 1 + held_by_gtk(root));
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

    /// False once the application has changed one of the properties, which makes `held` too high.
    pub(super) fn is_closed(&self, root: &gtk::Widget) -> bool {
        let mut properties = self.properties.iter();
        properties.all(|(owner, name)| {
            owner
                .upgrade()
                .is_some_and(|it| names_root(&it, name, root))
        })
    }

    /// An owner inside the root does not go with the view, so it has to let go of the root.
    pub(super) fn open(&self, root: &gtk::Widget) {
        for (owner, name) in &self.properties {
            let inside = owner
                .upgrade()
                .and_downcast::<gtk::Widget>()
                .filter(|it| it.is_ancestor(root));
            if let Some((owner, property)) =
                inside.and_then(|it| Some((it.clone(), it.find_property(name)?)))
                && !property.flags().contains(glib::ParamFlags::CONSTRUCT_ONLY)
            {
                owner.set_property_from_value(name, property.default_value());
            }
        }
    }

    pub(super) fn is_unreachable(&self, root: &gtk::Widget) -> bool {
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

/// Calls `is_settled` from the main loop, ever more rarely, until it returns true.
pub(super) fn keep_asking(after: Duration, is_settled: impl Fn() -> bool + 'static) {
    glib::timeout_add_local_once(after, move || {
        if !is_settled() {
            keep_asking(
                (after * 2).clamp(ASK_AGAIN_AFTER, ASK_AT_LEAST_EVERY),
                is_settled,
            );
        }
    });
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
