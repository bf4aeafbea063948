//! What each field of a view is filled with.

use bind_layout::ObjectId;
use syn::{Expr, Lit, Type};

use super::{
    children::{self, Child},
    elements::Element,
    resources::{self, Resource},
};
use crate::{
    check::{
        layout::{classes::Classes, context::Scope},
        signature::values::holds,
    },
    model::{Field, FieldKind, Name, Shape, bare, spelling, wrapped},
    report::{Report, with_help},
};

/// What a field is filled with.
pub enum Filling {
    /// Its default, or what was injected.
    Plain,
    Object(Box<Element>),
    Array(Vec<Element>),
    Vec(Vec<Element>),
    Action(Name),
    Child(Child),
    Flatten,
    Resource(Resource),
    Settings,
    /// The reason has been reported.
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

pub struct Fields<'a> {
    pub scope: &'a Scope,
    pub classes: &'a mut Classes,
    /// The objects that a `#[bind_view]` has taken, by id.
    taken: Vec<(String, &'a Field)>,
    /// The parents that a `#[bind_child]` has placed a view in.
    filled: Vec<ObjectId>,
}

impl<'a> Fields<'a> {
    pub fn new(scope: &'a Scope, classes: &'a mut Classes) -> Self {
        Self {
            scope,
            classes,
            taken: Vec::new(),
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
            FieldKind::Resource(path) => report
                .ok(resources::resource(path, &field.ty))
                .map(Filling::Resource),
            FieldKind::Settings(_) => Some(Filling::Settings),
            FieldKind::Broken => None,
        };
        filling.unwrap_or(Filling::Broken)
    }

    /// Most widgets have a default, so a forgotten `#[bind_view]` would build, and show nothing.
    fn plain(&self, field: &Field, report: &mut Report) -> Option<Filling> {
        if let (Some(name), Some(context), false) =
            (field.name(), self.scope.context(), field.injected)
            && let Some(object) = context.find(&name.into())
            && holds(&Shape::of(&field.ty), &context.subject(object)) == Some(true)
        {
            let message = format!(
                "this field would not be {}, but start as its default",
                context.describe(object)
            );
            report.error(
                name,
                with_help(
                    message,
                    Some("add `#[bind_view]`, or give the field another name"),
                ),
            );
            return None;
        }
        Some(Filling::Plain)
    }

    fn single(&mut self, field: &'a Field, id: &Name, report: &mut Report) -> Option<Element> {
        let found = self.scope.context().and_then(|context| context.find(id));
        let spelt = found
            .and_then(|object| object.id.as_deref())
            .unwrap_or(&id.text);
        if let Some((_, first)) = self.taken.iter().find(|(taken, _)| taken == spelt) {
            let first = spelling(&first.member);
            report.error(id, format!("`{id}` is bound already, to the field `{first}`\nhelp: name the object that this field is for"));
            return None;
        }
        self.taken.push((spelt.to_owned(), field));
        self.element(&field.ty, id, report)
    }

    fn collection(&mut self, ty: &Type, ids: &[Name], report: &mut Report) -> Option<Filling> {
        let (element, filling): (_, fn(_) -> _) = match (bare(ty), wrapped(ty, "Vec")) {
            (Type::Array(array), _) => (&*array.elem, Filling::Array),
            (_, Some(element)) => (element, Filling::Vec),
            _ => {
                report.error(ty, "`#[bind_views]` fills an array or a `Vec`");
                return None;
            }
        };
        let mut sound = true;
        if let Type::Array(syn::TypeArray {
            len:
                Expr::Lit(syn::ExprLit {
                    lit: Lit::Int(length),
                    ..
                }),
            ..
        }) = bare(ty)
            && length.base10_parse::<usize>().ok() != Some(ids.len())
        {
            report.error(
                length,
                format!(
                    "the array has room for {length} objects, but `#[bind_views]` names {}",
                    ids.len()
                ),
            );
            sound = false;
        }
        let repeated = report_repeated(ids, report);
        let elements: Vec<_> = ids
            .iter()
            .map(|id| self.element(element, id, report))
            .collect();
        elements
            .into_iter()
            .collect::<Option<_>>()
            .filter(|_| sound && !repeated)
            .map(filling)
    }
}

/// Reports each id that `ids` has had before.
pub fn report_repeated(ids: &[Name], report: &mut Report) -> bool {
    let mut seen = std::collections::BTreeSet::new();
    let repeated: Vec<_> = ids.iter().filter(|id| !seen.insert(&id.text)).collect();
    repeated
        .iter()
        .for_each(|id| report.error(id, format!("`{id}` is named twice")));
    !repeated.is_empty()
}
