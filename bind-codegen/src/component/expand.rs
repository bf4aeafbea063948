//! The impls of a component.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::{
    check::{Component, Member},
    key,
};
use crate::{
    expand::{at, local, static_generics},
    model::View,
};

pub fn impls(view: &View, component: &Component<'_>) -> TokenStream {
    let (name, generics) = (&view.name, static_generics(&view.generics));
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let mut with_name = generics.clone();
    with_name.params.push(syn::parse_quote!(__Name));
    let with_name = with_name.split_for_impl().0;
    let signals = component.signals.iter().map(|member| {
        let (Member { field, value }, key) = (member, key(&crate::model::Name::from(member.field).text));
        quote! {
            impl #with_name __bind::component::HasSignal<#key, __Name, #value> for #name #arguments #bounds {
                fn signal(&self) -> &::bind_core::Signal<#value> { &self.#field }
            }
        }
    });
    let answer = component.answer.as_ref().map(|Member { field, value }| {
        quote! {
            impl #parameters __bind::HasAnswer<#value> for #name #arguments #bounds {
                fn answer(&self) -> &::bind_core::Answer<#value> { &self.#field }
            }
        }
    });
    let class = view.layout.class.map(|_| class(view, component));
    quote!(#(#signals)* #answer #class)
}

/// Makes `inflate` create an object of the class.
pub fn inflate_with(component: &Component<'_>) -> Option<TokenStream> {
    let is_class = component.class.is_some();
    is_class.then(|| {
        quote!(
            fn inflate_with(_: ()) -> ::bind_core::View<Self> {
                __bind::component::Class::inflate()
            }
        )
    })
}

fn class(view: &View, component: &Component<'_>) -> TokenStream {
    let (name, call, binder) = (&view.name, local("call"), local("binder"));
    let generics = static_generics(&view.generics);
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let body = component.class.as_ref().map_or_else(|| quote!(::core::unreachable!()), |(class, parent)| {
        let properties = component.properties.iter().map(|member| {
            let (Member { field, value }, property) = (member, member.name());
            let as_value = quote_spanned!(at(value)=> <#value as __component::PropertyValue>);
            quote!(__component::ClassProperty { name: #property, value_type: #as_value::value_type, state: |#call| #as_value::erase(&#call.this::<#name>().#field) })
        });
        let signals = component.signals.iter().map(|member| {
            let (Member { field, value }, signal) = (member, member.name());
            let probe = quote!(__component::SignalProbe::<#value>);
            quote!(__component::ClassSignal { name: #signal, passing: #probe::PASSING, receivers: |#call| #probe::receivers(&#call.this::<#name>().#field) })
        });
        let parent_name = parent.name();
        quote! {
            use ::bind_core::__private::component::{self as __component, NoGlibValue as _};
            static CLASS: __component::Class = __component::Class {
                name: #class,
                parent: #parent_name,
                layout: <#name as ::bind_core::Inflate>::layout,
                wiring: <#name as __bind::Wired>::WIRING,
                construct: |#binder| __Option::Some(::std::boxed::Box::new(<#name as ::bind_core::Bind>::construct(#binder, ())?)),
                properties: &[#(#properties),*],
                signals: &[#(#signals),*],
                registered: ::std::sync::OnceLock::new(),
            };
            &CLASS
        }
    });
    let known = crate::expand::optional(component.class.as_ref().map(|(class, _)| quote!(#class)));
    quote! {
        impl #parameters ::bind_core::ClassView for #name #arguments #bounds {
            const NAME: __Option<&'static str> = #known;
            fn class() -> &'static __bind::component::Class { #body }
        }

        impl #parameters ::bind_core::gtk::glib::prelude::StaticType for #name #arguments #bounds {
            fn static_type() -> ::bind_core::gtk::glib::Type { <Self as ::bind_core::ClassView>::class().register() }
        }
    }
}
