//! Everything that belongs to one view.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    rc::Rc,
};

use gtk::{glib, prelude::*};

use super::ownership::{self, GivenUp};

/// Names the view's struct or one of the structs that are flattened into it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Part(pub(crate) usize);

impl Part {
    pub(crate) const WHOLE: Self = Self(0);
}

/// Leads from a struct to a field that is flattened into it. Projection `n` gives part `n + 1`.
pub(crate) struct Projection {
    pub(crate) from: Part,
    pub(crate) field: Box<FieldOf>,
}

type FieldOf = dyn Fn(&dyn Any) -> Option<&dyn Any>;

pub(crate) struct State {
    /// What `unbind` undoes, by dropping it.
    ties: RefCell<Vec<Box<dyn Any>>>,
    fields: Box<dyn Any>,
    projections: Vec<Projection>,
    /// The layout's other top-level objects.
    siblings: RefCell<Vec<glib::Object>>,
    root: gtk::Widget,
    /// What the view shows, when it is the row of a list.
    pub(crate) item: RefCell<Option<Rc<dyn Any>>>,
    bound: Cell<bool>,
    gone: Cell<bool>,
    quiet: Cell<bool>,
    pub(super) given_up: GivenUp,
    pub(super) handles: Cell<usize>,
    /// The root is a window that the view made, and that nobody has shown yet.
    pub(super) owns_window: Cell<bool>,
}

impl State {
    /// A state that `root` owns. `aliases` counts the references to `root` inside `fields`.
    pub(crate) fn new(
        root: &gtk::Widget,
        fields: Box<dyn Any>,
        projections: Vec<Projection>,
        aliases: usize,
    ) -> Rc<Self> {
        let state = Rc::new(Self {
            ties: RefCell::default(),
            fields,
            projections,
            siblings: RefCell::default(),
            root: root.clone(),
            item: RefCell::default(),
            bound: Cell::new(true),
            gone: Cell::new(false),
            quiet: Cell::new(false),
            given_up: GivenUp::default(),
            handles: Cell::new(0),
            owns_window: Cell::new(false),
        });
        ownership::give_to_root(&state, aliases);
        state
    }

    #[inline]
    pub(crate) fn root(&self) -> &gtk::Widget {
        &self.root
    }

    #[inline]
    pub(crate) fn fields<T: 'static>(&self, part: Part) -> &T {
        let fields = self.part(part).and_then(|fields| fields.downcast_ref());
        fields.expect("a part is only ever asked for as the type that was bound")
    }

    #[inline]
    fn part(&self, part: Part) -> Option<&dyn Any> {
        match part.0.checked_sub(1) {
            None => Some(&*self.fields),
            Some(index) => {
                let projection = &self.projections[index];
                (projection.field)(self.part(projection.from)?)
            }
        }
    }

    /// Keeps `tie` until the view is unbound or goes.
    pub(crate) fn keep(&self, tie: impl Any) {
        if self.bound.get() {
            self.ties.borrow_mut().push(Box::new(tie));
        }
    }

    pub(crate) fn adopt(&self, siblings: Vec<glib::Object>) {
        self.siblings.replace(siblings);
    }

    #[inline]
    pub(crate) fn is_bound(&self) -> bool {
        self.bound.get()
    }

    #[inline]
    pub(crate) fn is_listening(&self) -> bool {
        self.bound.get() && !self.quiet.get()
    }

    pub(super) fn is_gone(&self) -> bool {
        self.gone.get()
    }

    pub(crate) fn quietly<R>(&self, change: impl FnOnce() -> R) -> R {
        let _quiet = crate::handler::Raised::new(&self.quiet);
        change()
    }

    pub(super) fn unbind(self: &Rc<Self>) {
        ownership::take_from_root(self);
        self.untie();
    }

    /// The root is being disposed.
    pub(super) fn end(&self) {
        self.gone.set(true);
        self.untie();
    }

    fn untie(&self) {
        self.bound.set(false);
        drop(self.ties.take());
    }
}

impl Drop for State {
    fn drop(&mut self) {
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
