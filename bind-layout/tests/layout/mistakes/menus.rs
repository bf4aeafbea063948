//! Menus, and the popovers that show them.

use super::{accepts, reports};
use crate::{object, property};

#[test]
fn menus_may_have_attributes_of_their_own() {
    let item =
        |name| format!("<menu id='m'><item><attribute name='{name}'>a</attribute></item></menu>");
    accepts(&item("plugin-id"));
    reports("<menu id='m'>File</menu>", "error element: File");
    reports(&item("action-name"), "error menu: action-name");
    reports(
        &item("hiden-when"),
        "warning unknown-menu-attribute: hiden-when",
    );
    reports(&item("Plugin"), "error menu: Plugin");
}

const MENU: &str =
    "<menu id='m'><submenu><attribute name='label'>More</attribute></submenu></menu>";

#[test]
fn a_popover_opens_only_a_submenu_that_it_has_by_then() {
    let (model, pick) = (property("menu-model", "m"), |label| {
        property("visible-submenu", label)
    });
    let popover = |contents: String| MENU.to_owned() + &object("GtkPopoverMenu", &contents);
    accepts(&popover(model.clone() + &pick("More")));
    reports(
        &popover(model.clone() + &pick("Less")),
        "error reference: Less",
    );
    reports(&popover(pick("More") + &model), "error reference: More");
}

#[test]
fn a_link_cannot_replace_the_items_of_a_section() {
    reports(
        "<menu id='m'><section><item/><link name='section'/></section></menu>",
        "error menu: section",
    );
    accepts("<menu id='m'><item><link name='section'/></item></menu>");
}
