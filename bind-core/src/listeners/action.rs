//! `on_action`: makes the action and puts it where its name says.

use std::{cell::RefCell, rc::Rc};

use gtk::{gio, glib, prelude::*};

use crate::handler::{Action, Connection, Link};

thread_local! {
    /// Every action that a view has placed, oldest first. Views may share a map, as two windows
    /// share the application's: when one goes, the action that it had replaced comes back.
    static PLACED: RefCell<Vec<(glib::WeakRef<gio::ActionMap>, gio::SimpleAction)>> =
        const { RefCell::new(Vec::new()) };
}

fn group_and_name(action: &Action) -> (&'static str, &'static str) {
    action.name.split_once('.').unwrap_or(("", action.name))
}

pub(crate) fn create(spec: &Action) -> gio::SimpleAction {
    let (_, name) = group_and_name(spec);
    let action = match spec.state.map(|initial| initial()) {
        // Without a parameter, activating toggles.
        Some(state) if state.is::<bool>() => gio::SimpleAction::new_stateful(name, None, &state),
        Some(state) => gio::SimpleAction::new_stateful(name, Some(state.type_()), &state),
        None => gio::SimpleAction::new(name, spec.parameter.map(|type_of| type_of()).as_deref()),
    };
    action.set_enabled(spec.enabled);
    action
}

/// `groups` holds the groups that the view has put on `root` so far.
pub(crate) fn connect(
    link: &Rc<Link>,
    spec: &'static Action,
    action: &gio::SimpleAction,
    root: &gtk::Widget,
    groups: &mut Vec<(&'static str, gio::SimpleActionGroup)>,
) {
    if spec.state.is_some() {
        link.watch(action, "change-state", |link, values| {
            if let Some(action) = link.emitter().and_downcast::<gio::SimpleAction>()
                && let Ok(state) = values[0].get::<glib::Variant>()
                && action.state().as_ref() != Some(&state)
            {
                action.set_state(&state);
                link.send(values);
            }
        });
    } else {
        link.watch(action, "activate", |link, values| drop(link.send(values)));
    }
    match (
        group_and_name(spec).0,
        root.downcast_ref::<gtk::ApplicationWindow>(),
    ) {
        ("app", _) => return join_application(link, spec, action, root),
        // A new `win` group would hide the actions that the window has already.
        ("win", Some(window)) => link.keep(Placed::new(window.upcast_ref(), action)),
        (prefix, _) => {
            let known = groups.iter().position(|(name, _)| *name == prefix);
            let index = known.unwrap_or_else(|| {
                let group = gio::SimpleActionGroup::new();
                root.insert_action_group(prefix, Some(&group));
                groups.push((prefix, group));
                groups.len() - 1
            });
            groups[index].1.add_action(action);
            link.keep(InGroup(groups[index].1.clone(), action.clone()));
        }
    }
    add_shortcuts(link, spec, root);
}

fn add_shortcuts(link: &Link, spec: &Action, root: &gtk::Widget) {
    if spec.shortcuts.is_empty() {
        return;
    }
    let controller = gtk::ShortcutController::new();
    // As an application's accelerators do, a window's come before those of the focused widget.
    if root.is::<gtk::Window>() {
        controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    }
    // Menus show a shortcut only if it is added to a controller that has its widget.
    link.attach(root, controller.clone());
    for shortcut in spec.shortcuts {
        let trigger = gtk::ShortcutTrigger::parse_string(shortcut);
        controller.add_shortcut(gtk::Shortcut::new(
            trigger,
            Some(gtk::NamedAction::new(spec.name)),
        ));
    }
}

fn join_application(
    link: &Rc<Link>,
    spec: &'static Action,
    action: &gio::SimpleAction,
    root: &gtk::Widget,
) {
    let (action, placed) = (
        action.clone(),
        RefCell::new(None::<(Placed, gio::Application)>),
    );
    let join = move |root: &gtk::Widget| {
        let window = root.root().and_downcast::<gtk::Window>();
        let own = window
            .and_then(|window| window.application())
            .map(Cast::upcast);
        let Some(application) = own.or_else(gio::Application::default) else {
            return;
        };
        if placed
            .borrow()
            .as_ref()
            .is_some_and(|(_, joined)| *joined == application)
        {
            return;
        }
        if let Some(application) = application.downcast_ref::<gtk::Application>()
            && !spec.shortcuts.is_empty()
        {
            application.set_accels_for_action(spec.name, spec.shortcuts);
        }
        placed.replace(Some((
            Placed::new(application.upcast_ref(), &action),
            application,
        )));
    };
    join(root);
    // The application may be made, or given to the window, after the view.
    link.keep(Connection::new(root, root.connect_map(join)));
}

struct InGroup(gio::SimpleActionGroup, gio::SimpleAction);

impl Drop for InGroup {
    fn drop(&mut self) {
        self.0.remove_action(&self.1.name());
    }
}

/// An action in a map that others use too.
struct Placed(glib::WeakRef<gio::ActionMap>, gio::SimpleAction);

impl Placed {
    fn new(map: &gio::ActionMap, action: &gio::SimpleAction) -> Self {
        map.add_action(action);
        PLACED.with_borrow_mut(|placed| placed.push((map.downgrade(), action.clone())));
        Self(map.downgrade(), action.clone())
    }
}

impl Drop for Placed {
    fn drop(&mut self) {
        let (map, name) = (self.0.upgrade(), self.1.name());
        let replaced = PLACED.with_borrow_mut(|placed| {
            placed.retain(|(its_map, action)| *action != self.1 || its_map.upgrade() != map);
            let same_place = placed
                .iter()
                .rfind(|(it, action)| it.upgrade() == map && action.name() == name);
            same_place.map(|(_, action)| action.clone())
        });
        let Some(map) = map else { return };
        if map.lookup_action(&name).as_ref() == Some(self.1.upcast_ref()) {
            match replaced {
                Some(action) => map.add_action(&action),
                None => map.remove_action(&name),
            }
        }
    }
}
