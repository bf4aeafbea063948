//! A handler's signature.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{
    Attribute, FnArg, ReceiverKind, ReturnType, Signature, Visibility,
    parse::{ParseStream, Parser},
};

use super::handler_attribute::handler_attribute;
use crate::{
    model::{Borrow, Method, Receiver, Shape, is_unit, wrapped},
    report::Report,
};

const RECEIVERS: &str = "a handler takes `&self` first, or `view: &View<Self>` for its own handle";

pub fn method(tokens: TokenStream, report: &mut Report) -> Option<Method> {
    let item = |input: ParseStream<'_>| {
        let attributes = input.call(Attribute::parse_outer)?;
        input.parse::<Visibility>()?;
        let signature = input.parse::<Signature>().ok();
        input.parse::<TokenStream>()?;
        Ok((attributes, signature))
    };
    let (attributes, signature) = item.parse2(tokens.clone()).ok()?;
    let (conditions, attributes): (Vec<_>, Vec<_>) =
        attributes.iter().partition(|it| it.path().is_ident("cfg"));
    let condition: TokenStream = conditions.iter().map(ToTokens::to_token_stream).collect();
    report.under(&condition.clone(), |report| {
        let Some(signature) = signature else {
            // rustc itself reports a signature that does not parse.
            if !tokens.into_iter().any(|token| token.to_string() == "fn") {
                report.error(attributes.first(), "this attribute goes on a method");
            }
            return None;
        };
        let read =
            |attribute: &&Attribute| report.ok(handler_attribute(attribute, &signature.ident));
        let attributes: Vec<_> = attributes.iter().map(read).collect();
        let parameters = signature
            .inputs
            .iter()
            .skip(1)
            .filter_map(|input| match input {
                FnArg::Typed(typed) => Some((*typed.ty).clone()),
                FnArg::Receiver(_) => None,
            });
        Some(Method {
            receiver: report.ok(receiver(&signature))?,
            condition,
            asyncness: signature.asyncness.map(|keyword| keyword.span),
            parameters: parameters.collect(),
            returns: match &signature.output {
                ReturnType::Type(_, ty) if !is_unit(ty) => Some((**ty).clone()),
                _ => None,
            },
            attributes: attributes.into_iter().flatten().collect(),
            name: signature.ident,
        })
    })
}

fn receiver(signature: &Signature) -> syn::Result<Receiver> {
    if let syn::Safety::Unsafe(keyword) = &signature.safety {
        return Err(syn::Error::new_spanned(
            keyword,
            "a handler cannot be `unsafe`",
        ));
    }
    match signature.inputs.first() {
        Some(FnArg::Receiver(receiver)) => match &receiver.kind {
            ReceiverKind::Reference(_, _, None) => Ok(Receiver::Fields),
            ReceiverKind::Typed(_, ty) if Shape::of(ty).borrow == Borrow::Shared => {
                Ok(Receiver::Fields)
            }
            ReceiverKind::Reference(..) => {
                let message = "a handler takes `&self`, not `&mut self`: one can run while another does\nhelp: put what changes in a `Cell` or a `RefCell`";
                Err(syn::Error::new_spanned(receiver, message))
            }
            _ => Err(syn::Error::new_spanned(receiver, RECEIVERS)),
        },
        Some(FnArg::Typed(typed)) => match Shape::of(&typed.ty) {
            Shape {
                borrow: Borrow::Shared,
                optional: false,
                core,
                ..
            } if wrapped(&core, "View").is_some() => Ok(Receiver::View(typed.ty.clone())),
            _ => Err(syn::Error::new_spanned(typed, RECEIVERS)),
        },
        None => Err(syn::Error::new(signature.ident.span(), RECEIVERS)),
    }
}
