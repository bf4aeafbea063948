//! Everything that belongs to one view.

use std::{
    any::Any,
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
    time::Duration,
};

use gtk::{glib, prelude::*};

use super::{
    cycle::{Cycle, keep_asking},
    dialogs,
    ownership::Ownership,
    shown::{AsRow, Shown, is_for_a_list},
    window,
};
use crate::{
    base::{Raised, drop_guarded},
    inflate::Objects,
};

/// Names the view's struct or one of the structs that are flattened into it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct StructIndex(pub(crate) usize);

impl StructIndex {
    pub(crate) const WHOLE: Self = Self(0);
}

/// Leads from a struct to a field that is flattened into it. Projection `n` gives struct `n + 1`.
pub(crate) struct Projection {
    pub(crate) from: StructIndex,
    pub(crate) field: Box<FieldOf>,
}

type FieldOf = dyn Fn(&dyn Any) -> Option<&dyn Any>;

/// What most views have none of.
#[derive(Default)]
struct Extras {
    projections: Box<[Projection]>,
    /// The layout's other top-level objects.
    siblings: OnceCell<Box<[glib::Object]>>,
    /// Where some of those hold the root.
    cycle: OnceCell<Cycle>,
}

pub(crate) struct Instance {
    /// The struct's.
    name: &'static str,
    /// What `unbind` undoes, by dropping it.
    ties: RefCell<Vec<Box<dyn Any>>>,
    fields: Box<dyn Any>,
    extras: OnceCell<Box<Extras>>,
    root: gtk::Widget,
    as_row: OnceCell<Box<AsRow>>,
    /// It is wired, and nothing is known that would give it an item.
    pub(crate) is_stray: Cell<bool>,
    bound: Cell<bool>,
    /// The root has been disposed, or is about to be.
    pub(super) gone: Cell<bool>,
    quiet: Cell<bool>,
    #[cfg(all(feature = "live", debug_assertions))]
    birth: crate::inflate::Birth,
    ownership: Ownership,
    pub(super) handles: Cell<u32>,
    /// If the root is a window that is never shown, it goes with the last handle.
    pub(crate) owns_window: Cell<bool>,
}

impl Instance {
    /// `aliases` counts the references to `root` inside `fields`.
    pub(crate) fn new(
        name: &'static str,
        root: &gtk::Widget,
        fields: Box<dyn Any>,
        projections: Vec<Projection>,
        aliases: u32,
    ) -> Rc<Self> {
        let extras = OnceCell::new();
        if !projections.is_empty() {
            _ = extras.set(Box::new(Extras {
                projections: projections.into(),
                ..Extras::default()
            }));
        }
        Rc::new(Self {
            name,
            ties: RefCell::default(),
            fields,
            extras,
            root: root.clone(),
            as_row: OnceCell::new(),
            is_stray: Cell::new(false),
            bound: Cell::new(true),
            gone: Cell::new(false),
            quiet: Cell::new(false),
            #[cfg(all(feature = "live", debug_assertions))]
            birth: Default::default(),
            ownership: Ownership::new(aliases + 1),
            handles: Cell::new(0),
            owns_window: Cell::new(false),
        })
    }

    #[inline]
    pub(crate) fn root(&self) -> &gtk::Widget {
        &self.root
    }

