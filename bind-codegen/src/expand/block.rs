//! The table of a `#[handlers]` block.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::{arguments, at, call, class_type, local_at, respan, static_generics};
use crate::{
    check::{
        handlers::{
            block::Checked,
            wire::{Holder, On, Source, UNNAMED, Wire},
        },
        layout::subject::ClassType,
    },
    model::{Action, Block, Owner, OwnerKind},
};

pub fn block(owner: &Owner, block: &Block, checked: &Checked<'_>, broken: bool) -> TokenStream {
    let generics = static_generics(&block.generics);
    let (self_type, (parameters, _, bounds)) = (&block.self_type, generics.split_for_impl());
    let handlers = checked
        .wires
        .iter()
        .map(|wire| handler(owner, wire, checked));
    let table = quote! {
        const BLOCK: ::bind_core::__private::Block =
            ::bind_core::__private::Block { exists: true, broken: #broken, handlers: &[#(#handlers),*], bindings: &[] };
    };
    // In the user's own place, where rustc points if a second block makes this twice.
    let implementation = quote_spanned!(self_type.span()=> impl #parameters __OneHandlersBlockPerView for #self_type #bounds { #table });
    quote! {
        #[allow(deprecated, unused_imports, clippy::all)]
        const _: () = {
            use ::bind_core::__private::{
                Handler as __Handler, NotTheItem as _, OneHandlersBlockPerView as __OneHandlersBlockPerView, TheValue as _, Unwidened as _,
            };

            #implementation
        };
    }
}

fn handler(owner: &Owner, wire: &Wire<'_>, checked: &Checked<'_>) -> TokenStream {
    let Wire {
        method,
        attribute,
        id,
        classes,
        ..
    } = wire;
    let (name, condition) = (
        format!("{}::{}", owner.name, method.name),
        &method.condition,
    );
    let (on, run) = (on(wire), call::run(wire, owner.kind, &checked.on_error));
    let mut rest = TokenStream::new();
    // A builder or a host's layout has neither a field's object nor one without an id.
    let has_no_id = wire.field.is_some() || id.starts_with(UNNAMED);
    rest.extend((attribute.optional || has_no_id).then(|| quote!(optional: true,)));
    rest.extend(wire.field.map(|holder| object_in(holder, id, owner.kind)));
    rest.extend(
        attribute
            .debounce_ms
            .as_ref()
            .map(|ms| quote!(debounce_ms: #ms,)),
    );
    rest.extend((!classes.is_empty()).then(|| quote!(classes: &[#(#classes),*],)));
    rest.extend(wire.place.as_ref().map(|place| quote!(place: #place,)));
    rest.extend(emitter(wire).map(|class| quote!(emitter: ::core::option::Option::Some(#class),)));
    quote!(#condition __Handler { name: #name, on: #on, id: #id, run: #run, #rest ..__Handler::PLAIN })
}

/// The function that gives the class of the emitter's parameter, for wiring to hold an object
/// against that the build has not seen.
fn emitter(wire: &Wire<'_>) -> Option<TokenStream> {
    wire.arguments.iter().find_map(|argument| {
        let ty = &argument.shape.core;
        let (class, probe) = match &argument.source {
            Source::Emitter(class) => (class, false),
            Source::EmitterOrItem(class) => (class, true),
            _ => return None,
        };
        // Where rustc may yet refuse the type, it is to say so once.
        (matches!(class, ClassType::Unknown) || argument.shape.class().is_some() && !probe).then(
            || {
                let class = class_type(&ClassType::Unknown, ty);
                if probe {
                    quote!(::bind_core::__private::ItemProbe::<Self, #ty, #class>::class)
                } else {
                    quote!(<#class as ::bind_core::__private::Fits<#ty>>::class)
                }
            },
        )
    })
}

fn object_in(holder: Holder<'_>, id: &str, owner: OwnerKind) -> TokenStream {
    let (Holder::Field(field) | Holder::OnceCell(field)) = holder;
    let (span, call) = (at(field), local_at("call", field.span()));
    let this = if owner == OwnerKind::Subclass {
        quote!(subclass)
    } else {
        quote!(this)
    };
    let object = respan(quote!(&#call.#this::<Self>().#field), field);
    let object = match holder {
        Holder::Field(_) => {
            quote_spanned!(span=> ::core::option::Option::Some(::bind_core::__private::Emits::object(#object)))
        }
        Holder::OnceCell(_) => {
            quote_spanned!(span=> ::bind_core::__private::in_cell((#object).get(), #id, #call))
        }
    };
    quote_spanned!(span=> field: ::core::option::Option::Some(|#call| #object),)
}

fn on(wire: &Wire<'_>) -> TokenStream {
    let unseen = |is_unseen: bool| match is_unseen {
        true => {
            let parameters = wire.arguments.iter().map(arguments::wanted_gtype);
            let answer = optional(wire.outcome.answer.as_ref().map(arguments::gtype));
            optional(Some(
                quote!(&::bind_core::__private::Unseen { parameters: &[#(#parameters),*], answer: #answer }),
            ))
        }
        false => optional(None),
    };
    let variant = match &wire.on {
        On::Listener(listener) => {
            let function = Ident::new(listener.name, Span::call_site());
            quote!(Listener(::bind_core::__private::listeners::#function))
        }
        On::Signal {
            name,
            after,
            first_wins,
            unseen: is_unseen,
        } => {
            let unseen = unseen(*is_unseen);
            quote!(Signal(::bind_core::__private::Signal { name: #name, after: #after, first_wins: #first_wins, unseen: #unseen }))
        }
        On::Callback {
            name,
            first_wins,
            unseen: is_unseen,
        } => {
            let unseen = unseen(*is_unseen);
            quote!(Callback { name: #name, first_wins: #first_wins, unseen: #unseen })
        }
        On::Closure(name) => quote!(Closure(#name)),
        On::Action(it) => action(it, wire),
        On::Bind => quote!(Bind),
    };
    quote!(::bind_core::__private::On::#variant)
}

fn action(
    Action {
        name,
        shortcuts,
        state,
        enabled,
    }: &Action,
    wire: &Wire<'_>,
) -> TokenStream {
    let taken = wire
        .arguments
        .iter()
        .find(|it| matches!(it.source, Source::ActionParameter))
        .map(|it| &it.shape);
    let parameter = optional(taken.map(|shape| {
        let ty = arguments::owned(shape);
        quote_spanned!(at(&shape.core)=> <#ty as ::bind_core::__private::ActionParameter>::variant_type)
    }));
    let state = optional(state.as_ref().map(|state| match taken {
        Some(shape) if shape.is_text() && !shape.optional => {
            quote_spanned!(at(state)=> || ::bind_core::__private::state::<&str>(&#state))
        }
        Some(shape) => {
            let ty = arguments::owned(shape);
            quote_spanned!(at(state)=> || ::bind_core::__private::state::<#ty>(#state))
        }
        None => quote_spanned!(at(state)=> || ::bind_core::__private::state(#state)),
    }));
    quote! {
        Action(&::bind_core::__private::Action {
            name: #name, parameter: #parameter, state: #state, enabled: #enabled, shortcuts: &[#(#shortcuts),*],
        })
    }
}

pub fn optional(value: Option<TokenStream>) -> TokenStream {
    value.map_or_else(
        || quote!(::core::option::Option::None),
        |value| quote!(::core::option::Option::Some(#value)),
    )
}
