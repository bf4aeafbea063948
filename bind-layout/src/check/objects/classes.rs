//! The classes and other types that a layout names.

use super::misspelt_classes::misspelling;
use crate::catalogue::{self, Class, Library, ValueType};
use crate::check::{Checker, checker::has_known_rules};
use crate::model::{ClassRole, ObjectKind};
use crate::{Fault, Object, Text, suggest};

/// Classes that fail, or are of no use, without a property. Either side of a `|` will do.
const REQUIRED: &[(&str, &str)] = &[
    ("AdwAnimation", "target"),
    ("AdwAnimation", "widget"),
    ("AdwPropertyAnimationTarget", "object"),
    ("AdwPropertyAnimationTarget", "pspec"),
    ("AdwSwipeTracker", "swipeable"),
    ("GtkLayoutChild", "child-widget"),
    ("GtkLayoutChild", "layout-manager"),
    ("AdwLayoutSlot", "id"),
    ("AdwLeafletPage", "child"),
    ("AdwSqueezerPage", "child"),
    ("AdwTabPage", "child"),
    ("AdwViewStackPage", "child"),
    ("GSimpleAction", "name"),
    ("GtkAlternativeTrigger", "first"),
    ("GtkAlternativeTrigger", "second"),
    ("GtkAssistantPage", "child"),
    ("GtkBuilderListItemFactory", "bytes|resource"),
    ("GtkNamedAction", "action-name"),
    ("GtkNotebookPage", "child"),
    ("GtkSignalAction", "signal-name"),
    ("GtkStackPage", "child"),
];

/// Classes that work only when GTK makes the object, each with advice on what to do instead.
const MADE_BY_GTK: [(&str, &str); 5] = [
    ("GdkDisplay", "remove it: the default display is used"),
    (
        "GtkCustomLayout",
        "use another layout manager, or a subclass of `GtkLayoutManager`",
    ),
    ("GtkDragIcon", "get it from code, with `DragIcon::for_drag`"),
    ("GtkOverlayLayout", "use a `GtkOverlay`, which has its own"),
    (
        "GtkTreeSelection",
        "put it in a `<child internal-child=\"selection\">` of its tree view",
    ),
];

/// What a factory's template may be.
const LIST_ITEMS: [&str; 4] = [
    "GtkListItem",
    "GtkListHeader",
    "GtkColumnViewCell",
    "GtkColumnViewRow",
];

impl<'a> Checker<'a> {
    pub(crate) fn classes(&mut self, object: &'a Object) {
        if object.kind == ObjectKind::Object && object.has_exact_class() {
            self.instance(object);
        }
        for (name, role) in object.type_mentions() {
            match ValueType::named(name) {
                Some(ValueType::Object(class)) => {
                    self.history(name.location, class, class.history())
                }
                Some(_) if role != ClassRole::Type => {
                    let fault =
                        Fault::error("class", format!("`{name}` is not a class of objects"));
                    self.report(
                        name.location,
                        fault.help("write it as the text of a property"),
                    );
                }
                Some(_) => {}
                None => self.foreign(name),
            }
        }
        if let Some(template) = self.layout.template()
            && object.kind == ObjectKind::Object
            && object.class_name == template.class_name.as_str()
        {
            let message = format!(
                "the template of {} cannot contain a widget of its own class",
                object.class_name
            );
            self.report(
                object.class_name.location,
                Fault::error("class", message).help("add it from code"),
            );
        }
    }

    fn foreign(&mut self, name: &'a Text) {
        let is_own = self
            .whole
            .template()
            .is_some_and(|template| template.class_name == name.as_str());
        // An attribute that is missing has no location, and is reported already.
        if is_own
            || name.location.start == 0
            || self.options.known_classes.contains(&name.value)
            || self.app_class(name).is_some()
        {
            return;
        }
        if let Some(fault) = self
            .misspellings
            .entry(name)
            .or_insert_with(|| misspelling(name))
            .clone()
        {
            let library = if name.starts_with("Adw") {
                Library::Adw
            } else {
                Library::Gtk
            };
            match fault.name {
                "class" => self.unknown(name.location, library, fault),
                _ => self.report(name.location, fault),
            }
        }
    }

    fn instance(&mut self, object: &Object) {
        let Some(class) = object.class.filter(|_| !object.is_internal()) else {
            return;
        };
        let location = object.class_name.location;
        if let Some(constructor) = &object.constructor {
            if self.object(constructor).is_some_and(has_known_rules) {
                let fault = Fault::error(
                    "attribute",
                    "no class of GTK 4 constructs objects for a layout",
                );
                self.report(constructor.location, fault.help("remove `constructor`"));
            }
        } else if let Some((_, help)) = MADE_BY_GTK.iter().find(|row| class.is_a(row.0)) {
            let message = format!("a {class} works only where GTK itself makes it");
            self.report(location, Fault::error("class", message).help(*help));
        } else if class.is_abstract() {
            let kind = if class.is_interface() {
                "an interface"
            } else {
                "abstract"
            };
            let concrete = catalogue::classes()
                .iter()
                .filter(|it| !it.is_abstract() && it.is_a(class.name()));
            let examples = suggest::list(concrete.rev().map(Class::name).take(3));
            let help = (!examples.is_empty())
                .then(|| format!("use a class that derives from it, such as {examples}"));
            let fault = Fault::error("class", format!("{class} is {kind}, so it cannot be built"));
            self.report(location, fault.maybe_help(help));
        }
        for (_, names) in REQUIRED.iter().filter(|(owner, _)| class.is_a(owner)) {
            if names.split('|').all(|it| object.property(it).is_none())
                && object
                    .properties()
                    .all(|it| class.property(&it.name).is_some())
            {
                let (any, name) = (names.replace('|', "` or `"), names.split('|').next());
                let fault = Fault::error("property", format!("{class} needs its property `{any}`"));
                self.report(
                    location,
                    fault.maybe_help(name.map(|it| format!("add `<property name=\"{it}\">`"))),
                );
            }
        }
    }

    /// Checks that the layout of each factory is the template of a list item.
    pub(crate) fn factories(&mut self) {
        for factory in self.layout.factories() {
            let Some(template) = factory.layout.template() else {
                let fault = Fault::error(
                    "element",
                    "the layout of a list item factory has no `<template>`",
                );
                let help = "put its widgets in `<template class=\"GtkListItem\">`";
                self.report(
                    self.layout[factory.object].class_name.location,
                    fault.help(help),
                );
                continue;
            };
            let name = &template.class_name;
            match catalogue::class(name).filter(|_| LIST_ITEMS.contains(&name.as_str())) {
                Some(class) => self.history(name.location, class, class.history()),
                None => {
                    let fault = Fault::error(
                        "class",
                        format!("a list item factory cannot build a `{name}`"),
                    );
                    self.report(
                        name.location,
                        fault.maybe_help(suggest::choices(name, LIST_ITEMS)),
                    );
                }
            }
        }
    }
}
