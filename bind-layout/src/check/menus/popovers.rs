//! What a popover makes of its menu: pages for the submenus, and places for custom children.

use crate::check::Checker;
use crate::markup::Element;
use crate::model::{Attachment, Child, Content, ObjectKind, Property};
use crate::{Fault, Object, Text, suggest};
use std::collections::{BTreeSet, HashSet};

/// The classes that slide to a submenu, unless their `flags` nest it.
const SLIDING: [&str; 3] = ["GtkPopoverMenu", "GtkMenuButton", "AdwSplitButton"];

/// The classes whose children take the place of menu items.
const WITH_CUSTOM_ITEMS: [&str; 2] = ["GtkPopoverMenu", "GtkPopoverMenuBar"];

/// The page of a menu's own items.
const MAIN_PAGE: &str = "main";

impl<'a> Checker<'a> {
    pub(crate) fn popover(&mut self, object: &Object) {
        if SLIDING.contains(&object.class_name.as_str()) {
            self.submenu_pages(object);
            self.visible_submenu(object);
        }
        if WITH_CUSTOM_ITEMS.iter().any(|class| object.is_a(class)) {
            self.custom_items(object);
        }
    }

    /// A popover keeps its submenus in a stack, under their labels.
    fn submenu_pages(&mut self, object: &Object) {
        let model = object.property("menu-model");
        let model = model.filter(|_| object.property("flags").is_none());
        let Some(menu) = model.and_then(|model| self.menu_of(model)) else {
            return;
        };
        let mut seen = HashSet::from([MAIN_PAGE]);
        for label in submenu_labels(menu).filter(|label| !seen.insert(label.as_str())) {
            let message = format!(
                "a popover has a page `{label}` already, and would open that for this submenu"
            );
            let fault = Fault::error("duplicate-name", message).help("give it another label");
            self.report(label.location, fault);
        }
    }

    fn visible_submenu(&mut self, popover: &Object) {
        let Some(picked) = popover.property_text("visible-submenu") else {
            return;
        };
        let is_earlier = |it: &&Property| it.name.location < picked.location;
        let model = popover.property("menu-model").filter(is_earlier);
        let help = match model.map(|model| (model, self.menu_of(model))) {
            Some((_, None)) => return,
            Some((model, Some(menu))) if is_set_at_once(popover, model, menu) => {
                let labels = submenu_labels(menu).map(Text::as_str);
                let pages: Vec<_> = labels.chain([MAIN_PAGE]).collect();
                if pages.contains(&picked.as_str()) {
                    return;
                }
                suggest::choices(picked, pages)
            }
            _ => Some("put the menu above the popover, and `menu-model` above this".to_owned()),
        };
        let message = format!("the popover has no submenu with the label `{picked}`");
        self.report(
            picked.location,
            Fault::error("reference", message).maybe_help(help),
        );
    }

    /// The type of each child is the `custom` attribute of an item in the menu.
    fn custom_items(&mut self, popover: &Object) {
        let mut free: Option<BTreeSet<_>> = None;
        for content in &popover.contents {
            match content {
                Content::Property(model) if model.is_named("menu-model") => {
                    let Some(menu) = self.menu_of(model) else {
                        return;
                    };
                    if is_set_at_once(popover, model, menu) {
                        free = Some(custom_names(menu).map(Text::as_str).collect());
                    }
                }
                Content::Child(Child {
                    child_type: Some(name),
                    object: Some(_),
                    ..
                }) => {
                    let help = match &mut free {
                        Some(free) => match free.remove(name.as_str()) {
                            true => continue,
                            false => suggest::nearest(name, free.iter().copied()),
                        },
                        None if !popover.has_exact_class() => continue,
                        None => Some(
                            "put the menu above the popover, and `menu-model` above the children"
                                .to_owned(),
                        ),
                    };
                    let message =
                        format!("no free item of the menu has `{name}` as its `custom` attribute");
                    self.report(
                        name.location,
                        Fault::error("child-type", message).maybe_help(help),
                    );
                }
                _ => {}
            }
        }
    }

    /// The `<menu>` that a property is set to, if the build can be sure of it.
    fn menu_of(&self, property: &Property) -> Option<&'a Object> {
        let object = self.layout.value_of(property)?;
        let is_ambiguous = object
            .id
            .as_deref()
            .is_some_and(|id| self.ambiguous.contains(id));
        let is_whole = !matches!(object.attachment, Attachment::MenuPart);
        (object.kind == ObjectKind::Menu && is_whole && !is_ambiguous).then_some(object)
    }
}

/// GTK looks for the menu when it comes to the next child or tag. It sets a later one only at the end.
fn is_set_at_once(popover: &Object, model: &Property, menu: &Object) -> bool {
    let mut next = popover.contents.iter().filter_map(|it| match it {
        Content::Child(child) => Some(child.location),
        Content::Custom(tag) => Some(tag.location()),
        _ => None,
    });
    let is_before_next = next
        .find(|it| *it > model.name.location)
        .is_some_and(|it| menu.location < it);
    menu.index < popover.index || model.text().is_none() || is_before_next
}

/// The `custom` attribute of each item that has one, in document order. GTK ignores it on an item
/// that leads to others.
pub(crate) fn custom_names(menu: &Object) -> impl Iterator<Item = &Text> {
    let plain = parts(menu).filter(|it| !leads_to(it, "section") && !leads_to(it, "submenu"));
    plain.filter_map(|item| Some(&item.menu_attribute("custom")?.text))
}

fn submenu_labels(menu: &Object) -> impl Iterator<Item = &Text> {
    let submenus = parts(menu).filter(|it| leads_to(it, "submenu") && !leads_to(it, "section"));
    submenus.filter_map(|item| Some(&item.menu_attribute("label")?.text))
}

fn leads_to(item: &Element, link: &str) -> bool {
    let is_it = |it: &Element| it.attribute("name").is_some_and(|name| *name == link);
    item.name == link || item.children_named("link").any(is_it)
}

fn parts(menu: &Object) -> impl Iterator<Item = &Element> {
    let mut pending = Vec::from_iter(menu.custom().rev());
    std::iter::from_fn(move || {
        let part = pending.pop()?;
        pending.extend(part.children.iter().rev());
        Some(part)
    })
}
