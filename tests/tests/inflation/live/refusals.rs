//! Edits that are refused, and change nothing.

use gtk::prelude::*;

use super::{assert_follows, child, object, patch, property, shown};
use crate::support::{raw, run};

#[test]
fn what_is_given_only_when_made_needs_an_object_without_an_id() {
    run(|| {
        let version = |head, name| {
            let contents = property("css-name", name) + &child("GtkEntry#inner", "");
            object("GtkBox", &child(head, &contents))
        };
        assert_follows(&[version("GtkBox", "one"), version("GtkBox", "other")]);

        let live = shown(&version("GtkBox#it", "one"));
        let edited = version("GtkBox#it", "other")
            .replace("'inner'>", "'inner'><property name='text'>new</property>");
        let refusal = patch(live.layout, &edited).unwrap_err();
        assert_eq!(
            refusal.message,
            "`it` takes `css-name` only when it is made"
        );
        live.assert_is_like(&version("GtkBox#it", "one"));
    });
}

#[test]
fn what_would_leave_a_trace_is_refused() {
    run(|| {
        let avatar = |contents: &str| object("GtkBox", &child("AdwAvatar#it", contents));
        let sized = |size| avatar(&property("size", size));
        assert_follows(&[sized("96"), sized("48")]);

        let lookup = "<lookup name='string' type='GtkStringObject'/>";
        let choice = |contents: &str| object("GtkBox", &child("GtkDropDown#it", contents));
        let row = child("AdwActionRow", &property("activatable-widget", "it"));
        let rows = |count| {
            object(
                "GtkListBox",
                &(row.repeat(count) + &child("GtkSwitch#it", "")),
            )
        };
        for (old, new, kind) in [
            (sized("96"), avatar(""), "lasting"),
            (
                choice(&property("expression", lookup)),
                choice(""),
                "lasting",
            ),
            (rows(1), rows(2), "shared widget"),
        ] {
            let live = shown(&old);
            assert_eq!(patch(live.layout, &new).unwrap_err().kind, kind);
            live.assert_is_like(&old);
        }
    });
}

#[test]
fn a_mistake_that_only_the_running_program_sees_changes_nothing() {
    run(|| {
        let version = |more: &str| object("GtkBox", &(child("GtkLabel#it", "") + more));
        raw::subclass("LiveUnseen", gtk::Box::static_type());
        let live = shown(&version(""));
        for (more, problem) in [
            (child("LiveMissing", ""), "no type `LiveMissing`"),
            (
                child("LiveUnseen", &property("colour", "red")),
                "no property `colour`",
            ),
            (
                child("LiveUnseen", &property("spacing", "wide")),
                "`wide` is not a valid",
            ),
            (
                child("LiveUnseen", "<signal name='rang' handler='a'/>"),
                "no signal `rang`",
            ),
            (
                object("GtkBuilderListItemFactory", &property("resource", "it")),
                "neither `bytes`",
            ),
            (
                object(
                    "GtkShortcutsWindow",
                    &(child("GtkLabel", "") + &child("GtkShortcutsSection", "")),
                ),
                "takes only sections",
            ),
            (
                child("GtkFrame#a", &child("GtkLabel#b", ""))
                    + &object(
                        "GtkSizeGroup",
                        "<widgets><widget name='a'/><widget name='b'/></widgets>",
                    ),
                "one inside it",
            ),
        ] {
            let refusal = patch(live.layout, &version(&more)).unwrap_err();
            assert!(refusal.message.contains(problem), "{refusal}");
            live.assert_is_like(&version(""));
        }
        assert_eq!(
            patch(live.layout, &object("GtkGrid", "")).unwrap_err().kind,
            "another root"
        );
    });
}
