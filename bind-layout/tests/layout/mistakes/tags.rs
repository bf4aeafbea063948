//! Custom tags.

use super::{accepts, reports};
use crate::{object, property};

#[test]
fn custom_tags() {
    let breakpoint = |tags| object("AdwBreakpoint", tags) + "<object class='GtkBox' id='box'/>";
    reports(
        &breakpoint("<condition>max-width: 40em</condition>"),
        "error value: max-width: 40em",
    );
    reports(
        &breakpoint("<setter object='box' property='spacing'>-1</setter>"),
        "error range: -1",
    );
    reports(
        &object("GtkBox", "<style><class name='.flat'/></style>"),
        "error value: .flat",
    );
    reports(&object("GtkBox", "<items/>"), "error element: items");
    reports(
        &object(
            "GtkBox",
            "<accessibility><state name='busy'>very</state></accessibility>",
        ),
        "error value: very",
    );
    reports(
        &object(
            "AdwAlertDialog",
            "<responses><response id='a'/><response id='a'/></responses>",
        ),
        "error duplicate-name: a",
    );
    let placed = |parent| {
        object(
            parent,
            &format!(
                "<child>{}</child>",
                object(
                    "GtkBox",
                    "<layout><property name='row'>1</property></layout>"
                )
            ),
        )
    };
    accepts(&placed("GtkGrid"));
    reports(&placed("GtkOverlay"), "error property: row");
    reports(&placed("GtkBox"), "error layout: row");
}

#[test]
fn a_bare_number_cannot_be_followed_by_another_condition() {
    let breakpoint = |text| object("AdwBreakpoint", &format!("<condition>{text}</condition>"));
    accepts(&breakpoint("max-width: 4sp and max-height: 3"));
    let bare = "max-width: 4 and max-height: 3";
    reports(&breakpoint(bare), &format!("error value: {bare}"));
}

#[test]
fn a_constraint_reaches_only_direct_children() {
    let constraint = "<constraint target='a' target-attribute='width' relation='eq'/>";
    let manager = object(
        "GtkConstraintLayout",
        &format!("<constraints>{constraint}</constraints>"),
    );
    let managed =
        |class, child: &str| object(class, &(property("layout-manager", &manager) + child));
    let label = "<child><object class='GtkLabel' id='a'/></child>";
    accepts(&managed("GtkBox", label));
    let nested = format!("<child>{}</child>", object("GtkBox", label));
    reports(&managed("GtkBox", &nested), "error reference: a");
    reports(&managed("GtkExpander", label), "error reference: a");
}

#[test]
fn a_size_group_has_no_member_that_another_measures() {
    let grouped = |outer: &str, between: &str, mode| {
        let inner = object(
            between,
            "<child><object class='GtkLabel' id='inner'/></child>",
        );
        let members = "<widgets><widget name='outer'/><widget name='inner'/></widgets>";
        format!("<object class='{outer}' id='outer'><child>{inner}</child></object>")
            + &object("GtkSizeGroup", &(property("mode", mode) + members))
    };
    reports(
        &grouped("GtkBox", "GtkFrame", "both"),
        "error reference: inner",
    );
    reports(
        &grouped("GtkListBox", "GtkListBoxRow", "vertical"),
        "error reference: inner",
    );
    accepts(&grouped("GtkBox", "GtkFrame", "none"));
    accepts(&grouped("GtkBox", "GtkPopover", "both"));
    accepts(&grouped("GtkBox", "GtkScrolledWindow", "both"));
    accepts(&grouped("GtkBox", "MyPopover", "both"));
}

#[test]
fn a_scrolled_window_measures_a_member_by_its_version_and_direction() {
    let is_refused = |minor, setting: &str, mode| {
        let child = "<child><object class='GtkLabel' id='inner'/></child>";
        let members = "<widgets><widget name='outer'/><widget name='inner'/></widgets>";
        let objects =
            format!("<object class='GtkScrolledWindow' id='outer'>{setting}{child}</object>")
                + &object("GtkSizeGroup", &(property("mode", mode) + members));
        let gtk = bind_layout::Version::new(4, minor);
        let options = bind_layout::Options {
            gtk,
            ..Default::default()
        };
        crate::found(&objects, &options) == ["error reference: inner"]
    };
    assert!(is_refused(14, "", "both"));
    assert!(!is_refused(20, "", "both"));
    let never = property("hscrollbar-policy", "never");
    assert!(is_refused(20, &never, "horizontal") && !is_refused(20, &never, "vertical"));
    let propagates = property("propagate-natural-height", "true");
    assert!(is_refused(20, &propagates, "both") && !is_refused(20, &propagates, "horizontal"));
}

#[test]
fn a_size_group_sees_each_way_of_holding_a_member() {
    let inner = "<object class='GtkLabel' id='inner'/>";
    let grouped = |outer: &str, contents: &str| {
        let members = "<widgets><widget name='outer'/><widget name='inner'/></widgets>";
        format!("<object class='{outer}' id='outer'>{contents}</object>")
            + &object("GtkSizeGroup", members)
    };
    for (outer, contents) in [
        ("GtkPaned", property("start-child", inner)),
        ("GtkOverlay", property("child", inner)),
        ("GtkOverlay", format!("<child>{inner}</child>")),
    ] {
        reports(&grouped(outer, &contents), "error reference: inner");
    }
    let above = format!("<child type='overlay'>{inner}</child>");
    accepts(&grouped("GtkOverlay", &above));
}
