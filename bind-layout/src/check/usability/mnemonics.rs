//! Two labels that are shown together, and underline the same letter.

use super::Reach;
use crate::markup::Element;
use crate::model::{ObjectKind, Problems};
use crate::{Fault, Object, ObjectId, Text, Warning};
use std::collections::HashMap;

/// Each of these has mnemonics of its own.
const SCOPES: [&str; 2] = ["GtkNative", "AdwDialog"];

/// These show one child at a time.
const SHOW_ONE: [&str; 6] = [
    "GtkStack",
    "AdwViewStack",
    "GtkNotebook",
    "AdwNavigationView",
    "AdwPreferencesDialog",
    "AdwPreferencesWindow",
];

pub(super) fn check(reach: &Reach, problems: &mut Problems) {
    let layout = reach.layout;
    // For each scope and letter, the labels so far, and the pages that each is on.
    let mut seen: HashMap<_, Vec<(&Text, Vec<ObjectId>)>> = HashMap::new();
    for object in layout.objects() {
        if object.kind == ObjectKind::Menu {
            check_menu(object.custom().collect(), problems);
        }
        let label = object
            .property_text("label")
            .or(object.property_text("title"));
        let label = label.filter(|_| object.flag("use-underline") == Some(true));
        let Some((label, letter)) = label.and_then(|it| Some((it, letter(it)?))) else {
            continue;
        };
        let Some((scope, pages)) = place(reach, object) else {
            continue;
        };
        let earlier = seen.entry((scope, letter)).or_default();
        let is_beside = |other: &[ObjectId]| pages.starts_with(other) || other.starts_with(&pages);
        match earlier.iter().find(|it| is_beside(&it.1)) {
            // One command in two places is there for a wide and a narrow window.
            Some((first, _)) if first.value == label.value => {}
            Some((first, _)) => clash(first, label, problems),
            None => earlier.push((label, pages)),
        }
    }
}

/// The scope of a widget that is always visible, and the pages that it is on, from the outside.
fn place(reach: &Reach, object: &Object) -> Option<(ObjectId, Vec<ObjectId>)> {
    let is_any = |it: &Object, classes: &[&str]| classes.iter().any(|class| it.is_a(class));
    let (mut inner, mut pages) = (object, Vec::new());
    for outer in reach.layout.ancestors(object) {
        if inner.flag("visible") == Some(false) || reach.may_change(inner, "visible") {
            return None;
        }
        // The title of a page is shown in a switcher, beside those of the others.
        let is_title = inner.index == object.index && object.property("label").is_none();
        if (outer.class.is_none() || is_any(outer, &SHOW_ONE)) && !is_title {
            pages.insert(0, inner.index);
        }
        inner = outer;
        if is_any(outer, &SCOPES) {
            break;
        }
    }
    Some((inner.index, pages))
}

/// The items of a menu's sections are shown together, and those of a submenu apart.
fn check_menu(mut pending: Vec<&Element>, problems: &mut Problems) {
    let mut seen = HashMap::new();
    pending.reverse();
    while let Some(item) = pending.pop() {
        if item.name == "section" {
            pending.extend(item.children.iter().rev());
            continue;
        }
        if item.name == "submenu" {
            check_menu(item.children.iter().collect(), problems);
        }
        let label = item.menu_attribute("label").map(|it| &it.text);
        let label = label.filter(|_| item.menu_attribute("hidden-when").is_none());
        if let Some((label, letter)) = label.and_then(|it| Some((it, letter(it)?)))
            && let Some(first) = seen.insert(letter, label)
        {
            clash(first, label, problems);
        }
    }
}

/// Two underscores stand for one that is shown.
fn letter(label: &str) -> Option<char> {
    let label = label.replace("__", "");
    label
        .split_once('_')?
        .1
        .chars()
        .next()?
        .to_lowercase()
        .next()
}

fn clash(first: &Text, second: &Text, problems: &mut Problems) {
    let message = format!("`{second}` has the same mnemonic as `{first}`");
    let fault = Fault::warning(Warning::Accessibility, message);
    problems.add(second.location, fault.help("underline another letter"));
}
