//! The table of a `#[handlers]` block.

use bind_layout::names::UNNAMED;
use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::{arguments, at, call, local, local_at, respan, static_generics, transfer};
use crate::{
    check::{
        handlers::{
            block::Checked,
            wire::{On, Signal, Wire},
        },
        layout::subject::ClassType,
        signature::arguments::Source,
    },
    component,
    listeners::Role,
    model::{Action, Block, FieldPath, Owner, OwnerKind},
    rows,
    state::{check::block::Followed, expand as state},
};

pub fn block(owner: &Owner, block: &Block, checked: &Checked<'_>, broken: bool) -> TokenStream {
    let generics = static_generics(&block.generics);
    let (self_type, (parameters, _, bounds)) = (&block.self_type, generics.split_for_impl());
    let handlers = checked
        .wires
        .iter()
        .map(|wire| handler(owner, wire, checked));
    let columns = checked.columns.iter();
    let handlers = handlers.chain(columns.map(|it| rows::expand::text_column(&owner.name, it)));
    let (bindings, checks) =
        state::block::bindings(owner, block, &checked.bindings, checked.has_layout);
    let signals = component::signals::names(&checked.wires);
    let mark = match checked
        .on_error
        .first()
        .map(|it| component::key(&it.name.to_string()))
    {
        Some(key) => quote!(__bind::Mark<#key>),
        None => quote!(__bind::Logs),
    };
    let takes_error = (owner.kind != OwnerKind::Subclass)
        .then(|| call::takes_error(self_type, &generics, &mark, &checked.on_error));
    let table = quote! {
        type Mark = #mark;
        const BLOCK: __bind::Block =
            __bind::Block { exists: true, broken: #broken, handlers: &[#(#handlers),*], bindings: &[#bindings] };
    };
    // With the user's span, so that rustc points there if a view has a second block.
    let implementation = quote_spanned!(self_type.span()=> impl #parameters __OneHandlersBlockPerView for #self_type #bounds { #table });
    quote! {
        #[allow(deprecated, unused_imports, clippy::all)]
        const _: () = {
            use ::bind_core::__private::scope::*;

            #implementation
            #takes_error
            #signals
            #checks
        };
    }
}

fn handler(owner: &Owner, wire: &Wire<'_>, checked: &Checked<'_>) -> TokenStream {
    let (attribute, id, classes) = (wire.attribute, &wire.id, &wire.classes);
    let name = format!("{}::{}", owner.name, wire.method.name);
    let (condition, pause) = (&wire.method.condition, attribute.debounce_ms.as_ref());
    let (on, run) = (
        on(owner, wire),
        call::run(wire, owner.kind, &checked.on_error),
    );
    let mut rest = TokenStream::new();
    // The ids of a builder or of a host's layout include neither a field's object nor an unnamed one.
    let has_no_id = wire.field.is_some() || id.starts_with(UNNAMED);
    rest.extend((attribute.optional || has_no_id).then(|| quote!(optional: true,)));
    rest.extend(wire.field.map(|holder| object_in(holder, id, owner.kind)));
    let busy = attribute
        .busy
        .as_ref()
        .map(|path| state::block::busy(path, owner.kind));
    rest.extend(busy.map(|state| quote!(busy: #state,)));
    rest.extend(pause.map(|ms| quote!(debounce_ms: #ms,)));
    rest.extend((!classes.is_empty()).then(|| quote!(classes: &[#(#classes),*],)));
    rest.extend(wire.place.as_ref().map(|place| quote!(place: #place,)));
    rest.extend(emitter(wire).map(|class| quote!(emitter: __Option::Some(#class),)));
    quote!(#condition __Handler { name: #name, on: #on, id: #id, run: #run, #rest ..__Handler::PLAIN })
}

/// The function that gives the class of the emitter's parameter. An object that the build has not
/// seen is checked against that class when the handler is connected.
fn emitter(wire: &Wire<'_>) -> Option<TokenStream> {
    wire.signature.arguments.iter().find_map(|argument| {
        let (ty, is_certain) = (&argument.shape.core, argument.shape.class().is_some());
        // A type that rustc may refuse is not named here again, or the error would come twice.
        match &argument.source {
            Source::EmitterOrItem(ClassType::Unknown) => {
                Some(quote!(__bind::ItemProbe::<Self, #ty, #ty>::class))
            }
            Source::Emitter(class) if is_certain || matches!(class, ClassType::Unknown) => {
                Some(quote!(<#ty as __bind::Fits<#ty>>::class))
            }
            _ => None,
        }
    })
}

fn object_in((path, in_cell): (&FieldPath, bool), id: &str, owner: OwnerKind) -> TokenStream {
    let (span, call) = (at(path), local_at("call", path.field.span()));
    let this = call::this(owner);
    let object = respan(quote!(&#call.#this.#path), path);
    let object = match in_cell {
        true => quote_spanned!(span=> __bind::in_cell((#object).get(), #id, #call)),
        false => {
            quote_spanned!(span=> __Option::Some(__bind::Emits::object(#object)))
        }
    };
    quote_spanned!(span=> field: __Option::Some(|#call| #object),)
}

fn on(owner: &Owner, wire: &Wire<'_>) -> TokenStream {
    let fields = |signal: &Signal| {
        let (name, first_wins) = (&signal.name, signal.first_wins);
        let unseen = optional(signal.unseen.then(|| {
            let parameters = wire.signature.arguments.iter().map(arguments::wanted_gtype);
            let answer = optional(wire.signature.outcome.answer.as_ref().map(arguments::gtype));
            quote!(&__bind::Unseen { parameters: &[#(#parameters),*], answer: #answer })
        }));
        quote!(name: #name, first_wins: #first_wins, unseen: #unseen)
    };
    let variant = match &wire.on {
        On::Listener(_) if wire.role() == Role::Draw => {
            let follow = state::block::follow(&Followed::by(wire.method, owner), owner.kind);
            let (link, area) = (local("link"), local("area"));
            quote!(Listener(|#link, #area| __data::on_draw(#link, #area, #follow)))
        }
        On::Listener(listener) => {
            let arguments = wire.signature.arguments.iter();
            let dropped = arguments.filter(|it| matches!(it.source, Source::Dropped));
            let types = dropped.map(|it| transfer::dropped_type(&it.shape));
            let function = Ident::new(listener.name, Span::call_site());
            quote!(Listener(__bind::listeners::#function::<#(#types),*>))
        }
        On::Signal(signal) => {
            let (fields, after) = (fields(signal), signal.after);
            quote!(Signal(__bind::SignalSpec { #fields, after: #after }))
        }
        On::ViewSignal(signal) => {
            let listener = signal.listener();
            quote!(Listener(#listener))
        }
        On::Callback(signal) => {
            let fields = fields(signal);
            quote!(Callback { #fields })
        }
        On::Closure(name) => quote!(Closure(#name)),
        On::Action(it) => action(it, wire),
        On::Bind => quote!(Bind),
        On::Change(fields, owner) => {
            let listener =
                state::block::listener(fields, *owner, !wire.signature.arguments.is_empty());
            quote!(Listener(#listener))
        }
    };
    quote!(__bind::On::#variant)
}

fn action(action: &Action, wire: &Wire<'_>) -> TokenStream {
    let (name, shortcuts, enabled) = (&action.name, &action.shortcuts, action.enabled);
    let mut arguments = wire.signature.arguments.iter();
    let taken = arguments.find(|it| matches!(it.source, Source::ActionParameter));
    let taken = taken.map(|it| &it.shape);
    let parameter = optional(taken.map(|shape| {
        let ty = arguments::owned(shape);
        quote_spanned!(at(&shape.core)=> <#ty as __bind::ActionParameter>::variant_type)
    }));
    let state = optional(action.state.as_ref().map(|state| match taken {
        Some(shape) if shape.is_text() && !shape.optional => {
            quote_spanned!(at(state)=> || __bind::state::<&str>(&#state))
        }
        Some(shape) => {
            let ty = arguments::owned(shape);
            quote_spanned!(at(state)=> || __bind::state::<#ty>(#state))
        }
        None => quote_spanned!(at(state)=> || __bind::state(#state)),
    }));
    quote! {
        Action(&__bind::Action {
            name: #name, parameter: #parameter, state: #state, enabled: #enabled, shortcuts: &[#(#shortcuts),*],
        })
    }
}

pub fn optional(value: Option<TokenStream>) -> TokenStream {
    value.map_or_else(
        || quote!(__Option::None),
        |value| quote!(__Option::Some(#value)),
    )
}
