//! Reads `<object>`, `<template>` and `<menu>`.

use super::take;
use crate::model::{Attachment, Content, Layout, Object, ObjectId, ObjectKind};
use crate::{Fault, Text, catalogue, markup::Element};

impl Layout {
    pub(super) fn read_object(
        &mut self,
        mut element: Element,
        parent: Option<ObjectId>,
        attachment: Attachment,
    ) -> ObjectId {
        let index = self.declare(&mut element, parent, attachment);
        let contents = element
            .children
            .into_iter()
            .filter_map(|it| self.read_content(it, index));
        self.objects[index.0].contents = contents.collect();
        index
    }

    fn declare(
        &mut self,
        element: &mut Element,
        parent: Option<ObjectId>,
        attachment: Attachment,
    ) -> ObjectId {
        let is_template = element.name == "template";
        let (kind, allowed): (_, &[_]) = match is_template {
            true => (ObjectKind::Template, &["class!", "parent"]),
            false => (
                ObjectKind::Object,
                &["class!", "id", "type-func", "constructor"],
            ),
        };
        self.problems.attributes(element, allowed);
        let class_name = take(element, "class").unwrap_or_default();
        let parent_class = take(element, "parent").filter(|_| is_template);
        let type_func = take(element, "type-func");
        let class =
            catalogue::class(&class_name).or_else(|| catalogue::class(parent_class.as_ref()?));
        let index = self.add(Object {
            id: if is_template {
                Some(class_name.clone())
            } else {
                take(element, "id")
            },
            class: class.filter(|_| type_func.is_none()),
            constructor: take(element, "constructor"),
            type_func,
            parent_class,
            ..self.blank(kind, class_name, element, parent, attachment)
        });
        if is_template && *self.template.get_or_insert(index) != index {
            let fault = Fault::error("element", "a layout can have only one `<template>`");
            self.problems.add(
                element.location(),
                fault.help("move this one to a file of its own"),
            );
        }
        index
    }

    pub(super) fn read_menu(
        &mut self,
        menu: Element,
        parent: Option<ObjectId>,
        attachment: Attachment,
    ) -> ObjectId {
        self.problems.attributes(&menu, &["id"]);
        if menu.attribute("id").is_none() && parent.is_none() {
            let fault = Fault::error("attribute", "nothing can use a `<menu>` without an id");
            self.problems
                .add(menu.location(), fault.help("add `id=\"…\"`"));
        }
        if !menu.text.trim_ascii().is_empty() {
            let fault = Fault::error("element", "text cannot be directly inside `<menu>`");
            self.problems
                .add(menu.text.location, fault.help("remove it"));
        }
        let index = self.add_menu(&menu, parent, attachment);
        self.add_menu_parts(&menu, index);
        self.objects[index.0].contents = menu.children.into_iter().map(Content::Custom).collect();
        index
    }

    fn add_menu_parts(&mut self, element: &Element, menu: ObjectId) {
        for part in &element.children {
            let is_menu = matches!(part.name.as_str(), "section" | "submenu" | "link");
            if is_menu && part.attribute("id").is_some() {
                self.add_menu(part, Some(menu), Attachment::MenuPart);
            }
            self.add_menu_parts(part, menu);
        }
    }

    fn add_menu(
        &mut self,
        element: &Element,
        parent: Option<ObjectId>,
        attachment: Attachment,
    ) -> ObjectId {
        let class_name = Text {
            value: "GMenu".to_owned(),
            location: element.location(),
        };
        self.add(Object {
            id: element.attribute("id").cloned(),
            class: catalogue::class(&class_name),
            ..self.blank(ObjectKind::Menu, class_name, element, parent, attachment)
        })
    }

    fn blank(
        &self,
        kind: ObjectKind,
        class_name: Text,
        element: &Element,
        parent: Option<ObjectId>,
        attachment: Attachment,
    ) -> Object {
        Object {
            index: ObjectId(self.objects.len()),
            kind,
            id: None,
            class_name,
            class: None,
            parent_class: None,
            type_func: None,
            constructor: None,
            location: element.location(),
            parent,
            attachment,
            contents: Vec::new(),
        }
    }

    fn add(&mut self, object: Object) -> ObjectId {
        let index = object.index;
        if let Some(id) = &object.id {
            self.ids.insert(id.value.clone(), index);
        }
        self.objects.push(object);
        index
    }
}
