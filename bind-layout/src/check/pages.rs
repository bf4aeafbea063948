//! Children that their parent tells apart by a name or by their order.

use super::{Checker, menus::custom_names};
use crate::model::{Attachment, Child, Content, ObjectKind, Property, PropertyValue};
use crate::{Fault, Object, suggest};
use std::collections::{BTreeSet, HashMap};

/// A container, the property that names each of its children, and its own that picks one as soon
/// as it is set.
const NAMED: [(&str, &str, &str); 7] = [
    ("GtkStack", "name", "visible-child-name"),
    ("AdwViewStack", "name", "visible-child-name"),
    ("AdwLeaflet", "name", "visible-child-name"),
    ("AdwNavigationView", "tag", ""),
    ("AdwToggleGroup", "name", ""),
    ("AdwMultiLayoutView", "name", ""),
    ("GtkTextTagTable", "name", ""),
];

impl<'a> Checker<'a> {
    pub(super) fn pages(&mut self, object: &'a Object) {
        if object.children().next().is_none() && object.property("visible-child-name").is_none() {
            return;
        }
        if let Some(&(_, key, picker)) = NAMED.iter().find(|row| object.is_a(row.0)) {
            self.named_pages(object, key, picker);
        } else if object.is_a("GtkNotebook") {
            self.tabs(object);
        } else if object.is_a("GtkPopoverMenu") || object.is_a("GtkPopoverMenuBar") {
            self.custom_items(object);
        } else if object.is_a("GtkDialog") {
            self.dialog_actions(object);
        }
    }

    fn named_pages(&mut self, object: &'a Object, key: &str, picker: &str) {
        // A widget's `name` is for CSS, and does not name its page.
        let name_of = |page: &'a Object| {
            page.property_text(key)
                .filter(|_| key != "name" || !page.is_a("GtkWidget"))
        };
        let pages = || {
            object
                .children()
                .filter_map(|child| Some(&self.layout[child.object?]))
        };
        let names: Vec<_> = pages()
            .filter(|page| page.class.is_some())
            .filter_map(|page| Some((name_of(page)?, page)))
            .collect();
        let mut earlier = HashMap::new();
        for (name, page) in &names {
            if let Some(first) = earlier.insert(name.as_str(), *page) {
                let line = self.layout.line(first.location);
                let message = format!(
                    "the {} on line {line} has the {key} `{name}` too",
                    first.class_name
                );
                self.report(
                    name.location,
                    Fault::error("duplicate-name", message).help("rename one of them"),
                );
            }
        }
        let mut properties = object.properties().enumerate();
        let Some((index, picked)) = properties.find_map(|(index, it)| {
            Some((
                index,
                it.text().filter(|_| it.name.replace('_', "-") == picker)?,
            ))
        }) else {
            return;
        };
        let fault = match earlier.get(picked.as_str()) {
            Some(page)
                if self.timeline.built(page.index)
                    < self.timeline.moments(object.index, index).set =>
            {
                return;
            }
            Some(_) => Fault::error(
                "reference",
                format!("GTK looks for the page `{picked}` before it has added it"),
            )
            .help("move this property below the pages"),
            None => {
                Fault::error("reference", format!("no page has the name `{picked}`")).maybe_help(
                    suggest::choices(picked, names.iter().map(|(name, _)| name.as_str())),
                )
            }
        };
        self.report(picked.location, fault);
    }

    /// Each tab labels the page before it.
    fn tabs(&mut self, notebook: &Object) {
        let mut is_page_waiting = false;
        for child in notebook.children().filter(|child| child.object.is_some()) {
            match &child.child_type {
                None => is_page_waiting = true,
                Some(name) if *name == "tab" && !std::mem::take(&mut is_page_waiting) => {
                    let fault = Fault::error("child", "this tab has no page of its own to label");
                    self.report(
                        name.location,
                        fault.help("put each tab right after its page"),
                    );
                }
                Some(_) => {}
            }
        }
    }

    fn dialog_actions(&mut self, dialog: &Object) {
        let actions = dialog
            .children()
            .filter(|child| child.child_type.as_deref() == Some("action"));
        for action in actions.filter_map(|child| Some(&self.layout[child.object?])) {
            if action
                .class
                .is_some_and(|class| class.is_widget() && class.signal("activate").is_none())
            {
                let message = format!(
                    "a {} cannot be activated, so it cannot be a dialog's action",
                    action.class_name
                );
                self.report(
                    action.class_name.location,
                    Fault::error("child", message).help("use a button"),
                );
            }
        }
    }

    /// The type of each child is the `custom` attribute of an item in the menu.
    fn custom_items(&mut self, popover: &Object) {
        let mut names = None;
        for content in &popover.contents {
            match content {
                Content::Property(property)
                    if popover
                        .spec(&property.name)
                        .is_some_and(|it| it.name == "menu-model") =>
                {
                    let Some(menu) = self.menu_of(property) else {
                        return;
                    };
                    // GTK sets a reference to a later menu only at the end.
                    if menu.index > popover.index && property.text().is_some() {
                        continue;
                    }
                    names = Some(BTreeSet::from_iter(
                        custom_names(menu).into_iter().map(|it| it.as_str()),
                    ));
                }
                Content::Child(Child {
                    child_type: Some(name),
                    object: Some(_),
                    ..
                }) => {
                    let help = match &mut names {
                        Some(names) => match names.remove(name.as_str()) {
                            true => continue,
                            false => suggest::nearest(name, names.iter().copied()),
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

    /// The whole `<menu>` that a property is set to.
    pub(super) fn menu_of(&self, property: &Property) -> Option<&'a Object> {
        let object = match &property.value {
            PropertyValue::Object(index) => &self.layout[*index],
            _ => self.layout.object(property.text()?.trim())?,
        };
        (object.kind == ObjectKind::Menu && !matches!(object.attachment, Attachment::MenuPart))
            .then_some(object)
    }
}
