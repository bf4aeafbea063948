//! `#[on(…)]` for the `#[signal]` of another view. Only rustc knows the signal and its type.

use std::collections::BTreeSet;

use bind_layout::{Object, catalogue, model::ObjectKind};
use proc_macro2::{Ident, TokenStream};
use quote::{quote, quote_spanned};
use syn::{Type, parse::ParseStream};

use super::key;
use crate::{
    app_classes,
    check::{
        handlers::{
            own_signals,
            wire::{On, Site, Wire},
        },
        layout::{classes::Classes, context::Context},
        signature::{
            answers,
            arguments::{self, Signature, Source},
            parameters::may_be_item,
        },
    },
    expand::{at, call, local, local_at},
    model::{Borrow, Event, FieldPath, Method, Name, Owner, OwnerKind, Shape, wrapped},
    parse::identifier,
    report::{Report, refuse},
    source::Package,
};

/// A signal of a view.
#[derive(Clone)]
pub struct ViewSignal {
    name: Ident,
    sender: Sender,
}

/// How the code of a handler gets to the view that has the signal.
#[derive(Clone)]
enum Sender {
    Field(FieldPath, OwnerKind),
    /// It is the view of the handler's object, and of the type of this field.
    Like(Ident),
    /// It is the view of the handler's object, with this struct.
    Of(Box<Type>),
}

/// Tells a `#[handlers]` block which fields hold the views of which ids.
pub fn hand_over(fields: &[&syn::Field]) -> TokenStream {
    let held = fields
        .iter()
        .filter(|it| wrapped(&it.ty, "View").is_some())
        .filter_map(|field| {
            let (name, bound) = (
                &field.ident,
                field
                    .attrs
                    .iter()
                    .find(|it| it.path().is_ident("bind_view"))?,
            );
            let id = bound.parse_args().ok().or(name.as_ref().map(Name::from))?;
            Some(quote!(#[bind_view(#id, #name)]))
        });
    held.collect()
}

/// Each id with the field that holds its view, from what `hand_over` has written.
pub fn handed_over(attributes: &[syn::Attribute]) -> Vec<(Name, Ident)> {
    let pair = |input: ParseStream<'_>| {
        Ok((
            input.parse()?,
            input
                .parse::<syn::Token![,]>()
                .and_then(|_| input.parse())?,
        ))
    };
    attributes
        .iter()
        .filter_map(|it| it.parse_args_with(pair).ok())
        .collect()
}

/// The handler for `#[on(self.field, name)]`, if the field holds a view.
pub fn on_field<'a>(
    site: Site<'a, '_>,
    owner: &Owner,
    path: &FieldPath,
    ty: &Type,
) -> Option<syn::Result<Wire<'a>>> {
    let name =
        plain_signal(site).filter(|_| path.inner.is_empty() && wrapped(ty, "View").is_some())?;
    Some(wire(site, name, Sender::Field(path.clone(), owner.kind)))
}

/// The handler for `#[on(id, name)]`, if the object is a `class` view and the signal is its own.
pub fn on_object<'a>(
    site: Site<'a, '_>,
    owner: &Owner,
    context: &Context,
    object: &Object,
) -> Option<syn::Result<Wire<'a>>> {
    let name = plain_signal(site)?;
    let class = object.class_name.as_str();
    let is_own = object.kind == ObjectKind::Template && owner.layout.class.is_some();
    if object.class.is_some() && !is_own {
        return None;
    }
    let seen = app_classes::view_named(class);
    let is_inherited = match object.class.or(seen.as_ref().and_then(|it| it.parent)) {
        Some(parent) => parent.signal(&name.text).is_some(),
        None => catalogue::classes()
            .iter()
            .any(|it| it.is_widget() && it.signal(&name.text).is_some()),
    };
    if is_inherited {
        return None;
    }
    let own = seen.and_then(|_| app_classes::emitter(&Package::at_hand(), class));
    if let Some(Err(error)) =
        own.map(|it| own_signals::check(&it, name, &context.describe(object), None))
    {
        return Some(Err(error));
    }
    let mut held = owner.views.iter();
    let sender = match held
        .find(|(id, _)| context.find(id).is_some_and(|it| it.class_name == class))
    {
        Some((_, field)) => Sender::Like(field.clone()),
        None if is_own => Sender::Of(Box::new(syn::parse_quote!(Self))),
        None => {
            let make = || Classes::from_types(context, &owner.layout.types, &mut Report::default());
            let classes = site.classes.get_or_init(make);
            Sender::Of(Box::new(classes.view_of(&context.subject(object))?.clone()))
        }
    };
    Some(wire(site, name, sender))
}

