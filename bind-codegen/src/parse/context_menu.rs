//! `#[context_menu(id, menu)]` on a struct.

use syn::Attribute;

use super::{arguments, list, name_of};
use crate::{
    model::{ContextMenu, Name},
    report::{Report, refuse},
};

pub fn context_menus(attributes: &[Attribute], report: &mut Report) -> Vec<ContextMenu> {
    let ours = attributes.iter().filter(|it| name_of(it) == "context_menu");
    ours.filter_map(|it| report.ok(context_menu(it))).collect()
}

fn context_menu(attribute: &Attribute) -> syn::Result<ContextMenu> {
    let mut ids: Vec<Name> = arguments(attribute, list)?;
    match ids.pop() {
        Some(menu) => Ok(ContextMenu { ids, menu }),
        None => refuse(
            attribute,
            "`#[context_menu]` needs a widget and a menu, as in `#[context_menu(list, item_menu)]`",
        ),
    }
}
