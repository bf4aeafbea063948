//! The closure that calls a handler's method, and deals with what that returns.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::{Generics, Type, TypeImplTrait, TypeTraitObject};

use super::{arguments, at, local, local_at, transfer};
use crate::{
    check::handlers::wire::{On, Wire},
    listeners::Role,
    model::{Borrow, Method, Overlap, OwnerKind, Receiver, Shape, spelling, traits, wrapped},
};

pub fn run(wire: &Wire<'_>, owner: OwnerKind, on_error: &[&Method]) -> TokenStream {
    let (method, call) = (wire.method, local("call"));
    let (name, receiver) = (&method.name, receiver(method, owner));
    let arguments = wire.signature.arguments.iter().map(arguments::argument);
    let wait = method.asyncness.map(|_| quote!(.await));
    let outcome = quote_spanned!(at(name)=> Self::#name(#receiver, #(#arguments),*) #wait);
    let span = method.returns.as_ref().map_or_else(Span::call_site, at);
    let [value, error, returned] = ["value", "error", "returned"].map(|name| local_at(name, span));
    let answer = answer(wire, &value, span);
    let body = if wire.signature.outcome.fallible {
        let report = report(on_error, owner, span, true);
        quote_spanned! {span=>
            let #returned = #outcome;
            match __bind::into_result(#returned) {
                ::core::result::Result::Ok(#value) => #answer,
                ::core::result::Result::Err(#error) => { #report __Option::None }
            }
        }
    } else {
        quote!(let #value = #outcome; #answer)
    };
    if method.asyncness.is_none() {
        return quote!(__bind::Run::Now(|#call| { #body }));
    }
    let overlap = match (&wire.on, wire.attribute.overlap.map(|it| it.0)) {
        (On::Bind, _) | (_, Some(Overlap::Restart)) => quote!(Restart),
        (_, Some(Overlap::Ignore)) => quote!(Ignore),
        (_, Some(Overlap::Parallel)) => quote!(Parallel),
        (_, Some(Overlap::Queue)) => quote!(Queue),
        (_, None) => quote!(SkipRepeats),
    };
    quote!(__bind::Run::Async(__bind::Overlap::#overlap, |#call| ::std::boxed::Box::pin(async move { #body })))
}

/// The method of a call that gives `&self`.
pub fn this(owner: OwnerKind) -> TokenStream {
    match owner {
        OwnerKind::Subclass => quote!(subclass::<Self>()),
        _ => quote!(this::<Self>()),
    }
}

pub fn receiver(method: &Method, owner: OwnerKind) -> TokenStream {
    let (call, this) = (local("call"), this(owner));
    match &method.receiver {
        Receiver::Plain => quote!(#call.#this),
        Receiver::View(ty) => quote_spanned!(at(ty)=> &#call.view::<Self>()),
    }
}

fn answer(wire: &Wire<'_>, value: &Ident, span: Span) -> TokenStream {
    let call = local_at("call", span);
    let role = wire.role();
    let Some(wanted) = &wire.signature.outcome.answer else {
        // No answer refuses the drop, as after an error.
        if role == Role::Drop {
            return quote_spanned!(span=> #call.go_on(#value).or(#call.answer(true)));
        }
        return quote_spanned!(span=> #call.go_on(#value));
    };
    if role == Role::Drag {
        return transfer::dragged(value, wanted, span);
    }
    let is_as_written = match &wire.on {
        On::Signal(signal) | On::Callback(signal) => signal.unseen,
        on => matches!(on, On::Closure(_)),
    };
    let function = match wanted.name.as_str() {
        _ if is_as_written => quote!(answer),
        "Result" => quote!(answer_input),
        "Rectangle" => quote!(answer_rectangle),
        "ExitCode" => quote!(answer_exit_code),
        "ControlFlow" => quote!(answer_options),
        _ => {
            let ty = arguments::owned(wanted);
            quote!(answer::<#ty>)
        }
    };
    quote_spanned!(span=> #call.#function(#value))
}

/// Passes `error` to the view's `#[on_error]`, or logs it. `#[cfg]` leaves one such method at most.
fn report(on_error: &[&Method], owner: OwnerKind, span: Span, may_be_off: bool) -> TokenStream {
    let (call, error) = (local("call"), local_at("error", span));
    let log = quote_spanned!(span=> #call.log(&#error));
    let passed = on_error.iter().filter_map(|method| {
        let (name, condition, receiver) =
            (&method.name, &method.condition, receiver(method, owner));
        let converted = convert(&error, method.parameters.first()?, span);
        let handler = method.parameters.get(1).map(|_| quote!(#call.name()));
        Some(quote!(#condition () => Self::#name(#receiver, #converted, #handler),))
    });
    let otherwise = on_error
        .iter()
        .all(|method| may_be_off && !method.condition.is_empty())
        .then(|| quote!(() => #log,));
    quote!(#[allow(unreachable_patterns)] match () { #(#passed)* #otherwise };)
}

/// Lets `View::spawn` report each type of error that a handler could return.
pub fn takes_error(
    view: &Type,
    generics: &Generics,
    mark: &TokenStream,
    on_error: &[&Method],
) -> TokenStream {
    let implementation = |method: &&Method| {
        let wanted = method.parameters.first().map(Shape::of);
        let bound = match wanted
            .as_ref()
            .filter(|it| !it.is_text())
            .map(|it| &it.core)
        {
            None => quote!(__E: ::core::fmt::Display),
            // A bound cannot leave a lifetime out.
            Some(core) if spelling(core).contains('&') || spelling(core).contains("'_") => {
                return None;
            }
            Some(core @ Type::TraitObject(_)) if traits(core).any(|it| it.ident == "Error") => {
                quote!(::std::boxed::Box<#core>: ::core::convert::From<__E>)
            }
            Some(
                Type::TraitObject(TypeTraitObject { bounds, .. })
                | Type::ImplTrait(TypeImplTrait { bounds, .. }),
            ) => quote!(__E: 'static + #bounds),
            Some(core) => quote!(__E: __bind::ErrorFor<#core>),
        };
        let mut generics = generics.clone();
        generics.params.push(syn::parse_quote!(__E));
        generics
            .make_where_clause()
            .predicates
            .push(syn::parse2(bound).ok()?);
        let (parameters, _, bounds) = generics.split_for_impl();
        let (span, condition) = (Span::call_site(), &method.condition);
        let (call, error) = (local("call"), local_at("error", span));
        let report = report(&[method], OwnerKind::View, span, false);
        Some(quote! {
            #condition
            impl #parameters __bind::TakesError<__E, #mark> for #view #bounds {
                fn take_error(#call: &__bind::Call<'_>, #error: __E) { #report }
            }
        })
    };
    on_error.iter().filter_map(implementation).collect()
}

fn convert(error: &Ident, wanted: &Type, span: Span) -> TokenStream {
    let shape = Shape::of(wanted);
    let core = &shape.core;
    let has_trait = |ty, name: &str| traits(ty).any(|it| it.ident == name);
    let inner = wrapped(core, "Box").unwrap_or(core);
    let error = if has_trait(inner, "Error") && !has_trait(inner, "Send") {
        quote_spanned!(span=> __bind::ErrorProbe(#error).widened())
    } else {
        quote!(#error)
    };
    let converted = match core {
        _ if shape.is_text() => quote_spanned!(span=> ::std::format!("{:#}", #error)),
        Type::TraitObject(_) if has_trait(core, "Error") => {
            quote_spanned!(span=> *::std::boxed::Box::<#core>::from(#error))
        }
        Type::TraitObject(_) | Type::ImplTrait(_) => error,
        _ => quote_spanned!(span=> __bind::ErrorFor::<#core>::convert(#error)),
    };
    if shape.borrow == Borrow::Owned {
        converted
    } else {
        quote_spanned!(span=> &#converted)
    }
}
