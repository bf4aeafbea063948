//! A callback's side of the check against the template.

use bind_layout::catalogue::Class;
use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;

use crate::{
    compiler,
    expand::optional,
    model::{Shape, arguments, bare, spelling},
    template::model::{Callback, Parameter},
};

pub fn signature(callback: &Callback) -> TokenStream {
    let (name, condition, place) = (&callback.name, &callback.condition, place(callback));
    let (method, skipped) = (
        callback.method.to_string(),
        usize::from(callback.is_function),
    );
    let parameters = callback.parameters.iter().filter_map(|it| match it {
        Parameter::Receiver(_) => Some(parameter(&syn::parse_quote!(&Self), "&self")),
        Parameter::Value(ty) => Some(parameter(ty, &spelling(ty))),
        Parameter::Rest(_) => None,
    });
    let returns = callback.returns.as_ref();
    let returns = optional(returns.map(|ty| parameter(ty, &spelling(ty))));
    quote! {
        #condition
        __template::Signature {
            name: #name,
            method: #method,
            place: #place,
            class: __template::Probe::<Self>::CLASS,
            skipped: #skipped,
            parameters: &[#(#parameters),*],
            returns: #returns,
        }
    }
}

/// `path:line`
pub fn place(callback: &Callback) -> String {
    let position = compiler::position(callback.method.span());
    position.map_or_else(String::new, |(file, line)| format!("{file}:{line}"))
}

fn parameter(ty: &Type, spelt: &str) -> TokenStream {
    let (shape, spelt) = (Shape::of(ty), format!("`{spelt}`"));
    let classes = shape.likely_classes();
    let mut types: Vec<_> = classes.iter().map(|class| class.name()).collect();
    let kind = match (shape.class(), shape.plain_gtype()) {
        (Some(class), _) if class.is_interface() => quote!(Interface),
        (Some(class), _) => {
            let ancestors = class.ancestors().map(Class::name);
            quote!(Class(&[#(#ancestors),*]))
        }
        (None, Some(gtype)) => {
            types = vec![gtype];
            quote!(NoObject)
        }
        _ if classes.is_empty() => quote!(Unknown),
        _ => quote!(LikelyObject),
    };
    // Arguments may hold a lifetime of the method, which means nothing outside it.
    let core = &shape.core;
    let may_be_own = !shape.is_certain()
        && matches!(bare(core), Type::Path(_))
        && arguments(core).next().is_none();
    let class = match may_be_own {
        true => quote!(__template::Probe::<#core>::CLASS),
        false => optional(None),
    };
    quote!(__template::Parameter { spelt: #spelt, class: #class, types: &[#(#types),*], kind: __template::Kind::#kind })
}
