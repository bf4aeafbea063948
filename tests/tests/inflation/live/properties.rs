//! Edits to properties, bindings and texts.

use std::collections::HashSet;

use bind_core::{__private::Inflation, testing::take_logs};
use bind_layout::catalogue::{self, Class, Library, ValueType};
use bind_layout::{Options, Severity, check};
use bind_tests::OUTWARD;
use gtk::{glib, prelude::*};

use super::{assert_follows, child, interface, object, options_of, patch, property, shown};
use crate::support::{NEEDS_BUILDER, compile, raw, run};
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

/// With these set to `a`, GTK ends the program without any edit.
const FATAL: [&str; 2] = ["appdata-resource-path", "language"];

/// Some setters do not expect the null that their property begins with.
#[test]
fn removing_any_text_or_object_neither_crashes_nor_logs() {
    run(|| {
        let (options, builder) = (Options::installed(), gtk::Builder::new());
        let (mut applied, mut unseen) = (0, 0);
        let is_made = |it: &&Class| {
            !it.is_abstract()
                && !it.is_interface()
                && builder.type_from_name(it.name()).is_valid()
                && matches!(it.library(), Library::Gtk | Library::Adw)
                && !OUTWARD.iter().any(|part| it.name().contains(part))
        };
        let classes = Vec::from_iter(catalogue::classes().iter().filter(is_made));
        let mut tried = HashSet::new();

        for (class, spec) in classes
            .iter()
            .flat_map(|&class| class.properties().map(move |it| (class, it)))
        {
            let value = match spec.value_type() {
                _ if !spec.is_writable()
                    || FATAL.contains(&spec.name)
                    || !tried.insert((spec.owner.name(), spec.name)) =>
                {
                    continue;
                }
                ValueType::String => "a".to_owned(),
                ValueType::Object(_) => {
                    let wanted = catalogue::class(spec.type_name).map_or("", Class::name);
                    let usual = ["GtkLabel", "GtkStringList", "GtkNoSelection", "GMenu"]
                        .map(catalogue::class);
                    let mut all = usual.into_iter().flatten().chain(classes.iter().copied());
                    let Some(found) = all.find(|it| it.is_a(wanted) && !it.is_a("GtkRoot")) else {
                        continue;
                    };
                    object(found.name(), "")
                }
                _ => continue,
            };

            let given = property(spec.name, &value);
            let Some(is_applied) = is_removed(class.name(), &given, &options) else {
                continue;
            };
            applied += usize::from(is_applied);
            // A rehearsal has neither the application's classes nor its closures.
            if class.is_widget() && !class.is_final() {
                let name = format!("Own{class}");
                glib::Type::from_name(&name).unwrap_or_else(|| {
                    raw::empty_subclass(&name, builder.type_from_name(class.name()))
                });
                unseen += usize::from(is_removed(&name, &given, &options) == Some(true));
            }
            if spec.value_type() == ValueType::String && spec.is_readable() {
                let closure = "<closure type='gchararray' function='a'/>";
                let given = format!("<binding name='{}'>{closure}</binding>", spec.name);
                unseen += usize::from(is_removed(class.name(), &given, &options) == Some(true));
            }
        }
        assert!(applied > 200 && unseen > 150, "{applied} {unseen}");
    });
}

/// Whether an edit can take `given` from an object of `class`, or `None` if the checks refuse either
/// version. Trying must not log.
fn is_removed(class: &str, given: &str, options: &Options) -> Option<bool> {
    let version = |given: &str| object("GtkBox", "") + &object(&format!("{class}#it"), given);
    let versions = [version(given), version("")].map(|it| interface(&it));
    let mut problems = versions.iter().flat_map(|it| check(it, options));
    if problems.any(|it| it.severity == Severity::Error) {
        return None;
    }
    println!("{class} {given}");
    let scope = gtk::BuilderRustScope::new();
    scope.add_callback("a", |_| Some("a".to_value()));
    let layout = compile(&versions[0], &options_of(&versions[0]));
    let live = Inflation::new(layout, None, Some(scope.upcast_ref()), || ());
    let is_removed = take_logs().is_empty() && patch(layout, &version("")).is_ok();
    assert_eq!(take_logs(), [], "{class} {given}");
    live.get("it")
        .and_downcast()
        .inspect(|it: &gtk::Window| it.destroy());
    drop(live);
    take_logs();
    Some(is_removed)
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
