//! `<menu>` and its items.

mod popovers;

use crate::check::Checker;
use crate::markup::Element;
use crate::value::{self, variant};
use crate::{Fault, Object, Text, Warning, suggest};
use popovers::custom_names;
use std::collections::HashSet;

/// The attributes without which an item is blank or dead.
const ESSENTIAL: [&str; 3] = ["label", "action", "target"];

/// The other attributes that GTK reads.
const OPTIONAL: [&str; 12] = [
    "accel",
    "action-namespace",
    "custom",
    "display-hint",
    "gtk-macos-special",
    "hidden-when",
    "icon",
    "submenu-action",
    "text-direction",
    "touch-icon",
    "use-markup",
    "verb-icon",
];

/// The attributes that take one of a few words.
const WORDS: [(&str, &[&str]); 3] = [
    (
        "hidden-when",
        &["action-disabled", "action-missing", "macos-menubar"],
    ),
    (
        "display-hint",
        &["horizontal-buttons", "circular-buttons", "inline-buttons"],
    ),
    ("text-direction", &["ltr", "rtl"]),
];

impl Checker<'_> {
    pub(super) fn menu(&mut self, menu: &Object) {
        let tag = Text {
            value: "menu".to_owned(),
            location: menu.location,
        };
        for item in menu.custom() {
            self.menu_part(item, &tag, &[]);
        }
        let mut seen = HashSet::new();
        for name in custom_names(menu).filter(|name| !seen.insert(name.as_str())) {
            let fault = Fault::warning(
                Warning::DuplicateId,
                format!("two items have `{name}` as their `custom` attribute"),
            );
            self.report(name.location, fault.help("rename one of them"));
        }
    }

    fn menu_part(&mut self, element: &Element, parent: &Text, siblings: &[&str]) {
        let allowed: &[_] = match parent.as_str() {
            "menu" | "link" => &["item", "section", "submenu"],
            "item" => &["attribute", "link"],
            _ => &["item", "section", "submenu", "attribute", "link"],
        };
        let attributes: &[_] = match element.name.as_str() {
            name if !allowed.contains(&name) => {
                return self.problems.misplaced(element, parent, allowed);
            }
            "attribute" => return self.menu_attribute(element, siblings),
            "item" => &[],
            "link" => &["name!", "id"],
            _ => &["id"],
        };
        self.problems.attributes(element, attributes);
        element
            .attribute("name")
            .inspect(|name| _ = self.is_menu_name(name));
        if !element.text.trim_ascii().is_empty() {
            let fault = Fault::error(
                "element",
                format!("text cannot be directly inside `<{}>`", element.name),
            );
            self.report(
                element.text.location,
                fault.help("put it in `<attribute name=\"label\">`"),
            );
        }
        let has = |name: &&str| {
            element
                .children
                .iter()
                .any(|it| it.attribute("name").is_some_and(|it| it == name))
        };
        let essentials: Vec<_> = ESSENTIAL.into_iter().filter(has).collect();
        for child in &element.children {
            self.menu_part(child, &element.name, &essentials);
        }
        self.links(element);
    }

    /// A `<section>` or `<submenu>` is a link of its own name, and a later link replaces an earlier.
    fn links(&mut self, item: &Element) {
        let own = Some(item.name.as_str()).filter(|it| matches!(*it, "section" | "submenu"));
        let mut seen: HashSet<_> = own.into_iter().collect();
        let names = item
            .children_named("link")
            .filter_map(|it| it.attribute("name"));
        for name in names.filter(|name| !seen.insert(name.as_str())) {
            let message = format!("this link replaces the `{name}` that the item has already");
            let fault = Fault::error("menu", message).help("put the items of both in one");
            self.report(name.location, fault);
        }
    }

    fn menu_attribute(&mut self, element: &Element, essentials: &[&str]) {
        self.problems.attributes(
            element,
            &["name!", "type", "translatable", "context", "comments"],
        );
        self.problems.flag(element, "translatable");
        self.problems.childless(element);
        let text = &element.text;
        let Some(name) = element
            .attribute("name")
            .filter(|name| self.is_known_attribute(name, essentials))
        else {
            return;
        };
        let words = WORDS.iter().find(|row| *name == row.0).map(|row| row.1);
        let checked = match (element.attribute("type"), words) {
            (Some(declared), _) if !variant::is_type(declared) => {
                let fault = Fault::error("value", format!("`{declared}` is not a variant type"));
                return self.report(
                    declared.location,
                    fault.help("write one like `s`, `i`, `b` or `(ii)`"),
                );
            }
            (Some(declared), _) => variant::type_of(text, Some(declared)).map(drop),
            (None, Some(words)) if !words.contains(&text.as_str()) => {
                let fault = Fault::warning(
                    Warning::Ignored,
                    format!("GTK knows no `{name}` called `{text}`"),
                );
                Err(fault.maybe_help(suggest::choices(text, words.iter().copied())))
            }
            (None, _) if *name == "accel" && !text.is_empty() => value::check_accelerator(text),
            _ => Ok(()),
        };
        self.problems
            .0
            .extend(checked.err().map(|fault| (text.location, fault)));
    }

    /// An application may add attributes of its own, so only near misses are reported.
    fn is_known_attribute(&mut self, name: &Text, essentials: &[&str]) -> bool {
        let known = || ESSENTIAL.into_iter().chain(OPTIONAL);
        if known().any(|known| *name == known) {
            return true;
        }
        let widget_property = [
            ("action-name", "action"),
            ("action-target", "target"),
            ("icon-name", "icon"),
        ];
        let confused = widget_property
            .iter()
            .find(|row| *name == row.0)
            .map(|row| row.1);
        let Some(meant) =
            confused.or_else(|| suggest::within(name, known(), if name.len() > 6 { 2 } else { 1 }))
        else {
            return self.is_menu_name(name);
        };
        let message = format!("GTK does not read a menu attribute `{name}`");
        let fault = match ESSENTIAL.contains(&meant) && !essentials.contains(&meant) {
            true => Fault::error("menu", message),
            false if !self.is_menu_name(name) => return false,
            false => Fault::warning(Warning::UnknownMenuAttribute, message),
        };
        self.report(
            name.location,
            fault.help(format!("did you mean `{meant}`?")),
        );
        true
    }

    fn is_menu_name(&mut self, name: &Text) -> bool {
        let is_word = |word: &str| {
            !word.is_empty()
                && word
                    .bytes()
                    .all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9'))
        };
        let is_valid =
            name.starts_with(|it: char| it.is_ascii_lowercase()) && name.split('-').all(is_word);
        if !is_valid {
            let fault = Fault::error(
                "menu",
                format!("`{name}` cannot be the name of a menu's attribute or link"),
            );
            self.report(
                name.location,
                fault.help("use small letters and digits, with single dashes between them"),
            );
        }
        is_valid
    }
}
