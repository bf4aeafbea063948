//! `on_action`: makes the action and puts it where its name says.

mod application;
mod placed;
mod text_keys;

use std::rc::Rc;

use gtk::{gio, glib, prelude::*};

use self::placed::Placed;
use crate::handler::{Action, Link};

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
        link.is_command.set(true);
        link.watch(action, "activate", |link, values| drop(link.send(values)));
    }
    match (
        group_and_name(spec).0,
        root.downcast_ref::<gtk::ApplicationWindow>(),
    ) {
        ("app", _) => return application::join(link, spec, action, root),
        // A new `win` group would hide the actions that the window has already.
        ("win", Some(window)) => link.keep(Placed::new(window.upcast_ref(), action, true)),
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
    // As an application's accelerators do, a window's come before those of the focused
    // widget, unless that is a text.
    if root.is::<gtk::Window>() {
        controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    }
    // Menus show a shortcut only if it is added to a controller that has its widget.
    link.attach(root, controller.clone());
    // The controller that is added last comes first.
    link.attach(root, text_keys::guard(spec.shortcuts, Some(&controller)));
    // They show the one that was added last.
    for shortcut in spec.shortcuts.iter().rev() {
        let trigger = gtk::ShortcutTrigger::parse_string(shortcut);
        controller.add_shortcut(gtk::Shortcut::new(
            trigger,
            Some(gtk::NamedAction::new(spec.name)),
        ));
    }
}

struct InGroup(gio::SimpleActionGroup, gio::SimpleAction);

impl Drop for InGroup {
    fn drop(&mut self) {
        self.0.remove_action(&self.1.name());
    }
}
