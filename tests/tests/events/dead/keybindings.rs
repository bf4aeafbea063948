//! The keybinding signals of controls that take more than one click, or a click on one part.

use super::signals::{click_it, click_target, is_dead, works};
use super::{Shown, it, object, set};
use bind_core::testing::{click, press, press_key, wait_until};
use gtk::{gdk, prelude::*};

/// Opens the button's dialog, sets one of its properties, and accepts it.
fn choose(shown: &Shown, property: &str, value: impl Into<gtk::glib::Value>) {
    click_it(shown);
    let dialog = || {
        let mut windows = gtk::Window::list_toplevels().into_iter();
        windows.find(|it| it.is_mapped() && it.find_property(property).is_some())
    };
    wait_until(|| dialog().is_some());
    let dialog = dialog().unwrap();
    dialog.set_property(property, value);
    // A font chooser loads its list over several frames, and cannot be confirmed until then.
    wait_until(|| dialog.property_value(property).get() != Ok(None::<String>));
    dialog.emit_by_name::<()>("response", &[&gtk::ffi::GTK_RESPONSE_OK]);
}

#[bind_core::test]
fn choosing_a_colour_does_not_activate_its_button() {
    let blue = |shown: &Shown| choose(shown, "rgba", gdk::RGBA::BLUE);
    is_dead(&it("GtkColorButton", ""), "activate", blue);
    works(&it("GtkColorButton", ""), "color-set", blue);
    if cfg!(feature = "newest") {
        let button = it(
            "GtkColorDialogButton",
            &set("dialog", &object("GtkColorDialog", "")),
        );
        is_dead(&button, "activate", blue);
        works(&button, "notify::rgba", blue);
    }
}

#[bind_core::test]
fn choosing_a_font_does_not_activate_its_button() {
    let large = |shown: &Shown| choose(shown, "font", "Sans 30");
    is_dead(&it("GtkFontButton", ""), "activate", large);
    works(&it("GtkFontButton", ""), "font-set", large);
    if cfg!(feature = "newest") {
        let button = it(
            "GtkFontDialogButton",
            &set("dialog", &object("GtkFontDialog", "")),
        );
        is_dead(&button, "activate", large);
        works(&button, "notify::font-desc", large);
    }
}

#[bind_core::test]
fn choosing_an_item_does_not_activate_a_combo_box() {
    let second = |shown: &Shown| {
        click_it(shown);
        press_key(&shown.1, "Down");
        press_key(&shown.1, "Return");
    };
    let items = "<items><item>Tea</item><item>Coffee</item></items>";
    let combo = it("GtkComboBoxText", &(set("valign", "start") + items));
    is_dead(&combo, "activate", second);
    works(&combo, "changed", second);
}

#[bind_core::test]
fn a_spin_buttons_plus_emits_no_keybinding_signal() {
    let plus = |shown: &Shown| click(&shown.get::<gtk::Widget>("it").last_child().unwrap());
    let range = object(
        "GtkAdjustment",
        &(set("upper", "9") + &set("step-increment", "1")),
    );
    let spin = it("GtkSpinButton", &set("adjustment", &range));
    is_dead(&spin, "change-value", plus);
    works(&spin, "value-changed", plus);
}

#[bind_core::test]
fn a_click_on_a_tab_emits_no_keybinding_signal() {
    let page = format!("<child>{}</child>", object("GtkLabel", ""));
    let tab = format!(
        "<child type='tab'><object class='GtkLabel' id='target'>{}</object></child>",
        set("label", "Two")
    );
    let notebook = it("GtkNotebook", &(page.repeat(2) + &tab));
    is_dead(&notebook, "change-current-page", click_target);
    is_dead(&notebook, "select-page", click_target);
    works(&notebook, "switch-page", click_target);
}

#[bind_core::test]
fn dragging_a_handle_emits_no_keybinding_signal() {
    let drag = |shown: &Shown| {
        let first = shown.get::<gtk::Widget>("it").first_child();
        let mut parts = std::iter::successors(first, WidgetExt::next_sibling);
        let handle = parts.find(|it| it.css_name() == "separator").unwrap();
        press(&handle).move_by(40.0, 0.0).release();
    };
    let side = |name| set(name, &object("GtkLabel", ""));
    let paned = it(
        "GtkPaned",
        &(set("wide-handle", "true") + &side("start-child") + &side("end-child")),
    );
    is_dead(&paned, "move-handle", drag);
    works(&paned, "notify::position", drag);
}
