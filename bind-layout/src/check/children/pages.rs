//! Children that their parent tells apart by a name or by their order.

use crate::catalogue::{self, Class};
use crate::check::Checker;
use crate::{Fault, Layout, Object, Text, buildable, suggest};
use std::collections::HashMap;

/// A container whose children have names.
struct Named {
    class: &'static str,
    /// The property that names each child.
    key: &'static str,
    /// Its own property that picks a child by name.
    picker: Picker,
}

#[derive(Clone, Copy)]
enum Picker {
    None,
    /// It looks for the child as soon as it is set.
    AtOnce(&'static str),
    /// It waits for the end of the layout.
    AtTheEnd(&'static str),
}

const fn named(class: &'static str, key: &'static str, picker: Picker) -> Named {
    Named { class, key, picker }
}

const NAMED: [Named; 9] = [
    named("GtkStack", "name", Picker::AtOnce("visible-child-name")),
    named("AdwViewStack", "name", Picker::AtOnce("visible-child-name")),
    named("AdwLeaflet", "name", Picker::AtOnce("visible-child-name")),
    named("AdwNavigationView", "tag", Picker::None),
    named("AdwToggleGroup", "name", Picker::AtTheEnd("active-name")),
    named("AdwMultiLayoutView", "name", Picker::AtOnce("layout-name")),
    named(
        "AdwPreferencesDialog",
        "name",
        Picker::AtOnce("visible-page-name"),
    ),
    named(
        "AdwPreferencesWindow",
        "name",
        Picker::AtOnce("visible-page-name"),
    ),
    named("GtkTextTagTable", "name", Picker::None),
];

impl Layout {
    /// The names of a container's pages, if it has named pages and the layout shows them all.
    pub fn page_names<'a>(&'a self, container: &'a Object) -> Option<Vec<&'a str>> {
        let key = NAMED.iter().find(|row| container.is_a(row.class))?.key;
        let is_in_sight = |it: &Object| it.class.is_some() && !it.is_bound(key);
        let names = self
            .pages_of(container, key)
            .filter_map(|it| it.property_text(key));
        let is_whole = self.children_of(container).all(is_in_sight);
        is_whole.then(|| names.map(Text::as_str).collect())
    }

    fn pages_of<'a>(
        &'a self,
        container: &'a Object,
        key: &str,
    ) -> impl Iterator<Item = &'a Object> {
        // A widget's `name` is for CSS, and does not name its page.
        let is_named = move |page: &&Object| {
            page.spec(key)
                .is_some_and(|it| it.owner.name() != "GtkWidget")
        };
        self.children_of(container).filter(is_named)
    }
}

impl<'a> Checker<'a> {
    pub(crate) fn pages(&mut self, object: &'a Object) {
        if let Some(row) = NAMED.iter().find(|row| object.is_a(row.class)) {
            let pages = self.named_pages(object, row.key);
            self.picked_name(object, row.picker, &pages);
        } else if object.is_a("GtkNotebook") {
            self.tabs(object);
        } else if object.is_a("GtkDialog") {
            self.dialog_actions(object);
        }
    }

    /// The children that have a name. Reports a name that two of them have.
    fn named_pages(&mut self, object: &'a Object, key: &str) -> Vec<(&'a Text, &'a Object)> {
        let pages = self.layout.pages_of(object, key);
        let names: Vec<_> = pages
            .filter_map(|page| Some((page.property_text(key)?, page)))
            .collect();
        let mut earlier = HashMap::new();
        for (name, page) in &names {
            if let Some(first) = earlier.insert(name.as_str(), *page) {
                let (class, line) = (&first.class_name, self.layout.line(first.location));
                let message = format!("the {class} on line {line} has the {key} `{name}` too");
                let fault = Fault::error("duplicate-name", message).help("rename one of them");
                self.report(name.location, fault);
            }
        }
        names
    }

    fn picked_name(&mut self, object: &Object, picker: Picker, pages: &[(&Text, &Object)]) {
        let (Picker::AtOnce(property) | Picker::AtTheEnd(property)) = picker else {
            return;
        };
        let Some((picked, moments)) = self.timed_text(object, property) else {
            return;
        };
        let is_late = |page: &Object| {
            matches!(picker, Picker::AtOnce(_)) && self.timeline.built(page.index) >= moments.set
        };
        let fault = match pages.iter().find(|(name, _)| *picked == name.as_str()) {
            Some((_, page)) if is_late(page) => {
                let message = format!("GTK looks for the page `{picked}` before it has added it");
                Fault::error("reference", message).help("move this property below the pages")
            }
            Some(_) => return,
            None if self.has_unseen_names(object) => return,
            None => {
                let names = pages.iter().map(|(name, _)| name.as_str());
                Fault::error("reference", format!("no page has the name `{picked}`"))
                    .maybe_help(suggest::choices(picked, names))
            }
        };
        self.report(picked.location, fault);
    }

    /// Whether a page of the application's class may have a name from its own template. It cannot
    /// where names are kept by page objects, as in a stack.
    fn has_unseen_names(&self, object: &Object) -> bool {
        let first = object
            .class
            .and_then(|class| buildable::slots(class).next());
        let pages_are_widgets = first
            .and_then(|it| catalogue::class(it.accepts))
            .is_some_and(Class::is_widget);
        pages_are_widgets && self.layout.children_of(object).any(|it| it.class.is_none())
    }

    /// Each tab labels the page before it.
    fn tabs(&mut self, notebook: &Object) {
        let mut is_page_waiting = false;
        let layout = self.layout;
        let is_shown = |index| !layout[index].is_a("GtkEventController");
        let children = notebook
            .children()
            .filter(|it| it.object.is_some_and(is_shown));
        for child in children {
            match &child.child_type {
                None => is_page_waiting = true,
                // A page object is a page, whatever its type.
                _ if child
                    .object
                    .is_some_and(|it| layout[it].is_a("GtkNotebookPage")) =>
                {
                    is_page_waiting = true
                }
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
            .filter(|it| it.child_type.as_deref() == Some("action") && it.internal.is_none());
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
}
