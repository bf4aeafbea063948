//! A handler's signature.

use proc_macro2::TokenStream;
use syn::{
    Attribute, FnArg, ReceiverKind, Signature, Type, Visibility,
    parse::{ParseStream, Parser},
};

use super::{condition, handler_attribute::handler_attribute, has_keyword, list, returned};
use crate::{
    model::{Borrow, FieldPath, Method, Receiver, Shape, bare, wrapped},
    report::{Report, refuse},
};

const RECEIVERS: &str = "a handler takes `&self` first, or `view: &View<Self>` for its own handle";

pub fn method(tokens: TokenStream, report: &mut Report) -> Option<Method> {
    let item = |input: ParseStream<'_>| {
        let attributes = input.call(Attribute::parse_outer)?;
        input.parse::<Visibility>()?;
        let signature = input.parse::<Signature>().ok();
        let reads = reads(input).unwrap_or_default();
        input.parse::<TokenStream>()?;
        Ok((attributes, signature, reads))
    };
    let (mut attributes, signature, reads) = item.parse2(tokens.clone()).ok()?;
    let condition = condition(&attributes);
    attributes.retain(|it| !it.path().is_ident("cfg"));
    report.under(&condition.clone(), |report| {
        let Some(signature) = signature else {
            // rustc itself reports a signature that does not parse.
            if !has_keyword(&tokens, "fn") {
                report.error(attributes.first(), "this attribute goes on a method");
            }
            return None;
        };
        let read =
            |attribute: &Attribute| report.ok(handler_attribute(attribute, &signature.ident));
        let attributes: Vec<_> = attributes.iter().map(read).collect();
        let parameters = signature
            .inputs
            .iter()
            .skip(1)
            .filter_map(|input| match input {
                FnArg::Typed(typed) => Some((*typed.ty).clone()),
                FnArg::Receiver(_) => None,
            });
        report.ok(refuse_unusual(&signature))?;
        Some(Method {
            receiver: report.ok(receiver(&signature))?,
            condition,
            asyncness: signature.asyncness.map(|keyword| keyword.span),
            parameters: parameters.collect(),
            returns: returned(&signature),
            attributes: attributes.into_iter().flatten().collect(),
            name: signature.ident,
            reads,
        })
    })
}

fn reads(input: ParseStream<'_>) -> syn::Result<Vec<FieldPath>> {
    let content;
    syn::braced!(content in input);
    list(&content)
}

fn refuse_unusual(signature: &Signature) -> syn::Result<()> {
    if let syn::Safety::Unsafe(keyword) = &signature.safety {
        return refuse(keyword, "a handler cannot be `unsafe`");
    }
    match signature.generics.type_params().next() {
        Some(parameter) => refuse(
            &parameter.ident,
            "a handler has no type parameters\nhelp: write the bound in the type's place, as in `&impl IsA<gtk::Widget>`",
        ),
        None => Ok(()),
    }
}

fn receiver(signature: &Signature) -> syn::Result<Receiver> {
    match signature.inputs.first() {
        Some(FnArg::Receiver(receiver)) => match &receiver.kind {
            ReceiverKind::Reference(_, _, None) => Ok(Receiver::Plain),
            ReceiverKind::Typed(_, ty) if Shape::of(ty).borrow == Borrow::Shared => {
                Ok(Receiver::Plain)
            }
            ReceiverKind::Reference(..) => {
                let message = "a handler takes `&self`, not `&mut self`, because one handler can run while another does\nhelp: put what changes in a `Cell` or a `RefCell`";
                refuse(receiver, message)
            }
            _ => refuse(receiver, RECEIVERS),
        },
        Some(FnArg::Typed(typed)) => match bare(&typed.ty) {
            Type::Reference(it)
                if it.mutability.is_none() && wrapped(&it.elem, "View").is_some() =>
            {
                Ok(Receiver::View(typed.ty.clone()))
            }
            _ => refuse(typed, RECEIVERS),
        },
        None => refuse(&signature.ident, RECEIVERS),
    }
}
