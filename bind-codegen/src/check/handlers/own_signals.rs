//! `#[on]` on an object of one of the application's classes.
//!
//! The values are still matched with the parameters at run time. This refuses what would fail there.

use bind_layout::{
    AppClass,
    catalogue::{self, Class},
};

use crate::{
    check::signature::{answers, parameters::may_be_item},
    model::{Method, Name, Shape, spelling},
    report::{nearest, refuse, with_help},
};

/// `None` for a type that the source does not show.
type GType = Option<&'static str>;

/// `method` is `None` for a signal of the catalogue that rustc checks it against.
pub fn check(own: &AppClass, name: &Name, shown: &str, method: Option<&Method>) -> syn::Result<()> {
    let Some(class) = own.class() else {
        return Ok(());
    };
    let (base, detail) = name
        .text
        .split_once("::")
        .map_or((&*name.text, None), |it| (it.0, Some(it.1)));
    let Some(signal) = class.signal(base) else {
        return match own.has_no_other_signals {
            true => super::signals::missing(class, base, name, shown),
            false => Ok(()),
        };
    };
    match detail {
        Some(_) if !signal.detailed => {
            return refuse(
                name,
                format!("`{base}` takes no detail\nhelp: write `{base}` alone"),
            );
        }
        Some(property)
            if base == "notify"
                && own.has_no_other_properties
                && class.property(property).is_none() =>
        {
            let help = nearest(property, class.properties().map(|it| it.name));
            return refuse(
                name,
                with_help(format!("{shown} has no property `{property}`"), help),
            );
        }
        _ => {}
    }
    let Some(method) = method else { return Ok(()) };
    let (values, returns) = match own.signals.iter().find(|it| it.name == signal.name) {
        Some(signal) => (signal.parameters.clone(), signal.returns),
        None => {
            let values = signal.parameter_types.iter().copied().map(Some);
            (Some(values.collect()), signal.return_type.or(Some("void")))
        }
    };
    if let Some(values) = values {
        check_parameters(
            own.parent
                .and(Some(class))
                .filter(|_| own.has_no_other_properties),
            &values,
            signal.name,
            method,
        )?;
    }
    match (answers::split(method, true).1, returns) {
        (Some(ty), Some(wanted)) if Shape::of(ty).gtype().is_some_and(|it| !is_a(it, wanted)) => {
            let wanted = if wanted == "void" {
                "nothing".into()
            } else {
                format!("`{}`", rust_name(wanted))
            };
            refuse(
                ty,
                format!(
                    "a handler of `{}` returns {wanted}, and not `{}`",
                    signal.name,
                    spelling(ty)
                ),
            )
        }
        _ => Ok(()),
    }
}

/// `emitter` is `None` where some of its ancestors or interfaces are out of sight.
fn check_parameters(
    emitter: Option<&'static Class>,
    values: &[GType],
    signal: &str,
    method: &Method,
) -> syn::Result<()> {
    let (mut rest, mut may_be_emitter) = (values.iter(), true);
    for ty in &method.parameters {
        let shape = Shape::of(ty);
        let Some(wanted) = shape.gtype().filter(|_| !may_be_item(&shape)) else {
            continue;
        };
        let is_emitter = std::mem::take(&mut may_be_emitter)
            && shape.class().is_some()
            && emitter.is_none_or(|it| it.is_a(wanted));
        if !is_emitter && !rest.any(|given| given.is_none_or(|it| is_a(it, wanted))) {
            let given = values
                .iter()
                .map(|it| format!(", `{}`", it.map_or("…".into(), rust_name)));
            let help = match values {
                [] => "it gives only the emitter".to_owned(),
                _ => format!(
                    "take any of the emitter{}, in this order",
                    String::from_iter(given)
                ),
            };
            let message = format!(
                "`{}` takes `{}`, which `{signal}` does not give here",
                method.name,
                spelling(ty)
            );
            return refuse(ty, with_help(message, Some(help)));
        }
    }
    Ok(())
}

/// An object's class at run time may derive from the one that is declared.
fn is_a(given: &str, wanted: &str) -> bool {
    given == wanted || (catalogue::class(given).is_some() && catalogue::class(wanted).is_some())
}

fn rust_name(gtype: &str) -> String {
    let fundamental = crate::model::FUNDAMENTALS.iter().find(|it| it.1 == gtype);
    let class = || catalogue::class(gtype)?.rust_type();
    match (fundamental, class()) {
        (Some(("str", ..)), _) => "&str".to_owned(),
        (Some((name, ..)), _) => (*name).to_owned(),
        (_, Some(rust)) => format!("&{}::{}", rust.crate_name, rust.name),
        _ => gtype.to_owned(),
    }
}
