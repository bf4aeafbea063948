//! Edits to properties, bindings and texts.

use gtk::{glib, prelude::*};

use super::{assert_follows, child, object, property, shown};
use crate::support::{NEEDS_BUILDER, raw, run};
use crate::translations;

#[test]
fn a_property_is_set_changed_and_removed_with_its_side_effects() {
    run(|| {
        for (class, name, one, other) in [
            ("GtkLabel", "label", "one", "other"),
            ("GtkLabel", "hexpand", "true", "false"),
            ("GtkLabel", "tooltip-text", "one", "other"),
            ("GtkButton", "icon-name", "go-next", "go-previous"),
            ("GtkButton", "label", "one", "other"),
            ("GtkEntry", "text", "one", "other"),
            ("GtkPaned", "position", "30", "60"),
            // Its class overrides the default of the property.
            ("GtkSwitch", "focusable", "false", "true"),
        ] {
            let version = |given: &str| object("GtkBox", &child(&format!("{class}#it"), given));
            let [one, other] = [one, other].map(|it| version(&property(name, it)));
            assert_follows(&[version(""), one, other, version("")]);
        }
    });
}

#[test]
fn a_class_of_the_application_loses_a_property_as_its_parent_class_does() {
    run(|| {
        raw::empty_subclass("OwnButton", gtk::Button::static_type());
        let (label, icon) = (property("label", "Next"), property("icon-name", "go-next"));
        let both = format!("{label}{icon}");
        let version = |given: &String| object("GtkBox", &child("OwnButton#it", given));
        assert_follows(&[&both, &icon, &both, &label, &String::new()].map(version));
    });
}

#[test]
fn a_layout_that_needs_gtk_builder_follows_too() {
    run(|| {
        let items = "<items><item id='a'>A</item></items>";
        let combo = child(
            "GtkComboBoxText",
            &format!("{items}{}", property("active", "0")),
        );
        let label = |text| child("GtkLabel#it", &property("label", text));
        assert_follows(&[
            object("GtkBox", &label("one")),
            object("GtkBox", &label("other")) + NEEDS_BUILDER,
            object("GtkBox", &(combo.clone() + &label("other"))) + NEEDS_BUILDER,
            object("GtkBox", &(label("one") + &combo.replace(">A<", ">B<"))),
            object("GtkBox", &label("one")),
        ]);
    });
}

#[test]
fn a_text_is_never_read_as_markup_on_the_way() {
    run(|| {
        let label = |given: [String; 2]| object("GtkLabel#it", &given.concat());
        let plain = label([property("label", "a &amp; b"), String::new()]);
        let bold = label([
            property("use-markup", "true"),
            property("label", "&lt;b>a&lt;/b>"),
        ]);
        assert_follows(&[&plain, &bold, &plain]);
    });
}

#[test]
fn a_binding_begins_changes_its_source_and_ends() {
    run(|| {
        let bindings: [fn(&str) -> String; 2] = [
            |id| {
                format!(
                    "<property name='label' bind-source='{id}' bind-property='text' bind-flags='sync-create'/>"
                )
            },
            |id| format!("<binding name='label'><lookup name='text'>{id}</lookup></binding>"),
        ];
        for binding in bindings {
            let version = |given: &str| {
                let entries = child("GtkEntry#a", "") + &child("GtkEntry#b", "");
                object("GtkBox", &(entries + &child("GtkLabel#it", given)))
            };
            let live = shown(&version(""));
            let label: gtk::Label = live.find("it");
            let after_typing = |id, text| {
                live.find::<gtk::Entry>(id).set_text(text);
                label.label()
            };
            after_typing("a", "early");
            live.edit(&version(&binding("a")));
            assert_eq!([label.label(), after_typing("a", "one")], ["early", "one"]);
            live.edit(&version(&binding("b")));
            assert_eq!(
                [after_typing("b", "two"), after_typing("a", "no")],
                ["two", "two"]
            );
            live.edit(&version(""));
            assert_eq!([label.label(), after_typing("b", "no")], ["", ""]);
        }
    });
}

#[test]
fn a_button_joins_changes_and_leaves_its_group() {
    run(|| {
        let version = |groups: [&str; 2]| {
            let member = |(id, group): (&str, &str)| {
                let given = Some(group)
                    .filter(|it| !it.is_empty())
                    .map(|it| property("group", it));
                child(&format!("GtkToggleButton#{id}"), &given.unwrap_or_default())
            };
            object(
                "GtkBox",
                &[("a", ""), ("b", groups[0]), ("c", groups[1])]
                    .map(member)
                    .concat(),
            )
        };
        let live = shown(&version(["", ""]));
        let buttons = ["a", "b", "c"].map(|it| live.find::<gtk::ToggleButton>(it));
        for (groups, active) in [
            (["a", "b"], [false, false, true]),
            (["", "b"], [true, false, true]),
            (["", "a"], [false, true, true]),
            (["", ""], [true; 3]),
        ] {
            live.edit(&version(groups));
            buttons.iter().for_each(|it| it.set_active(false));
            buttons.iter().for_each(|it| it.set_active(true));
            assert_eq!(
                buttons.each_ref().map(|it| it.is_active()),
                active,
                "{groups:?}"
            );
        }
    });
}

#[test]
fn a_factory_takes_new_bytes() {
    run(|| {
        let version = |text| {
            let label = property("child", &object("GtkLabel", &property("label", text)));
            let bytes = format!(
                "<![CDATA[<interface><template class='GtkListItem'>{label}</template></interface>]]>"
            );
            let words = object(
                "GtkStringList",
                "<items><item>a</item><item>b</item></items>",
            );
            let given = [
                property(
                    "model",
                    &object("GtkNoSelection", &property("model", &words)),
                ),
                property(
                    "factory",
                    &object("GtkBuilderListItemFactory", &property("bytes", &bytes)),
                ),
            ];
            object("GtkListView#list", &given.concat())
        };
        let live = shown(&version("old"));
        live.edit(&version("new"));
        assert_eq!(
            bind_core::testing::labels(&live.find::<gtk::Widget>("list")),
            ["new", "new"]
        );
    });
}

#[test]
fn a_text_is_translated_as_the_edit_says() {
    run(|| {
        let folder = tempfile::tempdir().unwrap();
        let language = folder.path().join("xx/LC_MESSAGES");
        let messages = [
            ("", "Content-Type: text/plain; charset=UTF-8\n"),
            ("Open", "Unshut"),
            ("verb\u{4}Open", "Unlatch"),
        ];
        std::fs::create_dir_all(&language).unwrap();
        std::fs::write(language.join("live.mo"), translations::catalogue(&messages)).unwrap();
        raw::translate_from("live", folder.path().to_str().unwrap());

        let version = |domain, how| {
            let label = object(
                "GtkLabel#it",
                &format!("<property name='label' {how}>Open</property>"),
            );
            format!("<interface domain='{domain}'>{label}</interface>")
        };
        let live = shown(&version("live", ""));
        for (domain, how, expected) in [
            (
                "live",
                "translatable='yes'",
                glib::dgettext(Some("live"), "Open"),
            ),
            ("none", "translatable='yes'", "Open".into()),
            (
                "live",
                "translatable='yes' context='verb'",
                glib::dpgettext2(Some("live"), "verb", "Open"),
            ),
        ] {
            live.edit(&version(domain, how));
            assert_eq!(live.find::<gtk::Label>("it").label(), expected);
        }
    });
}
