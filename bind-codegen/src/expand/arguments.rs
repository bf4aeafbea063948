//! The expression for each argument of a handler.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::Type;

use super::{at, class_type, library_path, local_at, respan, transfer};
use crate::{
    check::{
        layout::subject::ClassType,
        signature::arguments::{Argument, Source},
    },
    model::{Borrow, Shape},
};

pub fn argument(Argument { shape, source }: &Argument) -> TokenStream {
    let (ty, span) = (&shape.core, at(&shape.core));
    let call = local_at("call", span);
    let class = |class| respan(class_type(class, ty), ty);
    match source {
        Source::Emitter(it) => {
            let class = class(it);
            let clone = (shape.borrow == Borrow::Owned).then(|| quote!(.clone()));
            quote_spanned!(span=> #call.emitter::<#ty, #class>() #clone)
        }
        Source::EmitterOrItem(it) => {
            let class = class(it);
            quote_spanned!(span=> __bind::ItemProbe::<Self, #ty, #class>::take(#call)?)
        }
        Source::Changed(path, owner) => carried(
            &crate::state::expand::block::changed_value(path, *owner, span),
            shape,
        ),
        Source::Item => {
            let row = respan(quote!(Self), ty);
            quote_spanned!(span=> #call.item::<#row, #ty>()?)
        }
        Source::Listed(field) => crate::rows::expand::listed(*field, shape),
        Source::Object(index, it) => {
            let required = (!shape.optional).then(|| quote!(?));
            let object = match (it, class(it)) {
                (ClassType::Unknown, _) => {
                    quote_spanned!(span=> <#ty as __bind::ClosureObject>::of(#call, #index) #required)
                }
                (_, class) => quote_spanned!(span=> #call.object::<#ty, #class>(#index) #required),
            };
            as_written(&object, shape)
        }
        Source::Value(index, given) => value(*index, given, shape),
        Source::UnlessNull(index) => {
            let value =
                quote_spanned!(span=> <#ty as __bind::ClosureValue>::unless_null(#call, #index)?);
            as_written(&value, shape)
        }
        Source::ValueOrItem(index) => {
            let taken =
                quote_spanned!(span=> __bind::ValueProbe::<Self, #ty>::take(#call, #index)?);
            // The item comes borrowed, and a value owned.
            quote_spanned!(span=> ::core::borrow::Borrow::<#ty>::borrow(&#taken))
        }
        Source::Sender(signal) => signal.sender(shape),
        Source::Sent(signal) => carried(&signal.value(), shape),
        Source::Dropped => as_written(&transfer::dropped(shape), shape),
        Source::ActionParameter => {
            let owned = owned(shape);
            let value = quote_spanned!(span=> <#owned as __bind::ActionParameter>::of(#call));
            as_written(&value, shape)
        }
    }
}

/// Reads a value as the type that the event gives it, which rustc compares with the parameter's.
fn value(index: usize, given: &Shape, written: &Shape) -> TokenStream {
    let span = at(&written.core);
    let call = local_at("call", span);
    let required = (!given.optional).then(|| quote!(?));
    let value = match (given.name.as_str(), given.borrow) {
        (_, Borrow::Mutable) => {
            let ty = owned(given);
            return quote_spanned!(span=> &mut #call.in_place::<#ty>(#index).copy);
        }
        _ if given.is_text() => {
            let text = if given.optional {
                quote!(#call.value::<__Option<&str>>(#index))
            } else {
                quote!(#call.text(#index))
            };
            return match (written.name.as_str(), written.optional) {
                ("String" | "GString", false) => as_written(
                    &quote_spanned!(span=> ::core::convert::From::from(#text)),
                    written,
                ),
                ("String" | "GString", true) => {
                    quote_spanned!(span=> #text.map(::core::convert::From::from))
                }
                _ => respan(text, &written.core),
            };
        }
        ("u32", _) if given.optional => quote_spanned!(span=> #call.position(#index)),
        ("Event", _) => quote_spanned!(span=> #call.event(#index)),
        ("ResponseType", _) => quote_spanned!(span=> #call.response(#index)),
        ("TreePath", Borrow::Owned) => quote_spanned!(span=> #call.tree_path(#index) #required),
        ("Value", _) => quote_spanned!(span=> #call.any_value(#index) #required),
        ("StrVRef", _) => {
            quote_spanned!(span=> #call.value::<::bind_core::gtk::glib::StrV>(#index))
        }
        _ => {
            let ty = owned(given);
            quote_spanned!(span=> #call.value::<#ty>(#index))
        }
    };
    as_written(&value, written)
}

/// Lends an owned value to a parameter that borrows.
fn as_written(owned: &TokenStream, written: &Shape) -> TokenStream {
    let span = at(&written.core);
    match (written.borrow, written.optional) {
        (Borrow::Owned, _) => owned.clone(),
        (_, false) => quote_spanned!(span=> &#owned),
        (_, true) if written.is_text() => quote_spanned!(span=> #owned.as_deref()),
        (_, true) => quote_spanned!(span=> #owned.as_ref()),
    }
}

/// The type that holds a value of this shape.
pub fn owned(shape: &Shape) -> TokenStream {
    let core = core(shape);
    if shape.optional {
        quote!(__Option<#core>)
    } else {
        core
    }
}

fn core(shape: &Shape) -> TokenStream {
    match (&shape.core, shape.library) {
        _ if shape.is_text() && (shape.name == "str" || shape.is_from_table) => {
            quote!(::std::string::String)
        }
        (Type::Path(path), Some(library)) if shape.is_from_table => {
            library_path(library, &path.path.segments.last())
        }
        (Type::Slice(slice), _) => {
            let element = &slice.elem;
            quote!(::std::vec::Vec<#element>)
        }
        (core, _) => core.to_token_stream(),
    }
}

/// The function that gives the GType which a parameter needs from a signal that the build cannot see.
pub fn wanted_gtype(Argument { shape, source }: &Argument) -> TokenStream {
    let ty = &shape.core;
    match source {
        Source::ValueOrItem(_) => {
            quote_spanned!(at(ty)=> __bind::ValueProbe::<Self, #ty>::gtype)
        }
        _ => gtype(shape),
    }
}

/// The function that gives the GType in which a signal passes a value of this shape.
pub fn gtype(shape: &Shape) -> TokenStream {
    let ty = match (shape.name.as_str(), shape.borrow) {
        ("Propagation" | "ControlFlow", _) => quote!(bool),
        ("ResponseType", _) => quote!(i32),
        ("TreePath", Borrow::Owned) => quote!(::std::string::String),
        ("Value", _) => quote!(::bind_core::gtk::glib::BoxedValue),
        _ => core(shape),
    };
    quote_spanned!(at(&shape.core)=> <#ty as ::bind_core::gtk::glib::prelude::StaticType>::static_type)
}

/// What an `Option<Carried<_>>` holds, as the parameter takes it.
fn carried(value: &TokenStream, parameter: &Shape) -> TokenStream {
    let span = at(&parameter.core);
    match (parameter.borrow, parameter.optional) {
        (Borrow::Owned, _) => quote_spanned!(span=> (#value)?.cloned()),
        (_, false) => quote_spanned!(span=> (#value)?.borrowed()),
        (_, true) if matches!(&*parameter.name, "str" | "GStr") => {
            quote_spanned!(span=> (#value)?.borrowed().as_deref())
        }
        (_, true) => quote_spanned!(span=> (#value)?.borrowed().as_ref()),
    }
}