/// A name with a detail, such as `notify::title`, is always GObject's.
fn plain_signal<'a>(site: Site<'a, '_>) -> Option<&'a Name> {
    match &site.attribute.event {
        Event::Signal(name) if !name.text.contains("::") => Some(name),
        _ => None,
    }
}

fn wire<'a>(site: Site<'a, '_>, name: &Name, sender: Sender) -> syn::Result<Wire<'a>> {
    let Some(name) = identifier(&name.text.replace('-', "_"), name.span) else {
        return refuse(
            name,
            format!(
                "a view's signals are its `#[signal]` fields, and `{name}` cannot name a field"
            ),
        );
    };
    if site.attribute.after {
        return refuse(
            name,
            "a view's signal has no handler of its own for `after` to follow\nhelp: remove `after`",
        );
    }
    let signal = ViewSignal { name, sender };
    let signature = signal.signature(site.method)?;
    Ok(site.wire(On::ViewSignal(signal), signature))
}

impl ViewSignal {
    /// A handler takes the view that has sent the signal, then the value, then a row's item.
    fn signature(&self, method: &Method) -> syn::Result<Signature> {
        let (event, mut has_value) = (format!("`{}`", self.name), false);
        arguments::check(
            method,
            answers::outcome(method, &event, None),
            |position, _, shape| {
                if position == 0 && shape.name == "View" {
                    Ok(Source::Sender(Box::new(self.clone())))
                } else if shape.borrow != Borrow::Mutable
                    && !std::mem::replace(&mut has_value, true)
                {
                    Ok(Source::Sent(Box::new(self.clone())))
                } else if may_be_item(shape) {
                    Ok(Source::Item)
                } else {
                    Err(format!(
                        "{event} does not give this\nhelp: take any of `&View<_>` and the signal's one value, in this order"
                    ))
                }
            },
        )
    }

    fn through(&self) -> TokenStream {
        let [object, call] = ["object", "call"].map(local);
        match &self.sender {
            Sender::Field(path, owner) => {
                let this = call::this(*owner);
                quote!(|#call, _| ::core::option::Option::Some(::core::clone::Clone::clone(&#call.#this.#path)))
            }
            Sender::Like(field) => {
                quote!(|#call, #object| ::bind_core::__private::component::of_same_class(&#call.this::<Self>().#field, #object))
            }
            Sender::Of(view) => quote!(|_, #object| ::bind_core::View::<#view>::of(#object)),
        }
    }

    /// `function::<_, KEY, Name, _>(arguments, through)`.
    fn with(&self, function: &str, arguments: &TokenStream) -> TokenStream {
        let (name, key, through) = (
            &self.name,
            key(&Name::from(&self.name).text),
            self.through(),
        );
        let (function, local) = (Ident::new(function, at(name)), local("through"));
        quote_spanned!(at(name)=> {
            let #local: ::bind_core::__private::component::Through<_> = #through;
            ::bind_core::__private::component::#function::<_, #key, __signals::#name, _>(#arguments, #local)
        })
    }

    pub fn listener(&self) -> TokenStream {
        let [link, object] = ["link", "object"].map(local);
        let listen = self.with("listen", &quote!(#link, #object));
        quote!(|#link, #object| #listen)
    }

    pub fn value(&self) -> TokenStream {
        let call = local("call");
        self.with("sent", &quote!(#call))
    }

    pub fn sender(&self, parameter: &Shape) -> TokenStream {
        let (span, through) = (at(&parameter.core), self.through());
        let (call, borrow) = (
            local_at("call", span),
            (parameter.borrow != Borrow::Owned).then(|| quote!(&)),
        );
        quote_spanned!(span=> #borrow ::bind_core::__private::component::sender(#call, #through)?)
    }
}

/// A type with the name of each signal that a block handles, for rustc to show in a message.
pub fn names(wires: &[Wire<'_>]) -> Option<TokenStream> {
    let names = BTreeSet::from_iter(wires.iter().filter_map(|wire| match &wire.on {
        On::ViewSignal(signal) => Some(&signal.name),
        _ => None,
    }));
    let declared = names.iter().map(|name| quote!(pub struct #name {}));
    (!names.is_empty()).then(|| quote!(#[allow(dead_code, non_camel_case_types, unreachable_pub)] mod __signals { #(#declared)* }))
}
