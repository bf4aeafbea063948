//! Each macro, as its stages: parse, check, expand.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::parse::Parser;

use crate::{check, expand, parse, report::Report};

pub fn bind_view(input: TokenStream) -> TokenStream {
    let mut report = Report::default();
    let Some(input) = report.ok(syn::parse2(input)) else {
        return quote!(#report);
    };
    let view = parse::view(&input, &mut report);
    let checked = check::view::checked::check(&view, &mut report);
    // A lifetime has been reported. Each impl would only add an error of its own.
    let impls = (!view.borrows()).then(|| {
        let failed_root = checked.lacks_root().then(|| report.error_as_type());
        expand::view::view(&checked, failed_root.flatten())
    });
    let handover = expand::handover::offer(&input, view.kind(), &view.layout_tokens);
    let tracking = expand::track_source();
    quote!(#report #impls #handover #tracking)
}

pub fn bind_all(options: &TokenStream, item: TokenStream) -> TokenStream {
    let mut report = Report::default();
    let Ok(item) = syn::parse2::<syn::ItemStruct>(item.clone()) else {
        report.error_at(
            Span::call_site(),
            "`#[bind_all]` goes on a struct with named fields",
        );
        return quote!(#report #item);
    };
    if matches!(item.fields, syn::Fields::Unnamed(_)) {
        report.error(
            &item.fields,
            "`#[bind_all]` adds named fields, so the struct's own fields need names too",
        );
    }
    // The derive reads these attributes again, and reports their mistakes.
    let mut view = parse::view(&item.clone().into(), &mut Report::default());
    view.layout = parse::layout_options
        .parse2(options.clone())
        .unwrap_or_default();
    let added = check::view::all::added(&view, &mut report);
    let item = expand::bind_all::bind_all(item, options, &added);
    quote!(#report #item)
}

pub fn handlers(arguments: &TokenStream, item: TokenStream) -> TokenStream {
    let mut report = Report::default();
    if !arguments.is_empty() {
        report.error(arguments, "`#[handlers]` takes no arguments");
    }
    let Some(split) = parse::block::split(item.clone()) else {
        report.error_at(Span::call_site(), parse::handover::MISPLACED);
        return quote!(#report #item);
    };
    let path = parse::handover::header
        .parse2(split.header.clone())
        .and_then(|(_, it)| parse::handover::macro_of(&it));
    let wiring = report
        .ok(path)
        .map(|path| expand::handover::accept(&path, &split.header, &split.methods));
    let block = split.stripped;
    quote!(#block #wiring #report)
}

/// The second half of `#[handlers]`, once the struct's macro has added the layout.
pub fn wire(input: TokenStream) -> TokenStream {
    let mut report = Report::default();
    let table = parse::handover::handover(input, &mut report).map(|(owner, block)| {
        let checked = check::handlers::block::check(&owner, &block, &mut report);
        let broken = block.broken || report.has_errors();
        expand::block::block(&owner, &block, &checked, broken)
    });
    let tracking = expand::track_source();
    quote!(#report #table #tracking)
}

/// A handler's attribute outside a `#[handlers]` block.
pub fn misplaced_handler(name: &str, item: TokenStream) -> TokenStream {
    let is_struct = parse::has_keyword(&item, "struct");
    let message = match name {
        "on_click" if is_struct => {
            "`#[on_click]` on a struct goes below `#[derive(BindView)]`".to_owned()
        }
        _ if is_struct => format!(
            "`#[{name}]` goes on a method in a #[handlers] block; only `#[on_click]` also goes on a struct"
        ),
        _ => format!(
            "`#[{name}]` works only inside a #[handlers] block\nhelp: put `#[handlers]` on this `impl`"
        ),
    };
    let error = syn::Error::new(Span::call_site(), message).into_compile_error();
    // The method's other handler attributes would each repeat the error.
    let item = if is_struct {
        item
    } else {
        parse::item::without_handler_attributes(item)
    };
    quote!(#error #item)
}
