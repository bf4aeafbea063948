//! Children and pages.

use super::{accepts, child, reports};
use crate::{object, property, with};

#[test]
fn children() {
    reports(&object("GtkImage", &child("GtkBox")), "error child: GtkBox");
    reports(
        &object("GtkBox", &child("GtkAdjustment")),
        "error child: GtkAdjustment",
    );
    reports(
        &object("GtkBox", &child("GtkWindow")),
        "error child: GtkWindow",
    );
    reports(
        &object("AdwNavigationView", &child("GtkBox")),
        "error child: GtkBox",
    );
    reports(
        &object("GtkPaned", &child("GtkBox").repeat(3)),
        "error too-many-children: object",
    );
    let both = property("content", &object("GtkBox", "")) + &child("GtkBox");
    reports(
        &object("AdwToolbarView", &both),
        "error too-many-children: object",
    );
    let typed = |parent, name| {
        object(
            parent,
            &format!("<child type='{name}'>{}</child>", object("GtkBox", "")),
        )
    };
    reports(&typed("AdwActionRow", "sufix"), "error child-type: sufix");
    // libadwaita passes any other type on to `GtkListBoxRow`, which shows the child.
    for row in [
        "AdwActionRow",
        "AdwComboRow",
        "AdwEntryRow",
        "AdwExpanderRow",
    ] {
        reports(&typed(row, "child"), "warning ignored: child");
    }
    reports(
        &typed("AdwWindow", "titlebar"),
        "error child-type: titlebar",
    );
    reports(
        &typed("GtkWindow", "titelbar"),
        "error child-type: titelbar",
    );
    for (minor, expected) in [(12, &["error child: GtkBox"][..]), (14, &[])] {
        let gtk = bind_layout::Version::new(4, minor);
        let options = bind_layout::Options {
            gtk,
            ..Default::default()
        };
        assert_eq!(
            crate::found(&typed("GtkDialog", "titlebar"), &options),
            expected
        );
    }
    reports(&typed("GtkNotebook", "tab"), "error child: tab");
    reports(&typed("GtkBox", "end"), "warning ignored: end");
    accepts(&object(
        "GtkLabel",
        &(child("GtkPopover") + &child("GtkGestureClick")),
    ));
}

#[test]
fn a_stack_cannot_pick_a_page_before_it_has_it() {
    let page = object(
        "GtkStackPage",
        &(property("name", "one") + &property("child", &object("GtkBox", ""))),
    );
    let (page, pick) = (
        format!("<child>{page}</child>"),
        property("visible-child-name", "one"),
    );
    reports(
        &object("GtkStack", &format!("{pick}{page}")),
        "error reference: one",
    );
    accepts(&object("GtkStack", &format!("{page}{pick}")));
}

#[test]
fn surroundings() {
    let content = child("AdwButtonContent");
    let in_button = format!("<child>{}</child>", object("GtkButton", &content));
    reports(
        &object("GtkWindow", &content),
        "error child: AdwButtonContent",
    );
    accepts(&object("GtkWindow", &in_button));
    accepts(&object("GtkBox", &content));
}

#[test]
fn a_dialog_is_presented_and_not_placed() {
    reports(
        &object("AdwClamp", &child("AdwAlertDialog")),
        "error child: AdwAlertDialog",
    );
}

#[test]
fn two_buttons_cannot_share_a_popover() {
    let (button, popover) = (
        with("GtkMenuButton", "popover", "one"),
        "<object class='GtkPopover' id='one'/>",
    );
    accepts(&(button.clone() + popover));
    reports(&(button.repeat(2) + popover), "error child: one");
}

#[test]
fn a_controller_is_no_page_for_a_tab() {
    let tab = "<child type='tab'><object class='GtkLabel'/></child>";
    reports(
        &object("GtkNotebook", &(child("GtkGestureClick") + tab)),
        "error child: tab",
    );
}

#[test]
fn a_toggle_group_picks_its_toggle_at_the_end() {
    let toggle = format!("<child>{}</child>", with("AdwToggle", "name", "one"));
    let group = |name| object("AdwToggleGroup", &(property("active-name", name) + &toggle));
    accepts(&group("one"));
    reports(&group("two"), "error reference: two");
}

#[test]
fn a_preferences_page_of_the_application_may_have_any_name() {
    let dialog = |page| {
        object(
            "AdwPreferencesDialog",
            &(child(page) + &property("visible-page-name", "one")),
        )
    };
    accepts(&dialog("GeneralPage"));
    reports(&dialog("AdwPreferencesPage"), "error reference: one");
}
