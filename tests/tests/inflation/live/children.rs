//! Edits that add, remove, move and wrap children.

use bind_core::testing::Leaks;
use bind_layout::buildable::{self, ChildType, Release, Slot};
use bind_layout::catalogue::{self, Class};
use bind_layout::{Options, Severity, check};

use super::{assert_follows, child, interface, object, property, shown};
use crate::support::run;

/// A child for `slot`, which can be told from the others.
fn child_for(slot: &Slot, name: &str) -> String {
    let label = |id: &str| object(&format!("GtkLabel{id}"), &property("label", name));
    let class = catalogue::class(slot.accepts).unwrap();
    let inner = match slot.accepts {
        "GtkWidget" | "GObject" => label(&format!("#{name}")),
        "GtkEventController" => object(&format!("GtkGestureClick#{name}"), &property("name", name)),
        "GtkScrollable" => object(&format!("GtkTextView#{name}"), ""),
        "GtkFilter" => object(
            &format!("GtkStringFilter#{name}"),
            &property("search", name),
        ),
        "GtkSorter" => object(&format!("GtkStringSorter#{name}"), ""),
        page if class
            .property("child")
            .is_some_and(|it| it.is_construct_only()) =>
        {
            object(page, &property("child", &label(&format!("#{name}"))))
        }
        other => {
            let title = class.property("title").map(|_| property("title", name));
            object(&format!("{other}#{name}"), &title.unwrap_or_default())
        }
    };
    match slot.child_type {
        ChildType::Named(child_type) => format!("<child type='{child_type}'>{inner}</child>"),
        _ => format!("<child>{inner}</child>"),
    }
}

/// Each slot that can let go of a child, with the first class that has it.
fn slots() -> Vec<(&'static Class, &'static Slot)> {
    let builder = gtk::Builder::new();
    let own = |class: &'static Class| {
        // A box stands for all widgets.
        let inherited = class.parent().filter(|_| class.name() != "GtkBox");
        let inherited = inherited.map_or(0, |it| buildable::slots(it).count());
        let all = Vec::from_iter(buildable::slots(class));
        let own = all[..all.len().saturating_sub(inherited)].to_vec();
        own.into_iter().map(move |it| (class, it))
    };
    let classes = catalogue::classes().iter();
    let classes = classes.filter(|it| {
        !it.is_abstract() && !it.is_interface() && builder.type_from_name(it.name()).is_valid()
    });
    let is_plain = |(class, slot): &(&'static Class, &Slot)| {
        builder.type_from_name(slot.accepts).is_valid()
            && slot.child_type != ChildType::Chosen
// These take only certain widgets, whatever their slots say.
&& !class.is_a("GtkComboBox") && !class.is_a("GtkDialog")
&& !(class.is_a("AdwExpanderRow") && slot.takes_type(Some("suffix")) && adw::minor_version() < 4)
            && !matches!(
                buildable::release(class, slot),
                Release::Never | Release::WithPrevious
            )
    };
    classes
        .flat_map(own)
        .filter(|it| !it.1.accepts.is_empty())
        .filter(is_plain)
        .collect()
}

