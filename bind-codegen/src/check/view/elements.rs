//! One object of the layout, held in a field: its id exists, and the type fits its class.

use bind_layout::Object;
use syn::Type;

use super::fields::Fields;
use crate::{
    check::layout::{
        context::{Context, Scope},
        subject::{ClassType, Subject},
    },
    model::{Borrow, Name, Shape, spelling, wrapped},
    report::{Report, with_help},
};

pub struct Element {
    /// As the layout spells it.
    pub id: String,
    pub form: Form,
    /// Without its `Option` or `Lazy`.
    pub shape: Shape,
    pub subject: Subject,
    pub class: ClassType,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Required,
    Optional,
    Lazy,
}

impl Fields<'_> {
    pub fn element(&mut self, ty: &Type, id: &Name, report: &mut Report) -> Option<Element> {
        let (form, inner) = match (wrapped(ty, "Option"), wrapped(ty, "Lazy")) {
            (Some(inner), _) => (Form::Optional, inner),
            (_, Some(inner)) => (Form::Lazy, inner),
            _ => (Form::Required, ty),
        };
        let shape = Shape::of(inner);
        let mut element = Element {
            id: id.text.clone(),
            form,
            shape,
            subject: Subject::UNKNOWN,
            class: ClassType::Unknown,
        };
        let context = match self.scope {
            Scope::Broken => return None,
            Scope::Layout(context) if form != Form::Optional || context.find(id).is_some() => {
                Some(&**context)
            }
            _ => None,
        };
        let mut object = None;
        if let Some(context) = context {
            let found = context.require(id, report)?;
            element.id = found.id.as_deref().unwrap_or_default().to_owned();
            element.subject = context.subject(found);
            self.classes
                .learn_from_field(&element.subject, &element.shape);
            element.class = self.classes.type_of(&element.subject);
            object = Some((context, found));
        }
        match misfit(&element, inner, object) {
            Some(message) => report.error(
                if object.is_some_and(|(it, found)| it.is_lazy(found)) {
                    ty
                } else {
                    inner
                },
                message,
            ),
            None => return Some(element),
        }
        None
    }
}

fn misfit(element: &Element, ty: &Type, object: Option<(&Context, &Object)>) -> Option<String> {
    let (shape, subject, written) = (&element.shape, &element.subject, spelling(ty));
    let help = subject
        .rust_name()
        .map(|name| format!("bind it as `{name}`, or as an ancestor or interface of that"));
    if shape.is_no_object() || shape.borrow != Borrow::Owned || shape.optional {
        return Some(with_help(
            format!("a bound field holds an object, and `{written}` is none"),
            help,
        ));
    }
    let (context, object) = object?;
    let described = || context.describe(object);
    if shape
        .class()
        .is_some_and(|class| subject.is_a(class.name()) == Some(false))
    {
        Some(with_help(
            format!("{} is not a `{written}`", described()),
            help,
        ))
    } else if context.is_lazy(object) && element.form != Form::Lazy {
        Some(format!(
            "{} is built lazily\nhelp: bind it as `Lazy<{}>`",
            described(),
            spelling(&shape.core)
        ))
    } else if element.form == Form::Lazy && Some(object.index) == context.root {
        Some(format!(
            "{} is the root, which is never lazy\nhelp: bind it as `{written}`",
            described()
        ))
    } else {
        None
    }
}
