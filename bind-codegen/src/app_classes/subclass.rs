//! A struct with its `ObjectSubclass` and `ObjectImpl`, all in one module.

use bind_layout::{AppClass, AppProperty, catalogue::Class};

use super::{properties, setup::Setup};
use crate::{
    model::Shape,
    parse::{
        item::{self, Item},
        tokens::is_punct,
    },
};

pub struct Subclass {
    /// Its `NAME`.
    pub name: String,
    /// The name of the struct.
    pub imp: String,
    /// Its `ParentType`, where that is sure to be a class of the catalogue.
    pub parent: Option<&'static Class>,
    /// Its own properties. `None` where they are written by hand.
    properties: Option<Vec<AppProperty>>,
    has_interfaces: bool,
    pub setup: Setup,
}

impl Subclass {
    /// What the checks of a layout may rely on.
    pub fn described(&self) -> AppClass {
        AppClass {
            name: self.name.clone(),
            // A property that is written by hand may hide one of the parent.
            parent: self.parent.filter(|_| self.properties.is_some()),
            properties: self.properties.clone().unwrap_or_default(),
            // An interface, or a function that `class_init` calls, may install more.
            has_no_other_properties: self.properties.is_some()
                && self.parent.is_some()
                && !self.has_interfaces
                && self.setup.callbacks.is_some(),
        }
    }
}

pub fn all_in(source: &str) -> Vec<Subclass> {
    let mut subclasses = Vec::new();
    let has_any = source.contains("ObjectSubclass");
    let mut modules = Vec::from_iter(has_any.then(|| source.parse().ok()).flatten());
    while let Some(module) = modules.pop() {
        let items = item::split(module);
        let inner = items.iter().filter(|item| item.name("mod").is_some());
        modules.extend(inner.map(Item::body));
        subclasses.extend(items.iter().filter_map(|item| read(item, &items)));
    }
    subclasses
}

/// The one candidate, if there is exactly one.
pub(super) fn only<T>(mut candidates: impl Iterator<Item = T>) -> Option<T> {
    candidates.next().filter(|_| candidates.next().is_none())
}

fn read(item: &Item, module: &[Item]) -> Option<Subclass> {
    let imp = item.implementer("ObjectSubclass")?;
    let definition = only(module.iter().filter(|it| it.is("struct", &imp)))?;
    let members = item::split(item.body());
    let is_conditional = |it: &Item| it.has_attribute("cfg") || it.has_attribute("cfg_attr");
    let is_macro = |it: &Item| it.head.iter().take(2).any(|it| is_punct(it, '!'));
    if members.iter().any(|it| is_conditional(it) || is_macro(it)) {
        return None;
    }
    let member = |keyword, name| members.iter().find(|it| it.is(keyword, name));
    let name: syn::LitStr = syn::parse2(member("const", "NAME")?.value()).ok()?;
    let parent = match member("type", "ParentType") {
        Some(parent) => Shape::of(&syn::parse2(parent.value()).ok()?).class(),
        None => bind_layout::catalogue::class("GObject"),
    };
    // A custom `Class` or `Instance` struct has an initialiser of its own, which may do anything.
    let setup = match member("type", "Class").or(member("type", "Instance")) {
        Some(_) => Setup::UNKNOWN,
        None => Setup::read(member("fn", "class_init"), member("fn", "instance_init")),
    };
    let implements = |it: &&Item| it.implementer("ObjectImpl").as_ref() == Some(&imp);
    let object_impl = only(module.iter().filter(implements));
    Some(Subclass {
        name: name.value(),
        imp,
        parent,
        properties: object_impl.and_then(|it| properties::read(definition, it)),
        has_interfaces: member("type", "Interfaces").is_some(),
        setup,
    })
}
