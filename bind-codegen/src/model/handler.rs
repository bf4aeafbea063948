//! A `#[handlers]` block, and what its struct hands over to it.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Expr, Generics, Ident, LitStr, Member, Type};

use super::{LayoutOptions, Name};
use crate::{
    listeners::Listener,
    report::{nearest, refuse, with_help},
    rows::model::{Column, Filled},
    state::target::Target,
};

/// What the macro on a struct tells the macro on its `#[handlers]` block.
pub struct Owner {
    pub name: Ident,
    pub generics: Generics,
    pub layout: LayoutOptions,
    pub kind: OwnerKind,
    /// Left empty unless the block names a field.
    pub fields: Vec<(Ident, Type)>,
    /// What its states and settings are bound to.
    pub targets: Vec<Target>,
    /// The fields of a subclass that are its properties.
    pub properties: Vec<Ident>,
    /// Its `#[bind_rows]`. `None` if one has a mistake.
    pub filled: Option<Filled>,
    /// Each id of a `class` view, with the field that holds it.
    pub views: Vec<(Name, Ident)>,
}

impl Owner {
    /// The type of a field.
    pub fn field(&self, field: &Ident) -> syn::Result<&Type> {
        if let Some((_, ty)) = self.fields.iter().find(|(name, _)| name == field) {
            return Ok(ty);
        }
        let names = Vec::from_iter(self.fields.iter().map(|(name, _)| name.to_string()));
        let help = nearest(&field.to_string(), names.iter().map(String::as_str));
        let message = format!("`{}` has no field `{field}`", self.name);
        refuse(field, with_help(message, help))
    }

    /// The actions whose state is bound to a field.
    pub fn stateful_actions(&self) -> impl Iterator<Item = &Name> {
        self.targets.iter().filter_map(Target::stateful_action)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnerKind {
    View,
    /// A view with flattened structs, which may have handlers and actions too.
    Host,
    /// The `imp` struct of a widget subclass with a template.
    Subclass,
}

pub struct Block {
    pub generics: Generics,
    pub self_type: Type,
    pub methods: Vec<Method>,
    /// A method was left out, after an error.
    pub broken: bool,
}

pub struct Method {
    pub name: Ident,
    /// Its `#[cfg]` attributes.
    pub condition: TokenStream,
    pub asyncness: Option<Span>,
    pub receiver: Receiver,
    pub parameters: Vec<Type>,
    pub returns: Option<Type>,
    pub attributes: Vec<HandlerAttribute>,
    /// The fields that a `#[bind_to]` or `#[column]` method names, itself or through other methods.
    pub reads: Vec<FieldPath>,
}

pub enum Receiver {
    /// `&self`
    Plain,
    /// `view: &View<Self>`
    View(Box<Type>),
}

pub struct HandlerAttribute {
    /// The attribute's own name.
    pub name: Ident,
    pub event: Event,
    pub ids: Vec<Name>,
    pub fields: Vec<FieldPath>,
    pub optional: bool,
    pub after: bool,
    /// Never a literal zero.
    pub debounce_ms: Option<Expr>,
    pub overlap: Option<(Overlap, Span)>,
    pub busy: Option<FieldPath>,
}

/// `self.field`, or `self.field.inner`.
#[derive(Clone)]
pub struct FieldPath {
    pub field: Ident,
    pub inner: Vec<Member>,
}

impl ToTokens for FieldPath {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self { field, inner } = self;
        tokens.extend(quote!(#field #(.#inner)*));
    }
}

#[derive(Clone, Copy)]
pub enum Overlap {
    Queue,
    Ignore,
    Restart,
    Parallel,
}

pub enum Event {
    Listener(&'static Listener),
    Signal(Name),
    Action(Box<Action>),
    Bind,
    BindTo(Vec<Target>),
    Change,
    Column(Box<Column>),
    Error,
    /// The layout's `<signal>` or `<closure>` of this name.
    Callback(Name),
}

pub struct Action {
    pub name: Name,
    pub shortcuts: Vec<LitStr>,
    pub state: Option<Expr>,
    pub enabled: bool,
}
