//! Keeps a view, the views around it and the application going while a handler has work left.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    iter::successors,
    rc::Rc,
};

use gtk::{gio, prelude::*};

use crate::{
    base::Connection,
    view::{Handle, Instance, dialogs},
};

/// A view and the widgets around it. Those keep their own views.
pub(crate) struct Surroundings {
    _view: Handle,
    /// The root, its ancestors, and the windows that its window is a dialog of.
    widgets: Vec<gtk::Widget>,
}

impl Surroundings {
    pub(crate) fn of(instance: &Rc<Instance>) -> Self {
        let outer = |widget: &gtk::Widget| match widget.downcast_ref::<gtk::Window>() {
            Some(window) => window.transient_for().map(Cast::upcast),
            // `parent()` would sink and free the floating bin of a dialog that was never presented.
            None => widget.property("parent"),
        };
        let mut widgets = Vec::new();
        // GTK lets two windows be each other's dialog.
        for widget in successors(Some(instance.root().clone()), outer) {
            if widget.is::<gtk::Window>() && widgets.contains(&widget) {
                break;
            }
            widgets.push(widget);
        }
        Self {
            _view: Handle::new(instance.clone()),
            widgets,
        }
    }

    pub(super) fn windows(&self) -> impl Iterator<Item = &gtk::Window> {
        self.widgets.iter().filter_map(Cast::downcast_ref)
    }
}

thread_local! {
    /// The handler of each hold, by the hold's number.
    static HOLDS: RefCell<HashMap<u64, &'static str>> = RefCell::default();
    static NEXT_NUMBER: Cell<u64> = const { Cell::new(0) };
}

pub(crate) struct Hold {
    number: u64,
    _dialogs: Vec<Connection>,
    pub(super) surroundings: Surroundings,
    _application: Option<gio::ApplicationHoldGuard>,
}

impl Hold {
    pub(crate) fn new(instance: &Rc<Instance>, handler: &'static str) -> Self {
        let (number, surroundings) = (NEXT_NUMBER.replace(mark() + 1), Surroundings::of(instance));
        HOLDS.with_borrow_mut(|holds| holds.insert(number, handler));
        let application = surroundings.windows().find_map(GtkWindowExt::application);
        let application = application
            .map(Cast::upcast)
            .or_else(gio::Application::default);
        Self {
            number,
            _dialogs: surroundings
                .windows()
                .flat_map(dialogs::close_with)
                .collect(),
            surroundings,
            _application: application.map(|it| it.hold()),
        }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        // A view may go while its thread ends.
        _ = HOLDS.try_with(|holds| holds.borrow_mut().remove(&self.number));
    }
}

/// Stands for this moment in [`unfinished_since`].
pub(super) fn mark() -> u64 {
    NEXT_NUMBER.get()
}

/// The handlers, each named once, of the calls that began before `mark` and have not ended.
pub(super) fn unfinished_since(mark: u64) -> Vec<&'static str> {
    let earlier = |(&number, &name): (&u64, &&'static str)| (number < mark).then_some(name);
    let mut names = HOLDS.with_borrow(|holds| Vec::from_iter(holds.iter().filter_map(earlier)));
    names.sort_unstable();
    names.dedup();
    names
}

/// Makes nobody wait for the calls that are under way.
pub(super) fn give_up() {
    HOLDS.take();
}
