//! Checks that a widget has at most one parent, and that a window or dialog has none.

use crate::catalogue::{self, Class};
use crate::check::Checker;
use crate::check::checker::has_known_rules;
use crate::model::{Attachment, ObjectKind};
use crate::{Fault, Location, Object, Text, buildable};
use std::collections::HashMap;

/// The classes that are presented rather than placed, and what a user calls them.
const PRESENTED: [(&str, &str); 2] = [("GtkRoot", "window"), ("AdwDialog", "dialog")];

/// The properties that make a widget a child, beside `child` and those that a `<child>` fills.
const ADOPTING: [(&str, &str); 10] = [
    ("AdwPreferencesPage", "banner"),
    ("AdwSidebar", "placeholder"),
    ("AdwSidebarItem", "suffix"),
    ("AdwToast", "custom-title"),
    ("AdwViewSwitcherSidebar", "placeholder"),
    ("GtkMenuButton", "popover"),
    ("GtkModelButton", "popover"),
    ("GtkNotebookPage", "tab"),
    ("GtkPopoverBin", "popover"),
    ("GtkTreeViewColumn", "widget"),
];

impl Checker<'_> {
    pub(crate) fn parents(&mut self) {
        let layout = self.layout;
        let mut adopters = HashMap::new();
        for object in layout.objects() {
            if let Some(holder) = object.parent.map(|index| &layout[index])
                && presented_as(object).is_some()
            {
                let is_child = match &object.attachment {
                    Attachment::Property(name) => adopts(holder, name),
                    // A template's own class may have a type of child for it.
                    Attachment::Child {
                        child_type: None, ..
                    } if holder.kind == ObjectKind::Template => holder.is_a("GtkWidget"),
                    _ => has_known_rules(holder) && holder.is_a("GtkWidget"),
                };
                if is_child {
                    self.placed(object, object.class_name.location);
                }
            }
            for property in object.properties() {
                if let Some(id) = property.text()
                    && let Some(child) = layout.object(id.trim())
                    && child.is_a("GtkWidget")
                    && adopts(object, &property.name)
                {
                    let earlier = adopters.insert(child.index, object.index);
                    let is_taken = earlier.is_some_and(|it| it != object.index);
                    self.adoption(object, child, id, is_taken);
                }
            }
        }
    }

    /// Checks that `object` can take the widget that it names by `id` as a child.
    fn adoption(&mut self, object: &Object, child: &Object, id: &Text, is_taken: bool) {
        if presented_as(child).is_some() {
            return self.placed(child, id.location);
        }
        let is_held = child.parent.is_some_and(|holder| match &child.attachment {
            Attachment::Property(name) => adopts(&self.layout[holder], name),
            _ => self.layout[holder].class.is_some(),
        });
        let mut around = std::iter::once(object).chain(self.layout.ancestors(object));
        if is_taken || is_held || around.any(|it| it.index == child.index) {
            let id_text = id.trim();
            let message =
                format!("`{id_text}` already has a parent, and a widget can have only one");
            let fault = Fault::error("child", message).help("use a separate widget in each place");
            self.report(id.location, fault);
        }
    }

    fn placed(&mut self, presented: &Object, location: Location) {
        let (class, kind) = (
            &presented.class_name,
            presented_as(presented).unwrap_or_default(),
        );
        let message = format!("a {class} is a {kind}, and cannot be inside a widget");
        let help = "keep it at the top level, and present it from code";
        self.report(location, Fault::error("child", message).help(help));
    }
}

fn presented_as(object: &Object) -> Option<&'static str> {
    let row = PRESENTED.iter().find(|(class, _)| object.is_a(class))?;
    Some(row.1)
}

/// Whether a property makes its widget a child of the object.
pub(in crate::check) fn adopts(object: &Object, property: &str) -> bool {
    let Some((class, spec)) = object.class.zip(object.spec(property)) else {
        return false;
    };
    let is_widget = catalogue::class(spec.type_name).is_some_and(Class::is_widget);
    is_widget
        && (spec.name == "child"
            || ADOPTING.contains(&(spec.owner.name(), spec.name))
            || buildable::slots(class).any(|slot| slot.fills.contains(&spec.name)))
}
