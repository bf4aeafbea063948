//! Tokens to the model. Every mistake goes to the report, and the rest is read all the same.

pub mod block;
mod context_menu;
mod field;
mod handler_attribute;
pub mod handover;
pub mod item;
mod layout_attribute;
mod method;
pub mod tokens;
mod view;

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{
    Attribute, Ident, LitStr, Meta, ReturnType, Signature, Token, Type,
    ext::IdentExt,
    parse::{Parse, ParseStream, Parser},
    punctuated::Punctuated,
};

pub use self::{
    context_menu::context_menus,
    layout_attribute::layout_options,
    view::{identifier, is_identifier, view},
};
use crate::{
    model::{Name, is_unit},
    report::{nearest, refuse, with_help},
};

impl Parse for Name {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        if input.peek(LitStr) {
            let literal: LitStr = input.parse()?;
            Ok(Self {
                text: literal.value(),
                span: literal.span(),
            })
        } else if input.peek(Ident::peek_any) {
            let name = Self::from(&Ident::parse_any(input)?);
            if input.peek(Token![-]) {
                return Err(
                    input.error("write a name with dashes as a string, or with `_` for `-`")
                );
            }
            Ok(name)
        } else {
            Err(input.error("expected a name, as an identifier or a string"))
        }
    }
}

impl From<&Ident> for Name {
    fn from(ident: &Ident) -> Self {
        Self {
            text: ident.unraw().to_string(),
            span: ident.span(),
        }
    }
}

/// The last segment of an attribute's path.
fn name_of(attribute: &Attribute) -> String {
    let last = attribute.path().segments.last();
    last.map(|it| it.ident.to_string()).unwrap_or_default()
}

/// Reads what is between an attribute's parentheses, which is nothing if it has none.
pub fn arguments<T>(
    attribute: &Attribute,
    parser: impl FnOnce(ParseStream<'_>) -> syn::Result<T>,
) -> syn::Result<T> {
    match &attribute.meta {
        Meta::Path(path) => parser
            .parse2(TokenStream::new())
            .map_err(|error| syn::Error::new_spanned(path, error)),
        _ => attribute.parse_args_with(parser),
    }
}

pub fn list<T: Parse>(input: ParseStream<'_>) -> syn::Result<Vec<T>> {
    Ok(Punctuated::<T, Token![,]>::parse_terminated(input)?
        .into_iter()
        .collect())
}

pub fn parenthesized_list<T: Parse>(input: ParseStream<'_>) -> syn::Result<Vec<T>> {
    let content;
    syn::parenthesized!(content in input);
    list(&content)
}

/// Calls `item` for each argument of a list with commas.
pub fn each_argument(
    input: ParseStream<'_>,
    mut item: impl FnMut() -> syn::Result<()>,
) -> syn::Result<()> {
    while !input.is_empty() {
        item()?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(())
}

/// Reads the name of an option, or says what is `expected` there.
pub fn option_name(input: ParseStream<'_>, expected: &str) -> syn::Result<Ident> {
    input
        .parse()
        .map_err(|error| syn::Error::new(error.span(), expected))
}

/// Reads `self.field`, if that comes next.
fn own_field(input: ParseStream<'_>) -> syn::Result<Option<Ident>> {
    if !(input.peek(Token![self]) && input.peek2(Token![.])) {
        return Ok(None);
    }
    input.parse::<Token![self]>()?;
    input.parse::<Token![.]>()?;
    input.parse().map(Some)
}

/// The `#[cfg]`s among `attributes`.
pub fn condition(attributes: &[Attribute]) -> TokenStream {
    let conditions = attributes.iter().filter(|it| it.path().is_ident("cfg"));
    conditions.map(ToTokens::to_token_stream).collect()
}

/// What a function returns, unless that is `()`.
pub fn returned(signature: &Signature) -> Option<Type> {
    match &signature.output {
        ReturnType::Type(_, ty) if !is_unit(ty) => Some((**ty).clone()),
        _ => None,
    }
}

/// Whether `keyword` stands in an item, outside its brackets.
pub fn has_keyword(item: &TokenStream, keyword: &str) -> bool {
    item.clone()
        .into_iter()
        .any(|token| tokens::is_word(&token, keyword))
}

/// Reads `= value`.
pub fn value<T: Parse>(input: ParseStream<'_>) -> syn::Result<T> {
    input.parse::<Token![=]>()?;
    input.parse()
}

/// Reads `= value` into `to`, which `key` may fill only once.
pub fn assign<T: Parse>(
    input: ParseStream<'_>,
    key: &Ident,
    to: &mut Option<T>,
) -> syn::Result<()> {
    match to.replace(value(input)?) {
        Some(_) => refuse(key, format!("`{key}` is given twice")),
        None => Ok(()),
    }
}

pub fn unknown_option<T>(key: &Ident, attribute: &str, options: &[&str]) -> syn::Result<T> {
    let all = (!options.is_empty()).then(|| format!("it takes `{}`", options.join("`, `")));
    let help = nearest(&key.to_string(), options.iter().copied()).or(all);
    let message = format!("`#[{attribute}]` has no option `{key}`");
    refuse(key, with_help(message, help))
}
