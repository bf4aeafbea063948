//! Texts that a class parses further.

use super::{accepts, reports};
use crate::{object, property, with};

#[test]
fn markup_is_checked_only_where_it_is_parsed() {
    accepts(&with("GtkLabel", "label", "a &amp; b"));
    reports(
        &with("AdwActionRow", "title", "a &amp; b"),
        "error markup: a &amp; b",
    );
    accepts(&object(
        "AdwActionRow",
        &(property("title", "a &amp; b") + &property("use-markup", "no")),
    ));
    let tooltip = |markup| with("GtkBox", "tooltip-markup", &format!("<![CDATA[{markup}]]>"));
    reports(&tooltip("<em>a</em>"), "error markup: <em>a</em>");
    reports(
        &tooltip("<span color='#12'/>"),
        "error markup: <span color='#12'/>",
    );
    accepts(&tooltip(
        "<span font-weight='Semi-Bold' size='120%'>&#169;</span>",
    ));
}

#[test]
fn a_combo_row_and_a_banner_show_plain_text_unless_told_otherwise() {
    let title = property("title", "a &amp; b");
    accepts(&object("AdwComboRow", &title));
    accepts(&object("AdwBanner", &title));
    reports(
        &object("AdwComboRow", &(title + &property("use-markup", "1"))),
        "error markup: a &amp; b",
    );
}

#[test]
fn about_dialogs_parse_their_texts() {
    let notes = |text| {
        with(
            "AdwAboutDialog",
            "release-notes",
            &format!("<![CDATA[{text}]]>"),
        )
    };
    accepts(&notes("<p>New:</p> <ul><li><em>Undo</em></li></ul>"));
    reports(&notes("Undo"), "error markup: Undo");
    reports(&notes("<ul><p/></ul>"), "error markup: <ul><p/></ul>");
    reports(
        &with("GtkAboutDialog", "license-type", "0bsd"),
        "error value: 0bsd",
    );
    accepts(&with("GtkAboutDialog", "license-type", "GTK_LICENSE_0BSD"));
}
