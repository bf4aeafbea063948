//! The front end for gtk4-rs's subclasses: `CompositeTemplate` and `template_callbacks`.

pub(crate) mod check;
mod expand;
mod model;
mod parse;

use proc_macro2::{Span, TokenStream};
use quote::quote;

use crate::{parse::has_keyword, report::Report};

pub fn composite_template(input: TokenStream) -> TokenStream {
    let mut report = Report::default();
    let template = syn::parse2(input).and_then(|input| parse::template(input, &mut report));
    let impls = report
        .ok(template)
        .map(|it| expand::template(&check::template(&it, &mut report)));
    let tracking = crate::expand::track_source();
    quote!(#report #impls #tracking)
}

pub fn template_callbacks(options: TokenStream, item: TokenStream) -> TokenStream {
    let mut report = Report::default();
    let mut block = match syn::parse2::<syn::ItemImpl>(item.clone()) {
        Ok(block) => block,
        Err(error) => {
            // rustc itself reports an `impl` that does not parse.
            if !has_keyword(&item, "impl") {
                report.error_at(error.span(), parse::MISPLACED);
            }
            return quote!(#report #item);
        }
    };
    let callbacks = parse::callbacks(options, &mut block, &mut report);
    if block.trait_.is_some() {
        report.error_at(Span::call_site(), parse::MISPLACED);
        return quote!(#report #block);
    }
    let impls = expand::callbacks(&block, &callbacks);
    quote!(#report #block #impls)
}
