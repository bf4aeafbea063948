//! What the options change: versions, deprecations and silenced warnings.

use crate::{found, object, with};
use bind_layout::{Options, Version};

fn versions(gtk: u32, adw: u32) -> Options {
    Options {
        gtk: Version::new(4, gtk),
        adw: Version::new(1, adw),
        ..Options::default()
    }
}

#[test]
fn what_is_newer_than_the_installed_library_is_an_error() {
    for (objects, text) in [
        (object("AdwToolbarView", ""), "AdwToolbarView"),
        (with("GtkButton", "can-shrink", "true"), "can-shrink"),
        (
            with("GtkButton", "halign", "baseline-center"),
            "baseline-center",
        ),
        ("<requires lib='gtk' version='4.12'/>".to_owned(), "4.12"),
    ] {
        assert_eq!(
            found(&objects, &versions(10, 3)),
            [format!("error too-new: {text}")]
        );
        assert_eq!(found(&objects, &versions(12, 4)), [""; 0]);
    }
}

#[test]
fn a_value_of_pango_is_judged_by_the_version_of_pango() {
    let label = with("GtkLabel", "wrap-mode", "none");
    let pango = |minor| Options {
        pango: Some(Version::new(1, minor)),
        ..Options::default()
    };
    assert_eq!(found(&label, &pango(50)), ["error too-new: none"]);
    assert_eq!(found(&label, &pango(56)), [""; 0]);
}

#[test]
fn only_a_recent_preferences_page_refuses_other_widgets() {
    let page = object(
        "AdwPreferencesPage",
        "<child><object class='GtkPopover'/></child>",
    );
    assert_eq!(found(&page, &versions(18, 7)), [""; 0]);
    assert_eq!(found(&page, &versions(22, 9)), ["error child: GtkPopover"]);
}

#[test]
fn a_library_newer_than_the_catalogue_may_have_any_name() {
    let objects = with("GtkLabel", "glow", "1") + &with("GtkLabel", "halign", "golden");
    let expected = [
        "warning newer-than-catalogue: glow",
        "warning newer-than-catalogue: golden",
    ];
    assert_eq!(found(&objects, &versions(98, 9)), expected);
}

#[test]
fn deprecations_are_opt_in_and_warnings_can_be_silenced() {
    let objects = with("GtkInfoBar", "margin-top", "6px") + &with("GtkBox", "spacing", "wide");
    let allow = vec!["trailing-text".to_owned(), "value".to_owned()];
    let options = Options {
        deprecations: true,
        allow,
        ..Options::default()
    };
    assert_eq!(
        found(&objects, &options),
        ["warning deprecated: GtkInfoBar", "error value: wide"]
    );
    assert_eq!(
        found(&objects, &Options::default()),
        ["warning trailing-text: 6px", "error value: wide"]
    );
}
