//! Which widget of a layout is the root.

use bind_layout::{Object, ObjectId};

use super::context::Context;
use crate::{model::Name, report::Report};

pub fn root(context: &Context, given: Option<&Name>, report: &mut Report) -> Option<ObjectId> {
    let (layout, label) = (context.layout(), &context.loaded.label);
    let root = match (given, layout.template()) {
        (Some(id), _) => context.require(id, report)?,
        (None, Some(template)) => template,
        (None, None) => {
            let mut widgets: Vec<_> = layout.top_level_widgets().collect();
            // An object of the application's beside one widget is taken for its model.
            if widgets.iter().any(|widget| widget.class.is_some()) {
                widgets.retain(|widget| widget.class.is_some());
            }
            match widgets[..] {
                [only] => only,
                [] => {
                    return refuse(
                        report,
                        context,
                        None,
                        format!("{label} has no top-level widget to be the view's root"),
                    );
                }
                _ => {
                    let all: Vec<_> = widgets
                        .iter()
                        .map(|widget| context.describe(widget))
                        .collect();
                    let help = format!(
                        "add `root = id` to `#[layout]`, for one of {}",
                        all.join(", ")
                    );
                    return refuse(
                        report,
                        context,
                        None,
                        format!("{label} has several top-level widgets\nhelp: {help}"),
                    );
                }
            }
        }
    };
    match unfit(context, root) {
        Some(why) => refuse(
            report,
            context,
            given,
            format!("{} cannot be the root: {why}", context.describe(root)),
        ),
        None => Some(root.index),
    }
}

fn unfit(context: &Context, root: &Object) -> Option<String> {
    if let Some(outermost) = context.layout().ancestors(root).last() {
        Some(format!("it is inside {}", context.describe(outermost)))
    } else if context.subject(root).is_a("GtkWidget") == Some(false) {
        Some("it is not a widget".into())
    } else {
        context
            .layout()
            .template()
            .filter(|template| template.index != root.index)
            .map(|_| "the `<template>` is".into())
    }
}

fn refuse(
    report: &mut Report,
    context: &Context,
    given: Option<&Name>,
    message: String,
) -> Option<ObjectId> {
    report.error_at(given.map_or(context.span, |id| id.span), message);
    None
}
