use super::{Shown, holding, installed, it, object, reported, set};
use bind_core::testing::{
    click, find_label, hover, labels, press_key, settle, type_text, wait_until,
};
use gtk::{glib, prelude::*};
use std::{cell::Cell, rc::Rc};

/// Whether the checks call the signal of `it` dead, and whether `input` emits it.
fn outcome(objects: &str, signal: &str, input: fn(&Shown)) -> (bool, bool) {
    let tag = format!("id='it'><signal name='{signal}' handler='heard'/>");
    let found = reported(&objects.replace("id='it'>", &tag), installed());
    let (shown, heard) = (Shown::new(objects), Rc::new(Cell::new(false)));
    let (emitter, flag) = (shown.get::<glib::Object>("it"), heard.clone());
    let (id, _) = glib::subclass::SignalId::parse_name(signal, emitter.type_(), true).unwrap();
    let answers = id.query().return_type().type_() == glib::Type::BOOL;
    let handler = emitter.connect_local(signal, false, move |_| {
        flag.set(true);
        answers.then(|| false.into())
    });
    input(&shown);
    settle();
    emitter.disconnect(handler);
    (found.contains(&"dead-signal"), heard.get())
}

#[track_caller]
pub fn is_dead(objects: &str, signal: &str, input: fn(&Shown)) {
    let outcome = outcome(objects, signal, input);
    assert_eq!(outcome, (true, false), "{signal} in {objects}");
}

#[track_caller]
pub fn works(objects: &str, signal: &str, input: fn(&Shown)) {
    let outcome = outcome(objects, signal, input);
    assert_eq!(outcome, (false, true), "{signal} in {objects}");
}

pub fn click_it(shown: &Shown) {
    click(&shown.get::<gtk::Widget>("it"));
}

pub fn click_target(shown: &Shown) {
    click(&shown.get::<gtk::Widget>("target"));
}

pub fn in_a_list(row: &str) -> String {
    holding("GtkListBox", row)
}

#[bind_core::test]
fn a_click_emits_no_keybinding_signal() {
    for (class, instead) in [
        ("GtkButton", "clicked"),
        ("GtkToggleButton", "toggled"),
        ("GtkCheckButton", "toggled"),
        ("GtkSwitch", "state-set"),
        ("AdwSplitButton", "clicked"),
    ] {
        is_dead(&it(class, ""), "activate", click_it);
        works(&it(class, ""), instead, click_it);
    }
    let open = |shown: &Shown| {
        click_it(shown);
        press_key(&shown.1, "Escape");
    };
    let popover = set("popover", &object("GtkPopover", ""));
    is_dead(&it("GtkMenuButton", &popover), "activate", open);
    is_dead(&it("GtkDropDown", ""), "activate", open);
    is_dead(&in_a_list(&it("GtkListBoxRow", "")), "activate", click_it);
    let child = it("GtkFlowBoxChild", &set("child", &object("GtkLabel", "")));
    is_dead(&holding("GtkFlowBox", &child), "activate", click_it);
    let range = set("adjustment", &object("GtkAdjustment", &set("upper", "9")));
    is_dead(&it("GtkScale", &range), "move-slider", click_it);
    works(&it("GtkScale", &range), "value-changed", click_it);
    works(
        &it("GtkExpander", &set("label", "More")),
        "activate",
        |shown| {
            bind_core::testing::click_at(&shown.get::<gtk::Widget>("it"), 8.0, 8.0);
        },
    );
}

#[bind_core::test]
fn only_the_text_inside_an_entry_announces_typing() {
    let typing = |shown: &Shown| {
        type_text(&shown.get::<gtk::Widget>("it"), "1");
        press_key(&shown.get::<gtk::Widget>("it"), "BackSpace");
    };
    for signal in ["insert-text", "delete-text"] {
        for class in ["GtkEntry", "GtkSearchEntry", "GtkPasswordEntry"] {
            is_dead(&it(class, ""), signal, typing);
        }
        is_dead(&in_a_list(&it("AdwEntryRow", "")), signal, typing);
        works(&it("GtkText", ""), signal, typing);
    }
    works(&it("GtkEntry", ""), "changed", typing);
}

