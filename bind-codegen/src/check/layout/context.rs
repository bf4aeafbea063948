//! The layout that a struct's names are looked up in.

use std::sync::Arc;

use bind_layout::{Fault, Layout, Location, Object, ObjectId, catalogue, plan};
use proc_macro2::Span;

use super::{
    load::{self, Loaded},
    root,
    subject::Subject,
};
use crate::{
    model::{LayoutOptions, Name, OwnerKind},
    report::{Report, with_help},
};

/// Where a struct's ids are looked up.
pub enum Scope {
    /// The struct has no layout: it is bound to a builder, or flattened into a view.
    NoLayout,
    /// The reason has been reported.
    Broken,
    Layout(Box<Context>),
}

pub struct Context {
    pub loaded: Loaded,
    /// The token that names the layout.
    pub span: Span,
    /// `None` after an error.
    pub root: Option<ObjectId>,
    pub plan: plan::Options,
    /// `None` where nothing is lazy.
    lazy_parts: Option<plan::Parts>,
}

impl Scope {
    pub fn of(options: &LayoutOptions, kind: OwnerKind, report: &mut Report) -> Self {
        let Some(source) = &options.source else {
            return if options.broken {
                Self::Broken
            } else {
                Self::NoLayout
            };
        };
        let Some(mut loaded) = load::load(source, report) else {
            return Self::Broken;
        };
        let drop_in = kind == OwnerKind::Subclass;
        if loaded
            .layout
            .template()
            .is_some_and(|it| it.class.is_none() && it.parent_class.is_none())
            && let (false, Some(widget)) = (drop_in, catalogue::class("GtkWidget"))
        {
            Arc::make_mut(&mut loaded.layout).assume_template_parent(widget);
        }
        let plan = plan::Options {
            drop_in,
            own_signals: !drop_in,
            // GTK gives the builder of a template no prefix.
            resource_prefix: loaded.resource_prefix.clone().filter(|_| !drop_in),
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
            false => root::root(&context, options.root.as_ref(), report),
        };
        context.plan.root = context.root;
        context.plan.lazy = options
            .lazy
            .iter()
            .filter_map(|id| Some(context.require(id, report)?.index))
            .collect();
        context.lazy_parts = (!context.plan.lazy.is_empty())
            .then(|| plan::Parts::of(context.layout(), &context.plan));
        Self::Layout(Box::new(context))
    }

    pub fn context(&self) -> Option<&Context> {
        if let Self::Layout(context) = self {
            Some(context)
        } else {
            None
        }
    }
}

impl Context {
    pub fn layout(&self) -> &Layout {
        &self.loaded.layout
    }

    /// The object with this id, where `_` also stands for `-`.
    pub fn find(&self, id: &Name) -> Option<&Object> {
        let with_dashes = || {
            self.layout()
                .ids()
                .find(|(known, _)| known.replace('-', "_") == id.text)
        };
        self.layout()
            .object(&id.text)
            .or_else(|| Some(with_dashes()?.1))
    }

    pub fn require(&self, id: &Name, report: &mut Report) -> Option<&Object> {
        let found = self.find(id);
        if found.is_none() {
            let message = format!("no id `{id}` in {}", self.loaded.label);
            report.error(id, with_help(message, Some(self.help_for_missing(id))));
        }
        found
    }

    fn help_for_missing(&self, id: &Name) -> String {
        const READABLE: usize = 16;
        let layout = self.layout();
        let ids: Vec<_> = layout.ids().map(|(id, _)| id).collect();
        if let Some(meant) = bind_layout::did_you_mean(&id.text, ids.iter().copied())
            .and_then(|it| layout.object(it))
        {
            return format!("did you mean {}?", self.describe(meant));
        }
        if layout
            .with_factories()
            .iter()
            .any(|inner| inner.object(&id.text).is_some())
        {
            return "it is inside a list item factory, which makes one for each row; bind it in a `Row`".into();
        }
        match ids.len() {
            1..=READABLE => format!("its ids are `{}`", ids.join("`, `")),
            _ => format!("give the object `id=\"{id}\"`"),
        }
    }

    /// "`submit` (GtkButton, ui/login.ui:24)"
    pub fn describe(&self, object: &Object) -> String {
        let name = object
            .id
            .as_ref()
            .map_or_else(|| "the object".into(), |id| format!("`{id}`"));
        format!(
            "{name} ({}, {})",
            self.subject(object).name,
            self.line_of(object)
        )
    }

    /// The message for a mistake at a place in the layout.
    pub fn explain(&self, fault: Fault, at: Location) -> String {
        fault.at(self.layout().place(at)).to_string()
    }

    pub fn refuse(&self, fault: Fault, at: Location, report: &mut Report) {
        report.error_at(self.span, self.explain(fault, at));
    }

    pub fn line_of(&self, object: &Object) -> String {
        format!(
            "{}:{}",
            self.layout().name(),
            self.layout().line(object.location)
        )
    }

    pub fn subject(&self, object: &Object) -> Subject {
        Subject::of(object, self.plan.drop_in)
    }

    pub fn is_lazy(&self, object: &Object) -> bool {
        self.lazy_parts
            .as_ref()
            .is_some_and(|parts| parts.container_of(object.index).is_some())
    }
}
