use super::{Shown, holding, installed, it, object, reported, set};
use bind_core::testing::{click, hover, press_key, settle, type_text};
use gtk::{glib, prelude::*};
use std::{cell::Cell, rc::Rc};

/// Whether the checks call the signal of `it` dead, and whether `input` emits it.
fn outcome(objects: &str, signal: &str, input: fn(&Shown)) -> (bool, bool) {
    let tag = format!("id='it'><signal name='{signal}' handler='heard'/>");
    let found = reported(&objects.replace("id='it'>", &tag), installed());
    let (shown, heard) = (Shown::new(objects), Rc::new(Cell::new(false)));
    let (emitter, flag) = (shown.get::<glib::Object>("it"), heard.clone());
    let id = glib::subclass::SignalId::lookup(signal, emitter.type_()).unwrap();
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
fn is_dead(objects: &str, signal: &str, input: fn(&Shown)) {
    let outcome = outcome(objects, signal, input);
    assert_eq!(outcome, (true, false), "{signal} in {objects}");
}

#[track_caller]
fn works(objects: &str, signal: &str, input: fn(&Shown)) {
    let outcome = outcome(objects, signal, input);
    assert_eq!(outcome, (false, true), "{signal} in {objects}");
}

fn click_it(shown: &Shown) {
    click(&shown.get::<gtk::Widget>("it"));
}

fn click_target(shown: &Shown) {
    click(&shown.get::<gtk::Widget>("target"));
}

fn in_a_list(row: &str) -> String {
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
    is_dead(&it("GtkEntry", ""), "icon-press", near_the_start);
    let icon = set("primary-icon-name", "edit-find-symbolic");
    works(&it("GtkEntry", &icon), "icon-press", near_the_start);

    let point = |shown: &Shown| hover(&shown.get::<gtk::Widget>("it"));
    is_dead(&it("GtkLabel", ""), "query-tooltip", point);

    for (class, signal) in [
        ("GtkListBox", "selected-rows-changed"),
        ("GtkFlowBox", "selected-children-changed"),
    ] {
        let children = "<child><object class='GtkEntry'/></child><child><object class='GtkLabel' id='target'/></child>";
        let with = |mode| it(class, &(set("selection-mode", mode) + children));
        is_dead(&with("none"), signal, click_target);
        works(&with("single"), signal, click_target);
    }
}
