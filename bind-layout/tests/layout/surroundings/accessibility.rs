use super::{App, empty, holding, named};
use crate::{object, property, with};

fn strict() -> App {
    let mut app = empty();
    app.options.accessibility = true;
    app
}

#[test]
fn a_control_needs_a_name_from_somewhere() {
    let icon = property("icon-name", "edit-copy-symbolic");
    empty().accepts(&object("GtkButton", &icon));
    strict().reports(&object("GtkButton", &icon), "accessibility: GtkButton");
    strict().accepts(&object(
        "GtkButton",
        &(icon + &property("tooltip-text", "Copy")),
    ));
    strict().accepts(&holding(
        "GtkButton",
        &[&with("AdwButtonContent", "label", "Copy")],
    ));
    let popover = holding("GtkPopover", &[&with("GtkLabel", "label", "Inside")]);
    strict().reports(&with("GtkMenuButton", "popover", &popover), "accessibility");

    let switch = named("GtkSwitch", "dark", "");
    strict().reports(&switch, "accessibility");
    strict().accepts(&(with("GtkLabel", "mnemonic-widget", "dark") + &switch));
    strict().accepts(&(with("AdwActionRow", "activatable-widget", "dark") + &switch));
    strict().and_code("dark update_property").accepts(&switch);
}

#[test]
fn an_image_needs_a_description_unless_it_adorns() {
    strict().reports(&object("GtkPicture", ""), "accessibility: GtkPicture");
    strict().accepts(&with("GtkPicture", "alternative-text", "A cat"));
    strict().accepts(&with("GtkImage", "accessible-role", "presentation"));
    strict().accepts(&holding("AdwActionRow", &[&object("GtkImage", "")]));
}

#[test]
fn mnemonics_clash_only_where_they_are_shown_together() {
    let button = |label| {
        object(
            "GtkButton",
            &(property("label", label) + &property("use-underline", "1")),
        )
    };
    let (save, skip) = (button("_Save"), button("A__b _skip"));
    strict().reports(
        &holding("GtkBox", &[&save, &skip]),
        "accessibility: A__b _skip",
    );
    strict().accepts(&holding("GtkBox", &[&save, &save]));
    let pages = [holding("GtkBox", &[&save]), holding("GtkBox", &[&skip])];
    strict().accepts(&holding("GtkStack", &[&pages[0], &pages[1]]));
    strict().accepts(&holding("GtkStack", &[&save, &skip]));
    strict().accepts(&holding(
        "GtkBox",
        &[&save, &holding("GtkPopover", &[&skip])],
    ));

    let item = |label| format!("<item><attribute name='label'>{label}</attribute></item>");
    let menu = |tag| {
        format!(
            "<menu id='m'>{}<{tag}>{}</{tag}></menu>",
            item("_Save"),
            item("_Skip")
        )
    };
    strict().reports(&menu("section"), "accessibility: _Skip");
    strict().accepts(&menu("submenu"));
}
