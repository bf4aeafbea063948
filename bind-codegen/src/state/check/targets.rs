//! One target of a binding: it exists, nothing else is bound to it, and the type may fit it.

use std::collections::HashMap;

use bind_layout::{Object, ObjectId, takes::Takes};
use proc_macro2::TokenStream;
use syn::Type;

use super::{properties, widgets};
use crate::{
    check::layout::{context::Context, scope::Scope, subject::ClassType},
    model::Name,
    report::Report,
    state::target::Target,
};

pub struct Bound {
    /// With its names as the layout and GTK spell them.
    pub target: Target,
    /// What a message calls the target.
    pub shown: String,
    /// `None` where only the host's build, or run time, can tell.
    pub takes: Option<Takes>,
    /// The class of the objects that it takes, if it takes objects.
    pub class: Option<ClassType>,
    /// The object of a property.
    pub object: Option<ObjectId>,
}

/// The state or method that has the targets.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub ty: &'a Type,
    pub is_two_way: bool,
    /// Its `#[cfg]`s.
    pub condition: &'a TokenStream,
}

pub struct Targets<'a> {
    scope: &'a Scope,
    /// What each target is bound to, and under which `#[cfg]`s.
    taken: HashMap<[String; 3], Vec<(String, TokenStream)>>,
}

/// An object that a target names.
pub struct Named<'a> {
    /// As the table spells it; empty for the root.
    pub id: Name,
    /// What a message calls it.
    pub shown: String,
    /// `None` for a struct without a layout.
    pub found: Option<(&'a Context, &'a Object)>,
}

impl<'a> Targets<'a> {
    pub fn new(scope: &'a Scope) -> Self {
        let taken = HashMap::new();
        Self { scope, taken }
    }

    /// Notes a target that `by` has, and whose mistakes are reported elsewhere.
    pub fn note(&mut self, target: &Target, by: &str) {
        for place in self.places(target) {
            self.taken
                .entry(place)
                .or_default()
                .push((by.into(), TokenStream::new()));
        }
    }

    pub fn check(
        &mut self,
        target: &Target,
        source: Source<'_>,
        report: &mut Report,
    ) -> Option<Bound> {
        let bound = match target {
            Target::Property(id, name) => {
                properties::check(self.object(id, report)?, name, source, report)?
            }
            Target::Class(id, name) => {
                let widget = self.object(id, report)?;
                report.ok(widgets::style_class(widget, name))?
            }
            Target::Accessible(id, name) => {
                let widget = self.object(id, report)?;
                report.ok(widgets::accessible(widget, name))?
            }
            Target::Action(name, property) => {
                let fault = bind_layout::check_action_name(&name.text);
                report.ok(fault.map_err(|it| syn::Error::new(name.span, it)))?;
                let takes = (property.text == "enabled").then_some(Takes::Bool);
                Bound::new(
                    target.clone(),
                    format!("`{property}` of the action `{name}`"),
                    takes,
                )
            }
            Target::Group(ids) => {
                let buttons = Vec::from_iter(ids.iter().map(|id| self.object(id, report)));
                let buttons = buttons.into_iter().collect::<Option<Vec<_>>>();
                widgets::group(&buttons.filter(|_| !report.repeated(ids))?, report)?
            }
            Target::Key(key) => {
                Bound::new(Target::Key(dashed(key)), format!("the key `{key}`"), None)
            }
        };
        for place in self.places(target) {
            let earlier = self.taken.entry(place).or_default();
            for (other, condition) in earlier.iter() {
                let message = format!(
                    "{} is bound already, to {other}\nhelp: remove one of the two, or let one method give the value",
                    bound.shown
                );
                report.clash(condition, target.span(), message);
            }
            earlier.push((format!("`{}`", source.name), source.condition.clone()));
        }
        Some(bound)
    }

    /// Each stands for one thing that only one binding may write.
    fn places(&self, target: &Target) -> Vec<[String; 3]> {
        let place = |id: &Name, kind: &str, name: String| {
            let object = self.scope.context().and_then(|it| find(it, id));
            [
                object.map_or_else(|| id.dashed(), |it| it.index.0.to_string()),
                kind.into(),
                name,
            ]
        };
        match target {
            Target::Property(id, name) => vec![place(id, "property", name.dashed())],
            Target::Class(id, name) => vec![place(id, "class", name.to_string())],
            Target::Accessible(id, name) => vec![place(id, "accessible", name.dashed())],
            Target::Action(name, property) => {
                vec![[name.to_string(), "action".into(), property.to_string()]]
            }
            Target::Group(ids) => ids
                .iter()
                .map(|id| place(id, "property", "active".into()))
                .collect(),
            Target::Key(_) => Vec::new(),
        }
    }

    fn object(&self, id: &Name, report: &mut Report) -> Option<Named<'a>> {
        let context = match self.scope {
            Scope::Layout(context) => context,
            Scope::NoLayout => {
                return Some(Named {
                    id: id.clone(),
                    shown: format!("`{id}`"),
                    found: None,
                });
            }
            Scope::Broken => return None,
        };
        let object = find(context, id).or_else(|| context.require(id, report))?;
        let text = object
            .id
            .as_deref()
            .filter(|_| Some(object.index) != context.root);
        let id = Name {
            text: text.unwrap_or_default().into(),
            span: id.span,
        };
        let (shown, found) = (context.describe(object), Some((&**context, object)));
        Some(Named { id, shown, found })
    }
}

impl Bound {
    pub(super) fn new(target: Target, shown: String, takes: Option<Takes>) -> Self {
        Self {
            target,
            shown,
            takes,
            class: None,
            object: None,
        }
    }
}

pub(super) fn dashed(name: &Name) -> Name {
    Name {
        text: name.dashed(),
        span: name.span,
    }
}

/// `root` is the top widget, unless an object has that id.
fn find<'a>(context: &'a Context, id: &Name) -> Option<&'a Object> {
    context
        .find(id)
        .or_else(|| context.root().filter(|_| id.text == "root"))
}
