//! Checks a subclass against its template, and decides all that is to be generated.

pub mod calls;
mod children;
mod class;
mod origin;
pub mod states;

use std::sync::Arc;

pub use self::{
    children::{BoundChild, Proof},
    class::Parent,
    origin::Origin,
};
use super::model::Template;
use crate::{
    app_classes::{self, Setup},
    check::layout::{load, scope::Scope},
    model::OwnerKind,
    report::Report,
};

pub struct Checked<'a> {
    pub template: &'a Template,
    pub origin: Origin,
    pub scope: Scope,
    pub children: Vec<BoundChild<'a>>,
    pub calls: Vec<calls::CallSite>,
    pub setup: Setup,
    pub states: states::States,
    /// What rustc is to compare the `ParentType` with.
    pub parent: Option<Parent>,
    /// There is no error, so the layout can be compiled.
    pub sound: bool,
}

pub fn template<'a>(template: &'a Template, report: &mut Report) -> Checked<'a> {
    let (origin, options) = origin::find(&template.options, report);
    load::check_allowed(&options, report);
    let mut scope = Scope::of(&options, OwnerKind::Subclass, report);
    let class = scope.context().and_then(|it| it.layout().template());
    let own = app_classes::of_struct(
        &template.input.ident,
        class.map(|it| it.class_name.as_str()),
    );
    let setup = own.as_ref().map_or(Setup::UNKNOWN, |it| it.setup.clone());
    class::check_setup(&template.input.ident, &setup, report);
    let (mut parent, mut calls, mut classes) = (None, Vec::new(), Vec::new());
    if let Scope::Layout(context) = &mut scope {
        if let Some(parent) = own.as_ref().and_then(|it| it.parent) {
            Arc::make_mut(&mut context.loaded.layout).assume_template_parent(parent);
        }
        parent = class::parent(context, own.as_deref(), report);
        classes = app_classes::used_in(context.layout());
        calls = calls::all(context, &classes);
        classes.extend(own);
        let options = bind_layout::Options {
            app_classes: classes.iter().map(|it| it.described()).collect(),
            ..load::options(&options)
        };
        context.relay(bind_layout::check(context.layout(), &options), report);
    }
    let bound = |child| children::child(child, &scope, &classes, report);
    let children = template.children.iter().filter_map(bound).collect();
    let states = states::states(&template.input, options, &scope, report);
    Checked {
        states,
        template,
        origin,
        children,
        calls,
        setup,
        parent,
        sound: !report.has_errors(),
        scope,
    }
}
