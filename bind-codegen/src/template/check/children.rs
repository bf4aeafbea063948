//! `#[template_child]`: the object exists, and the field can hold it.

use std::sync::Arc;

use syn::{Type, parse_quote};

use super::calls::is_internal;
use crate::{
    app_classes::Subclass,
    check::{
        layout::{classes::Classes, scope::Scope, subject::ClassType},
        view::elements::element,
    },
    model::{Name, Shape, spelling, wrapped},
    report::Report,
    template::model::Child,
};

pub struct BoundChild<'a> {
    pub child: &'a Child,
    /// As the layout spells it.
    pub id: String,
    /// The `T` of its `TemplateChild<T>`.
    pub held: Type,
    pub proof: Proof,
}

/// What is left for rustc to show.
pub enum Proof {
    Nothing,
    Fits(ClassType),
    /// If the type is defined in Rust, it must have this `NAME`. The second text is the error.
    Named(String, String),
}

pub(super) fn child<'a>(
    child: &'a Child,
    scope: &Scope,
    classes: &[Arc<Subclass>],
    report: &mut Report,
) -> Option<BoundChild<'a>> {
    let ty = &child.ty;
    let held = match (wrapped(ty, "TemplateChild"), Shape::of(ty)) {
        (Some(held), _) => held.clone(),
        (None, shape) if shape.is_certain() || shape.optional || shape.is_no_object() => {
            let message = format!(
                "a `#[template_child]` is a `TemplateChild<_>`, and not `{}`",
                spelling(ty)
            );
            report.error(ty, message);
            return None;
        }
        (None, _) => parse_quote!(<#ty as ::core::ops::Deref>::Target),
    };
    let (mut id, mut proof) = (child.id.text.clone(), Proof::Nothing);
    if let Some(context) = scope.context() {
        // gtk4-rs takes `r#type` as it stands.
        let name = match (context.find(&child.id), id.strip_prefix("r#")) {
            (None, Some(plain)) => Name {
                text: plain.to_owned(),
                ..child.id
            },
            _ => child.id.clone(),
        };
        let object = context.require(&name, report)?;
        id = object.id.as_deref()?.to_owned();
        let shape = Shape::of(&held);
        let own_class = classes
            .iter()
            .find(|it| object.class_name == it.name.as_str());
        let refusal = || {
            format!(
                "{} is not a `{}`",
                context.describe(object),
                spelling(&held)
            )
        };

        proof = match (own_class.and_then(|it| it.parent), shape.class()) {
            // For an internal child, the layout may name only an ancestor of the real class.
            _ if is_internal(object) => Proof::Nothing,
            (Some(parent), Some(class)) if !class.is_interface() && !parent.is_a(class.name()) => {
                report.error(&held, refusal());
                return None;
            }
            (Some(_), None) => Proof::Named(object.class_name.to_string(), refusal()),
            _ if wrapped(ty, "TemplateChild").is_none() => {
                Proof::Fits(context.subject(object).class_type())
            }
            _ => {
                element(&held, &name, scope, &mut Classes::default(), report)?;
                match shape.class() {
                    Some(_) => Proof::Nothing,
                    None => Proof::Fits(context.subject(object).class_type()),
                }
            }
        };
    }
    Some(BoundChild {
        child,
        id,
        held,
        proof,
    })
}
