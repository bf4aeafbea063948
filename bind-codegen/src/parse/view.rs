//! The struct under `#[derive(BindView)]`.

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::{
    Attribute, Data, DeriveInput, Ident, Meta, Token,
    parse::{Parse, ParseStream},
};

use super::{arguments, context_menus, field, layout_options, list, name_of};
use crate::{
    model::{Click, Field, FieldKind, LayoutOptions, Name, Passed, View},
    report::{Report, refuse},
};

pub fn view(input: &DeriveInput, report: &mut Report) -> View {
    let mut view = View {
        visibility: input.vis.clone(),
        name: input.ident.clone(),
        generics: input.generics.clone(),
        is_struct: matches!(input.data, Data::Struct(_)),
        layout: LayoutOptions::default(),
        layout_tokens: TokenStream::new(),
        fields: Vec::new(),
        clicks: Vec::new(),
        menus: context_menus(&input.attrs, report),
        settings: Vec::new(),
    };
    let mut has_layout = false;
    for attribute in &input.attrs {
        match name_of(attribute).as_str() {
            "layout" if std::mem::replace(&mut has_layout, true) => {
                report.error(
                    attribute,
                    "a view has one `#[layout]`; put all its options there",
                );
            }
            "layout" => {
                view.layout_tokens = match &attribute.meta {
                    Meta::List(list) if !list.tokens.is_empty() => list.tokens.clone(),
                    // Empty tokens would mean that there is no attribute, so pass on some that do not parse.
                    broken => broken.to_token_stream(),
                };
                view.layout = report
                    .ok(arguments(attribute, layout_options))
                    .unwrap_or_else(LayoutOptions::broken);
            }
            "on_click" => view
                .clicks
                .extend(report.ok(clicks(attribute)).into_iter().flatten()),
            "bind_setting" => view
                .settings
                .extend(report.ok(arguments(attribute, Parse::parse))),
            name if field::ATTRIBUTES.contains(&name) => {
                report.error(attribute, format!("`#[{name}]` goes on a field"));
            }
            _ => {}
        }
    }
    if let Some(lifetime) = input.generics.lifetimes().next() {
        report.error(lifetime, "a view cannot borrow: it lives as long as its widgets\nhelp: own the value, or share it in an `Rc`");
    }
    match &input.data {
        Data::Struct(data) => {
            let fields = data.fields.iter().zip(data.fields.members());
            view.fields = fields
                .map(|(it, member)| field::field(it, member, report))
                .collect();
        }
        _ => report.error(&input.ident, "only a struct can be a view"),
    }
    refuse_uninjected(&mut view.fields, report);
    view
}

/// Only an injected field has its value before the struct exists.
fn refuse_uninjected(fields: &mut [Field], report: &mut Report) {
    for index in 0..fields.len() {
        let FieldKind::Flatten(passed) = &fields[index].kind else {
            continue;
        };
        let missing = passed.iter().find_map(|it| match it {
            Passed::Shared(name) if !fields.iter().any(|it| it.is_injected_as(name)) => Some(name),
            _ => None,
        });
        if let Some(name) = missing {
            report.error(
                name,
                format!("the view has no `#[inject]` field `{name}` to pass on"),
            );
            fields[index].kind = FieldKind::Broken;
        }
    }
}

fn clicks(attribute: &Attribute) -> syn::Result<Vec<Click>> {
    let clicks = arguments(attribute, list)?;
    if clicks.is_empty() {
        let message = "on a struct, write `#[on_click(id)]` or `#[on_click(id => method)]`";
        return refuse(attribute, message);
    }
    Ok(clicks)
}

impl Parse for Click {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let id: Name = input.parse()?;
        if input.parse::<Option<Token![=>]>>()?.is_some() {
            return Ok(Self {
                id,
                method: input.parse()?,
            });
        }
        match identifier(&id.text, id.span) {
            Some(method) => Ok(Self { id, method }),
            None => refuse(&id, format!("`{id}` cannot name a method; add `=> method`")),
        }
    }
}

/// The Rust identifier for an id: dashes become underscores, and a keyword is raw.
pub fn identifier(id: &str, span: Span) -> Option<Ident> {
    let name = id.replace('-', "_");
    // The lexer reports other characters as errors of its own, so it must not see them.
    let plain = name
        .chars()
        .all(|it| it.is_ascii_alphanumeric() || it == '_');
    if !plain
        || name.starts_with(|it: char| it.is_ascii_digit())
        || ["", "_", "self", "Self", "super", "crate"].contains(&&*name)
    {
        return None;
    }
    // syn accepts `gen`, which the 2024 edition reserves.
    let is_keyword = name == "gen" || syn::parse_str::<Ident>(&name).is_err();
    Some(if is_keyword {
        Ident::new_raw(&name, span)
    } else {
        Ident::new(&name, span)
    })
}

/// Whether `text` can be written in Rust as it is, as an ASCII name that is no keyword.
pub fn is_identifier(text: &str) -> bool {
    identifier(text, Span::call_site()).is_some_and(|it| it == text)
}
