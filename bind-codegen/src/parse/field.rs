//! The attributes of a field.

use syn::{
    Attribute, Ident, Member, Token,
    parse::{Parse, ParseStream},
};

use super::{
    arguments, each_argument, list, name_of, own_field, parenthesized_list, unknown_option,
};
use crate::{
    model::{Field, FieldKind, Name, Passed, Role, Setting},
    report::{Report, refuse, with_help},
    state::target::{self, Target},
};

pub const ATTRIBUTES: &[&str] = &[
    "bind_view",
    "bind_views",
    "bind_action",
    "bind_child",
    "bind_resource",
    "bind_rows",
    "bind_setting",
    "bind_state",
    "flatten",
    "init",
    "inject",
    "property",
    "signal",
    "answer",
];

pub fn field(field: &syn::Field, member: Member, report: &mut Report) -> Field {
    let mut read = Field {
        member,
        ty: field.ty.clone(),
        injected: false,
        kind: FieldKind::Plain,
        init: None,
        targets: Vec::new(),
        rows: Vec::new(),
        role: None,
        shared: Vec::new(),
    };
    let mut inject = None;
    for attribute in &field.attrs {
        let name = name_of(attribute);
        if name == "inject" {
            if attribute.meta.require_path_only().is_err() {
                report.error(
                    attribute,
                    "`#[inject]` takes no arguments: the field is a parameter of `inflate`",
                );
            }
            inject = Some(attribute);
        } else if name == "init" {
            let wanted = |it: syn::Error| {
                syn::Error::new(
                    it.span(),
                    "`#[init]` takes one expression, as in `#[init(1)]`",
                )
            };
            let init = report.ok(arguments(attribute, Parse::parse).map_err(wanted));
            if init.is_none() {
                read.kind = FieldKind::Broken;
            } else if std::mem::replace(&mut read.init, init).is_some() {
                report.error(attribute, "`#[init]` is given twice");
            }
        } else if name == "bind_rows" {
            read.rows
                .extend(report.ok(arguments(attribute, Parse::parse)));
        } else if let Some(role) = Role::ALL.into_iter().find(|it| it.names().0 == name) {
            if attribute.meta.require_path_only().is_err() {
                report.error(attribute, format!("`#[{name}]` takes no arguments"));
            }
            if let Some(first) = read.role.replace(role) {
                report.error(
                    attribute,
                    format!("this field is a `#[{}]` already", first.names().0),
                );
            }
        } else if name == "bind_state" {
            read.targets.extend(
                report
                    .ok(target::both_ways(attribute))
                    .into_iter()
                    .flatten(),
            );
        } else if let Some(key) = target::key(attribute).filter(|_| name == "bind_setting") {
            read.targets.insert(0, key);
        } else if ["bind_to", "on_change", "column"].contains(&&*name) {
            report.error(
                attribute,
                format!("`#[{name}]` goes on a method in a `#[handlers]` block"),
            );
        } else if ATTRIBUTES.contains(&name.as_str()) {
            let kind = report.ok(kind(
                &name,
                attribute,
                field.ident.as_ref(),
                &mut read.shared,
            ));
            match (&mut read.kind, kind.unwrap_or(FieldKind::Broken)) {
                (FieldKind::Plain, kind) => read.kind = kind,
                (FieldKind::Settings(all), FieldKind::Settings(more)) => all.extend(more),
                (FieldKind::Broken, _) | (_, FieldKind::Broken) => {}
                _ => report.error(
                    attribute,
                    "this field is bound already; a field takes one binding",
                ),
            }
        } else if name == "layout" {
            report.error(attribute, "`#[layout]` goes on the struct");
        } else if name == "on_click" {
            report.error(
                attribute,
                "`#[on_click]` goes on a method in a `#[handlers]` block, or on the struct",
            );
        }
    }
    if let Some(inject) = inject {
        match read.kind {
            FieldKind::Child(_) if !read.shared.is_empty() => report.error(
                inject,
                "this child view is made with its `inject(…)`, so it is no parameter of `inflate`",
            ),
            FieldKind::Plain | FieldKind::Child(_) | FieldKind::Settings(_) | FieldKind::Broken => {
                read.injected = true
            }
            FieldKind::Flatten(_) => report.error(
                inject,
                "pass values to a flattened struct with `#[flatten(inject(Type, …))]`",
            ),
            _ => report.error(inject, "a field is either bound or injected"),
        }
    }
    refuse_two_first_values(&mut read, report);
    read
}

