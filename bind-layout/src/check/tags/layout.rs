//! `<layout>`: the properties that a parent's layout manager keeps for a child.

use crate::catalogue::Class;
use crate::check::Checker;
use crate::check::checker::{Known, has_known_rules};
use crate::markup::Element;
use crate::model::{Content, ObjectKind, PropertyValue};
use crate::{Fault, Object, Warning};

/// What a parent does with the `<layout>` of its children.
#[derive(Clone, Copy)]
enum Manager {
    /// It keeps it in an object of this class.
    Keeps(&'static Class),
    Ignores,
    Unknown,
}

impl<'a> Checker<'a> {
    /// Checks the `<layout>` of each object in `parent`.
    pub(super) fn layout_properties(&mut self, parent: &'a Object) {
        let mut manager = None;
        for content in &parent.contents {
            let inner = match content {
                Content::Child(child) if child.internal.is_some() && !has_known_rules(parent) => {
                    None
                }
                Content::Child(child) => child.object,
                Content::Property(property) => match property.value {
                    PropertyValue::Object(inner) => Some(inner),
                    _ => None,
                },
                _ => None,
            };
            for element in inner
                .iter()
                .flat_map(|&inner| self.layout[inner].custom())
                .filter(|it| it.name == "layout")
            {
                let manager = *manager.get_or_insert_with(|| self.manager(parent));
                self.layout_tag(parent, manager, element);
            }
        }
        if parent.kind == ObjectKind::Template
            && let Some(element) = parent
                .custom()
                .find(|it| it.name == "layout" && !it.children.is_empty())
        {
            let fault = Fault::warning(
                Warning::Ignored,
                "a template has no parent yet, so GTK drops its `<layout>`",
            );
            self.report(
                element.location(),
                fault.help("move it to where the widget is used"),
            );
        }
    }

    /// A box keeps some of its properties in its layout manager, which must then be a box's.
    pub(super) fn replaced_manager(&mut self, object: &Object) {
        const KEPT: [&str; 5] = [
            "baseline-child",
            "baseline-position",
            "homogeneous",
            "orientation",
            "spacing",
        ];
        let Some(manager) = object
            .is_a("GtkBox")
            .then(|| self.layout.manager_of(object))
            .flatten()
        else {
            return;
        };
        for property in KEPT
            .iter()
            .filter(|_| manager != "GtkBoxLayout")
            .filter_map(|name| object.property(name))
        {
            let message = format!(
                "`{}` does nothing for a box whose layout manager is a {manager}",
                property.name
            );
            self.report(
                property.name.location,
                Fault::error("layout", message).help("remove it"),
            );
        }
    }

    fn manager(&self, parent: &Object) -> Manager {
        match (
            self.layout.layout_child_class(parent),
            self.layout.manager_of(parent),
        ) {
            (Some(class), _) => Manager::Keeps(class),
            (None, Some(_)) if has_known_rules(parent) => Manager::Ignores,
            _ => Manager::Unknown,
        }
    }

    fn layout_tag(&mut self, parent: &Object, manager: Manager, element: &Element) {
        let mut properties = element
            .children_named("property")
            .filter_map(|it| Some((it.attribute("name")?, &it.text)));
        match manager {
            Manager::Keeps(class) => {
                for (name, text) in properties {
                    let spec = self.spec(Known::new(class, true), name);
                    if let Some(spec) = spec.filter(|spec| self.is_bindable(name, spec)) {
                        self.text_value(spec, text, None);
                    }
                }
            }
            Manager::Ignores => {
                if let Some((name, _)) = properties.next() {
                    let message = format!(
                        "{} has no layout property `{name}` for its children",
                        parent.class_name
                    );
                    let help = "remove the `<layout>`: it is for the children of a grid, an overlay or a fixed";
                    self.report(name.location, Fault::error("layout", message).help(help));
                }
            }
            Manager::Unknown => {}
        }
    }
}
