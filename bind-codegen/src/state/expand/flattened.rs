//! States the properties of a host's objects, for rustc to hold flattened structs' bindings against.

use std::collections::BTreeMap;

use bind_layout::{Object, catalogue::Class, takes::Takes};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::check::layout::context::Context;

/// A constant expression that stops the build unless all bindings below `wiring` fit.
pub fn guard(context: &Context, wiring: &TokenStream, span: proc_macro2::Span) -> TokenStream {
    let mut classes = BTreeMap::new();
    let objects = Vec::from_iter(context.sorted_ids("root").into_iter().map(|(id, object)| {
        let subject = context.subject(object);
        let supertypes = subject.known.into_iter().flat_map(Class::supertypes);
        let lists = Vec::from_iter(supertypes.map(|class| {
            classes.insert(class.name(), *class);
            format_ident!("__{}", class.name())
        }));
        let (shown, is_exact, own) = (context.describe(object), subject.exact, particular(context, object));
        let is_widget = subject.is_a("GtkWidget") != Some(false);
        quote!(__data::Offers { id: #id, shown: #shown, is_exact: #is_exact, is_widget: #is_widget, properties: &[&[#own], #(#lists),*] })
    }));
    let lists = classes.into_values().map(|class| {
        let name = format_ident!("__{}", class.name());
        let own = class.properties().filter(|it| it.owner == class);
        let offered = own.filter_map(|it| Some(offered(it.name, &Takes::of_property(it, None)?)));
        quote!(#[allow(non_upper_case_globals)] const #name: &[__data::Offered] = &[#(#offered)*];)
    });
    let label = &context.loaded.label;
    let fit =
        quote::quote_spanned!(span=> __data::fit_flattened(#wiring, #label, &[#(#objects),*]));
    quote!({ #(#lists)* #fit })
}

/// The properties of which the layout tells more than the class does.
fn particular(context: &Context, object: &Object) -> TokenStream {
    let properties = object.class.into_iter().flat_map(Class::properties);
    let offered = properties.filter_map(|property| {
        let takes = Takes::of_property(property, Some((context.layout(), object)))?;
        let is_particular =
            matches!(takes, Takes::Name(..) | Takes::Position(_)) || object.is_bound(property.name);
        is_particular.then(|| offered(property.name, &takes))
    });
    offered.collect()
}

fn offered(name: &str, takes: &Takes) -> TokenStream {
    let takes = super::constant(takes);
    quote!(__data::Offered(#name, #takes),)
}
