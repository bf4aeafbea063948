//! The layout that a struct's names are looked up in.

use bind_layout::{Diagnostic, Fault, Layout, Location, Object, ObjectId, plan};
use proc_macro2::Span;

use super::{
    load::{self, Loaded},
    subject::{Emitter, Subject},
};
use crate::{
    model::Name,
    report::{Report, with_help},
};

pub struct Context {
    pub loaded: Loaded,
    /// The token that names the layout.
    pub span: Span,
    /// `None` after an error.
    pub root: Option<ObjectId>,
    pub plan: plan::Options,
    /// `None` where nothing is lazy.
    pub(super) lazy_parts: Option<plan::Parts>,
}

impl Context {
    pub fn layout(&self) -> &Layout {
        &self.loaded.layout
    }

    /// The object with this id, where `_` also stands for `-`.
    pub fn find(&self, id: &Name) -> Option<&Object> {
        self.layout().object_named(&id.text)
    }

    pub fn root(&self) -> Option<&Object> {
        Some(&self.layout()[self.root?])
    }

    /// The objects by their ids and the root by `root`, in the order in which a constant searches them.
    pub fn sorted_ids<'a>(&'a self, root: &'a str) -> Vec<(&'a str, &'a Object)> {
        let root = self.root().map(|object| (root, object));
        let mut all = Vec::from_iter(self.layout().ids().chain(root));
        all.sort_by(|a, b| bind_table::names::compare(a.0, b.0));
        all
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
        let meant = bind_layout::did_you_mean(&id.text, ids.iter().copied());
        if let Some(meant) = meant.and_then(|it| layout.object(it)) {
            return format!("did you mean {}?", self.describe(meant));
        }
        let has_it = |inner: &Layout| inner.object(&id.text).is_some();
        if layout.with_factories().into_iter().any(has_it) {
            return "it is inside a list item factory, which makes one for each row; bind it in a `Row`".into();
        }
        match ids.len() {
            1..=READABLE => format!("its ids are `{}`", ids.join("`, `")),
            _ => format!("give the object `id=\"{id}\"`"),
        }
    }

    /// "`submit` (GtkButton, ui/login.ui:24)"
    pub fn describe(&self, object: &Object) -> String {
        let name = object.id.as_ref().map(|id| format!("`{id}`"));
        let (name, class) = (
            name.as_deref().unwrap_or("the object"),
            self.subject(object).name,
        );
        format!("{name} ({class}, {})", self.line_of(object))
    }

    /// `span` is the token by which a handler names the object.
    pub fn emitter(&self, object: &Object, span: Span) -> Emitter {
        Emitter {
            subject: self.subject(object),
            shown: self.describe(object),
            span,
        }
    }

    /// The message for a mistake at a place in the layout.
    pub fn explain(&self, fault: Fault, at: Location) -> String {
        fault.at(self.layout().place(at)).to_string()
    }

    pub fn refuse(&self, fault: Fault, at: Location, report: &mut Report) {
        report.error_at(self.span, self.explain(fault, at));
    }

    /// Reports the mistakes inside the layout at the token that names it.
    pub fn relay(&self, found: impl IntoIterator<Item = Diagnostic>, report: &mut Report) {
        load::relay(found, self.span, report);
    }

    pub fn line_of(&self, object: &Object) -> String {
        let layout = self.layout();
        format!("{}:{}", layout.name(), layout.line(object.location))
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
