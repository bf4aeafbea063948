//! The lazy parts of one inflation, and the moments at which they are built.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gtk::{glib, prelude::*};

use super::{marker::Marker, reader::Word, step::Step};
use super::{
    program::{Program, Slot},
    run::Run,
};
use crate::base::before_show;

type Waiter = Box<dyn FnOnce(&glib::Object)>;
type Waiters = RefCell<Vec<(Slot, Waiter)>>;

/// Owned by the containers and by `Lazy` handles, so it holds no object strongly.
pub(super) struct Parts {
    program: &'static Program,
    scope: Option<gtk::BuilderScope>,
    slots: Vec<glib::WeakRef<glib::Object>>,
    states: Vec<State>,
}

#[derive(Default)]
struct State {
    started: Cell<bool>,
    marker: OnceCell<Marker>,
    /// The properties of the container that code has set before the part could.
    filled_by_code: Rc<RefCell<Vec<Word>>>,
    when_made: Waiters,
    when_finished: Waiters,
}

impl Parts {
    pub fn new(
        program: &'static Program,
        slots: &[Option<glib::Object>],
        scope: Option<&gtk::BuilderScope>,
    ) -> Rc<Self> {
        let parts = Self {
            program,
            scope: scope.cloned(),
            slots: slots.iter().map(|_| glib::WeakRef::new()).collect(),
            states: program.parts.iter().map(|_| State::default()).collect(),
        };
        parts.states[0].started.set(true);
        parts.record(0, slots);
        Rc::new(parts)
    }

    pub fn get(&self, slot: Slot) -> Option<glib::Object> {
        self.slots[slot].upgrade()
    }

    pub fn is_pending(&self, slot: Slot) -> bool {
        !self.state_of(slot).started.get()
    }

    /// Runs `then` as soon as the object exists, before any callback can ask for it.
    pub fn when_made(&self, slot: Slot, then: Waiter) {
        self.state_of(slot)
            .when_made
            .borrow_mut()
            .push((slot, then));
    }

    /// Runs `then` once the bindings of the object's part have set their first values.
    pub fn when_finished(&self, slot: Slot, then: Waiter) {
        self.state_of(slot)
            .when_finished
            .borrow_mut()
            .push((slot, then));
    }

    /// The object, built if need be.
    pub fn force(self: &Rc<Self>, slot: Slot) -> Option<glib::Object> {
        self.build(self.program.objects[slot].part);
        self.get(slot)
    }

    /// Arranges for the lazy parts directly inside part `outer` to be built when they are shown.
    pub fn watch_containers_in(self: &Rc<Self>, outer: usize) {
        for (index, part) in self.program.parts.iter().enumerate() {
            let is_inside = |slot: Slot| self.program.objects[slot].part == outer;
            if part.container.is_some_and(is_inside)
                && let Some(container) = self.container(index)
            {
                let parts = self.clone();
                container.connect_realize(move |_| parts.build(index));
                self.watch_surface(&container);
                let parts = self.clone();
                container.connect_root_notify(move |container| parts.watch_surface(container));
            }
        }
    }

    /// A window or popover takes its size before its children are realized. What it shows first
    /// has to be there by then.
    fn watch_surface(self: &Rc<Self>, container: &gtk::Widget) {
        let Some(surface) = container.native().filter(|it| !it.is_realized()) else {
            return;
        };
        let parts = Rc::downgrade(self);
        let build_shown = move |surface: &gtk::Widget| {
            let Some(parts) = parts.upgrade() else { return };
            for index in 0..parts.states.len() {
                if parts
                    .container(index)
                    .is_some_and(|it| is_shown_in(surface, it))
                {
                    parts.build(index);
                }
            }
        };
        // Earlier still, a window styles all its widgets in one pass, which is the fastest way.
        if let Some(window) = surface.downcast_ref() {
            let build_shown = build_shown.clone();
            before_show::connect(window, move |window| build_shown(window.upcast_ref()));
        }
        surface.connect_realize(move |surface| build_shown(surface.upcast_ref()));
    }

    fn build(self: &Rc<Self>, index: usize) {
        let (part, state) = (&self.program.parts[index], &self.states[index]);
        let container = part.container.and_then(|slot| self.force(slot));
        if state.started.replace(true) {
            return;
        }
        let slots = self.slots.iter().map(glib::WeakRef::upgrade).collect();
        let mut run = Run::new(self.program, index, slots, self.scope.as_ref());
        run.filled_by_code = state.filled_by_code.take();
        match (state.marker.get(), container.and_downcast_ref()) {
            (Some(marker), Some(container)) => marker.replace(container, || run.build()),
            _ => run.build(),
        }
        self.record(index, &run.slots);
        notify(&state.when_made, &run);
        run.finish(Some(self));
        self.watch_containers_in(index);
        notify(&state.when_finished, &run);
    }

    fn record(&self, part: usize, slots: &[Option<glib::Object>]) {
        for ((declared, weak), object) in self.program.objects.iter().zip(&self.slots).zip(slots) {
            if declared.part == part {
                weak.set(object.as_ref());
            }
        }
        for (inner, state) in self.program.parts.iter().zip(&self.states) {
            let container = inner
                .container
                .filter(|&slot| self.program.objects[slot].part == part);
            let Some(container) = container.and_then(|slot| slots[slot].as_ref()) else {
                continue;
            };
            if let Some(container) = container.downcast_ref() {
                state.marker.get_or_init(|| Marker::append_to(container));
            }
            for property in inner
                .build
                .iter()
                .chain(&inner.finish)
                .filter_map(Step::fills)
            {
                let filled = Rc::downgrade(&state.filled_by_code);
                container.connect_notify_local(Some(property), move |_, _| {
                    if let Some(filled) = filled
                        .upgrade()
                        .filter(|it| !it.borrow().contains(&property))
                    {
                        filled.borrow_mut().push(property);
                    }
                });
            }
        }
    }

    fn container(&self, part: usize) -> Option<gtk::Widget> {
        self.get(self.program.parts[part].container?)?
            .downcast()
            .ok()
    }

    fn state_of(&self, slot: Slot) -> &State {
        &self.states[self.program.objects[slot].part]
    }
}

fn notify(waiters: &Waiters, run: &Run) {
    for (slot, then) in waiters.take() {
        if let Ok(object) = run.object(slot) {
            then(object);
        }
    }
}

fn is_shown_in(surface: &gtk::Widget, widget: gtk::Widget) -> bool {
    // Outside a surface a parent may be floating, and gtk4-rs would free it.
    widget.native().is_some_and(|native| native == *surface)
        && std::iter::successors(Some(widget), WidgetExt::parent)
            .take_while(|widget| !widget.is::<gtk::Native>())
            .all(|widget| widget.get_visible() && widget.is_child_visible())
}
