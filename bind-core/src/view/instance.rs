//! Everything that belongs to one view.

use std::{
    any::Any,
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use gtk::{glib, prelude::*};

use super::{
    Shown,
    cycle::Cycle,
    ownership::{self, GivenUp},
};
use crate::{
    base::{Connection, Raised, drop_guarded},
    inflate::Objects,
};

/// Names the view's struct or one of the structs that are flattened into it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct StructIndex(pub(crate) usize);

impl StructIndex {
    pub(crate) const WHOLE: Self = Self(0);
}

/// Leads from a struct to a field that is flattened into it. Projection `n` gives owner `n + 1`.
pub(crate) struct Projection {
    pub(crate) from: StructIndex,
    pub(crate) field: Box<FieldOf>,
}

type FieldOf = dyn Fn(&dyn Any) -> Option<&dyn Any>;

pub(crate) struct Instance {
    /// The struct's.
    name: &'static str,
    /// What `unbind` undoes, by dropping it.
    ties: RefCell<Vec<Box<dyn Any>>>,
    fields: Box<dyn Any>,
    projections: Vec<Projection>,
    /// The layout's other top-level objects.
    siblings: RefCell<Vec<glib::Object>>,
    /// Where some of those hold the root.
    pub(super) cycle: OnceCell<Box<Cycle>>,
    root: gtk::Widget,
    /// What the view shows, when it is the row of a list.
    pub(crate) item: RefCell<Option<Shown>>,
    bound: Cell<bool>,
    /// The root has been disposed, or is about to be.
    pub(super) gone: Cell<bool>,
    quiet: Cell<bool>,
    pub(super) given_up: GivenUp,
    pub(super) handles: Cell<usize>,
    /// If the root is a window that is never shown, it goes with the last handle.
    pub(super) owns_window: Cell<bool>,
    pub(super) asking_for_window: Cell<bool>,
}

impl Instance {
    /// An instance that `root` owns. `aliases` counts the references to `root` inside `fields`.
    pub(crate) fn new(
        name: &'static str,
        root: &gtk::Widget,
        fields: Box<dyn Any>,
        projections: Vec<Projection>,
        aliases: usize,
    ) -> Rc<Self> {
        let instance = Rc::new(Self {
            name,
            ties: RefCell::default(),
            fields,
            projections,
            siblings: RefCell::default(),
            cycle: OnceCell::new(),
            root: root.clone(),
            item: RefCell::default(),
            bound: Cell::new(true),
            gone: Cell::new(false),
            quiet: Cell::new(false),
            given_up: GivenUp::default(),
            handles: Cell::new(0),
            owns_window: Cell::new(false),
            asking_for_window: Cell::new(false),
        });
        ownership::give_to_root(&instance, aliases);
        instance
    }

    #[inline]
    pub(crate) fn root(&self) -> &gtk::Widget {
        &self.root
    }

    #[inline]
    pub(crate) fn fields<T: 'static>(&self, owner: StructIndex) -> &T {
        let fields = self.owner(owner).and_then(|fields| fields.downcast_ref());
        fields.expect("a owner is only ever asked for as the type that was bound")
    }

    #[inline]
    fn owner(&self, owner: StructIndex) -> Option<&dyn Any> {
        match owner.0.checked_sub(1) {
            None => Some(&*self.fields),
            Some(index) => {
                let projection = &self.projections[index];
                (projection.field)(self.owner(projection.from)?)
            }
        }
    }

    /// Keeps `tie` until the view is unbound or goes.
    pub(crate) fn keep(&self, tie: impl Any) {
        if self.bound.get() {
            self.ties.borrow_mut().push(Box::new(tie));
        }
    }

    /// Takes the other top-level objects of a new inflation, while the view has one handle.
    pub(crate) fn adopt(&self, objects: &Objects) {
        self.siblings.replace(objects.top_level());
        if let Some(cycle) = Cycle::find(&self.root, &objects.referrers_of_root()) {
            self.cycle.get_or_init(|| Box::new(cycle));
        }
    }

    #[inline]
    pub(crate) fn is_bound(&self) -> bool {
        self.bound.get()
    }

    #[inline]
    pub(crate) fn is_listening(&self) -> bool {
        self.bound.get() && !self.quiet.get()
    }

    #[inline]
    pub(crate) fn item_value(&self) -> Option<Rc<dyn Any>> {
        self.item.borrow().as_ref()?.value()
    }

    /// Takes charge of the root, which is a window. Comes after the view's own handlers.
    pub(crate) fn own_window(self: &Rc<Self>) {
        self.owns_window.set(true);
        // The view ends before the window's weak notifications, not among them. A dialog that goes
        // with the struct could not withdraw its own then, and would be notified when it is freed.
        let instance = Rc::downgrade(self);
        let id = self.root.connect_local("destroy", true, move |_| {
            instance.upgrade()?.end();
            None
        });
        self.keep(Connection::new(&self.root, id));
    }

    pub(crate) fn quietly<R>(&self, change: impl FnOnce() -> R) -> R {
        let _quiet = Raised::new(&self.quiet);
        change()
    }

    /// Ends the view before its root is disposed.
    pub(crate) fn end(self: &Rc<Self>) {
        self.gone.set(true);
        self.unbind();
    }

    pub(super) fn unbind(self: &Rc<Self>) {
        ownership::take_from_root(self);
        self.untie();
    }

    pub(super) fn untie(&self) {
        self.bound.set(false);
        drop(self.ties.take());
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // The last reference may go anywhere, mostly under a caller in C.
        drop_guarded(self.name, std::mem::replace(&mut self.fields, Box::new(())));
        // GTK holds every window until it is destroyed. One in use outlives only an `unbind`.
        for sibling in self.siblings.take() {
            if let Some(window) = sibling.downcast_ref::<gtk::Window>()
                && (self.gone.get() || !window.is_visible())
            {
                window.destroy();
            }
        }
    }
}
