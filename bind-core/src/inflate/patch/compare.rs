//! Compares an object of a patched model with the same of a fresh one.

use std::collections::{HashMap, HashSet};

use bind_table::{AccessibleGroup, ObjectId};
use gtk::{gdk, gio, glib, gsk, pango, prelude::*};

use super::containers::children_of;
use super::raw::{self, Attribute};
use crate::base::{is_a, values::are_same};
use crate::inflate::tags::layout_child;

/// What is inside these is random, is used again for other items, or comes in its own time.
const OPAQUE: [&str; 6] = [
    "GtkListItemBase",
    "GtkListItemWidget",
    "AdwAvatar",
    "GtkFileChooser",
    "GtkDirectoryList",
    "GtkTooltipWindow",
];

/// The value of a property, in a form that means the same for every instance.
#[derive(Clone)]
pub(super) enum Seen {
    Declared(ObjectId),
    /// An object that the layout does not declare.
    Other(glib::Type),
    Plain(glib::Value),
}

/// The number of each object of one inflation.
pub(super) struct Numbers(HashMap<usize, ObjectId>);

impl Numbers {
    pub fn of(objects: &[Option<glib::Object>]) -> Self {
        let all = objects.iter().enumerate();
        Self(
            all.filter_map(|(index, it)| Some((it.as_ref()?.as_ptr().addr(), ObjectId(index))))
                .collect(),
        )
    }

    pub fn get(&self, object: &glib::Object) -> Option<ObjectId> {
        self.0.get(&object.as_ptr().addr()).copied()
    }

    pub fn see(&self, value: glib::Value) -> Seen {
        match value.get::<glib::Object>() {
            Ok(object) => (self.get(&object)).map_or(Seen::Other(object.type_()), Seen::Declared),
            Err(_) => Seen::Plain(value),
        }
    }

    /// `text`, with numbers in place of the addresses in it.
    fn without_addresses(&self, text: &str) -> Vec<Result<Option<ObjectId>, String>> {
        let words = text.split(|it: char| !it.is_alphanumeric());
        let address = |word: &str| usize::from_str_radix(word.strip_prefix("0x")?, 16).ok();
        Vec::from_iter(words.map(|it| {
            address(it)
                .map(|it| self.0.get(&it).copied())
                .ok_or_else(|| it.into())
        }))
    }
}

impl Seen {
    pub fn is(&self, other: &Self, property: &glib::ParamSpec) -> bool {
        match (self, other) {
            (Self::Declared(a), Self::Declared(b)) => a == b,
            (Self::Other(a), Self::Other(b)) => a == b,
            (Self::Plain(a), Self::Plain(b)) if a.type_().is_a(gtk::Expression::static_type()) => {
                a.get::<gtk::Expression>().is_ok() == b.get::<gtk::Expression>().is_ok()
            }
            (Self::Plain(a), Self::Plain(b)) => {
                match (a.get::<pango::AttrList>(), b.get::<pango::AttrList>()) {
                    (Ok(a), Ok(b)) => a == b,
                    _ => are_equal(property, a, b) || text(a).is_some_and(|it| Some(it) == text(b)),
                }
            }
            _ => false,
        }
    }
}

/// What is neither plain data nor an object prints as its address, or as the name of a type.
fn are_equal(property: &glib::ParamSpec, a: &glib::Value, b: &glib::Value) -> bool {
    let fits = |it: &glib::Value| it.is_type(property.value_type());
    fits(a) && fits(b) && are_same(a, b).unwrap_or_else(|| format!("{a:?}") == format!("{b:?}"))
}

/// For the values that GObject compares by their addresses.
fn text(value: &glib::Value) -> Option<String> {
    fn printed<'a, T: glib::value::FromValue<'a> + ToString>(
        value: &'a glib::Value,
    ) -> Option<String> {
        Some(value.get::<T>().ok()?.to_string())
    }
    if !value.type_().is_a(glib::Type::BOXED) && value.type_() != glib::Type::POINTER {
        return None;
    }
    let text = printed::<pango::FontDescription>(value)
        .or_else(|| printed::<gdk::RGBA>(value))
        .or_else(|| printed::<gsk::Transform>(value))
        .or_else(|| Some(value.get::<Vec<String>>().ok()?.join("\n")));
    Some(text.unwrap_or_else(|| format!("{value:?}").contains("0x").to_string()))
}

/// The properties that say something about `object` itself.
pub(super) fn readable_properties(object: &glib::Object) -> Vec<glib::ParamSpec> {
    let all = object.list_properties();
    let is_own = |it: &&glib::ParamSpec| {
        it.flags().contains(glib::ParamFlags::READABLE) && !matches!(it.name(), "parent" | "root")
    };
    all.iter().filter(is_own).cloned().collect()
}

