//! A struct with its layout and fields.

use proc_macro2::{Span, TokenStream};
use syn::{Expr, Generics, Ident, LitStr, Member, Type, Visibility};

use super::{Name, OwnerKind};
use crate::{rows::model::Rows, state::target::Target};

pub struct View {
    pub visibility: Visibility,
    pub name: Ident,
    pub generics: Generics,
    /// An enum or a union has been reported as an error.
    pub is_struct: bool,
    pub layout: LayoutOptions,
    /// The options as they are written, for the `#[handlers]` block to read again.
    pub layout_tokens: TokenStream,
    pub fields: Vec<Field>,
    pub clicks: Vec<Click>,
    pub menus: Vec<ContextMenu>,
    pub settings: Vec<Setting>,
}

impl View {
    pub fn kind(&self) -> OwnerKind {
        let is_flattened = |field: &Field| matches!(field.kind, FieldKind::Flatten(_));
        if self.fields.iter().any(is_flattened) {
            OwnerKind::Host
        } else {
            OwnerKind::View
        }
    }

    pub fn borrows(&self) -> bool {
        self.generics.lifetimes().next().is_some()
    }
}

/// All that `#[layout(…)]` says.
#[derive(Default)]
pub struct LayoutOptions {
    pub source: Option<Source>,
    /// The attribute could not be read, so nothing is known of the layout.
    pub broken: bool,
    pub root: Option<Name>,
    /// The option that makes the view a widget class.
    pub class: Option<Span>,
    pub types: Vec<NamedType>,
    pub lazy: Vec<Name>,
    pub actions: Vec<Name>,
    pub allow: Vec<Name>,
    /// The warnings that are turned on.
    pub warn: Vec<Name>,
    pub schema: Option<LitStr>,
    pub schema_id: Option<Expr>,
}

impl LayoutOptions {
    pub fn broken() -> Self {
        Self {
            broken: true,
            ..Self::default()
        }
    }
}

#[derive(Clone)]
pub enum Source {
    File(LitStr),
    /// With the span of its keyword. Messages point there, and not at the whole text.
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
    pub init: Option<Expr>,
    /// What a state is bound to, both ways. A key of the settings comes first.
    pub targets: Vec<Target>,
    pub rows: Vec<Rows>,
    pub role: Option<Role>,
    /// The fields that a child view is given clones of.
    pub shared: Vec<Ident>,
}

/// What a field offers to other views.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Property,
    Signal,
    Answer,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Property, Self::Signal, Self::Answer];

    /// Its attribute, and the type of such a field.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Property => ("property", "State"),
            Self::Signal => ("signal", "Signal"),
            Self::Answer => ("answer", "Answer"),
        }
    }
}

impl Field {
    /// Whether it starts as its type's default.
    pub fn is_default(&self) -> bool {
        let is_given = self.injected || self.init.is_some() || !self.targets.is_empty();
        matches!(self.kind, FieldKind::Plain) && !is_given && self.role != Some(Role::Answer)
    }

    pub fn name(&self) -> Option<&Ident> {
        match &self.member {
            Member::Named(name) => Some(name),
            Member::Unnamed(_) => None,
        }
    }

    pub fn is_injected_as(&self, name: &Ident) -> bool {
        self.injected && self.name() == Some(name)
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
    /// Its attribute has a mistake, which has been reported.
    Broken,
}

/// An entry of `#[flatten(inject(…))]`.
pub enum Passed {
    /// One more parameter of `inflate`.
    Parameter(Box<Type>),
    /// `self.field`: a clone of that injected field.
    Shared(Ident),
}

/// `#[context_menu(id, menu)]` on the struct.
pub struct ContextMenu {
    /// Empty for the root.
    pub ids: Vec<Name>,
    pub menu: Name,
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
    pub inverted: bool,
}
