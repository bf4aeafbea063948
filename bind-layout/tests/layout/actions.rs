//! Uses of actions, against those of a view.

use crate::{found, object, property};
use bind_layout::{Action, Actions, Options, Parameter};

fn view() -> Options {
    let action = |name: &str, parameter| Action {
        name: name.to_owned(),
        parameter,
    };
    let defined = vec![
        action("doc.save", Parameter::None),
        action("doc.zoom", Parameter::Typed("u".to_owned())),
    ];
    Options {
        actions: Some(Actions {
            defined,
            declared: vec!["doc.help".to_owned()],
        }),
        ..Options::default()
    }
}

fn button(name: &str, target: Option<&str>) -> String {
    let target = target
        .map(|text| property("action-target", text))
        .unwrap_or_default();
    object("GtkButton", &(property("action-name", name) + &target))
}

#[test]
fn only_the_groups_of_the_view_are_judged() {
    let buttons =
        ["doc.save", "doc.help", "app.anything", "doc.svae"].map(|name| button(name, None));
    assert_eq!(
        found(&buttons.concat(), &view()),
        ["error action: doc.svae"]
    );
}

#[test]
fn a_target_must_have_the_type_of_the_parameter() {
    assert_eq!(
        found(&button("doc.zoom", Some("uint32 2")), &view()),
        [""; 0]
    );
    assert_eq!(
        found(&button("doc.zoom", Some("2")), &view()),
        ["error action-target: 2"]
    );
    assert_eq!(
        found(&button("doc.save", Some("2")), &view()),
        ["error action-target: 2"]
    );
    assert_eq!(
        found(&button("doc.zoom", None), &view()),
        ["error action-target: doc.zoom"]
    );
}

#[test]
fn a_menu_section_gives_its_items_a_namespace() {
    let item = |name| format!("<item><attribute name='action'>{name}</attribute></item>");
    let namespace = "<attribute name='action-namespace'>doc</attribute>";
    let menu = format!(
        "<menu id='m'><section>{namespace}{}{}</section></menu>",
        item("save"),
        item("load")
    );
    assert_eq!(found(&menu, &view()), ["error action: load"]);
}

#[test]
fn the_actions_of_an_enclosing_class_need_no_view() {
    let window = object(
        "GtkWindow",
        &property("child", &button("window.close", Some("true"))),
    );
    assert_eq!(
        found(&window, &Options::default()),
        ["error action-target: true"]
    );
    assert_eq!(
        found(&button("app.open::recent", None), &Options::default()),
        ["error action: app.open::recent"]
    );
}

#[test]
fn the_same_name_in_another_group_of_the_view_is_suggested() {
    let mut options = view();
    options
        .actions
        .as_mut()
        .unwrap()
        .declared
        .push("window.print".to_owned());
    let xml = format!("<interface>{}</interface>", button("doc.print", None));
    let layout = bind_layout::Layout::from_text(&xml, "a.ui", None).unwrap();
    let help = bind_layout::check(&layout, &options).remove(0).help;
    assert_eq!(help.unwrap(), "did you mean `window.print`?");
}
