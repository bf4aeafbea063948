//! The names in the catalogue, and what a screen reader is told, against the running GTK.

use super::{Shown, installed, it, object, reported, set};
use bind_core::testing::{press_key, take_logs};
use bind_layout::{Options, catalogue, css, icon_stem};
use gtk::{gdk, gio, prelude::*};

fn is_logged(sheet: &str) -> bool {
    #[allow(deprecated, reason = "its successor needs GTK 4.12")]
    gtk::CssProvider::new().load_from_data(sheet);
    !take_logs().is_empty()
}

#[bind_core::test]
fn a_style_sheet_is_reported_where_gtk_logs_a_warning() {
    let names = catalogue::css_properties().chain(["--own", "font-wieght", "width", "COLOR"]);
    let others = [
        "a { color: red !important; }",
        "a { color: red margin: 0; }",
        "a { color: ; margin: 0",
        "a { b { color: red; } }",
        "a { // why\n color: red; }",
        "a { color: red; } }",
        "a { font-family: 'open\n; }",
        "a:not(.b) > c { color: rgba(0, 0, 0, 0.5); /* } */ font-family: \"a;}\"; }",
        "@define-color a red; @keyframes b { from { opacity: 0; } 50% { opacity: 1; } }",
        "@keyframes b { from { opactiy: 0; } }",
    ];
    let sheets = names.map(|name| format!("a {{ {name}: initial; }}"));
    for sheet in sheets.chain(others.map(String::from)) {
        let found = css::check(&sheet, "a.css", &installed());
        assert_eq!(!found.is_empty(), is_logged(&sheet), "{sheet}: {found:?}");
    }
}

#[bind_core::test]
fn the_icons_that_are_built_in_are_known_and_a_misspelt_one_is_missing() {
    let mut folders = vec![
        "/org/gtk/libgtk/icons/".to_owned(),
        "/org/gnome/Adwaita/icons/".to_owned(),
    ];
    let (mut count, mut unknown) = (0, Vec::new());
    while let Some(folder) = folders.pop() {
        for name in
            gio::resources_enumerate_children(&folder, gio::ResourceLookupFlags::NONE).unwrap()
        {
            match name
                .strip_suffix(".svg")
                .or(name.strip_suffix(".png"))
                .map(icon_stem)
            {
                Some(icon) if catalogue::icon_names().any(|it| it == icon) => count += 1,
                Some(icon) => unknown.push(icon.to_owned()),
                None => folders.extend(name.ends_with('/').then(|| format!("{folder}{name}"))),
            }
        }
    }
    assert_eq!((count > 50, unknown), (true, vec![]));

    let theme = gtk::IconTheme::for_display(&gdk::Display::default().unwrap());
    for name in ["edit-copy-symbolic", "edit-cpoy-symbolic"] {
        let found = reported(&it("GtkImage", &set("icon-name", name)), installed());
        assert_eq!(found.is_empty(), theme.has_icon(name), "{name}");
    }
}

#[bind_core::test]
fn a_misspelt_style_class_changes_nothing() {
    let outcome = |class| {
        let label = it(
            "GtkLabel",
            &format!("<style><class name='{class}'/></style>"),
        );
        let height = Shown::new(&label)
            .get::<gtk::Widget>("it")
            .preferred_size()
            .0
            .height();
        (reported(&label, installed()), height)
    };
    let (plain, styled) = (outcome("unstyled"), outcome("title-1"));
    assert_eq!(outcome("titel-1"), (vec!["style-class"], plain.1));
    assert!(plain.0.is_empty() && styled.0.is_empty() && styled.1 > plain.1);
}

#[allow(unsafe_code, reason = "gtk4 does not export this function")]
fn has_label(widget: &gtk::Widget) -> bool {
    unsafe extern "C" {
        fn gtk_test_accessible_has_property(it: *mut gtk::ffi::GtkAccessible, property: i32)
        -> i32;
    }
    let label = gtk::ffi::GTK_ACCESSIBLE_PROPERTY_LABEL;
    // SAFETY: every widget is a `GtkAccessible`.
    unsafe { gtk_test_accessible_has_property(widget.as_ptr().cast(), label) != 0 }
}

fn reported_for_accessibility(objects: &str) -> bool {
    let options = Options {
        accessibility: true,
        ..installed()
    };
    reported(objects, options) == ["accessibility"]
}

#[bind_core::test]
fn a_control_without_a_name_tells_a_screen_reader_none() {
    let named = format!("<accessibility>{}</accessibility>", set("label", "Copy"));
    for class in ["GtkButton", "GtkSwitch", "GtkEntry", "GtkScale", "GtkImage"] {
        for objects in [it(class, ""), it(class, &named)] {
            let widget: gtk::Widget = Shown::new(&objects).get("it");
            let has_name = has_label(&widget);
            assert_eq!(reported_for_accessibility(&objects), !has_name, "{objects}");
        }
    }
}

#[bind_core::test]
fn a_mnemonic_that_two_share_only_moves_the_focus() {
    for other in ["_Skip", "S_kip"] {
        let contents = |label| set("label", label) + &set("use-underline", "true");
        let (first, second) = (
            it("GtkCheckButton", &contents("_Save")),
            object("GtkCheckButton", &contents(other)),
        );
        let objects = object(
            "GtkBox",
            &format!("<child>{first}</child><child>{second}</child>"),
        );
        let shown = Shown::new(&objects);
        press_key(&shown.1, "<Alt>s");
        let is_checked = shown.get::<gtk::CheckButton>("it").is_active();
        assert_eq!(reported_for_accessibility(&objects), !is_checked, "{other}");
    }
}
