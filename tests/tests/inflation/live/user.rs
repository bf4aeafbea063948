//! What the user has done stays through an edit.

use bind_core::testing::{click, settle, show, type_text};
use gtk::prelude::*;

use super::{child, object, patch, property};
use crate::support::{Find, inflate, layout, run};

#[test]
fn text_focus_and_selection_stay_in_an_entry_without_an_id_that_is_wrapped() {
    run(|| {
        let entry = |hint| {
            child(
                "GtkEntry",
                &(property("placeholder-text", hint) + &property("text", "a")),
            )
        };
        let layout = layout(&object("GtkBox", &(entry("first") + &entry("second"))), &[]);
        let root = inflate(layout).root().unwrap();
        let window = show(&root);
        let typed: gtk::Entry = root.last_child().and_downcast().unwrap();
        type_text(&typed, "typed");
        typed.select_region(4, 1);
        let (text, focus) = (typed.text(), GtkWindowExt::focus(&window));

        let wrapped = child("GtkFrame", &entry("second").replace(">a<", ">b<"));
        patch(
            layout,
            &object(
                "GtkBox",
                &(child("GtkEntry", "") + &wrapped + &entry("first")),
            ),
        )
        .unwrap();
        settle();
        assert!(typed.parent().unwrap().is::<gtk::Frame>());
        assert_eq!((typed.text(), GtkWindowExt::focus(&window)), (text, focus));
        assert_eq!(
            (
                typed.selection_bounds(),
                typed.property::<i32>("cursor-position")
            ),
            (Some((1, 4)), 1)
        );
    });
}

#[test]
fn the_scroll_position_and_the_selected_row_stay() {
    run(|| {
        let row = |name| {
            child(
                &format!("GtkListBoxRow#{name}"),
                &property("height-request", "100"),
            )
        };
        let list = |names: &str| {
            child(
                "GtkListBox#list",
                &String::from_iter(names.chars().map(row)),
            )
        };
        let version = |inner: &str| {
            object(
                "GtkScrolledWindow",
                &(property("height-request", "200") + inner),
            )
        };
        let layout = layout(&version(&list("abcdefghijkl")), &[]);
        let live = inflate(layout);
        let _window = show(&live.root().unwrap());
        click(&live.find::<gtk::Widget>("b"));
        let adjustment = || {
            live.root()
                .and_downcast::<gtk::ScrolledWindow>()
                .unwrap()
                .vadjustment()
        };
        adjustment().set_value(50.0);
        settle();

        for inner in [
            list("bacdefghijkl"),
            list("acbdefghijkl"),
            child("GtkFrame", &list("acbdefghijkl")),
        ] {
            patch(layout, &version(&inner)).unwrap();
            bind_core::testing::run_for(std::time::Duration::from_millis(50));
            assert_eq!(
                live.find::<gtk::ListBox>("list").selected_row(),
                Some(live.find("b"))
            );
            assert_eq!(adjustment().value(), 50.0, "{inner}");
        }
    });
}

#[test]
fn a_stack_stays_on_the_chosen_page() {
    run(|| {
        let version = |names: &str| {
            let pages = names.chars().map(|it| child(&format!("GtkEntry#{it}"), ""));
            object("GtkStack#stack", &String::from_iter(pages))
        };
        let layout = layout(&version("ab"), &[]);
        let live = inflate(layout);
        let (stack, chosen): (gtk::Stack, gtk::Widget) = (live.find("stack"), live.find("b"));
        stack.set_visible_child(&chosen);
        patch(layout, &version("cab")).unwrap();
        assert_eq!(stack.visible_child(), Some(chosen));
        patch(layout, &version("ca")).unwrap();
        assert_eq!(stack.visible_child(), stack.first_child());
    });
}

#[test]
fn a_button_that_moves_keeps_its_action() {
    run(|| {
        let button =
            |id, action| child(&format!("GtkButton#{id}"), &property("action-name", action));
        let inner = child(
            "GtkBox#inner",
            &(button("a", "window.close") + &button("b", "own.go")),
        );
        let layout = layout(&object("GtkWindow", &child("GtkBox", &inner)), &[]);
        let live = inflate(layout);
        let (window, actions) = (live.root().unwrap(), gtk::gio::SimpleActionGroup::new());
        actions.add_action(&gtk::gio::SimpleAction::new("go", None));
        window.insert_action_group("own", Some(&actions));
        window.set_visible(true);
        for outer in [
            child("GtkBox", &child("GtkFrame", &inner)),
            child("GtkFrame", &child("GtkBox", &inner)),
            inner.clone(),
        ] {
            patch(layout, &object("GtkWindow", &outer)).unwrap();
            settle();
            assert_eq!(
                ["a", "b"].map(|it| live.find::<gtk::Widget>(it).is_sensitive()),
                [true; 2]
            );
        }
    });
}
