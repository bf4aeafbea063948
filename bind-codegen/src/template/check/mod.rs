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
    app_classes::{self, Setup, TypePath},
    check::{
        application,
        layout::{load, scope::Scope},
        view::context_menus::{self, MenuOn},
    },
    model::OwnerKind,
    report::Report,
    source::Package,
};

pub struct Checked<'a> {
    pub template: &'a Template,
    pub origin: Origin,
    pub scope: Scope,
    pub children: Vec<BoundChild<'a>>,
    pub calls: Vec<calls::CallSite>,
    pub setup: Setup,
    pub menus: Vec<MenuOn>,
    pub states: states::States,
    /// The classes of the crate that GtkBuilder has to know.
    pub registered: Vec<TypePath>,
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
    let mut registered = Vec::new();
    if let Scope::Layout(context) = &mut scope {
        if let Some(parent) = own.as_ref().and_then(|it| it.parent) {
            Arc::make_mut(&mut context.loaded.layout).assume_template_parent(parent);
        }
        parent = class::parent(context, own.as_deref(), report);
        let package = Package::at_hand();
        classes = app_classes::used_in(&package, context.layout());
        let names = app_classes::foreign_names(context.layout()).into_iter();
        registered.extend(names.filter_map(|it| TypePath::of(&package, it)));
        let options = bind_layout::Options {
            app_classes: app_classes::described(&package, context.layout(), own.as_ref()),
            ..load::options(&options)
        };
        context.check(&options, report);
        calls = calls::all(context, &classes, &options.app_classes);
        application::check(context, &template.input.ident, &options, report);
        classes.extend(own);
    }
    let bound = |child| children::child(child, &scope, &classes, report);
    let children = template.children.iter().filter_map(bound).collect();
    let states = states::states(&template.input, options, &scope, report);
    Checked {
        menus: context_menus::check(&template.menus, &scope, report),
        states,
        template,
        origin,
        children,
        calls,
        setup,
        registered,
        parent,
        sound: !report.has_errors(),
        scope,
    }
}
