//! `#[bind_core::test]`: an ordinary test that hands its body to the GTK thread.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Error, ItemFn};

pub fn expand(arguments: TokenStream, item: TokenStream) -> TokenStream {
    match parse(arguments, item.clone()) {
        Ok(function) => wrap(&function),
        Err(error) => {
            // The item stays, so that completion goes on inside it.
            let error = error.into_compile_error();
            quote!(#error #[allow(dead_code)] #item)
        }
    }
}

fn parse(arguments: TokenStream, item: TokenStream) -> syn::Result<ItemFn> {
    let function: ItemFn = syn::parse2(item)
        .map_err(|error| Error::new(error.span(), "`#[bind_core::test]` goes on a function"))?;
    let signature = &function.sig;
    refuse(arguments, "`#[bind_core::test]` takes no arguments")?;
    refuse(&signature.inputs, "a test takes no parameters")?;
    refuse(&signature.generics.params, "a test cannot be generic")?;
    Ok(function)
}

fn refuse(tokens: impl ToTokens, message: &str) -> syn::Result<()> {
    if tokens.to_token_stream().is_empty() {
        Ok(())
    } else {
        Err(Error::new_spanned(tokens, message))
    }
}

fn wrap(function: &ItemFn) -> TokenStream {
    let ItemFn {
        attrs,
        vis,
        sig,
        block,
        ..
    } = function;
    let name = &sig.ident;
    let body = match sig.asyncness {
        Some(_) => quote!(|| ::bind_core::testing::block_on(#name())),
        None => quote!(#name),
    };
    // A return type that is no outcome is reported at that type.
    let run = quote_spanned!(sig.output.span()=> ::bind_core::testing::run(#body););
    quote! {
        #[::core::prelude::v1::test]
        #(#attrs)*
        #vis fn #name() {
            #sig #block
            #run
        }
    }
}

#[cfg(test)]
mod tests {
    use super::expand;
    use quote::quote;

    #[test]
    fn a_misuse_is_named_and_the_item_is_kept() {
        let cases = [
            (quote!(fast), "fn kept() {}", "takes no arguments"),
            (quote!(), "fn kept(n: u8) {}", "takes no parameters"),
            (quote!(), "fn kept<T>() {}", "cannot be generic"),
            (quote!(), "struct kept;", "goes on a function"),
        ];
        for (arguments, item, message) in cases {
            let output = expand(arguments, item.parse().unwrap()).to_string();
            assert!(output.contains(message), "{output}");
            assert!(output.contains("kept"), "{output}");
        }
    }
}
