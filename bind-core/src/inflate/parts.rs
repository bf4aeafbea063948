//! The lazy parts of one inflation, and the moments at which they are built.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use bind_table::ObjectId;
use gtk::{glib, prelude::*};

use super::{marker::Marker, pass::Pass, program::Program, steps};
use crate::base::before_show;

type Waiter = Box<dyn FnOnce(&glib::Object)>;
type Waiters = RefCell<Vec<(ObjectId, Waiter)>>;

/// Owned by the containers and by `Lazy` handles, so it holds no object strongly.
pub(super) struct Parts {
    program: &'static Program,
    scope: Option<gtk::BuilderScope>,
    objects: Vec<glib::WeakRef<glib::Object>>,
    progress: Vec<Progress>,
    #[cfg(all(feature = "live", debug_assertions))]
    ties: super::ties::Ties,
}

/// How far one part has come.
#[derive(Default)]
struct Progress {
    started: Cell<bool>,
    marker: OnceCell<Marker>,
    /// The properties of the container that code has set before the part could.
    filled_by_code: RefCell<Vec<&'static str>>,
    when_made: Waiters,
    when_finished: Waiters,
}

impl Parts {
    /// `first` has made the objects that are built at once.
    pub fn new(program: &'static Program, first: &Pass) -> Rc<Self> {
        let parts = Rc::new(Self {
            program,
            #[cfg(all(feature = "live", debug_assertions))]
            ties: first.ties.clone(),
            scope: first.scope.cloned(),
            objects: first.objects.iter().map(|_| glib::WeakRef::new()).collect(),
            progress: Vec::from_iter(program.table.parts.iter().map(|_| Progress::default())),
        });
        parts.progress[0].started.set(true);
        parts.record(first);
        parts
    }

    pub fn get(&self, object: ObjectId) -> Option<glib::Object> {
        self.objects[object.0].upgrade()
    }

    pub fn is_pending(&self, object: ObjectId) -> bool {
        !self.progress[self.program.part_of(object)].started.get()
    }

    /// Runs `then` as soon as the object exists, before any callback can ask for it.
    pub fn when_made(&self, object: ObjectId, then: Waiter) {
        let progress = &self.progress[self.program.part_of(object)];
        progress.when_made.borrow_mut().push((object, then));
    }

    /// Runs `then` once the bindings of the object's part have set their first values.
    pub fn when_finished(&self, object: ObjectId, then: Waiter) {
        let progress = &self.progress[self.program.part_of(object)];
        progress.when_finished.borrow_mut().push((object, then));
    }

    /// The object, built if need be.
    pub fn force(self: &Rc<Self>, object: ObjectId) -> Option<glib::Object> {
        self.build(self.program.part_of(object));
        self.get(object)
    }

    /// Arranges for the lazy parts directly inside part `outer` to be built when they are shown.
    pub fn watch_containers_in(self: &Rc<Self>, outer: usize) {
        for (part, container) in self.parts_in(outer) {
            let parts = self.clone();
            container.connect_realize(move |_| parts.build(part));
            self.watch_surface(part, &container);
            let parts = self.clone();
            container.connect_root_notify(move |container| parts.watch_surface(part, container));
        }
    }

    /// A window or popover takes its size before its children are realized. What it shows first
    /// has to be there by then.
    fn watch_surface(self: &Rc<Self>, part: usize, container: &gtk::Widget) {
        let Some(surface) = container.native().filter(|it| !it.is_realized()) else {
            return;
        };
        let (parts, container) = (Rc::downgrade(self), container.downgrade());
        let build_if_shown = move |surface: &gtk::Widget| {
            if let (Some(parts), Some(container)) = (parts.upgrade(), container.upgrade()) {
                parts.build_if_shown(part, container, surface);
            }
        };
        // Earlier still, a window styles all its widgets in one pass, which is the fastest way.
        if let Some(window) = surface.downcast_ref() {
            let build_if_shown = build_if_shown.clone();
            before_show::connect(window, move |window| build_if_shown(window.upcast_ref()));
        }
        surface.connect_realize(move |surface| build_if_shown(surface.upcast_ref()));
    }

    fn build_if_shown(self: &Rc<Self>, part: usize, container: gtk::Widget, surface: &gtk::Widget) {
        if is_shown_in(surface, container) {
            self.build(part);
            for (inner, container) in self.parts_in(part) {
                self.build_if_shown(inner, container, surface);
            }
        }
    }

    pub fn build(self: &Rc<Self>, part: usize) {
        let container = self.program.table.parts[part].container;
        let (container, progress) = (
            container.and_then(|it| self.force(it)),
            &self.progress[part],
        );
        if progress.started.replace(true) {
            return;
        }
        let objects = self.objects.iter().map(glib::WeakRef::upgrade).collect();
        let mut pass = Pass::new(self.program, part, objects, self.scope.as_ref());
        pass.filled_by_code = progress.filled_by_code.take();
        #[cfg(all(feature = "live", debug_assertions))]
        pass.ties.clone_from(&self.ties);
        match (progress.marker.get(), container.and_downcast_ref()) {
            (Some(marker), Some(container)) => {
                marker.replace(container, || steps::build(&mut pass))
            }
            _ => steps::build(&mut pass),
        }
        self.record(&pass);
        notify(&progress.when_made, &pass);
        steps::finish(&mut pass, |object| self.force(object));
        self.watch_containers_in(part);
        notify(&progress.when_finished, &pass);
    }

    /// Notes the objects of a part, and keeps the places of the lazy parts inside it.
    fn record(self: &Rc<Self>, pass: &Pass) {
        for (index, weak) in self.objects.iter().enumerate() {
            if self.program.part_of(ObjectId(index)) == pass.part {
                weak.set(pass.get(ObjectId(index)));
            }
        }
        for (part, container) in self.parts_in(pass.part) {
            if let Some(container) = container.downcast_ref() {
                (self.progress[part].marker).get_or_init(|| Marker::append_to(container));
            }
            let steps = &self.program.table.parts[part].steps;
            for property in steps.iter().filter_map(|step| step.fills.as_deref()) {
                let parts = self.clone();
                container.connect_notify_local(Some(property), move |_, _| {
                    let mut filled = parts.progress[part].filled_by_code.borrow_mut();
                    if !filled.contains(&property) {
                        filled.push(property);
                    }
                });
            }
        }
    }

    /// The lazy parts directly inside part `outer`, each with its container.
    fn parts_in(&self, outer: usize) -> impl Iterator<Item = (usize, gtk::Widget)> {
        let parts = self.program.table.parts.iter().enumerate();
        parts.filter_map(move |(index, part)| {
            let container = part
                .container
                .filter(|&it| self.program.part_of(it) == outer)?;
            Some((index, self.get(container).and_downcast()?))
        })
    }
}

fn notify(waiters: &Waiters, pass: &Pass) {
    for (object, then) in waiters.take() {
        if let Some(object) = pass.get(object) {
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