fn refuse_two_first_values(field: &mut Field, report: &mut Report) {
    let is_plain = matches!(field.kind, FieldKind::Plain | FieldKind::Broken);
    let is_key = |it: Option<&Target>| matches!(it, Some(Target::Key(_)));
    if let Some(init) = &field.init {
        let message = match () {
            () if field.injected => {
                "this field gets its first value from `inflate`, so it takes no `#[init]`"
            }
            () if is_key(field.targets.first()) => {
                "a setting starts as its stored value, so it takes no `#[init]`\nhelp: change the key's `<default>` in the schema"
            }
            () if !is_plain => "this field is bound, so it takes no `#[init]`",
            () => "",
        };
        if !message.is_empty() {
            report.error(init, message);
            field.init = None;
        }
    }
    if let Some(second) = field.targets.get(1).filter(|it| is_key(Some(it))) {
        report.error_at(second.span(), "a state follows one key of the settings");
    } else if let Some(target) = field.targets.first().filter(|_| !is_plain) {
        report.error_at(
            target.span(),
            "this field is bound already; a field takes one binding",
        );
        field.targets.clear();
    }
}

fn kind(
    name: &str,
    attribute: &Attribute,
    field: Option<&Ident>,
    shared: &mut Vec<Ident>,
) -> syn::Result<FieldKind> {
    let one_id = |ids: Vec<Name>| match (ids.as_slice(), field) {
        ([id], _) => Ok(id.clone()),
        ([], Some(field)) => Ok(field.into()),
        ([], None) => refuse(attribute, "a field without a name needs an id"),
        ([_, second, ..], _) => {
            let help = (name == "bind_view").then_some("collect several with `#[bind_views(…)]`");
            refuse(second, with_help(format!("`#[{name}]` takes one id"), help))
        }
    };
    Ok(match name {
        "bind_view" => FieldKind::Object(one_id(arguments(attribute, list)?)?),
        "bind_child" => {
            FieldKind::Child(one_id(arguments(attribute, |input| child(input, shared))?)?)
        }
        "bind_views" => match arguments(attribute, list)? {
            ids if ids.is_empty() => {
                return refuse(attribute, "`#[bind_views]` needs at least one id");
            }
            ids => FieldKind::Objects(ids),
        },
        "bind_action" => FieldKind::Action(arguments(attribute, Name::parse)?),
        "bind_resource" => FieldKind::Resource(arguments(attribute, Parse::parse)?),
        "bind_setting" => FieldKind::Settings(vec![arguments(attribute, Setting::parse)?]),
        _ => FieldKind::Flatten(arguments(attribute, |input| {
            match input.parse::<Option<Ident>>()? {
                None => Ok(Vec::new()),
                Some(key) if key == "inject" => parenthesized_list(input),
                Some(key) => unknown_option(&key, name, &["inject"]),
            }
        })?),
    })
}

/// The ids of `#[bind_child(id, inject(self.field, …))]`. Its fields go into `shared`.
fn child(input: ParseStream<'_>, shared: &mut Vec<Ident>) -> syn::Result<Vec<Name>> {
    let mut ids = Vec::new();
    each_argument(input, || {
        if !input.peek2(syn::token::Paren) {
            ids.push(input.parse()?);
            return Ok(());
        }
        let key = input.parse::<Ident>()?;
        if key != "inject" {
            return unknown_option(&key, "bind_child", &["inject"]);
        }
        for passed in parenthesized_list(input)? {
            match passed {
                Passed::Shared(field) => shared.push(field),
                Passed::Parameter(other) => {
                    return refuse(
                        other,
                        "a child view is given fields of this view, as in `inject(self.ledger)`",
                    );
                }
            }
        }
        Ok(())
    })?;
    Ok(ids)
}

impl Parse for Passed {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        match own_field(input)? {
            Some(field) => Ok(Self::Shared(field)),
            None => input.parse().map(Self::Parameter),
        }
    }
}

impl Parse for Setting {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let read = || -> syn::Result<Self> {
            let key = input.parse()?;
            input.parse::<Token![,]>()?;
            let id = input.parse()?;
            input.parse::<Token![.]>()?;
            let property = input.parse()?;
            input.parse::<Option<Token![,]>>()?;
            let option = input.parse::<Option<Ident>>()?;
            input.parse::<Option<Token![,]>>()?;
            match option {
                Some(other) if other != "inverted" => refuse(other, ""),
                _ => Ok(Self {
                    key,
                    id,
                    property,
                    inverted: option.is_some(),
                }),
            }
        };
        read().map_err(|error| {
            syn::Error::new(error.span(), "expected `#[bind_setting(key, id.property)]`, perhaps with `inverted` after the property, or `#[bind_setting(key)]` on a `State`")
        })
    }
}
