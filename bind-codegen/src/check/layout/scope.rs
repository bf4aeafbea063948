//! Whether a struct has a layout, and which of its widgets is the root.

use std::sync::Arc;

use bind_layout::{ObjectId, catalogue, plan};

use super::{context::Context, load};
use crate::{
    model::{LayoutOptions, Name, OwnerKind},
    report::Report,
};

/// Where a struct's ids are looked up.
pub enum Scope {
    /// The struct has no layout: it is bound to a builder, or flattened into a view.
    NoLayout,
    /// The layout cannot be read, and that has been reported.
    Broken,
    Layout(Box<Context>),
}

impl Scope {
    pub fn of(options: &LayoutOptions, kind: OwnerKind, report: &mut Report) -> Self {
        if options.source.is_none() && !options.broken {
            return Self::NoLayout;
        }
        let loaded = options
            .source
            .as_ref()
            .and_then(|it| load::load(it, report));
        let (Some(source), Some(mut loaded)) = (&options.source, loaded) else {
            return Self::Broken;
        };
        let is_subclass = kind == OwnerKind::Subclass;
        let template = loaded.layout.template();
        if template.is_some_and(|it| it.class.is_none() && it.parent_class.is_none())
            && let (false, Some(widget)) = (is_subclass, catalogue::class("GtkWidget"))
        {
            Arc::make_mut(&mut loaded.layout).assume_template_parent(widget);
        }
        let drop_in = is_subclass || options.class.is_some() && loaded.layout.template().is_some();
        let plan = plan::Options {
            drop_in,
            own_signals: !is_subclass,
            // GTK gives the builder of a template no prefix.
            resource_prefix: loaded.resource_prefix.clone().filter(|_| !is_subclass),
            ..Default::default()
        };
        let mut context = Context {
            loaded,
            span: source.span(),
            root: None,
            plan,
            lazy_parts: None,
        };
        context.root = match drop_in {
            true => context.layout().template().map(|template| template.index),
            false => root(&context, options.root.as_ref(), report),
        };
        context.plan.root = context.root;
        let index_of = |id| Some(context.require(id, report)?.index);
        context.plan.lazy = options.lazy.iter().filter_map(index_of).collect();
        context.lazy_parts = (!context.plan.lazy.is_empty())
            .then(|| plan::Parts::of(context.layout(), &context.plan));
        Self::Layout(Box::new(context))
    }

    pub fn context(&self) -> Option<&Context> {
        match self {
            Self::Layout(context) => Some(context),
            _ => None,
        }
    }
}

fn root(context: &Context, given: Option<&Name>, report: &mut Report) -> Option<ObjectId> {
    let (layout, label) = (context.layout(), &context.loaded.label);
    let found = match given {
        Some(id) => Ok(context.require(id, report)?),
        None => layout.default_root(),
    };
    let message = match found {
        Ok(root) => {
            let why = if let Some(outermost) = layout.ancestors(root).last() {
                format!("it is inside {}", context.describe(outermost))
            } else if context.subject(root).is_a("GtkWidget") == Some(false) {
                "it is not a widget".into()
            } else if layout.template().is_some_and(|it| it.index != root.index) {
                "the `<template>` is always the root".into()
            } else {
                return Some(root.index);
            };
            format!("{} cannot be the root: {why}", context.describe(root))
        }
        Err(widgets) if widgets.is_empty() => {
            format!("{label} has no top-level widget to be the view's root")
        }
        Err(widgets) => {
            let all = Vec::from_iter(widgets.iter().map(|it| context.describe(it))).join(", ");
            format!(
                "{label} has several top-level widgets\nhelp: add `root = id` to `#[layout]`, for one of {all}"
            )
        }
    };
    report.error_at(given.map_or(context.span, |id| id.span), message);
    None
}
