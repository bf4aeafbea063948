//! The entries of a view's table that fill its columns and containers.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{Expr, Type};

use super::{
    check::{Container, Place},
    columns::TextColumn,
    model::{Lent, Rows, Select},
};
use crate::{
    expand::{at, call::receiver, local, local_at, optional, respan, static_generics},
    model::{Field, OwnerKind, Shape, View, spelling},
    state::expand::block::follow,
};

fn item_of(field: &Field) -> TokenStream {
    let ty = &field.ty;
    quote_spanned!(at(ty)=> <#ty as __bind::rows::Rows>::Item)
}

fn entry(name: &str, place: &Place, stage: &TokenStream, body: &TokenStream) -> TokenStream {
    let (Place { id, classes, line }, call, object) = (place, local("call"), local("object"));
    let line = line.as_deref().unwrap_or_default();
    quote! {
        __bind::Handler {
            name: #name,
            on: __bind::On::Fill(__bind::Stage::#stage, |#call, #object| {
                #[allow(unused_imports)]
                use ::bind_core::__private::rows::{AnyText as _, OptionalText as _, TakesInjected as _};
                #body
            }),
            id: #id,
            classes: &[#(#classes),*],
            place: #line,
            ..__bind::Handler::PLAIN
        }
    }
}

fn column_entry(
    name: &str,
    place: &Place,
    cells: &TokenStream,
    item: &TokenStream,
    sort: Option<&Expr>,
) -> TokenStream {
    let (object, a, b) = (local("object"), local("a"), local("b"));
    let sorter = optional(sort.map(|key| {
        quote_spanned!(at(key)=> ::bind_core::list::sorter::<#item>(|#a, #b| __bind::rows::by_key(#a, #b, #key)))
    }));
    let body = quote!(__bind::rows::fill_column(#object, #cells, #sorter););
    entry(name, place, &quote!(Column), &body)
}

pub fn entries(view: &View, container: &Container<'_>) -> Vec<TokenStream> {
    let (field, call, object) = (container.field, local("call"), local("object"));
    let (member, item) = (&field.member, item_of(field));
    let name = format!("{}::{}", view.name, spelling(member));
    let maker_of = |of: fn(&Rows) -> Option<&Type>| {
        optional((container.parts.iter()).find_map(|part| Some(maker(of(part)?, part, &item))))
    };
    let (row, header) = (
        maker_of(|it| it.row.as_ref()),
        maker_of(|it| it.header.as_ref()),
    );
    let select = optional(container.select.map(|select| match select {
        Select::None => quote!(__bind::rows::Select::None),
        Select::One => quote!(__bind::rows::Select::One),
        Select::Several => quote!(__bind::rows::Select::Several),
    }));
    let ty = &field.ty;
    let body = quote! {
        __bind::rows::fill::<#ty>(#call, #object, &#call.this::<Self>().#member,
            __bind::rows::Filling { row: #row, header: #header, select: #select });
    };
    let columns = container.cells.iter().map(|(place, cells, part)| {
        column_entry(
            &name,
            place,
            &maker(&cells.view, part, &item),
            &item,
            cells.sort.as_ref(),
        )
    });
    columns
        .chain([entry(&name, &container.place, &quote!(Container), &body)])
        .collect()
}

fn maker(row: &Type, part: &Rows, item: &TokenStream) -> TokenStream {
    let (call, injected) = (local("call"), local_at("injected", at(row)));
    let values = part.inject.iter().map(|lent| match lent {
        Lent::Host(span) => quote_spanned!(*span=> #call.view::<Self>().downgrade()),
        Lent::Field(path) => {
            let field = respan(quote!(&#call.this::<Self>().#path), path);
            quote_spanned!(at(path)=> ::core::clone::Clone::clone(#field))
        }
    });
    let mut values = quote!((#(#values,)*));
    // Left to itself, rustc would take the row's own tuple for granted, and report a mismatch.
    let holes = part.inject.iter().map(|_| quote!(_));
    let mut tuple = quote!((#(#holes,)*));
    if part.views().count() > 1 && !part.inject.is_empty() {
        tuple = quote!(_);
        values = quote!(__bind::rows::InjectProbe::<#row>::pass(#values));
    }
    let maker = quote_spanned!(at(row)=> __bind::rows::maker::<#item, #row, #tuple>(#injected));
    quote!({ let #injected = #values; #maker })
}

/// Tells the `#[handlers]` block the item of each list. It could not name the fields or their types.
pub fn listed_items(view: &View, containers: &[Container<'_>]) -> TokenStream {
    let (name, generics) = (&view.name, static_generics(&view.generics));
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let fields = view
        .fields
        .iter()
        .enumerate()
        .filter(|it| !it.1.rows.is_empty());
    let implement = |(index, field): (usize, &Field)| {
        let is_sound = containers.iter().any(|it| it.field.member == field.member);
        if is_sound {
            let item = item_of(field);
            return quote!(impl #parameters __bind::rows::Lists<#index, #item> for #name #arguments #bounds {});
        }
        // After an error any item will do, so that no more errors follow.
        let mut generics = generics.clone();
        generics.params.push(syn::parse_quote!(__Item));
        let parameters = generics.split_for_impl().0;
        quote!(impl #parameters __bind::rows::Lists<#index, __Item> for #name #arguments #bounds {})
    };
    fields.map(implement).collect()
}

pub fn text_column(owner: &syn::Ident, it: &TextColumn<'_>) -> TokenStream {
    let (method, item, is_numeric) = (it.method, &it.item, it.column.is_numeric);
    let (call, value, function) = (local("call"), local("item"), &method.name);
    let (receiver, span) = (receiver(method, OwnerKind::View), at(&method.returns));
    let text = quote_spanned!(span=> __bind::rows::TextProbe(Self::#function(#receiver, #value)).into_text());
    let expectation = it.field.map(|field| {
        let host = respan(quote!(Self), item);
        quote_spanned!(at(item)=> __bind::rows::expect_listed::<#host, #field, #item>();)
    });
    let (follow, read_objects) = (follow(&it.followed, OwnerKind::View), local("read_objects"));
    let cells = quote!({
        #expectation
        let #read_objects = __bind::rows::objects_of_column(#call, #follow);
        __bind::rows::text_cells::<#item>(#call, #is_numeric, move |#call, #value| { #read_objects(); #text })
    });
    let (name, condition) = (format!("{owner}::{function}"), &method.condition);
    let entry = column_entry(
        &name,
        &it.place,
        &cells,
        &quote!(#item),
        it.column.sort.as_ref(),
    );
    quote!(#condition #entry)
}

/// The argument of an item listener that takes the item of the list in `field`.
pub fn listed(field: usize, shape: &Shape) -> TokenStream {
    let (ty, span) = (&shape.core, at(&shape.core));
    let (call, required) = (local_at("call", span), (!shape.optional).then(|| quote!(?)));
    quote_spanned!(span=> __bind::rows::ListedProbe::<Self, #field, #ty>::take(#call).as_deref() #required)
}
