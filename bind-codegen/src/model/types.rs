//! Takes the spelling of a type apart.

use std::fmt;

use quote::ToTokens;
use syn::{GenericArgument, PathArguments, Type, TypeParamBound};

/// The type without the parentheses or the invisible group around it.
pub fn bare(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => bare(&group.elem),
        Type::Paren(paren) => bare(&paren.elem),
        ty => ty,
    }
}

/// The traits of an `impl` or a `dyn` type, each as the last segment of its path.
pub fn traits(ty: &Type) -> impl Iterator<Item = &syn::PathSegment> {
    let bounds = match bare(ty) {
        Type::ImplTrait(it) => Some(&it.bounds),
        Type::TraitObject(it) => Some(&it.bounds),
        _ => None,
    };
    bounds
        .into_iter()
        .flatten()
        .filter_map(|bound| match bound {
            TypeParamBound::Trait(it) => it.path.segments.last(),
            _ => None,
        })
}

/// The `T` of `impl IsA<T>`.
pub(super) fn class_in_bound(ty: &Type) -> Option<&Type> {
    traits(ty)
        .find(|it| it.ident == "IsA")
        .and_then(|it| first_type(arguments_of(it)))
}

pub(super) fn segments(ty: &Type) -> impl DoubleEndedIterator<Item = &syn::PathSegment> {
    let segments = match bare(ty) {
        Type::Path(it) => Some(&it.path.segments),
        _ => None,
    };
    segments.into_iter().flatten()
}

/// The names in the path of a type.
pub fn path_of(ty: &Type) -> Vec<String> {
    segments(ty).map(|it| it.ident.to_string()).collect()
}

fn arguments_of(segment: &syn::PathSegment) -> impl Iterator<Item = &GenericArgument> {
    let list = match &segment.arguments {
        PathArguments::AngleBracketed(list) => Some(&list.args),
        _ => None,
    };
    list.into_iter().flatten()
}

fn first_type<'a>(mut arguments: impl Iterator<Item = &'a GenericArgument>) -> Option<&'a Type> {
    arguments.find_map(|argument| match argument {
        GenericArgument::Type(ty) => Some(ty),
        _ => None,
    })
}

/// The generic arguments of the last segment of a path.
pub fn arguments(ty: &Type) -> impl Iterator<Item = &GenericArgument> {
    segments(ty).next_back().into_iter().flat_map(arguments_of)
}

pub fn first_argument(ty: &Type) -> Option<&Type> {
    first_type(arguments(ty))
}

/// The `T` of `wrapper<T>`.
pub fn wrapped<'a>(ty: &'a Type, wrapper: &str) -> Option<&'a Type> {
    let last = segments(ty).next_back().filter(|it| it.ident == wrapper)?;
    first_type(arguments_of(last))
}

pub fn literal(expression: &syn::Expr) -> Option<&syn::Lit> {
    match expression {
        syn::Expr::Lit(it) => Some(&it.lit),
        _ => None,
    }
}

pub fn is_unit(ty: &Type) -> bool {
    matches!(bare(ty), Type::Tuple(tuple) if tuple.elems.is_empty())
}

/// Displays its [`spelling`], which is slow to find and needed only after a mistake.
pub struct Spelt<'a>(pub &'a Type);

impl fmt::Display for Spelt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spelling(self.0))
    }
}

/// A type as rustfmt would write it, for a message.
pub fn spelling(ty: &impl ToTokens) -> String {
    let spaced = ty.to_token_stream().to_string();
    let tight = [
        (" :: ", "::"),
        (":: ", "::"),
        (" <", "<"),
        ("< ", "<"),
        (" >", ">"),
        ("& ", "&"),
        (" ,", ","),
        (" ;", ";"),
    ];
    tight
        .iter()
        .fold(spaced, |text, (loose, tight)| text.replace(loose, tight))
}
