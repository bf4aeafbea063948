//! The fields with `#[bind_state]` or `#[bind_setting(key)]`.

use bind_layout::{
    catalogue::ValueType,
    takes::{Takes, object_in},
    value,
};
use proc_macro2::TokenStream;
use syn::Type;

use super::targets::{Bound, Source, Targets};
use crate::{
    check::{
        layout::{context::Context, scope::Scope},
        view::settings::Schema,
    },
    model::{Borrow, FieldKind, Shape, View, spelling, wrapped},
    report::Report,
    state::target::Target,
};

pub struct BoundState {
    /// Its position among the fields.
    pub field: usize,
    /// `Type::field`
    pub name: String,
    /// The `T` of `State<T>`.
    pub value: Type,
    /// The first gives the state its first value.
    pub targets: Vec<Bound>,
    /// That value as the layout spells it, if the object is in a lazy part.
    pub spelt: Option<Spelt>,
    /// There may be no value to read when the struct is made.
    pub needs_default: bool,
}

pub enum Spelt {
    Bool(bool),
    Number(f64),
    Text(String),
}

pub fn states(
    view: &View,
    scope: &Scope,
    schema: Option<&Schema>,
    report: &mut Report,
) -> Vec<BoundState> {
    let mut targets = Targets::new(scope);
    let of_fields = view.fields.iter().flat_map(|field| match &field.kind {
        FieldKind::Settings(settings) => &settings[..],
        _ => &[],
    });
    for setting in view.settings.iter().chain(of_fields) {
        let target = Target::Property(setting.id.clone(), setting.property.clone());
        targets.note(&target, &format!("the key `{}`", setting.key));
    }
    let mut states = Vec::new();
    for (index, field) in view
        .fields
        .iter()
        .enumerate()
        .filter(|it| !it.1.targets.is_empty())
    {
        let Some(value) = wrapped(&field.ty, "State") else {
            let message = format!(
                "only a `State` can be bound both ways, and this field is a `{}`\nhelp: write its type as `State<…>`",
                spelling(&field.ty)
            );
            report.error(&field.ty, message);
            continue;
        };
        if Shape::of(value).borrow != Borrow::Owned {
            report.error(value, "a widget gives new values to this state, so the state has to own them\nhelp: write `String` in place of `&str`");
            continue;
        }
        let name = format!("{}::{}", view.name, spelling(&field.member));
        let source = Source {
            name: &name,
            ty: value,
            is_two_way: true,
            condition: &TokenStream::new(),
        };
        let mut bound = Vec::from_iter(
            field
                .targets
                .iter()
                .filter_map(|it| targets.check(it, source, report)),
        );
        // The schema's own check has reported a key that is missing.
        bound.retain_mut(|bound| match &bound.target {
            Target::Key(name) => {
                let key =
                    schema.and_then(|it| it.state_keys.iter().find(|key| key.name == name.text));
                bound.takes = key.map(Takes::of_key);
                key.is_some()
            }
            _ => true,
        });
        let Some(first) = bound.first() else { continue };
        let lazy = scope
            .context()
            .zip(first.object)
            .filter(|(context, it)| context.is_lazy(&context.layout()[*it]));
        let spelt = lazy.and_then(|(context, _)| spelt(context, first));
        let adopts = field.init.is_none() && !field.injected;
        let needs_default = adopts && (lazy.is_some() || first.target.stateful_action().is_some());
        states.push(BoundState {
            field: index,
            name,
            value: value.clone(),
            targets: bound,
            spelt,
            needs_default,
        });
    }
    states
}

/// A text that is translated is left out. The state gets it when the object is built.
fn spelt(context: &Context, bound: &Bound) -> Option<Spelt> {
    let (layout, Target::Property(_, name)) = (context.layout(), &bound.target) else {
        return None;
    };
    let object = &layout[bound.object?];
    let adjustment = || object_in(layout, object, "adjustment")?.property(&name.text);
    let property = object.property(&name.text).or_else(adjustment)?;
    let text = property.text().filter(|_| property.translation.is_none())?;
    match (object.spec(&name.text)?.value_type(), bound.takes.as_ref()?) {
        (ValueType::Bool, _) => value::parse_bool(text).ok().map(Spelt::Bool),
        (ValueType::String, _) => Some(Spelt::Text(text.to_string())),
        (_, Takes::Number | Takes::Position(_)) => text
            .trim()
            .parse()
            .ok()
            .filter(|it: &f64| it.is_finite())
            .map(Spelt::Number),
        _ => None,
    }
}
