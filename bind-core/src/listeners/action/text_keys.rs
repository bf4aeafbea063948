//! Gives a text widget that has the focus its own keys, before a shortcut can take them.

use std::iter::successors;

use gtk::{gdk, glib, prelude::*};

use crate::handler::once_settled;

/// A controller that comes before `shortcuts`. If the text has no use for the key, they still get it.
pub(super) fn guard(
    shortcuts: &[&str],
    controller: Option<&gtk::ShortcutController>,
) -> gtk::EventControllerKey {
    let triggers = Vec::from_iter(
        shortcuts
            .iter()
            .filter_map(|it| gtk::ShortcutTrigger::parse_string(it)),
    );
    let controller = controller.cloned();
    let guard = gtk::EventControllerKey::new();
    guard.set_propagation_phase(gtk::PropagationPhase::Capture);
    guard.connect_key_pressed(move |guard, key, _, modifiers| {
        let is_shortcut = guard.current_event().is_some_and(|event| {
            triggers
                .iter()
                .any(|it| it.trigger(&event, false) != gdk::KeyMatch::None)
        });
        let focus = guard.widget().and_then(|it| it.root()?.focus());
        let Some(text) = focus.filter(|it| is_shortcut && may_want(it, key, modifiers)) else {
            return glib::Propagation::Proceed;
        };
        // A search entry or a spin button has keys beside those of the text inside it.
        let editor_around = |it: &gtk::Widget| it.parent().filter(ObjectExt::is::<gtk::Editable>);
        let mut editors = successors(Some(text), editor_around);
        let is_used = editors.any(|editor| {
            let is_own = guard.widget().as_ref() == Some(&editor);
            // A controller cannot forward to its own widget. Managed shortcuts come after that.
            if let Some(controller) = controller.clone().filter(|_| is_own) {
                controller.set_scope(gtk::ShortcutScope::Managed);
                once_settled(move || controller.set_scope(gtk::ShortcutScope::Local));
            }
            !is_own && guard.forward(&editor)
        });
        is_used.into()
    });
    guard
}

fn may_want(focus: &gtk::Widget, key: gdk::Key, modifiers: gdk::ModifierType) -> bool {
    let is_text = focus.is::<gtk::Editable>() || focus.is::<gtk::TextView>();
    let is_selectable = focus.downcast_ref().is_some_and(gtk::Label::is_selectable);
    let chord = gdk::ModifierType::CONTROL_MASK | gdk::ModifierType::ALT_MASK;
    if modifiers.intersects(chord | gdk::ModifierType::SUPER_MASK | gdk::ModifierType::META_MASK) {
        // A text view would take Ctrl+Enter for Enter.
        let is_enter = [gdk::Key::Return, gdk::Key::KP_Enter, gdk::Key::ISO_Enter].contains(&key);
        (is_text || is_selectable) && !is_enter
    } else {
        // A read-only text would swallow a letter and do nothing.
        is_text && focus.property("editable")
    }
}
