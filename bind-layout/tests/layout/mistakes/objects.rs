//! Classes, properties, references and signals.

use super::{accepts, child, reports};
use crate::{object, property, with};

#[test]
fn classes() {
    reports(&object("GtkLabl", ""), "error class: GtkLabl");
    reports(&object("GktLabel", ""), "error class: GktLabel");
    reports(&object("GtkToolbarView", ""), "error class: GtkToolbarView");
    reports(&object("Gtk.Label", ""), "error class: Gtk.Label");
    reports(&object("GtkListBase", ""), "error class: GtkListBase");
    reports(&object("GtkAlign", ""), "error class: GtkAlign");
    reports(&object("GtkEventBox", ""), "error gtk3: GtkEventBox");
    reports(&object("HdyClamp", ""), "error gtk3: HdyClamp");
    reports(&object("GtkStackPage", ""), "error property: GtkStackPage");
    for manager in ["GtkCustomLayout", "GtkOverlayLayout"] {
        reports(&object(manager, ""), &format!("error class: {manager}"));
    }
}

#[test]
fn classes_of_applications_and_other_libraries_are_no_slips() {
    for class in [
        "AddWindow",
        "AdwDemoWindow",
        "AppWindow",
        "GtkSourceView",
        "Window",
        "GameBoard",
    ] {
        accepts(&object(class, ""));
    }
}

#[test]
fn properties() {
    reports(&with("GtkLabel", "lable", "a"), "error property: lable");
    reports(
        &with("GtkLabel", "has_focus", "true"),
        "error property: has_focus",
    );
    reports(
        &with("GtkLabel", "margin-left", "1"),
        "error gtk3: margin-left",
    );
    reports(&with("GtkLabel", "opacity", "2"), "error range: 2");
    reports(&with("GtkLabel", "halign", "17"), "error value: 17");
    reports(
        &with("GtkLabel", "lines", "2px"),
        "warning trailing-text: 2px",
    );
    reports(
        &with("AdwWindow", "child", &object("GtkBox", "")),
        "error property: child",
    );
    reports(
        &object("GtkBox", &(child("GtkLabel") + &property("css-name", "a"))),
        "error property: css-name",
    );
    let twice = |second| {
        object(
            "GtkBox",
            &(property("visible", "yes") + &property("visible", second)),
        )
    };
    reports(&twice("no"), "warning duplicate-property: visible");
    accepts(&twice("true"));
}

#[test]
fn references() {
    let label = "<object class='GtkLabel' id='name'/>";
    reports(&with("GtkButton", "child", "nmae"), "error reference: nmae");
    reports(
        &(with("GtkScale", "adjustment", "name") + label),
        "error reference-type: name",
    );
    reports(
        &(with("GtkStackPage", "child", "name") + label),
        "error reference: name",
    );
    accepts(&(label.to_owned() + &with("GtkStackPage", "child", " name ")));
    reports(
        &(with("GtkButton", "child", "name").repeat(2) + label),
        "error child: name",
    );
    let window = "<object class='GtkWindow' id='name'/>";
    reports(
        &(with("GtkButton", "child", "name") + window),
        "error child: name",
    );
    reports(
        &with("GtkNoSelection", "model", "own").replace("Selection'", "Selection' id='own'"),
        "error reference: own",
    );
    reports(&label.repeat(2), "error duplicate-id: name");
    reports(
        &format!("<menu id='name'/>{label}"),
        "warning duplicate-id: name",
    );
}

#[test]
fn signals() {
    let signal = |name| object("GtkSwitch", &format!("<signal name='{name}' handler='h'/>"));
    reports(&signal("toggled"), "error signal: toggled");
    reports(&signal("activate::twice"), "error signal: activate::twice");
    reports(&signal("notify::actve"), "error property: notify::actve");
    reports(
        &signal("notify::can_focus"),
        "error signal: notify::can_focus",
    );
    reports(&signal("key-press-event"), "error gtk3: key-press-event");
    accepts(&signal("state_set"));
}

#[test]
fn the_layout_of_a_factory_is_checked_with_ids_of_its_own() {
    let factory = |template: &str| {
        with(
            "GtkBuilderListItemFactory",
            "bytes",
            &format!("<![CDATA[<interface>{template}</interface>]]>"),
        )
    };
    let item = |child| {
        factory(&format!(
            "<template class='GtkListItem'>{}</template>",
            property("child", child)
        ))
    };
    reports(&item("<object class='GtkLabl'/>"), "error class: GtkLabl");
    reports(
        &(item("outer") + "<object class='GtkBox' id='outer'/>"),
        "error reference: outer",
    );
    reports(
        &factory("<template class='GtkLabel'/>"),
        "error class: GtkLabel",
    );
}

#[test]
fn a_factory_needs_a_layout() {
    let class = "GtkBuilderListItemFactory";
    reports(&object(class, ""), &format!("error property: {class}"));
    accepts(&with(class, "resource", "/app/row.ui"));
}
