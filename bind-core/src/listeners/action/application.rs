//! `app.` actions, which wait for the application, and go to the window that is in use.

use std::{cell::RefCell, rc::Rc};

use gtk::{gio, glib, prelude::*};

use super::{placed::Placed, text_keys};
use crate::{
    base::{Attached, Connection},
    handler::{Action, Link},
    listeners::change::follow,
};

struct Member {
    spec: &'static Action,
    action: gio::SimpleAction,
    placed: RefCell<Option<(Placed, Option<Accelerators>)>>,
}

pub(super) fn join(
    link: &Rc<Link>,
    spec: &'static Action,
    action: &gio::SimpleAction,
    root: &gtk::Widget,
) {
    let member = Rc::new(Member {
        spec,
        action: action.clone(),
        placed: RefCell::default(),
    });
    member.join(root);
    // The application may be made, or given to the window, after the view.
    let on_map = member.clone();
    link.keep(Connection::new(
        root,
        root.connect_map(move |root| on_map.join(root)),
    ));
    // A root that is a window is its own `root`.
    let weak = root.downgrade();
    follow(link, root.upcast_ref(), "root", move |window| {
        let rejoin = |signal| {
            let (member, root) = (member.clone(), weak.clone());
            Connection::to(window, signal, move |_| {
                if let Some(root) = root
                    .upgrade()
                    .filter(|it| it.is_mapped() || it.is::<gtk::Window>())
                {
                    member.join(&root);
                }
            })
        };
        vec![rejoin("notify::is-active"), rejoin("notify::application")]
    });
}

impl Member {
    fn join(&self, root: &gtk::Widget) {
        let window = root.root().and_downcast::<gtk::Window>();
        let own = window
            .as_ref()
            .and_then(GtkWindowExt::application)
            .map(Cast::upcast);
        let Some(application) = own.or_else(gio::Application::default) else {
            return;
        };
        let windows = application.downcast_ref().map(gtk::Application::windows);
        let is_in_use = window.is_some_and(|it| it.is_active())
            || !windows
                .unwrap_or_default()
                .iter()
                .any(GtkWindowExt::is_active)
                && root.is_mapped();
        let placed = self
            .placed
            .take()
            .filter(|(it, _)| it.is_in(application.upcast_ref()));
        let placed = placed.unwrap_or_else(|| {
            let placed = Placed::new(application.upcast_ref(), &self.action, false);
            (placed, Accelerators::new(&application, self.spec))
        });
        if is_in_use {
            placed.0.raise();
        }
        self.placed.replace(Some(placed));
    }
}

/// An action's shortcuts in all windows. They go when nobody has its name any more.
struct Accelerators {
    application: glib::WeakRef<gtk::Application>,
    spec: &'static Action,
    _on_new_window: Connection,
}

impl Accelerators {
    fn new(application: &gio::Application, spec: &'static Action) -> Option<Self> {
        let application = application.downcast_ref::<gtk::Application>();
        let application = application.filter(|_| !spec.shortcuts.is_empty())?;
        application.set_accels_for_action(spec.name, spec.shortcuts);
        let guards = RefCell::new(Vec::new());
        let guard = move |window: &gtk::Window| {
            let guard = text_keys::guard(spec.shortcuts, None);
            let mut guards = guards.borrow_mut();
            guards.retain(|(it, _): &(glib::WeakRef<gtk::Window>, _)| {
                it.upgrade().is_some_and(|it| it != *window)
            });
            guards.push((
                window.downgrade(),
                Attached::new(window.upcast_ref(), guard),
            ));
        };
        application.windows().iter().for_each(&guard);
        let id = application.connect_window_added(move |_, window| guard(window));
        Some(Self {
            application: application.downgrade(),
            spec,
            _on_new_window: Connection::new(application, id),
        })
    }
}

impl Drop for Accelerators {
    fn drop(&mut self) {
        let name = super::group_and_name(self.spec).1;
        if let Some(application) = self.application.upgrade()
            && application.lookup_action(name).is_none()
        {
            application.set_accels_for_action(self.spec.name, &[]);
        }
    }
}
