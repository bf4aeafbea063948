//! `app.` actions, which wait for the application, and go to the window that is in use.

use std::{cell::RefCell, rc::Rc};

use gtk::{gio, prelude::*};

use super::placed::Placed;
use crate::{
    base::Connection,
    handler::{Action, Link},
};

struct Member {
    spec: &'static Action,
    action: gio::SimpleAction,
    placed: RefCell<Option<(Placed, Accelerators)>>,
}

pub(super) fn join(
    link: &Link,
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
    if let Some(window) = root.downcast_ref::<gtk::Window>() {
        let on_focus = member.clone();
        let id = window.connect_is_active_notify(move |window| {
            if window.is_active() {
                on_focus.join(window.upcast_ref());
            }
        });
        link.keep(Connection::new(window, id));
        let id = window.connect_application_notify(move |window| {
            if window.application().is_some() {
                member.join(window.upcast_ref());
            }
        });
        link.keep(Connection::new(window, id));
    }
}

impl Member {
    fn join(&self, root: &gtk::Widget) {
        let window = root.root().and_downcast::<gtk::Window>();
        let own = window.and_then(|it| it.application()).map(Cast::upcast);
        let Some(application) = own.or_else(gio::Application::default) else {
            return;
        };
        let placed = self
            .placed
            .take()
            .filter(|(it, _)| it.is_in(application.upcast_ref()));
        let placed = placed.inspect(|(it, _)| it.raise()).unwrap_or_else(|| {
            let placed = Placed::new(application.upcast_ref(), &self.action);
            (placed, Accelerators::new(&application, self.spec))
        });
        self.placed.replace(Some(placed));
    }
}

/// Takes an action's shortcuts away when nobody has its name any more.
struct Accelerators(gtk::glib::WeakRef<gtk::Application>, &'static Action);

impl Accelerators {
    fn new(application: &gio::Application, spec: &'static Action) -> Self {
        let application = application.downcast_ref::<gtk::Application>();
        let application = application.filter(|_| !spec.shortcuts.is_empty());
        application.inspect(|it| it.set_accels_for_action(spec.name, spec.shortcuts));
        Self(
            application.map(ObjectExt::downgrade).unwrap_or_default(),
            spec,
        )
    }
}

impl Drop for Accelerators {
    fn drop(&mut self) {
        if let Some(application) = self.0.upgrade()
            && application
                .lookup_action(super::group_and_name(self.1).1)
                .is_none()
        {
            application.set_accels_for_action(self.1.name, &[]);
        }
    }
}
