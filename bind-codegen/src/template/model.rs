//! What the user wrote, with the spans to blame.

use proc_macro2::TokenStream;
use syn::{Ident, Type};

use crate::model::{ContextMenu, Name, Source};

pub struct Template {
    pub input: syn::DeriveInput,
    pub options: Options,
    pub children: Vec<Child>,
    pub menus: Vec<ContextMenu>,
}

/// All that `#[template(…)]` says.
#[derive(Default)]
pub struct Options {
    /// `None` after an error. A file's path is as gtk4-rs takes it.
    pub source: Option<Source>,
    pub allows_bare_children: bool,
    pub allow: Vec<Name>,
    pub schema: Option<syn::LitStr>,
    pub schema_id: Option<syn::Expr>,
    pub warn: Vec<Name>,
}

pub struct Child {
    pub field: Ident,
    pub ty: Type,
    pub id: Name,
    pub internal: bool,
}

pub struct Callback {
    pub name: String,
    pub method: Ident,
    /// Its `#[cfg]` attributes.
    pub condition: TokenStream,
    /// It skips the first value of a call. Its `#[rest]` parameter also skips the last.
    pub is_function: bool,
    pub is_async: bool,
    pub parameters: Vec<Parameter>,
    pub returns: Option<Type>,
    /// It has a mistake that has been reported, so only its name is used.
    pub is_broken: bool,
}

pub enum Parameter {
    /// `&self`
    Receiver(syn::token::SelfValue),
    Value(Box<Type>),
    Rest(Box<Type>),
}
