//! The impl of gtk4-rs's `CompositeTemplateCallbacks`.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ItemImpl;

use super::signature::{place, signature};
use crate::{
    expand::{at, local, local_at},
    template::model::{Callback, Parameter},
};

pub fn callbacks(block: &ItemImpl, callbacks: &[Callback]) -> TokenStream {
    let (self_type, (parameters, _, bounds)) = (&block.self_ty, block.generics.split_for_impl());
    let functions = callbacks.iter().map(function);
    let sound = || callbacks.iter().filter(|it| !it.is_broken);
    // In the order of their names, so that rustc finds each by bisection.
    let mut by_name = Vec::from_iter(sound());
    by_name.sort_by_key(|it| &it.name);
    let signatures = by_name.into_iter().map(signature);
    // A generic type has no template.
    let checks = sound().filter(|_| block.generics.params.is_empty()).map(|it| {
        let (name, condition, place) = (&it.name, &it.condition, place(it));
        let check = quote_spanned! {at(&it.method)=>
            const _: () = { let __contract = __template::Probe::<#self_type>::CONTRACT; __contract.check_callback(#name, #place) };
        };
        quote!(#condition #check)
    });
    quote! {
        #[allow(deprecated, unused_imports, unused_variables, clippy::all)]
        const _: () = {
            use ::bind_core::{__private::template::{self as __template, Unprobed as _}, gtk::subclass::widget as __widget};
            use ::bind_core::__private::scope::*;

            #[automatically_derived]
            impl #parameters __widget::CompositeTemplateCallbacks for #self_type #bounds {
                const CALLBACKS: &'static [__widget::TemplateCallback] = &[#(#functions),*];
            }

            impl #parameters __template::HasSignatures for #self_type #bounds {
                const SIGNATURES: &'static [__template::Signature] = &[#(#signatures),*];
            }
            #(#checks)*
        };
    }
}

fn function(callback: &Callback) -> TokenStream {
    let (name, method, condition) = (&callback.name, &callback.method, &callback.condition);
    let [values, arguments] = ["values", "arguments"].map(local);
    let skipped = usize::from(callback.is_function);
    let taken = callback
        .parameters
        .iter()
        .zip(skipped..)
        .map(|(parameter, index)| {
            let (span, taken) = match parameter {
                Parameter::Receiver(it) => {
                    (at(it), quote_spanned!(at(it)=> receiver::<Self>(#index)))
                }
                Parameter::Value(ty) => (at(ty), quote_spanned!(at(ty)=> get(#index))),
                Parameter::Rest(ty) => (at(ty), quote_spanned!(at(ty)=> rest(#index, #skipped))),
            };
            let arguments = local_at("arguments", span);
            quote_spanned!(span=> #arguments.#taken)
        });
    let begin =
        quote!(let #arguments = __template::Arguments { callback: #name, values: &#values[..] };);
    let call = quote_spanned!(at(method)=> Self::#method(#(#taken),*));
    let body = match &callback.returns {
        _ if callback.is_broken => quote!(let _ = Self::#method; __Option::None),
        _ if callback.is_async => quote! {
            let #values = #values.to_vec();
            ::bind_core::gtk::glib::MainContext::default().spawn_local(async move { #begin #call.await });
            __Option::None
        },
        Some(ty) => {
            let answer = quote_spanned!(at(ty)=> <::bind_core::gtk::glib::Value as ::core::convert::From<_>>::from(#call));
            quote!(#begin __Option::Some(#answer))
        }
        None => quote!(#begin #call; __Option::None),
    };
    quote!(#condition (#name, |#values| __template::contain(#name, || { #body })))
}
