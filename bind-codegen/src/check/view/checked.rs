//! Checks a struct against its layout.

use bind_layout::{Fault, catalogue, plan};
use syn::Ident;

use super::{
    context_menus::{self, MenuOn},
    fields::{Filler, Filling},
    settings::{self, Schema},
};
use crate::{
    app_classes,
    check::{
        application,
        handlers::{listeners::check_listener, pairing},
        layout::{
            classes::{self, Classes, NamedClass},
            context::Context,
            load,
            scope::Scope,
            subject::ClassType,
        },
    },
    component::{self, check::Component},
    listeners,
    model::{OwnerKind, View},
    report::Report,
    rows::check::{Container, containers},
    source::Package,
    state::check::fields::{BoundState, states},
};

pub struct Checked<'a> {
    pub view: &'a View,
    pub scope: Scope,
    /// `None` after an error.
    pub root: Option<ClassType>,
    pub classes: Vec<NamedClass>,
    /// One for each field.
    pub fillings: Vec<Filling>,
    /// Each id as the layout spells it, with its method.
    pub clicks: Vec<(String, &'a Ident)>,
    pub menus: Vec<MenuOn>,
    pub schema: Option<Schema>,
    pub states: Vec<BoundState>,
    pub containers: Vec<Container<'a>>,
    pub component: Component<'a>,
    /// The error for a view that has no `#[handlers]` block, if its layout needs one.
    pub needs_block: Option<String>,
    /// Each action that the layout uses, with the error for a view that has its group but not the action.
    pub needs_actions: Vec<(String, String)>,
    /// The layout has no error, so it can be compiled.
    pub sound: bool,
}

impl Checked<'_> {
    /// Whether the build has no type for the root. An error has then said why.
    pub fn lacks_root(&self) -> bool {
        matches!(self.root, None | Some(ClassType::Unknown))
    }
}

pub fn check<'a>(view: &'a View, report: &mut Report) -> Checked<'a> {
    load::check_allowed(&view.layout, report);
    let scope = Scope::of(&view.layout, view.kind(), report);
    let context = scope.context();
    let mut classes = context
        .map(|it| Classes::from_types(it, &view.layout.types, report))
        .unwrap_or_default();
    let component = component::check::check(view, &scope, report);
    if let Some((class, parent)) = &component.class {
        let name = &view.name;
        classes.add_view(class, &syn::parse_quote!(#name), Some(parent));
    }
    let mut fields = Filler::new(&scope, load::options(&view.layout), &mut classes);
    let fill = |field| match fields.filling(field, report) {
        Filling::Child(child) if child.is(view) => {
            let message = format!(
                "`{}` contains itself, so building it would never end\nhelp: inflate the inner view in a handler, and add its `root()` there",
                view.name
            );
            report.error(&child.view, message);
            Filling::Broken
        }
        filling => filling,
    };
    let fillings: Vec<_> = view.fields.iter().map(fill).collect();
    let clicks = clicks(view, &scope, report);
    let menus = context_menus::check(&view.menus, &scope, report);
    let schema = settings::schema(view, &scope, report);
    let states = states(view, &scope, schema.as_ref(), report);
    let containers = containers(view, &scope, report);
    let root = match &scope {
        Scope::NoLayout => {
            refuse_layout_options(view, report);
            catalogue::class("GtkWidget").map(ClassType::Catalogue)
        }
        Scope::Broken => None,
        Scope::Layout(context) => {
            check_layout(view, context, &classes, report);
            context
                .root()
                .map(|it| classes.type_of(&context.subject(it)))
        }
    };
    let needs_block = context.and_then(first_callback);
    let needs_actions = context
        .filter(|_| view.kind() == OwnerKind::Host)
        .map(|it| action_uses(view, it))
        .unwrap_or_default();
    let sound = !report.has_errors();
    Checked {
        view,
        root,
        classes: classes.named,
        fillings,
        clicks,
        menus,
        schema,
        states,
        containers,
        component,
        needs_block,
        needs_actions,
        sound,
        scope,
    }
}

fn check_layout(view: &View, context: &Context, classes: &Classes, report: &mut Report) {
    let template = context
        .layout()
        .template()
        .filter(|_| view.layout.class.is_some());
    let own = template.and_then(|it| app_classes::view_named(&it.class_name));
    let options = bind_layout::Options {
        known_classes: classes.names(),
        app_classes: app_classes::described(&Package::at_hand(), context.layout(), own.as_ref()),
        ..load::options(&view.layout)
    };
    context.check(&options, report);
    application::check(context, &view.name, &options, report);
    classes.check_all_named(context, report);
    classes::check_adw_feature(context, report);
    if template.is_none() {
        classes::check_template_properties(context, report);
    }
    if context.root.is_some() && !context.plan.lazy.is_empty() {
        let mut found = plan::check_lazy(context.layout(), &context.plan);
        found.retain(|it| !options.silences(it.severity, it.name));
        context.relay(found, report);
    }
    for name in &view.layout.actions {
        report.ok(bind_layout::check_action_name(&name.text)
            .map_err(|fault| syn::Error::new(name.span, fault)));
    }
}

fn refuse_layout_options(view: &View, report: &mut Report) {
    let options = &view.layout;
    let message = "this option needs a layout, but `#[layout]` names none";
    for name in options.lazy.iter().chain(&options.actions) {
        report.error(name, message);
    }
    if let Some(span) = options.class {
        report.error_at(span, message);
    }
    for named in &options.types {
        report.error(&named.ty, message);
    }
}

fn clicks<'a>(view: &'a View, scope: &Scope, report: &mut Report) -> Vec<(String, &'a Ident)> {
    let mut clicks = Vec::new();
    for click in &view.clicks {
        let mut id = click.id.text.clone();
        if let (Some(context), Some(listener)) = (scope.context(), listeners::named("on_click")) {
            let Some(object) = context.require(&click.id, report) else {
                continue;
            };
            report.ok(check_listener(
                &context.emitter(object, click.id.span),
                listener,
            ));
            id = object.id.as_deref().unwrap_or_default().to_owned();
        }
        if clicks.contains(&(id.clone(), &click.method)) {
            report.error(&click.id, format!("`{}` is named twice", click.id));
        }
        clicks.push((id, &click.method));
    }
    clicks
}

fn first_callback(context: &Context) -> Option<String> {
    let name = *pairing::functions(context).first()?;
    let message = format!("the layout names `{name}`, but the view has no #[handlers] block");
    let help = format!("put `#[handlers]` on its `impl` block, and `#[handler]` on `fn {name}`");
    let fault = Fault::error("handler", message).help(help);
    Some(context.explain(fault, name.location))
}

/// Only rustc sees the actions of flattened structs.
fn action_uses(view: &View, context: &Context) -> Vec<(String, String)> {
    let provided = application::provided_actions(context, &view.name);
    let is_others = |name: &str| {
        view.layout.actions.iter().any(|it| it.text == name) || provided.iter().any(|it| it == name)
    };
    let uses = context
        .layout()
        .action_uses()
        .into_iter()
        .filter(|used| !is_others(&used.name));
    uses.map(|used| {
        let fault = Fault::error("action", format!("the view has no action `{}`", used.name))
            .help(format!("add an `#[on_action]`, or `actions(\"{}\")` to `#[layout]` if other code defines it", used.name));
        (used.name.to_string(), context.explain(fault, used.name.location))
    })
    .collect()
}
