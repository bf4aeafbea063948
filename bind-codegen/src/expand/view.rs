//! The impls of a view.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{Generics, Ident, Member, Type, WherePredicate};

use super::{at, construct, guards, live, local, static_generics, table, track, wiring};
use crate::{
    check::{
        layout::{classes::Origin, scope::Scope},
        view::checked::Checked,
    },
    component,
    model::{FieldKind, Passed, View},
};

// `quote!` would ask the compiler to parse each text that is written in it.
const INFLATE_DOC: &str = "Builds the layout, and binds the fields and handlers to it.";
const UNUSED_VIEW: &str = "a view goes when nothing holds its root";
const BIND_DOC: &str = "Binds the fields and handlers to the objects of a builder.

# Errors
Lists every id that the builder lacks, or has with another class.";

/// A parameter of `inflate` and `bind`, and the field that it is for.
pub struct Injected<'a> {
    pub name: Ident,
    pub ty: &'a Type,
    pub field: usize,
}

/// `failed_root` stands for the type of the root after an error.
pub fn view(checked: &Checked<'_>, failed_root: Option<TokenStream>) -> TokenStream {
    let view = checked.view;
    let (name, injected) = (&view.name, injected(view));
    let generics = static_generics(&view.generics);
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let constructible = with_default_bounds(view, &generics).where_clause;
    let (names, types): (Vec<_>, Vec<_>) = injected.iter().map(|it| (&it.name, it.ty)).unzip();
    let (values, tuple) = (quote!((#(#names,)*)), quote!((#(#types,)*)));
    let (visibility, binder, builder) = (&view.visibility, local("binder"), local("builder"));
    let (binding, wired) = wiring::items(checked, failed_root);
    let body = construct::body(checked, &injected);
    let (guards, late_guards) = guards::guards(checked, &quote!(#name #arguments));
    let listed = crate::rows::expand::listed_items(view, &checked.containers);
    let reads = crate::state::expand::init::count_as_read(view);
    let nesting = guards::does_not_contain_itself(checked);
    let component = component::expand::impls(view, &checked.component);
    let inflation = (!matches!(checked.scope, Scope::NoLayout)).then(|| {
        let layout = layout(checked);
        let inflate_with = component::expand::inflate_with(&checked.component);
        let implementation = quote! {
            #[automatically_derived]
            impl #parameters ::bind_core::Inflate<#tuple> for #name #arguments #constructible {
                fn layout() -> &'static __bind::Layout { #layout }
                #inflate_with
            }
        };
        let function = quote! {
            #[doc = #INFLATE_DOC]
            #[must_use = #UNUSED_VIEW]
            #visibility fn inflate(#(#names: #types),*) -> ::bind_core::View<Self> {
                ::bind_core::Inflate::inflate_with(#values)
            }
        };
        (implementation, function)
    });
    let (inflate_impl, inflate) = inflation.unzip();
    let context = checked.scope.context();
    let layouts = context.iter().flat_map(|it| &it.loaded.files);
    let tracking = track(layouts.chain(checked.schema.iter().flat_map(|schema| &schema.files)));
    quote! {
        #[allow(deprecated, dead_code, private_interfaces, unused_imports, clippy::all)]
        const _: () = {
            use ::bind_core::__private::scope::*;
            #tracking
            #guards
            #nesting
            #listed

            #[automatically_derived]
            impl #parameters ::bind_core::BindView for #name #arguments #bounds { #binding }

            #[automatically_derived]
            impl #parameters __bind::Wired for #name #arguments #bounds { #wired }

            #[automatically_derived]
            impl #parameters ::bind_core::Bind<#tuple> for #name #arguments #constructible {
                fn construct(#binder: &mut __bind::Binder<'_>, #values: #tuple) -> __Option<Self> {
                    #late_guards
                    #reads
                    #body
                }
            }

            #inflate_impl
            #component

            impl #parameters #name #arguments #constructible {
                #inflate

                #[doc = #BIND_DOC]
                #visibility fn bind(#builder: &::bind_core::gtk::Builder, #(#names: #types),*)
                    -> ::core::result::Result<::bind_core::View<Self>, ::bind_core::BindError>
                {
                    ::bind_core::Bind::bind_with(#builder, #values)
                }
            }
        };
    }
}

fn injected(view: &View) -> Vec<Injected<'_>> {
    let mut injected = Vec::new();
    for (field, it) in view.fields.iter().enumerate() {
        let name = || match &it.member {
            Member::Named(name) => Ident::new(name.to_string().trim_start_matches("r#"), at(name)),
            Member::Unnamed(index) => local(&format!("field_{}", index.index)),
        };
        if let FieldKind::Flatten(passed) = &it.kind {
            let types = passed.iter().filter_map(|it| match it {
                Passed::Parameter(ty) => Some(&**ty),
                Passed::Shared(_) => None,
            });
            let numbered = |(number, ty)| Injected {
                name: local(&format!("{}_{number}", name())),
                ty,
                field,
            };
            injected.extend(types.enumerate().map(numbered));
        } else if it.injected {
            // Raw, since a field may be named after a keyword.
            injected.push(Injected {
                name: Ident::new_raw(&name().to_string(), name().span()),
                ty: &it.ty,
                field,
            });
        }
    }
    injected
}

/// A generic view can be made wherever its plain fields have defaults.
fn with_default_bounds(view: &View, generics: &Generics) -> Generics {
    let mut generics = generics.clone();
    if !view.generics.params.is_empty() {
        let types = view
            .fields
            .iter()
            .filter(|it| it.is_default())
            .map(|it| &it.ty);
        let bounds =
            types.map(|ty| -> WherePredicate { syn::parse_quote!(#ty: ::core::default::Default) });
        generics.make_where_clause().predicates.extend(bounds);
    }
    generics
}

fn layout(checked: &Checked<'_>) -> TokenStream {
    let Some(context) = checked.scope.context().filter(|_| checked.sound) else {
        return quote!(::core::unreachable!());
    };
    let registrations = checked.classes.iter().map(|class| {
        let ty = &class.ty;
        match class.origin {
            Origin::Types => {
                quote_spanned!(at(ty)=> <#ty as __bind::LayoutType>::register();)
            }
            Origin::Field => {
                quote_spanned!(at(ty)=> <#ty as __bind::LayoutObject>::register();)
            }
            Origin::View => {
                quote_spanned!(at(ty)=> <#ty as ::bind_core::ClassView>::class().register();)
            }
        }
    });
    let value = table::layout_value(context.layout(), &context.plan);
    let follow = live::of_view(checked, context);
    quote! {
        static LAYOUT: __bind::Layout = #value;
        #(#registrations)*
        #follow
        &LAYOUT
    }
}
