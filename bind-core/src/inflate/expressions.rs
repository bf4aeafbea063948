//! Expressions, the two kinds of binding, and callbacks.

use bind_table::{Callback, Expression, ObjectId};
use gtk::glib::{self, BindingFlags, ParamFlags};
use gtk::prelude::*;

use super::mistake::Mistake;
use super::pages::{self, PAGES};
use super::pass::Pass;
use super::raw;
use super::types::{self, type_named};

pub(super) fn closure(callback: &Callback, pass: &Pass) -> Result<glib::Closure, Mistake> {
    let object = callback.object.map(|it| pass.object(it)).transpose()?;
    raw::create_closure(pass.builder(), &callback.name, callback.swapped, object)
        .map_err(|error| error.to_string())
}

pub(super) fn build(expression: &Expression, pass: &Pass) -> Result<gtk::Expression, Mistake> {
    let build_all = |all: &[_]| {
        all.iter()
            .map(|it| build(it, pass))
            .collect::<Result<Vec<_>, _>>()
    };
    let constant = |value| gtk::ConstantExpression::for_value(&value).upcast();
    Ok(match expression {
        Expression::Object(object) => gtk::ObjectExpression::new(pass.object(*object)?).upcast(),
        Expression::Constant {
            type_name,
            value,
            named,
        } => match (type_named(type_name)?, named) {
            (type_, Some(object)) if type_.is_a(glib::Type::OBJECT) => {
                build(&Expression::Object(*object), pass)?
            }
            (type_, _) => constant(pass.value(value, type_)?),
        },
        Expression::Initial(type_name) => constant(glib::Value::from_type(type_named(type_name)?)),
        Expression::Lookup { name, owner, of } => {
            let of = build_all(of)?.pop();
            let owner = match (owner, &of) {
                (Some(owner), _) => type_named(owner)?,
                (None, Some(of)) => of.value_type(),
                (None, None) => return Err("this lookup needs a `type`".to_owned()),
            };
            gtk::PropertyExpression::for_pspec(of, types::property(owner, name)?).upcast()
        }
        Expression::Closure {
            type_name,
            callback,
            arguments,
        } => raw::closure_expression(
            type_named(type_name)?,
            &closure(callback, pass)?,
            build_all(arguments)?,
        ),
        Expression::Try(alternatives) => raw::try_expression(build_all(alternatives)?)?,
    })
}

/// A `<binding>`.
pub(super) fn watch(
    target: &glib::Object,
    name: &str,
    this: Option<ObjectId>,
    expression: &Expression,
    pass: &Pass,
) -> Result<gtk::ExpressionWatch, Mistake> {
    let property = types::writable_property(target.type_(), name)?;
    let this = match this {
        Some(this) => pass.object(this)?,
        None => pass.current_object().unwrap_or(target),
    };
    // When a target that is its own `this` goes, GTK may withdraw a weak reference twice, and warn.
    let this = Some(this).filter(|&this| this != target || uses_this(expression));
    let built = build(expression, pass)?;
    let watch = built.bind(target, property.name(), this);
    if let Some(widget) = target
        .downcast_ref::<gtk::Widget>()
        .filter(|_| this == Some(target))
    {
        let watch = watch.clone();
        widget.connect_destroy(move |_| watch.unwatch());
    }
    if let Some(owner) = owner_of_pages(&built, this) {
        pages::withdraw_with(&owner, target, property.name());
    }
    Ok(watch)
}

fn owner_of_pages(
    expression: &gtk::Expression,
    this: Option<&glib::Object>,
) -> Option<glib::Object> {
    let lookup = expression.downcast_ref::<gtk::PropertyExpression>();
    match lookup.filter(|it| it.pspec().name() == PAGES)?.expression() {
        Some(of) => of.evaluate_as(this),
        None => this.cloned(),
    }
}

fn uses_this(expression: &Expression) -> bool {
    match expression {
        Expression::Object(_) | Expression::Constant { .. } | Expression::Initial(_) => false,
        Expression::Lookup { of, .. } => of.first().is_none_or(uses_this),
        Expression::Closure { .. } => true,
        Expression::Try(alternatives) => alternatives.iter().any(uses_this),
    }
}

/// A `<property>` with a `bind-source`. Each side is an object and the name of its property.
pub(super) fn bind(
    source: (&glib::Object, &str),
    target: (&glib::Object, &str),
    flags: BindingFlags,
) -> Result<glib::Binding, Mistake> {
    let from = types::property(source.0.type_(), source.1)?;
    let to = types::writable_property(target.0.type_(), target.1)?;
    // GObject refuses any other binding, and gtk4-rs then panics.
    let flows = |from: &glib::ParamSpec, to: &glib::ParamSpec| {
        from.flags().contains(ParamFlags::READABLE)
            && to.flags() & (ParamFlags::WRITABLE | ParamFlags::CONSTRUCT_ONLY)
                == ParamFlags::WRITABLE
    };
    let are_booleans = [from.value_type(), to.value_type()] == [glib::Type::BOOL; 2];
    let is_possible = flows(&from, &to)
        && (flows(&to, &from) || !flags.contains(BindingFlags::BIDIRECTIONAL))
        && (are_booleans || !flags.contains(BindingFlags::INVERT_BOOLEAN))
        && (source.0, from.name()) != (target.0, to.name());
    if !is_possible {
        return Err(format!("`{}` cannot be bound to `{}`", target.1, source.1));
    }
    let binding = source.0.bind_property(from.name(), target.0, to.name());
    let binding = binding.flags(flags).build();
    if from.name() == PAGES {
        pages::withdraw_with(source.0, target.0, to.name());
    }
    Ok(binding)
}
