//! Real key events.

use super::{display, reach, wait};
use gtk::gdk::ModifierType;
use gtk::prelude::*;

const MODIFIERS: [(ModifierType, &str); 5] = [
    (ModifierType::CONTROL_MASK, "ctrl+"),
    (ModifierType::SHIFT_MASK, "shift+"),
    (ModifierType::ALT_MASK, "alt+"),
    (ModifierType::SUPER_MASK, "super+"),
    (ModifierType::META_MASK, "meta+"),
];

/// Types `text` into `widget`, key by key. `\n` is Enter and `\t` is Tab.
///
/// A widget that lacks the focus gets it as if by Tab, so an entry's old text is replaced. Pass a
/// window to type wherever its focus is.
///
/// # Panics
///
/// If a person could not [click](super::click) the widget, or it is read-only or takes no focus.
#[track_caller]
pub fn type_text(widget: &impl IsA<gtk::Widget>, text: &str) {
    let widget = widget.as_ref();
    reach::approach("type into", widget, |window| {
        if is_read_only(widget) {
            return Err("it is not editable".to_owned());
        }
        focus(window, widget)
    });
    for character in text.chars() {
        display::send(&format!("key --delay 0 {}", keys_for(character)));
        wait::deliver();
    }
    wait::settle();
}

/// Presses and releases a key or chord, written as a GTK accelerator: `"Escape"`, `"<Control>s"`.
/// The focus moves as for [`type_text`].
///
/// # Panics
///
/// If `accelerator` names no key, or the widget is out of reach or takes no focus.
#[track_caller]
pub fn press_key(widget: &impl IsA<gtk::Widget>, accelerator: &str) {
    let Some(chord) = chord_for(accelerator) else {
        panic!("{accelerator:?} is not a key; write it like \"Return\" or \"<Control>s\"");
    };
    let widget = widget.as_ref();
    reach::approach("press a key in", widget, |window| focus(window, widget));
    display::send(&format!("key --delay 0 {chord}"));
    wait::settle();
}

fn is_read_only(widget: &gtk::Widget) -> bool {
    (widget.is::<gtk::Editable>() || widget.is::<gtk::TextView>())
        && !widget.property::<bool>("editable")
}

fn focus(window: &gtk::Window, widget: &gtk::Widget) -> Result<(), String> {
    if widget == window {
        return Ok(());
    }
    reach::aim(window, widget, None)?;
    let focused = GtkWindowExt::focus(window).is_some_and(|focus| reach::contains(widget, &focus));
    if focused || widget.grab_focus() {
        wait::deliver();
        Ok(())
    } else {
        Err("it does not take the keyboard focus".to_owned())
    }
}

fn keys_for(character: char) -> String {
    let code = u32::from(character);
    match character {
        '\n' => "Return".to_owned(),
        '\t' => "Tab".to_owned(),
        ' '..='~' => format!("{code:#x}"),
        // The keyboard lacks it. xdotool would remap a key and undo that before GTK had looked,
        // so it is entered by its code point, through GTK's input method.
        _ => {
            let digits: String = format!("{code:x}").chars().flat_map(|c| [c, ' ']).collect();
            format!("ctrl+shift+u {digits}space")
        }
    }
}

fn chord_for(accelerator: &str) -> Option<String> {
    let (key, modifiers) = gtk::accelerator_parse(accelerator)?;
    let held = MODIFIERS
        .iter()
        .filter(|(mask, _)| modifiers.contains(*mask));
    let prefix: String = held.map(|(_, name)| *name).collect();
    Some(prefix + &key.name()?)
}