    #[inline]
    pub(crate) fn fields<T: 'static>(&self, owner: StructIndex) -> &T {
        let fields = self.find(owner).and_then(|fields| fields.downcast_ref());
        fields.expect("a struct is only ever asked for as the type that was bound")
    }

    #[inline]
    fn find(&self, owner: StructIndex) -> Option<&dyn Any> {
        match owner.0.checked_sub(1) {
            None => Some(&*self.fields),
            Some(index) => {
                let projection = &self.extras.get()?.projections[index];
                (projection.field)(self.find(projection.from)?)
            }
        }
    }

    /// Keeps `tie` until the view is unbound or goes.
    pub(crate) fn keep(&self, tie: impl Any) {
        if self.bound.get() {
            self.ties.borrow_mut().push(Box::new(tie));
        }
    }

    /// Takes the other top-level objects of a new inflation. The root has `holders` beside the view
    /// and the inflation. Returns whether the layout holds its own root.
    pub(crate) fn adopt(&self, objects: &Objects, holders: u32) -> bool {
        let extras = || self.extras.get_or_init(Box::default);
        let siblings = objects.top_level();
        for window in siblings.iter().filter_map(Cast::downcast_ref) {
            self.keep(window::hide_on_close(window));
        }
        if !siblings.is_empty() {
            extras().siblings.get_or_init(|| siblings.into());
        }
        let own = self.ownership.references + holders;
        if let Some(cycle) = Cycle::find(&self.root, own, &objects.referrers_of_root()) {
            extras().cycle.get_or_init(|| cycle);
        }
        self.cycle().is_some()
    }

    fn cycle(&self) -> Option<&Cycle> {
        self.extras.get()?.cycle.get()
    }

    #[inline]
    pub(crate) fn is_bound(&self) -> bool {
        self.bound.get()
    }

    #[inline]
    pub(crate) fn is_listening(&self) -> bool {
        #[cfg(all(feature = "live", debug_assertions))]
        if self.birth.is_silenced() {
            return false;
        }
        self.bound.get() && !self.quiet.get()
    }

    pub(crate) fn as_row(&self) -> &AsRow {
        self.as_row.get_or_init(Box::default)
    }

    pub(crate) fn item(&self) -> Option<Shown> {
        self.as_row.get()?.item.borrow().clone()
    }

    #[inline]
    pub(crate) fn item_value(&self) -> Option<Rc<dyn Any>> {
        self.as_row.get()?.item.borrow().as_ref()?.value()
    }

    /// The item, for a binding that is to run again when that changes.
    pub(crate) fn followed_item(&self) -> Option<Rc<dyn Any>> {
        self.as_row().changes.read();
        self.item_value()
    }

    /// Whether the view may hold `object` without keeping itself alive.
    pub(crate) fn may_hold(&self, object: &glib::Object) -> bool {
        let is_inside = |widget: &gtk::Widget| widget.is_ancestor(&self.root);
        self.cycle().is_none() && object.downcast_ref().is_some_and(is_inside)
    }

    /// Takes charge of the root, if it is a window.
    pub(crate) fn manage_window(self: &Rc<Self>) {
        let Some(root) = self.root.downcast_ref() else {
            return;
        };
        let this = Rc::downgrade(self);
        let is_held = move || {
            this.upgrade()
                .is_some_and(|it| it.handles.get() > 0 || !it.owns_window.get())
        };
        window::manage_root(root, self.name, is_held);
        self.keep(dialogs::close_with(root));
    }

    /// From now on the view lives as long as its root. This comes after the view's own handlers
    /// are connected, so that those of `destroy` are still called.
    pub(crate) fn give_to_root(self: &Rc<Self>) {
        self.is_stray.set(!is_for_a_list());
        if self.is_bound() {
            self.ties.borrow_mut().shrink_to_fit();
            let this = self.clone();
            self.ownership.give(&self.root, move || {
                if this.is_bound() {
                    this.end();
                }
            });
        }
    }

    #[inline]
    pub(crate) fn quietly<R>(&self, change: impl FnOnce() -> R) -> R {
        let _quiet = Raised::new(&self.quiet);
        change()
    }

    /// Follows the drop of the last handle. Only a layout that holds its own root needs it.
    pub(super) fn end_if_unreachable(self: &Rc<Self>) {
        let Some(cycle) = self.cycle() else {
            return;
        };
        if !self.settle_cycle() && !cycle.is_asking.replace(true) {
            let this = Rc::downgrade(self);
            keep_asking(Duration::ZERO, move || {
                this.upgrade().is_none_or(|it| it.settle_cycle())
            });
        }
    }

    /// Ends the view if it is unreachable. Returns false if that has to be asked again.
    fn settle_cycle(&self) -> bool {
        let Some(cycle) = self.cycle() else {
            return true;
        };
        // A new handle will ask in its turn.
        if self.is_bound() && self.handles.get() == 0 && cycle.is_closed(&self.root) {
            if !cycle.is_unreachable(&self.root) {
                return false;
            }
            self.end();
            cycle.open(&self.root);
            self.root
                .downcast_ref()
                .inspect(|it: &&gtk::Window| it.destroy());
        }
        cycle.is_asking.set(false);
        true
    }

    /// Ends the view, as its root is being disposed or is about to be.
    pub(crate) fn end(&self) {
        self.gone.set(true);
        self.unbind();
    }

    pub(super) fn unbind(&self) {
        self.bound.set(false);
        self.ownership.take_back(&self.root);
        drop(self.ties.take());
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // The last reference may go anywhere, mostly under a caller in C.
        drop_guarded(self.name, std::mem::replace(&mut self.fields, Box::new(())));
        // GTK holds every window until it is destroyed. One in use outlives only an `unbind`.
        let siblings = self.extras.get_mut().and_then(|it| it.siblings.take());
        for sibling in siblings.unwrap_or_default() {
            if let Some(window) = sibling.downcast_ref::<gtk::Window>()
                && (self.gone.get() || !window.is_visible())
            {
                window.destroy();
            }
        }
    }
}