pub(super) fn read(object: &glib::Object, property: &glib::ParamSpec) -> glib::Value {
    match object.downcast_ref::<gtk::FixedLayoutChild>() {
        // GTK's getter of this property reads the wrong address.
        Some(child) if property.name() == "transform" => child.transform().to_value(),
        _ => object.property_value(property.name()),
    }
}

pub(super) struct Comparison {
    pub patched: Numbers,
    pub fresh: Numbers,
    visited: HashSet<glib::Object>,
}

impl Comparison {
    pub fn new(patched: Numbers, fresh: Numbers) -> Self {
        Self {
            patched,
            fresh,
            visited: HashSet::new(),
        }
    }

    /// The first thing in which they differ, down to the next objects that the layout declares.
    pub fn difference(&mut self, a: &glib::Object, b: &glib::Object) -> Option<String> {
        if is_opaque(a) {
            return None;
        }
        for property in readable_properties(a) {
            let (x, y) = (read(a, &property), read(b, &property));
            let difference = match (x.get::<glib::Object>(), y.get::<glib::Object>()) {
                (Ok(x), Ok(y)) => self.inner(&x, &y),
                _ => (!Seen::Plain(x).is(&Seen::Plain(y), &property)).then(String::new),
            };
            if let Some(inner) = difference {
                return Some(format!("`{}`{inner}", property.name()));
            }
        }
        if let (Some(a), Some(b)) = (a.downcast_ref::<gtk::Widget>(), b.downcast_ref()) {
            let controllers = |it: &gtk::Widget| items(&it.observe_controllers());
            let children = |it| Vec::from_iter(children_of(it).map(Cast::upcast));
            let cell = |it| Vec::from_iter(cell_of(it));
            let difference = (self.lists("children", children(a), children(b)))
                .or_else(|| self.lists("controllers", controllers(a), controllers(b)))
                .or_else(|| self.lists("layout", cell(a), cell(b)))
                .or_else(|| {
                    Some(format!(
                        "accessible `{}`",
                        self.attributes(a, b).first()?.0.name
                    ))
                });
            if difference.is_some() {
                return difference;
            }
        }
        let (a, b) = (a.dynamic_cast_ref()?, b.dynamic_cast_ref()?);
        self.lists("items", items(a), items(b))
    }

    /// The accessible attributes that differ, each with whether it is the fresh widget's.
    pub fn attributes(&self, a: &gtk::Widget, b: &gtk::Widget) -> Vec<(Attribute, bool)> {
        let (a, b) = (raw::accessible_attributes(a), raw::accessible_attributes(b));
        let is_kin = |x: &Attribute, y: &Attribute| (&x.group, x.number) == (&y.group, y.number);
        let is_same = |x: &Attribute, y: &Attribute| match x.group {
            AccessibleGroup::Relation => {
                self.patched.without_addresses(&x.value) == self.fresh.without_addresses(&y.value)
            }
            _ => x.value == y.value,
        };
        let extra = a.iter().filter(|x| !b.iter().any(|y| is_kin(x, y)));
        let lacking = b
            .iter()
            .filter(|y| !a.iter().any(|x| is_kin(x, y) && is_same(x, y)));
        (extra
            .map(|it| (it.clone(), false))
            .chain(lacking.map(|it| (it.clone(), true))))
        .collect()
    }

    fn lists(&mut self, name: &str, a: Vec<glib::Object>, b: Vec<glib::Object>) -> Option<String> {
        let inner = match a.len() == b.len() {
            true => a.iter().zip(&b).find_map(|(a, b)| self.inner(a, b))?,
            false => String::new(),
        };
        Some(format!("{name}{inner}"))
    }

    fn inner(&mut self, a: &glib::Object, b: &glib::Object) -> Option<String> {
        match (self.patched.get(a), self.fresh.get(b)) {
            (None, None) if a.type_() == b.type_() => {
                let is_new = a != b && self.visited.insert(a.clone());
                let inner = is_new.then(|| self.difference(a, b))??;
                // Only the innermost place is named.
                Some(inner.find(", at ").map_or_else(
                    || format!(", at the {inner} of a {}", a.type_()),
                    |at| inner[at..].into(),
                ))
            }
            (x, y) => (x.is_none() || x != y).then(String::new),
        }
    }
}

pub(super) fn is_opaque(object: &glib::Object) -> bool {
    OPAQUE.iter().any(|it| is_a(object.type_(), it))
}

fn items(list: &gio::ListModel) -> Vec<glib::Object> {
    (0..list.n_items()).filter_map(|it| list.item(it)).collect()
}

/// The object with the layout properties of `widget`.
pub(super) fn cell_of(widget: &gtk::Widget) -> Option<glib::Object> {
    layout_child(widget).ok()?
}