#[bind_core::test]
fn a_button_claims_its_click() {
    let on = |class, settings: &str| {
        let gesture = it("GtkGestureClick", settings);
        format!("<object class='{class}' id='target'><child>{gesture}</child></object>")
    };
    is_dead(&on("GtkButton", ""), "released", click_target);
    works(&on("GtkButton", ""), "pressed", click_target);
    let capture = set("propagation-phase", "capture");
    works(&on("GtkButton", &capture), "released", click_target);
    works(&on("GtkLabel", ""), "released", click_target);
}

#[bind_core::test]
fn a_row_is_activated_only_if_it_is_activatable() {
    let row = |contents: &str| in_a_list(&it("AdwActionRow", contents));
    let activatable = set("activatable", "true");
    is_dead(&row(""), "activated", click_it);
    works(&row(&activatable), "activated", click_it);
    let switch =
        set("activatable-widget", "on") + "<child><object class='GtkSwitch' id='on'/></child>";
    works(&row(&switch), "activated", click_it);
    let action = activatable.clone() + &set("action-name", "window.toggle-maximized");
    is_dead(&row(&action), "activated", click_it);
    is_dead(&row(&activatable), "activate", click_it);
    if cfg!(feature = "newest") {
        let row = |contents: &str| in_a_list(&it("AdwButtonRow", contents));
        is_dead(&row(""), "activate", click_it);
        works(&row(""), "activated", click_it);
        is_dead(&row(&action), "activated", click_it);
    }

    let list = |row: &str| {
        let row = format!("<child><object class='AdwActionRow' id='target'>{row}</object></child>");
        it("GtkListBox", &row)
    };
    is_dead(&list(""), "row-activated", click_target);
    works(&list(&activatable), "row-activated", click_target);
}

#[bind_core::test]
fn a_property_switches_a_signal_off() {
    let enter = |shown: &Shown| {
        type_text(&shown.get::<gtk::Widget>("it"), "a");
        press_key(&shown.get::<gtk::Widget>("it"), "Return");
    };
    is_dead(&in_a_list(&it("AdwEntryRow", "")), "apply", enter);
    let with_button = it("AdwEntryRow", &set("show-apply-button", "true"));
    works(&in_a_list(&with_button), "apply", enter);

    let near_the_start = |shown: &Shown| {
        let entry: gtk::Widget = shown.get("it");
        bind_core::testing::click_at(&entry, 4.0, f64::from(entry.height() / 2));
    };
    let icon = set("primary-icon-name", "edit-find-symbolic");
    for signal in ["icon-press", "icon-release"] {
        is_dead(&it("GtkEntry", ""), signal, near_the_start);
        works(&it("GtkEntry", &icon), signal, near_the_start);
    }

    if cfg!(feature = "newest") {
        let click_all = |shown: &Shown| {
            for text in labels(&shown.1).iter().filter(|it| !it.is_empty()) {
                click(&find_label(&shown.1, text));
            }
        };
        let banner = set("revealed", "true") + &set("title", "Deleted");
        is_dead(&it("AdwBanner", &banner), "button-clicked", click_all);
        let banner = banner + &set("button-label", "Undo");
        works(&it("AdwBanner", &banner), "button-clicked", click_all);
    }

    for (class, signal) in [
        ("GtkListBox", "row-selected"),
        ("GtkListBox", "selected-rows-changed"),
        ("GtkFlowBox", "selected-children-changed"),
    ] {
        let children = "<child><object class='GtkEntry'/></child><child><object class='GtkLabel' id='target'/></child>";
        let with = |mode| it(class, &(set("selection-mode", mode) + children));
        is_dead(&with("none"), signal, click_target);
        works(&with("single"), signal, click_target);
    }
}

#[bind_core::test]
fn only_a_widget_that_has_a_tooltip_is_asked_for_it() {
    // GTK asks after a delay, from the widget under the pointer up to the window.
    let point = |shown: &Shown| {
        let is_asked = Rc::new(Cell::new(false));
        let flag = is_asked.clone();
        shown.1.set_has_tooltip(true);
        shown.1.connect_query_tooltip(move |_, _, _, _, _| {
            flag.set(true);
            false
        });
        bind_core::testing::move_pointer_away();
        hover(&shown.get::<gtk::Widget>("it"));
        wait_until(|| is_asked.get());
    };
    is_dead(&it("GtkLabel", ""), "query-tooltip", point);
    let with_tooltip = it("GtkLabel", &set("has-tooltip", "true"));
    works(&with_tooltip, "query-tooltip", point);
}