/// The children of each version, a letter for each.
fn orders(class: &'static Class, slot: &Slot) -> &'static [&'static str] {
    // These are not like new once they are emptied, so that edit is refused.
    let keeps_traces = [
        "AdwFlap",
        "AdwPreferencesDialog",
        "AdwPreferencesWindow",
        "GtkMenuButton",
    ]
    .iter()
    .any(|it| class.is_a(it))
        || class.is_a("AdwExpanderRow") && slot.takes_type(Some("prefix"));
    match slot.fills.len() {
        // Its first page is on its stack for good.
        _ if class.is_a("AdwNavigationView") => &["a", "abc", "acb", "a"],
        0 if keeps_traces => &["b", "abc", "ca"],
        0 => &["b", "abc", "ca", ""],
        1 if keeps_traces => &["a", "b"],
        1 => &["a", "b", ""],
        _ => &["a", "ba", "a"],
    }
}

#[test]
fn every_container_takes_moves_and_lets_go_of_its_children() {
    run(|| {
        let (options, mut tried, mut failed) = (Options::installed(), 0, Vec::new());
        for (class, slot) in slots() {
            let version = |order: &&str| {
                let children = order.chars().map(|it| child_for(slot, &it.to_string()));
                let needed = ["width-request", "height-request", "title"].into_iter();
                let needed = needed
                    .filter(|it| class.property(it).is_some())
                    .map(|it| property(it, "200"));
                let parent = object(
                    &format!("{}#parent", class.name()),
                    &String::from_iter(needed.chain(children)),
                );
                // These need a parent, or content, to be shown.
                let needs_parent = ["GtkPopover", "AdwDialog", "AdwMessageDialog", "AdwFlap"];
                let is_shown = class.is_widget() && !needs_parent.iter().any(|it| class.is_a(it));
                if is_shown {
                    parent
                } else {
                    object("GtkBox", "") + &parent
                }
            };
            let versions = Vec::from_iter(orders(class, slot).iter().map(version));
            let is_valid = |it: &String| {
                check(&interface(it), &options)
                    .iter()
                    .all(|it| it.severity != Severity::Error)
            };
            if versions.iter().all(is_valid) {
                tried += 1;
                println!("{} {:?} {}", class.name(), slot.child_type, slot.accepts);
                if std::panic::catch_unwind(|| assert_follows(&versions)).is_err() {
                    failed.push(format!(
                        "{} {:?} {}",
                        class.name(),
                        slot.child_type,
                        slot.accepts
                    ));
                }
            }
        }
        assert_eq!(failed, [""; 0]);
        assert!(tried > 70, "{tried}");
    });
}

#[test]
fn a_child_is_wrapped_moved_to_another_container_and_unwrapped() {
    run(|| {
        let entry = child("GtkEntry#entry", "");
        let version = |first: &str, second: &str| {
            object(
                "GtkBox",
                &(child("GtkListBox#list", first) + &child("GtkFrame#frame", second)),
            )
        };
        assert_follows(&[
            version(&entry, ""),
            version(&child("GtkScrolledWindow", &entry), ""),
            version("", &child("GtkScrolledWindow", &entry)),
            version("", &property("child", &object("GtkEntry#entry", ""))),
            version(&entry, ""),
        ]);
    });
}

#[test]
fn a_child_that_leaves_an_insensitive_parent_is_sensitive_again() {
    run(|| {
        let entry = child("GtkEntry#entry", "");
        let off = child("GtkFrame", &(property("sensitive", "false") + &entry));
        assert_follows(&[&entry, &off, &entry].map(|it| object("GtkBox", it)));
    });
}

#[test]
fn a_child_that_was_replaced_and_comes_back_gets_its_relations_back() {
    run(|| {
        let name = child("GtkLabel#name", "");
        let replaced = child("GtkButton", &(name.clone() + &property("label", "plain")));
        let relation =
            "<accessibility><relation name='described-by'>name</relation></accessibility>";
        assert_follows(&[replaced, name].map(|it| object("GtkBox", &(it + relation))));
    });
}

#[test]
#[cfg(feature = "newest")]
fn a_new_button_is_enabled_by_the_action_of_a_widget_around_it() {
    run(|| {
        let push = property("action-name", "navigation.push") + &property("action-target", "'it'");
        let view = |buttons| {
            let page = property("title", "Start") + &property("child", &object("GtkBox", buttons));
            object("AdwNavigationView", &child("AdwNavigationPage", &page))
        };
        assert_follows(&["", &child("GtkButton", &push), ""].map(view));
    });
}

#[test]
fn a_child_that_becomes_the_first_after_hidden_ones_is_styled_so() {
    run(|| {
        let rest = child("GtkEntry", &property("visible", "false")) + &child("GtkButton", "");
        let linked = |children: &str| {
            object(
                "GtkBox",
                &format!("<style><class name='linked'/></style>{children}"),
            )
        };
        assert_follows(&[linked(&(child("GtkDropDown", "") + &rest)), linked(&rest)]);
    });
}

#[test]
fn a_notebook_keeps_each_tab_with_its_page() {
    run(|| {
        let page = |name: &str, tab| {
            let tab = object("GtkLabel", &property("label", tab));
            child(&format!("GtkEntry#{name}"), "") + &format!("<child type='tab'>{tab}</child>")
        };
        let version = |pages: &[String]| object("GtkNotebook#book", &pages.concat());
        assert_follows(&[
            version(&[page("a", "A"), page("b", "B")]),
            version(&[page("c", "C"), page("b", "B"), page("a", "A")]),
            version(&[child("GtkEntry#c", ""), page("a", "A")]),
        ]);
    });
}

#[test]
fn what_an_edit_removes_is_freed_at_once_and_no_model_stays() {
    run(|| {
        let bound = "<property name='text' bind-source='kept' bind-flags='sync-create'/>";
        let kept = child("GtkEntry#kept", "");
        let live = shown(&object(
            "GtkBox",
            &(child("GtkFrame#gone", &child("GtkEntry", bound)) + &kept),
        ));
        let windows = gtk::Window::list_toplevels();
        let mut leaks = Leaks::of_tree(&live.find::<gtk::Widget>("gone"));
        live.edit(&(object("GtkBox", &kept) + &object("GtkWindow#second", "")));
        leaks.assert_finalized();
        leaks.watch(&live.find::<gtk::Window>("second"));
        live.edit(&object("GtkBox", &kept));
        leaks.assert_finalized();
        assert_eq!(gtk::Window::list_toplevels(), windows);

        live.edit(&(object("GtkBox", &kept) + &object("GtkWindow#third", "")));
        leaks.watch(&live.find::<gtk::Window>("third"));
        leaks.watch(&live.find::<gtk::Entry>("kept"));
        let layout = live.layout;
        drop((live, windows));
        leaks.assert_finalized();
        assert!(layout.living().is_empty());
    });
}

#[test]
fn a_button_that_loses_one_of_two_contents_is_still_styled_for_the_other() {
    run(|| {
        let content = |id| {
            child(
                &format!("AdwButtonContent#{id}"),
                &property("icon-name", "edit-copy-symbolic"),
            )
        };
        for class in ["GtkButton", "GtkMenuButton", "AdwSplitButton"] {
            let button =
                |contents| object(class, &property("child", &object("GtkStack", contents)));
            let both = content("copy") + &content("copied");
            assert_follows(&[&both, &content("copy"), ""].map(button));
        }
    });
}

#[test]
fn a_window_of_shortcuts_is_not_left_to_search_them_in_their_old_order() {
    run(|| {
        let version = |keys: [&str; 2]| {
            let shortcut = |key| {
                let contents = property("title", key) + &property("accelerator", key);
                child("GtkShortcutsShortcut", &contents)
            };
            let group = child("GtkShortcutsGroup", &keys.map(shortcut).concat());
            let section = child("GtkShortcutsSection", &group);
            object("GtkShortcutsWindow#window", &section)
        };
        let live = shown(&version(["F1", "F2"]));
        let refusal = super::patch(live.layout, &version(["F2", "F1"])).unwrap_err();
        assert!(
            refusal.message.contains("GtkShortcutsShortcut"),
            "{refusal}"
        );
        live.assert_is_like(&version(["F1", "F2"]));
    });
}
