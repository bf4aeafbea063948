//! The commonest misfits of a binding, as unsatisfied traits.
//!
//! A constant would find them too, but rustc begins that message with "evaluation panicked". These
//! declare items, so a generic view cannot have them.

use bind_layout::takes::Takes;
use bind_table::wanted;
use proc_macro2::{Span, TokenStream};
use quote::quote_spanned;
use syn::Type;

use crate::model::spelling;

/// Statements that do not compile unless `ty`, which `by` gives, suits the target `shown`.
pub fn refusals(by: &str, ty: &Type, shown: &str, takes: &Takes, span: Span) -> TokenStream {
    let (kind, rust) = (
        quote_spanned!(span=> __data::KindProbe::<#ty>::KIND),
        spelling(ty),
    );
    let taking = |what: &str| format!("{shown} takes {what}, but `{by}` gives `{rust}`");
    let message = match takes {
        Takes::Bool => taking(wanted::BOOL),
        Takes::Number => taking(wanted::NUMBER),
        Takes::Text => taking(wanted::TEXT),
        Takes::TextOrMarkup => taking(wanted::TEXT_OR_MARKUP),
        Takes::Name(..) => taking(wanted::NAME),
        Takes::Position(_) => taking(wanted::POSITION),
        Takes::Value(name) => taking(&format!("a {name}")),
        Takes::Nothing(why) => format!("{shown} {why}, so `{by}` cannot bind it"),
    };
    let taken = super::constant(takes);
    let suits = quote_spanned!(span=> __data::Fit<{ #kind.suits(#taken) }>);
    let mut statements = expect(
        &suits,
        &quote_spanned!(span=> __data::Fit<true>),
        &literal(&message),
        span,
    );
    if let Takes::Name(noun, names) = takes
        && !names.is_empty()
    {
        let message = format!(
            "{} has no {noun} for the variant `{{Self}}` of `{}`\nhelp: its {noun}s are `{}`",
            literal(shown),
            literal(&rust),
            literal(&names.join("`, `"))
        );
        let position = quote_spanned!(span=> #kind.first_without(&[#(#names),*]));
        let name = quote_spanned!(span=> <#ty as __data::VariantAt<{ #position < #kind.variants().len() }, { #position }>>::Name);
        statements.extend(expect(&name, &quote_spanned!(span=> ()), &message, span));
    }
    statements
}

/// rustc reads braces in a message as placeholders.
fn literal(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn expect(found: &TokenStream, wanted: &TokenStream, message: &str, span: Span) -> TokenStream {
    let found = crate::expand::respan(found.clone(), &proc_macro2::Ident::new("_", span));
    quote_spanned! {span=> {
        #[diagnostic::on_unimplemented(message = #message, label = "does not fit")]
        trait __Fits { const HOLDS: () = (); }
        #[diagnostic::do_not_recommend]
        impl __Fits for #wanted {}
        <#found as __Fits>::HOLDS
    };}
}
