//! Which of the user's presses is being handled, so that a repeated one can be told.

use std::{
    cell::{Cell, RefCell},
    sync::Once,
};

use gtk::{gdk, glib, prelude::*};

use super::{causes, pointee::event_in};
use crate::base::hook::{Hook, before_handlers};

/// A key or a button that went down, or any other input that may change something.
#[derive(Clone, Copy)]
pub(super) struct Input {
    kind: Kind,
    number: u64,
    /// The first of the inputs that were the same key, with nothing between.
    first_of_key: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Key(u32, gdk::ModifierType),
    Button(u32),
    Touch,
    Other,
}

impl Input {
    /// Whether this is `earlier` again, with no other input between.
    pub(super) fn repeats(self, earlier: Self) -> bool {
        self.kind == earlier.kind
            && self.kind != Kind::Other
            && self.number > earlier.number
            && (self.number == earlier.number + 1 || self.first_of_key <= earlier.number)
    }
}

/// An input counts only for what GTK itself does with it, and not for a timer or a handler.
struct Current {
    input: Input,
    source: Option<glib::Source>,
    running_handlers: usize,
}

thread_local! {
    static LAST: Cell<Option<Input>> = const { Cell::new(None) };
    static CURRENT: RefCell<Option<Current>> = const { RefCell::new(None) };
    /// A button that a key has activated emits `clicked` a moment later, from a timer.
    static ACTIVATED: RefCell<Option<(glib::WeakRef<glib::Object>, Input)>> = const { RefCell::new(None) };
}

pub(super) fn start_watching() {
    static HOOKS: Once = Once::new();
    HOOKS.call_once(|| {
        let button = gtk::Button::static_type();
        before_handlers(gdk::Surface::static_type(), "event", &(see_event as Hook));
        before_handlers(button, "activate", &(see_activation as Hook));
        before_handlers(button, "clicked", &(see_click as Hook));
    });
}

pub(super) fn current() -> Option<Input> {
    CURRENT.with_borrow(|current| {
        let current = current.as_ref()?;
        let is_handled_now = current.running_handlers == causes::running_handlers()
            && current.source.is_some()
            && current.source == glib::main_current_source();
        is_handled_now.then_some(current.input)
    })
}

/// Puts what the main loop is doing now down to `input`.
pub(super) fn set_current(input: Option<Input>) {
    CURRENT.set(input.map(|input| Current {
        input,
        source: glib::main_current_source(),
        running_handlers: causes::running_handlers(),
    }));
}

fn see_event(values: &[glib::Value]) {
    use gdk::EventType::{
        ButtonPress, ButtonRelease, DropStart, KeyPress, KeyRelease, PadButtonPress, Scroll,
        TouchBegin, TouchEnd, TouchpadPinch, TouchpadSwipe,
    };
    let event = event_in(&values[1]);
    let (key, button) = (
        event.downcast_ref::<gdk::KeyEvent>(),
        event.downcast_ref::<gdk::ButtonEvent>(),
    );
    let modifiers = || event.modifier_state() & gtk::accelerator_get_default_mod_mask();
    let kind = match (event.event_type(), key, button) {
        (_, Some(key), _) if key.is_modifier() => return set_current(None),
        (KeyPress, Some(key), _) => Kind::Key(key.keycode(), modifiers()),
        (ButtonPress, _, Some(button)) => Kind::Button(button.button()),
        (TouchBegin, ..) => Kind::Touch,
        (Scroll | DropStart | PadButtonPress | TouchpadPinch | TouchpadSwipe, ..) => Kind::Other,
        (KeyRelease | ButtonRelease | TouchEnd, ..) => return set_current(LAST.get()),
        _ => return set_current(None),
    };
    let number = LAST.get().map_or(0, |last| last.number + 1);
    let same_key = LAST.get().filter(|last| key.is_some() && last.kind == kind);
    let first_of_key = same_key.map_or(number, |last| last.first_of_key);
    LAST.set(Some(Input {
        kind,
        number,
        first_of_key,
    }));
    set_current(LAST.get());
}

fn see_activation(values: &[glib::Value]) {
    let button = values[0].get::<&glib::Object>().ok();
    ACTIVATED.set(button.map(ObjectExt::downgrade).zip(current()));
}

fn see_click(values: &[glib::Value]) {
    let is_clicked = |(button, _): &mut (glib::WeakRef<glib::Object>, Input)| {
        causes::running_handlers() == 0 && button.upgrade() == values[0].get().ok()
    };
    if let Some((_, input)) = ACTIVATED.with_borrow_mut(|it| it.take_if(is_clicked)) {
        set_current(Some(input));
    }
}
