//! Edits to custom tags, menus and breakpoints.

use gtk::{gio, prelude::*};

use super::{assert_follows, child, object, property, shown};
use crate::support::run;

#[test]
fn a_tag_is_added_changed_and_removed() {
    run(|| {
        for (class, tag, one, other) in [
            (
                "GtkLabel",
                "<style><class name='card'/><class name='%'/></style>",
                "error",
                "dim-label",
            ),
            (
                "GtkLabel",
                "<layout><property name='row'>%</property></layout>",
                "2",
                "3",
            ),
            (
                "GtkLabel",
                "<layout><property name='row'>1</property><property name='column'>%</property></layout>",
                "2",
                "3",
            ),
            (
                "GtkLabel",
                "<attributes><attribute name='scale' value='%'/></attributes>",
                "2",
                "3",
            ),
            (
                "GtkButton",
                "<accessibility><property name='label'>%</property></accessibility>",
                "one",
                "other",
            ),
            (
                "GtkButton",
                "<accessibility><relation name='controls'>%</relation></accessibility>",
                "grid",
                "first",
            ),
            (
                "GtkScale",
                "<marks><mark value='0'>%</mark></marks>",
                "one",
                "other",
            ),
        ] {
            let version = |tag: &str| {
                object(
                    "GtkGrid#grid",
                    &(child("GtkEntry#first", "") + &child(&format!("{class}#it"), tag)),
                )
            };
            let [one, other] = [one, other].map(|it| version(&tag.replace('%', it)));
            assert_follows(&[version(""), one, other, version("")]);
        }
    });
}

#[test]
fn a_size_group_comes_changes_and_goes() {
    run(|| {
        let labels = ["a", "bbbbbb", "cccccccccccc"]
            .map(|it| child(&format!("GtkLabel#{it}"), &property("label", it)));
        let labels = object("GtkBox", &labels.concat());
        let with = |id| {
            labels.clone()
                + &object(
                    "GtkSizeGroup",
                    &format!("<widgets><widget name='a'/><widget name='{id}'/></widgets>"),
                )
        };
        assert_follows(&[&labels, &with("bbbbbb"), &with("cccccccccccc"), &labels]);
    });
}

fn item(label: &str) -> String {
    format!("<item><attribute name='label'>{label}</attribute></item>")
}

fn with_menu(items: &str) -> String {
    object("GtkMenuButton#button", &property("menu-model", "menu"))
        + &format!("<menu id='menu'>{items}</menu>")
}

#[test]
fn a_menu_follows() {
    run(|| {
        let section = |inner: &str| format!("<section>{inner}</section>");
        assert_follows(&[
            with_menu(&item("first</attribute><attribute name='label'>second")),
            with_menu(&item("a")),
            with_menu(&(item("b") + &section(&item("c")) + &item("a"))),
            with_menu(&section(&(item("c") + &item("d")))),
        ]);
    });
}

#[test]
fn a_menu_and_its_named_section_keep_what_code_has_added() {
    run(|| {
        let version = |outer, inner| {
            with_menu(&format!(
                "{}<section id='part'>{}</section>",
                item(outer),
                item(inner)
            ))
        };
        let live = shown(&version("a", "b"));
        let menu: gio::Menu = live
            .find::<gtk::MenuButton>("button")
            .menu_model()
            .and_downcast()
            .unwrap();
        let section: gio::Menu = menu.item_link(1, "section").and_downcast().unwrap();
        menu.prepend(Some("first"), None);
        section.append(Some("last"), None);
        live.edit(&version("c", "d"));
        let labels = |menu: &gio::Menu| {
            let label = |at| {
                menu.item_attribute_value(at, "label", None)?
                    .get::<String>()
            };
            Vec::from_iter((0..menu.n_items()).filter_map(label))
        };
        assert_eq!(
            [labels(&menu), labels(&section)],
            [["first", "c"], ["d", "last"]]
        );
        assert_eq!(menu.item_link(2, "section"), Some(section.upcast()));
    });
}

#[test]
fn a_string_list_keeps_its_selection_and_what_code_has_added() {
    run(|| {
        let version = |words: &str| {
            let items = String::from_iter(words.chars().map(|it| format!("<item>{it}</item>")));
            object(
                "GtkDropDown#it",
                &property(
                    "model",
                    &object("GtkStringList", &format!("<items>{items}</items>")),
                ),
            )
        };
        let live = shown(&version("ab"));
        let chooser: gtk::DropDown = live.find("it");
        let list: gtk::StringList = chooser.model().and_downcast().unwrap();
        list.append("z");
        chooser.set_selected(1);
        live.edit(&version("xyb"));
        let words = (0..list.n_items()).map(|it| list.string(it).unwrap().to_string());
        assert_eq!(
            (String::from_iter(words), chooser.selected()),
            ("xybz".into(), 2)
        );
    });
}

#[cfg(feature = "newest")]
#[test]
fn a_breakpoint_follows_while_it_applies() {
    run(|| {
        let version = |label, breakpoint: Option<(u32, &str)>| {
            let breakpoint = breakpoint.map(|(width, text)| {
                let setter = format!("<setter object='it' property='label'>{text}</setter>");
                child(
                    "AdwBreakpoint",
                    &format!("<condition>max-width: {width}px</condition>{setter}"),
                )
            });
            let size = property("width-request", "200") + &property("height-request", "200");
            object(
                "AdwWindow",
                &(size
                    + &breakpoint.unwrap_or_default()
                    + &child("GtkLabel#it", &property("label", label))),
            )
        };
        assert_follows(&[
            version("wide", None),
            version("wide", Some((500, "narrow"))),
            version("wide", Some((500, "slim"))),
            version("broad", Some((500, "slim"))),
            version("broad", Some((300, "slim"))),
            version("broad", Some((500, "slim"))),
            version("broad", None),
        ]);
    });
}

#[test]
fn a_widget_never_shows_a_menu_in_a_form_that_no_version_gives_it() {
    run(|| {
        // A popover warns of two submenus with one label.
        let version = |model: &str, submenus| {
            let submenu = "<submenu><attribute name='label'>More</attribute></submenu>";
            object("GtkMenuButton#button", model)
                + &format!("<menu id='menu'>{}</menu>", submenu.repeat(submenus))
        };
        let model = property("menu-model", "menu");
        assert_follows(&[version(&model, 1), version("", 2), version(&model, 1)]);
    });
}
