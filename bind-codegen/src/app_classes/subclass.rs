//! A struct with its `ObjectSubclass` and `ObjectImpl`, all in one module.

use bind_layout::{AppSignal, catalogue::Class};

use super::{
    properties::{self, Property},
    setup::Setup,
    signals,
};
use crate::{
    model::{Shape, bare, path_of},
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
    /// Whether it is a view with the option `class`.
    pub is_view: bool,
    /// Its `ParentType`, where that is sure to be a class of the catalogue.
    pub parent: Option<&'static Class>,
    pub(super) parent_path: Vec<String>,
    /// The name of its `Type`.
    pub(super) wrapper: String,
    /// Each of these is `None` where the source does not show them all.
    pub(super) properties: Option<Vec<Property>>,
    pub(super) signals: Option<Vec<AppSignal>>,
    pub(super) interfaces: Option<Vec<&'static Class>>,
    pub setup: Setup,
}

impl Subclass {
    /// Whether each of its properties is a field with `#[property]`.
    pub fn derives_its_properties(&self) -> bool {
        let are_derived = |all: &Vec<Property>| all.iter().all(|it| it.is_derived);
        self.parent.is_some() && self.properties.as_ref().is_some_and(are_derived)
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
    let associated = |name, default| match member("type", name) {
        Some(given) => syn::parse2::<syn::Type>(given.value()).ok(),
        None => syn::parse_str(default).ok(),
    };
    let parent = associated("ParentType", "glib::Object")?;
    let interfaces = match bare(&associated("Interfaces", "()")?) {
        syn::Type::Tuple(all) => all.elems.iter().map(|it| Shape::of(it).class()).collect(),
        _ => None,
    };
    // A custom `Class` or `Instance` struct has an initialiser of its own, which may do anything.
    let setup = match member("type", "Class").or(member("type", "Instance")) {
        Some(_) => Setup::UNKNOWN,
        None => Setup::read(member("fn", "class_init"), member("fn", "instance_init")),
    };
    let implements = |it: &&Item| it.implementer("ObjectImpl").as_ref() == Some(&imp);
    let object_impl = only(module.iter().filter(implements));
    let overrides = object_impl
        .map(|it| item::split(it.body()))
        .unwrap_or_default();
    // Anything but a function may be a macro that adds more.
    let is_function = |it: &Item| it.name("fn").is_some() || it.head.is_empty();
    let object_impl = object_impl.filter(|_| overrides.iter().all(is_function));
    Some(Subclass {
        name: name.value(),
        imp,
        is_view: false,
        parent: Shape::of(&parent).class(),
        parent_path: path_of(&parent),
        wrapper: Shape::of(&associated("Type", "()")?).name,
        properties: object_impl.and_then(|it| properties::read(definition, it, &overrides)),
        signals: object_impl.and_then(|it| signals::read(it, &overrides)),
        interfaces,
        setup,
    })
}
