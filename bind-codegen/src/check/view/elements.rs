//! One object of the layout, held in a field: its id exists, and the type fits its class.

use bind_layout::Object;
use syn::Type;

use crate::{
    check::layout::{
        classes::Classes,
        context::Context,
        scope::Scope,
        subject::{ClassType, Subject},
    },
    model::{Borrow, Name, Shape, Spelt, wrapped},
    report::{Report, with_help},
};

pub struct Element {
    /// As the layout spells it.
    pub id: String,
    pub form: Form,
    /// Without its `Option` or `Lazy`.
    pub shape: Shape,
    pub class: ClassType,
    /// For a `View<_>`, the class that the layout gives the object.
    pub view_of: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Required,
    Optional,
    Lazy,
}

pub fn element(
    ty: &Type,
    id: &Name,
    scope: &Scope,
    classes: &mut Classes,
    report: &mut Report,
) -> Option<Element> {
    let (form, inner) = match (wrapped(ty, "Option"), wrapped(ty, "Lazy")) {
        (Some(inner), _) => (Form::Optional, inner),
        (_, Some(inner)) => (Form::Lazy, inner),
        _ => (Form::Required, ty),
    };
    let found = match scope {
        Scope::Broken => return None,
        Scope::Layout(context) if form != Form::Optional || context.find(id).is_some() => {
            Some((&**context, context.require(id, report)?))
        }
        _ => None,
    };
    let subject = found.map_or_else(|| Subject::unknown(""), |(it, object)| it.subject(object));
    let shape = Shape::of(inner);
    if found.is_some() {
        classes.learn_from_field(&subject, &shape);
    }
    if let Some(message) = misfit(form, inner, &subject, found) {
        let is_lazy = found.is_some_and(|(context, object)| context.is_lazy(object));
        report.error(if is_lazy { ty } else { inner }, message);
        return None;
    }
    let spelt = found.and_then(|(_, object)| object.id.as_deref());
    let is_view = wrapped(inner, "View").is_some();
    Some(Element {
        view_of: found.filter(|_| is_view).map(|_| subject.name.clone()),
        id: spelt.unwrap_or(&id.text).to_owned(),
        form,
        shape,
        class: classes.type_of(&subject),
    })
}

fn misfit(
    form: Form,
    ty: &Type,
    subject: &Subject,
    found: Option<(&Context, &Object)>,
) -> Option<String> {
    let (shape, written) = (Shape::of(ty), Spelt(ty));
    if wrapped(ty, "View").is_some() && subject.known.is_none() {
        let is_lazy =
            form == Form::Lazy || found.is_some_and(|(context, object)| context.is_lazy(object));
        return is_lazy.then(|| "a view in a lazy part is bound by its widget\nhelp: write `Lazy<gtk::Widget>`, and pass that widget to `View::of`".into());
    }
    let help = match shape.name.as_str() {
        "View" => Some("to place a view inside this object, use `#[bind_child(id)]`".into()),
        _ => subject
            .rust_name()
            .map(|name| format!("bind it as `{name}`, or as one of its ancestors or interfaces")),
    };
    if shape.is_no_object() || shape.borrow != Borrow::Owned || shape.optional {
        let message = format!("a bound field holds a GObject, but this one is a `{written}`");
        return Some(with_help(message, help));
    }
    let (context, object) = found?;
    let what = if shape
        .class()
        .is_some_and(|it| subject.is_a(it.name()) == Some(false))
    {
        with_help(format!("is not a `{written}`"), help)
    } else if context.is_lazy(object) && form != Form::Lazy {
        format!("is built lazily\nhelp: bind it as `Lazy<{written}>`")
    } else if form == Form::Lazy && Some(object.index) == context.root {
        format!("is the root, which is never lazy\nhelp: bind it as `{written}`")
    } else {
        return None;
    };
    Some(format!("{} {what}", context.describe(object)))
}
