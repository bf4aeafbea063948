//! What each field of a view is filled with.

use std::collections::HashMap;

use bind_layout::ObjectId;
use bind_layout::Options;
use syn::{Lit, Type};

use super::{
    children::{self, ChildView},
    elements::{Element, element},
    resources::{self, Resource},
};
use crate::{
    check::{
        layout::{classes::Classes, scope::Scope},
        signature::values::holds,
    },
    model::{Field, FieldKind, Name, Shape, bare, literal, spelling, wrapped},
    report::Report,
};

/// What a field is filled with.
pub enum Filling {
    /// Its default, or what was injected.
    Plain,
    Object(Box<Element>),
    Array(Vec<Element>),
    Vec(Vec<Element>),
    Action(Name),
    Child(ChildView),
    Flatten,
    Resource(Resource),
    Settings,
    /// Its mistake has been reported.
    Broken,
}

impl Filling {
    pub fn elements(&self) -> &[Element] {
        match self {
            Self::Object(element) => std::slice::from_ref(element),
            Self::Array(elements) | Self::Vec(elements) => elements,
            _ => &[],
        }
    }
}

pub struct Filler<'a> {
    scope: &'a Scope,
    options: Options,
    classes: &'a mut Classes,
    /// The objects that a `#[bind_view]` has taken, by id.
    taken: HashMap<String, &'a Field>,
    /// The parents that a `#[bind_child]` has placed a view in.
    filled: Vec<ObjectId>,
}

impl<'a> Filler<'a> {
    pub fn new(scope: &'a Scope, options: Options, classes: &'a mut Classes) -> Self {
        Self {
            scope,
            options,
            classes,
            taken: HashMap::new(),
            filled: Vec::new(),
        }
    }

    pub fn filling(&mut self, field: &'a Field, report: &mut Report) -> Filling {
        let filling = match &field.kind {
            FieldKind::Plain => self.plain(field, report),
            FieldKind::Object(id) => self
                .single(field, id, report)
                .map(|it| Filling::Object(Box::new(it))),
            FieldKind::Objects(ids) => self.collection(&field.ty, ids, report),
            FieldKind::Action(name) => Some(Filling::Action(name.clone())),
            FieldKind::Child(id) => {
                children::place(&field.ty, id, self.scope, &mut self.filled, report)
                    .map(Filling::Child)
            }
            FieldKind::Flatten(_) => Some(Filling::Flatten),
            FieldKind::Resource(path) => {
                let resource = resources::resource(path, &field.ty, &self.options, report);
                report.ok(resource).map(Filling::Resource)
            }
            FieldKind::Settings(_) => Some(Filling::Settings),
            FieldKind::Broken => None,
        };
        filling.unwrap_or(Filling::Broken)
    }

    /// Most widgets have a default, so a forgotten `#[bind_view]` would build, and show nothing.
    fn plain(&self, field: &Field, report: &mut Report) -> Option<Filling> {
        if let (Some(name), Some(context), false) =
            (field.name(), self.scope.context(), !field.is_default())
            && let Some(object) = context.find(&name.into())
            && holds(&Shape::of(&field.ty), &context.subject(object)) == Some(true)
        {
            let object = context.describe(object);
            let message = format!(
                "this field has the name of {object}, but is not bound to it and would start as its default\nhelp: add `#[bind_view]`, or give the field another name"
            );
            report.error(name, message);
            return None;
        }
        Some(Filling::Plain)
    }

    fn single(&mut self, field: &'a Field, id: &Name, report: &mut Report) -> Option<Element> {
        let found = self.scope.context().and_then(|context| context.find(id));
        let spelt = found.and_then(|object| object.id.as_deref());
        let spelt = spelt.unwrap_or(&id.text);
        if let Some(first) = self.taken.get(spelt) {
            let first = spelling(&first.member);
            report.error(id, format!("`{id}` is bound already, to the field `{first}`\nhelp: name the object that this field is for"));
            return None;
        }
        self.taken.insert(spelt.to_owned(), field);
        element(&field.ty, id, self.scope, self.classes, report)
    }

    fn collection(&mut self, ty: &Type, ids: &[Name], report: &mut Report) -> Option<Filling> {
        let (inner, length, filling): (_, _, fn(_) -> _) = match (bare(ty), wrapped(ty, "Vec")) {
            (Type::Array(array), _) => (&*array.elem, literal(&array.len), Filling::Array),
            (_, Some(inner)) => (inner, None, Filling::Vec),
            _ => {
                report.error(ty, "`#[bind_views]` fills an array or a `Vec`");
                return None;
            }
        };
        let (mut sound, count) = (true, ids.len());
        if let Some(Lit::Int(length)) = length
            && length.base10_parse().ok() != Some(count)
        {
            let message = format!(
                "the array has room for {length} objects, but `#[bind_views]` names {count}"
            );
            report.error(length, message);
            sound = false;
        }
        sound &= !report.repeated(ids);
        let elements = ids
            .iter()
            .filter_map(|id| element(inner, id, self.scope, self.classes, report));
        let elements = Vec::from_iter(elements);
        (sound && elements.len() == count).then(|| filling(elements))
    }
}
