//! `<child>`: its type, its class, and how many fit.

mod internal;
mod misplaced;
mod pages;
pub(super) mod parents;
mod surroundings;

use crate::buildable::{self, ChildType, Slot};
use crate::catalogue::{Class, Library};
use crate::check::Checker;
use crate::check::checker::has_known_rules;
use crate::model::{Child, ObjectKind, PropertyValue};
use crate::{Fault, Location, Object, Version, Warning, suggest};
use misplaced::{is_plain_widget, type_names};
use std::collections::BTreeMap;

/// An object's properties that hold one child, each with the location that sets it.
type Filled = BTreeMap<&'static str, Location>;

impl Checker<'_> {
    pub(super) fn children(&mut self, object: &Object) {
        if object.children().next().is_none() {
            return;
        }
        let mut filled = filled_by_properties(object);
        let is_managed =
            object.kind == ObjectKind::Template || object.property("layout-manager").is_some();
        for child in object.children() {
            let Some(inner) = child.object.map(|index| &self.layout[index]) else {
                continue;
            };
            if let Some(name) = &child.internal {
                self.internal_child(object, name, inner);
            } else if let Some(class) = object
                .class
                .filter(|class| class.library() != Library::Other)
            {
                match buildable::slot(class, child.child_type.as_deref(), inner.class) {
                    Some(slot) if inner.class.is_some() || !has_other_slots(class, slot) => {
                        self.unneeded_type(object, class, child, slot);
                        self.title_bar_of_dialog(class, slot, inner);
                        self.fill(class, slot, inner, &mut filled);
                    }
                    Some(_) => {}
                    None if inner.is_a("GtkWidget") && self.drops_misplaced(class) => {
                        self.unwanted(class, inner)
                    }
                    None if is_managed && is_plain_widget(class, child, inner) => {}
                    None => self.homeless(object, class, child, inner),
                }
            }
        }
    }

    /// Reports a type that the class does not look at.
    fn unneeded_type(
        &mut self,
        object: &Object,
        class: &'static Class,
        child: &Child,
        slot: &Slot,
    ) {
        let Some(name) = child
            .child_type
            .as_ref()
            .filter(|_| slot.child_type == ChildType::Ignored)
        else {
            return;
        };
        // A class with a plain slot of its own passes other types on to its parent class.
        let plain =
            buildable::slot(class, None, None).filter(|plain| plain.child_type == ChildType::Plain);
        let outcome = match (plain, slot.fills) {
            (Some(_), [place]) => {
                format!("takes this as its `{place}`, in place of its own contents")
            }
            _ => "takes this as a plain child".to_owned(),
        };
        let message = format!("{class} has no child type `{name}`, and {outcome}");
        let fault = match suggest::nearest(name, type_names(class)) {
            Some(help) => Fault::error("child-type", message).help(help),
            None if has_known_rules(object) => {
                Fault::warning(Warning::Ignored, message).help("remove `type`")
            }
            None => return,
        };
        self.report(name.location, fault);
    }

    fn title_bar_of_dialog(&mut self, class: &'static Class, slot: &Slot, bar: &Object) {
        if slot.child_type == ChildType::Named("titlebar")
            && class.is_a("GtkDialog")
            && bar.class.is_some_and(|it| !it.is_a("GtkHeaderBar"))
            && self.options.gtk < Version::new(4, 14)
        {
            let message = "before GTK 4.14, a dialog crashes if its title bar is no GtkHeaderBar";
            let help = "use a GtkHeaderBar, or make the dialog a GtkWindow";
            self.report(
                bar.class_name.location,
                Fault::error("child", message).help(help),
            );
        }
    }

    fn fill(&mut self, class: &Class, slot: &Slot, inner: &Object, filled: &mut Filled) {
        if let Some(free) = slot.fills.iter().find(|place| !filled.contains_key(*place)) {
            filled.insert(free, inner.location);
        } else if let Some(place) = slot.fills.last() {
            let line = self.layout.line(filled[place]);
            let message =
                format!("{class} has room for one `{place}`, and line {line} gives it one too");
            let help = "put both in a `GtkBox`, or remove one: only one is shown";
            self.report(
                inner.location,
                Fault::error("too-many-children", message).help(help),
            );
        }
    }
}

/// The places that an object fills with properties.
fn filled_by_properties(object: &Object) -> Filled {
    let places = object
        .class
        .into_iter()
        .flat_map(buildable::slots)
        .flat_map(|slot| slot.fills);
    let set = |place| {
        object
            .property(place)
            .filter(|it| !matches!(it.value, PropertyValue::Unset))
    };
    places
        .filter_map(|&place| Some((place, set(place)?.name.location)))
        .collect()
}

/// Whether a child of an unknown class might go elsewhere than to `slot`, which is for widgets.
fn has_other_slots(class: &'static Class, slot: &Slot) -> bool {
    let mut before = buildable::slots(class).take_while(|it| !std::ptr::eq(*it, slot));
    before.any(|it| it.child_type == ChildType::Ignored)
}
