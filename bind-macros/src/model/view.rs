//! A struct with its layout and fields.

use proc_macro2::Span;
use syn::{Expr, Generics, Ident, LitStr, Member, Type, Visibility};

use super::Name;

pub struct View {
    pub visibility: Visibility,
    pub name: Ident,
    pub generics: Generics,
    /// Anything else has been reported.
    pub is_struct: bool,
    pub layout: LayoutOptions,
    pub fields: Vec<Field>,
    pub clicks: Vec<Click>,
    pub settings: Vec<Setting>,
}

/// All that `#[layout(…)]` says.
#[derive(Default)]
pub struct LayoutOptions {
    pub source: Option<Source>,
    /// The attribute could not be read, so nothing is known of the layout.
    pub broken: bool,
    pub root: Option<Name>,
    pub types: Vec<NamedType>,
    pub lazy: Vec<Name>,
    pub actions: Vec<Name>,
    pub allow: Vec<Name>,
    pub deprecations: bool,
    pub schema: Option<LitStr>,
    pub schema_id: Option<Expr>,
}

#[derive(Clone)]
pub enum Source {
    File(LitStr),
    /// With its keyword, which a message points at rather than at all of the text.
    Inline(LitStr, Span),
    Resource(LitStr),
}

impl Source {
    pub fn span(&self) -> Span {
        match self {
            Self::File(path) | Self::Resource(path) => path.span(),
            Self::Inline(_, keyword) => *keyword,
        }
    }
}

/// An entry of `types(…)`.
pub struct NamedType {
    pub class: Option<Name>,
    pub ty: Type,
}

pub struct Field {
    pub member: Member,
    pub ty: Type,
    pub injected: bool,
    pub kind: FieldKind,
}

impl Field {
    pub fn is_injected_as(&self, name: &Ident) -> bool {
        self.injected && matches!(&self.member, Member::Named(own) if own == name)
    }
}

pub enum FieldKind {
    Plain,
    Object(Name),
    Objects(Vec<Name>),
    Action(Name),
    Child(Name),
    /// With what is injected into it.
    Flatten(Vec<Passed>),
    Resource(LitStr),
    Settings(Vec<Setting>),
    /// Its attribute has been reported.
    Broken,
}

/// An entry of `#[flatten(inject(…))]`.
pub enum Passed {
    /// One more parameter of `inflate`.
    Parameter(Box<Type>),
    /// `self.field`: a clone of that injected field.
    Field(Ident),
}

/// `#[on_click(id => method)]` on the struct.
pub struct Click {
    pub id: Name,
    pub method: Ident,
}

/// `#[bind_setting(key, id.property)]`.
pub struct Setting {
    pub key: Name,
    pub id: Name,
    pub property: Name,
}
