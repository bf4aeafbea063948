//! What a binding names as its other end, and how that is written.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{
    Attribute, LitStr, Token,
    parse::{Parse, ParseStream},
    token::Paren,
};

use crate::{
    model::{Name, Setting},
    parse::{arguments, list},
    report::{refuse, refuse_at},
};

#[derive(Clone)]
pub enum Target {
    /// An id and a property.
    Property(Name, Name),
    Class(Name, Name),
    Accessible(Name, Name),
    /// An action's name, and `enabled` or `state`.
    Action(Name, Name),
    Group(Vec<Name>),
    Key(Name),
}

const ONE_WAY: &str = "expected `id.property`, `id.class(\"name\")`, `id.accessible(\"label\")` or `\"group.action\".enabled`";
const BOTH_WAYS: &str =
    "expected `id.property`, `\"group.action\".state`, or the ids of grouped buttons";

impl Target {
    pub fn span(&self) -> Span {
        match self {
            Self::Property(_, last) | Self::Class(_, last) | Self::Accessible(_, last) => last.span,
            Self::Action(name, _) | Self::Key(name) => name.span,
            Self::Group(ids) => ids.first().map_or_else(Span::call_site, |id| id.span),
        }
    }

    /// The name of the action whose state this is.
    pub fn stateful_action(&self) -> Option<&Name> {
        match self {
            Self::Action(name, property) if property.text == "state" => Some(name),
            _ => None,
        }
    }
}

/// A single id is read as a group of one.
impl Parse for Target {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        if input.peek(Token![self]) {
            return Err(
                input.error("name an object of the layout by its id, or its top widget as `root`")
            );
        }
        let id: Name = input.parse()?;
        if input.parse::<Option<Token![.]>>()?.is_none() {
            return Ok(Self::Group(vec![id]));
        }
        let member: Name = input.parse()?;
        if input.peek(Paren) {
            let content;
            syn::parenthesized!(content in input);
            let name = <LitStr as Parse>::parse(&content)?;
            let name = Name {
                text: name.value(),
                span: name.span(),
            };
            return match member.text.as_str() {
                "class" => Ok(Self::Class(id, name)),
                "accessible" => Ok(Self::Accessible(id, name)),
                _ => refuse(member, ONE_WAY),
            };
        }
        let is_action = id.text.contains('.') && ["enabled", "state"].contains(&&*member.text);
        Ok(if is_action {
            Self::Action(id, member)
        } else {
            Self::Property(id, member)
        })
    }
}

/// The targets of a `#[bind_to]`.
pub fn one_way(attribute: &Attribute) -> syn::Result<Vec<Target>> {
    let targets: Vec<Target> = arguments(attribute, list)?;
    for target in &targets {
        if matches!(target, Target::Group(_)) {
            return refuse_at(target.span(), ONE_WAY);
        } else if let Some(name) = target.stateful_action() {
            let message = "an action's state changes when it is activated, so it is bound both ways\nhelp: put `#[bind_state(…)]` on a `State` field";
            return refuse(name, message);
        }
    }
    match targets.is_empty() {
        true => refuse(attribute, ONE_WAY),
        false => Ok(targets),
    }
}

/// The targets of a `#[bind_state]`, whose bare ids are one group.
pub fn both_ways(attribute: &Attribute) -> syn::Result<Vec<Target>> {
    let (mut targets, mut buttons) = (Vec::new(), Vec::new());
    for target in arguments(attribute, list)? {
        match target {
            Target::Group(id) => buttons.extend(id),
            Target::Property(..) => targets.push(target),
            _ if target.stateful_action().is_some() => targets.push(target),
            _ => {
                let message = "this can only be set, and `#[bind_state]` also reads\nhelp: put `#[bind_to(…)]` on a method that returns the state's value";
                return refuse_at(target.span(), message);
            }
        }
    }
    match &buttons[..] {
        [] if targets.is_empty() => return refuse(attribute, BOTH_WAYS),
        [] => {}
        [single] => {
            return refuse(
                single,
                format!("name a property too, as in `{single}.text` or `{single}.active`"),
            );
        }
        _ => targets.push(Target::Group(buttons)),
    }
    Ok(targets)
}

/// The key of a `#[bind_setting(key)]`, which names no property.
pub fn key(attribute: &Attribute) -> Option<Target> {
    let names: Vec<Name> = arguments(attribute, list).ok()?;
    Some(Target::Key(
        <[Name; 1]>::try_from(names).ok()?.into_iter().next()?,
    ))
}

/// The targets that an attribute of a struct takes, for its `#[handlers]` block to keep clear of.
pub fn taken_by(attribute: &Attribute) -> Vec<Target> {
    if attribute.path().is_ident("bind_state") {
        return both_ways(attribute).unwrap_or_default();
    }
    let setting = arguments(attribute, Setting::parse).ok();
    Vec::from_iter(setting.map(|it| Target::Property(it.id, it.property)))
}

/// As an entry of the generated table.
impl ToTokens for Target {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let variant = match self {
            Self::Property(id, name) => quote!(Property(#id, #name)),
            Self::Class(id, name) => quote!(Class(#id, #name)),
            Self::Accessible(id, name) => quote!(Accessible(#id, #name)),
            Self::Action(name, property) => quote!(Action(#name, #property)),
            Self::Group(ids) => quote!(Group(&[#(#ids),*])),
            Self::Key(name) => quote!(Key(#name)),
        };
        tokens.extend(quote!(::bind_core::__private::data::Target::#variant));
    }
}
