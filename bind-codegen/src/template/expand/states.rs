//! The function that binds a subclass's states and settings.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use crate::{
    expand::{at, construct, local, optional},
    model::{FieldKind, wrapped},
    state::expand::fields,
    template::check::states::States,
};

/// An `Option` of the function.
pub fn bind(
    States {
        view,
        schema,
        states,
    }: &States,
) -> TokenStream {
    let (name, [binder, widget, imp, given]) =
        (&view.name, ["binder", "widget", "imp", "given"].map(local));
    let mut statements = construct::own_settings(view, schema.as_ref()).unwrap_or_default();
    for (index, field) in view.fields.iter().enumerate() {
        let (FieldKind::Settings(_), Some(schema), member) = (&field.kind, schema, &field.member)
        else {
            continue;
        };
        let settings = match wrapped(&field.ty, "OnceCell") {
            Some(_) => quote!(#imp.#member.get()),
            None => optional(Some(quote!(&#imp.#member))),
        };
        let (shown, bind) = (
            quote!(#member).to_string(),
            construct::settings(view, schema, Some(index), Some(&quote!(#given))),
        );
        statements.extend(quote_spanned! {at(&field.ty)=>
            if let __Option::Some(#given) = __bind::settings::in_field(#binder, #settings, #shown) { #bind; }
        });
    }
    for state in states {
        let member = &view.fields[state.field].member;
        statements.extend(fields::bind(state, &quote!(#imp.#member), true));
    }
    optional((!statements.is_empty()).then(|| {
        quote!(|#binder, #widget| { let #imp = __template::imp_of::<#name>(#widget); #statements })
    }))
}
