//! `#[bind_core::test]`: an ordinary test that hands its body to the GTK thread.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Block, Error, ItemFn, ReturnType, Stmt, StmtMacro};

use crate::expand::local;

use crate::report::refuse;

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
    forbid(arguments, "`#[bind_core::test]` takes no arguments")?;
    forbid(&signature.inputs, "a test takes no parameters")?;
    forbid(&signature.generics.params, "a test cannot be generic")?;
    Ok(function)
}

fn forbid(tokens: impl ToTokens, message: &str) -> syn::Result<()> {
    match tokens.to_token_stream().is_empty() {
        true => Ok(()),
        false => refuse(tokens, message),
    }
}

fn wrap(function: &ItemFn) -> TokenStream {
    let (attrs, vis, sig, block) = (
        &function.attrs,
        &function.vis,
        &function.sig,
        &function.block,
    );
    let (name, block) = (&sig.ident, with_last_check(block, &sig.output));
    let body = match sig.asyncness {
        Some(_) => quote!(|| ::bind_core::testing::block_on(#name())),
        None => quote!(#name),
    };
    // If a test cannot return this type, rustc is to point at the type.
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

/// The bindings are checked while the test's variables still hold its views.
fn with_last_check(block: &Block, output: &ReturnType) -> TokenStream {
    let (check, outcome) = (
        quote!(::bind_core::__private::check_bindings()),
        local("outcome"),
    );
    let mut statements = block.to_token_stream();
    let allow = quote!(#[allow(unreachable_code)]);
    if let Some((last, rest)) = block.stmts.split_last() {
        let is_open = matches!(
            last,
            Stmt::Expr(_, None)
                | Stmt::Macro(StmtMacro {
                    semi_token: None,
                    ..
                })
        );
        let inner = match (is_open, output) {
            (false, ReturnType::Default) => quote!(#(#rest)* #last #allow #check;),
            (true, ReturnType::Default) => quote!(#(#rest)* #last; #allow #check;),
            (true, _) => quote!(#(#rest)* let #outcome = #last; #allow { #check; #outcome }),
            (false, _) => return statements,
        };
        statements = quote_spanned!(block.span()=> { #inner });
    }
    statements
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
