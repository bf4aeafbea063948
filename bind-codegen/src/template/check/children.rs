//! `#[template_child]`: the object exists, and the field can hold it.

use std::sync::Arc;

use bind_layout::model::Attachment;
use syn::{Type, parse_quote};

use crate::{
    app_classes::Subclass,
    check::{
        layout::{classes::Classes, context::Scope, subject::ClassType},
        view::fields::Fields,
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
    /// If the type is defined in Rust, then with this `NAME`. Else the error.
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
        proof = match (
            &object.attachment,
            own_class.and_then(|it| it.parent),
            shape.class(),
        ) {
            // The layout may give only an ancestor of its class.
            (
                Attachment::Child {
                    internal: Some(_), ..
                },
                ..,
            ) => Proof::Nothing,
            (_, Some(parent), Some(class))
                if !class.is_interface() && !parent.is_a(class.name()) =>
            {
                report.error(&held, refusal());
                return None;
            }
            (_, Some(_), None) => Proof::Named(object.class_name.to_string(), refusal()),
            _ if wrapped(ty, "TemplateChild").is_none() => {
                Proof::Fits(context.subject(object).class_type())
            }
            _ => {
                let mut unnamed = Classes::default();
                let mut fields = Fields::new(scope, &mut unnamed);
                let subject = fields.element(&held, &name, report)?.subject;
                match shape.class() {
                    Some(_) => Proof::Nothing,
                    None => Proof::Fits(subject.class_type()),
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
