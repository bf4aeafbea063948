//! Gives every object a class that exists, or takes it out.

use super::xml::{element, get, property, set, text, unset};
use super::{Rewriter, placeholder};
use bind_layout::buildable::{self, Slot};
use bind_layout::catalogue::{self, Class, ValueType};
use bind_layout::markup::Element;
use std::mem;

const WIDGET: &str = "GtkWidget";

impl Rewriter<'_> {
    /// Each of these says whether the element stays.
    pub(super) fn top_level(&mut self, element: &mut Element) -> bool {
        element.name != "requires" && self.object(element, WIDGET, false)
    }

    /// `wanted` is the class that the object's place takes.
    fn object(&mut self, object: &mut Element, wanted: &str, is_in_widget: bool) -> bool {
        if object.name == "menu" {
            self.note_menus(object);
            return true;
        } else if object.name != "object" && object.name != "template" {
            return true;
        }
        let name = get(object, "class").to_owned();
        let base = match object.attribute("parent") {
            Some(parent) if catalogue::class(&name).is_none() => parent.value.clone(),
            _ => name.clone(),
        };
        if object.name == "template" {
            self.template = Some(name.clone());
            if !self.is_in_factory {
                object.name = text("object");
                set(object, "id", &name);
            }
        }
        unset(object, &["parent", "type-func"]);
        let known = catalogue::class(&base);
        let class = match known.filter(|it| can_be_made(it)) {
            Some(class) if needs_code(object, class) => return false,
            Some(class) => class,
            None if known.is_some_and(|it| !it.is_widget()) => return false,
            None => match stand_in_for(wanted) {
                Some(class) => class,
                None => return false,
            },
        };
        set(object, "class", class.name());
        if class.is_widget() && !is_in_widget {
            let made_up = format!("bind-preview-{}", self.outermost.len());
            let id = object
                .attribute("id")
                .map_or(made_up, |it| it.value.clone());
            set(object, "id", &id);
            self.outermost.push(id);
        }
        let id = if object.name == "template" {
            "class"
        } else {
            "id"
        };
        (self.classes).extend(object.attribute(id).map(|it| (it.value.clone(), class)));

        let is_in_widget = is_in_widget || class.is_widget();
        if known.is_some_and(can_be_made) {
            (object.children).retain_mut(|it| self.content(it, class, is_in_widget));
        } else {
            // A template that extends `GtkWidget` is all in its layout.
            self.stand_in(object, class, Some(&*name).filter(|_| base != WIDGET));
        }
        true
    }

    fn content(
        &mut self,
        content: &mut Element,
        owner: &'static Class,
        is_in_widget: bool,
    ) -> bool {
        let wanted = match content.name.as_str() {
            "signal" | "accessibility" => return false,
            // The parent has made it already, perhaps of an abstract class.
            "child" if content.attribute("internal-child").is_some() => {
                let objects = content.children.iter_mut().filter(|it| it.name == "object");
                return objects.into_iter().all(|object| {
                    let Some(class) = catalogue::class(get(object, "class")) else {
                        return false;
                    };
                    (self.classes)
                        .extend(object.attribute("id").map(|it| (it.value.clone(), class)));
                    object
                        .children
                        .retain_mut(|it| self.content(it, class, is_in_widget));
                    true
                });
            }
            "child" => wanted_by(owner, content.attribute("type").map(|it| it.as_str())),
            "property" => match self.property_of(owner, get(content, "name")) {
                Some(property) => property.type_name,
                None => return false,
            },
            _ => return true,
        };
        (content.children.iter_mut()).all(|it| self.object(it, wanted, is_in_widget))
    }

    /// Keeps what any widget has, and the widgets inside.
    fn stand_in(&mut self, object: &mut Element, class: &'static Class, caption: Option<&str>) {
        let widget = catalogue::class(WIDGET).expect("the catalogue has widgets");
        let names = |it: &Element, name: &str| {
            it.name == "property" && get(it, "name").replace('_', "-") == name
        };
        let has_manager = object
            .children
            .iter()
            .any(|it| names(it, "layout-manager") && !it.children.is_empty());
        let mut inside = placeholder::contents(caption);
        for mut content in mem::take(&mut object.children) {
            let is_common = match content.name.as_str() {
                "style" | "layout" | "binding" => true,
                "property" => {
                    widget.property(get(&content, "name")).is_some()
                        || (names(&content, "title") && class.property("title").is_some())
                }
                _ => false,
            };
            if is_common {
                let stays = self.content(&mut content, class, true);
                object.children.extend(stays.then_some(content));
            } else if content.name == "child" || content.name == "property" {
                for mut child in content
                    .children
                    .into_iter()
                    .filter(|it| it.name == "object")
                {
                    let is_widget = catalogue::class(get(&child, "class"))
                        .map_or(content.name == "child", is_plain_widget);
                    child
                        .children
                        .retain(|it| has_manager || it.name != "layout");
                    if is_widget && self.object(&mut child, WIDGET, true) {
                        inside.push(element("child", &[], vec![child]));
                    }
                }
            }
        }
        inside.push(property("orientation", "vertical"));
        let mut contents = wrapped(class, inside, caption.unwrap_or_default());
        contents.append(&mut object.children);
        object.children = contents;
    }

    fn note_menus(&mut self, menu: &Element) {
        let ids = menu.attribute("id").map(|it| it.value.clone());
        self.classes.extend(ids.zip(catalogue::class("GMenu")));
        menu.children.iter().for_each(|it| self.note_menus(it));
    }
}

fn can_be_made(class: &Class) -> bool {
    !class.is_abstract() && !class.is_interface()
}

/// Whether a box can hold it.
fn is_plain_widget(class: &'static Class) -> bool {
    class.is_widget() && !class.is_a("GtkNative") && !class.is_a("AdwDialog")
}

/// Whether it is made of a type or a resource that only the application has.
fn needs_code(object: &Element, class: &'static Class) -> bool {
    object.children_named("property").any(|it| {
        class
            .property(get(it, "name"))
            .is_some_and(|spec| match spec.value_type() {
                ValueType::GType => ValueType::named(it.text.trim()).is_none(),
                _ => spec.name == "resource" && !class.is_widget(),
            })
    })
}

/// The class of widget that a parent takes as a child of this type.
fn wanted_by(parent: &'static Class, child_type: Option<&str>) -> &'static str {
    let slots = buildable::slots(parent).filter(|it| it.takes_type(child_type));
    let mut classes = slots.map(|it: &Slot| it.accepts);
    classes
        .find(|it| stand_in_for(it).is_some())
        .unwrap_or_default()
}

/// The class of the placeholder in a place that takes `wanted`. Only a widget gets one.
fn stand_in_for(wanted: &str) -> Option<&'static Class> {
    match wanted {
        WIDGET => catalogue::class(placeholder::CLASS),
        _ => catalogue::class(wanted).filter(|it| it.is_widget() && can_be_made(it)),
    }
}

/// The contents of a `class`, such as a page, that leads down to a placeholder.
fn wrapped(class: &'static Class, inside: Vec<Element>, title: &str) -> Vec<Element> {
    if class.name() == placeholder::CLASS {
        return inside;
    }
    let mut contents = Vec::new();
    if let Some(inner) = stand_in_for(wanted_by(class, None)) {
        let object = element(
            "object",
            &[("class", inner.name())],
            wrapped(inner, inside, ""),
        );
        contents.push(element("child", &[], vec![object]));
    }
    contents.extend(class.property("title").map(|_| property("title", title)));
    contents
}
