//! The impl of gtk4-rs's `CompositeTemplate`.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::{contract, guards, states};
use crate::{
    app_classes::TypePath,
    check::layout::context::Context,
    expand::{as_items, at, context_menu::context_menus, handover, live, local, table, track},
    model::{OwnerKind, Source},
    state::expand as state,
    template::check::{BoundChild, Checked, Origin},
};

pub fn template(checked: &Checked<'_>) -> TokenStream {
    let name = &checked.template.input.ident;
    let [class, widget, imp] = ["class", "widget", "imp"].map(local);
    let context = checked.scope.context();
    // A layout without a `<template>` is left to GtkBuilder.
    let direct = context.filter(|it| it.root.is_some());
    let install = match direct {
        _ if !checked.sound => TokenStream::new(),
        Some(context) => install(checked, context),
        None => install_for_gtk(checked),
    };
    let bindings = checked.children.iter().map(|BoundChild { child, id, .. }| {
        let (field, internal) = (&child.field, child.internal);
        let place = quote_spanned!(at(&child.ty)=> |#imp: &Self| &raw const #imp.#field);
        // rustc takes time with the square of the fields for each `gtk::offset_of!`.
        quote!(__template::bind_child(#class, #id, #internal, ::core::mem::offset_of!(Self, #field), #place);)
    });
    let confirmations = checked.children.iter().map(|BoundChild { child, id, .. }| {
        let field = &child.field;
        quote!(__template::confirm_child(&#imp.#field, #id);)
    });
    let expect_installed = (direct.is_some() && checked.setup.binds_template.is_none())
        .then(|| quote!(__template::expect_installed::<Self>();));
    let registrations = checked.registered.iter().map(registration);
    let contract = contract::contract(checked);
    let guards = guards::guards(checked, direct.is_some());
    let schemas = checked.states.schema.iter().flat_map(|it| &it.files);
    let tracking = track(
        context
            .iter()
            .flat_map(|it| &it.loaded.files)
            .chain(schemas),
    );
    let state_guards = as_items(state::fields::guards(&checked.states.states, false));
    let options = options(checked, direct.is_some());
    let handover = handover::offer(&checked.template.input, OwnerKind::Subclass, &options);
    quote! {
        #[allow(deprecated, unused_imports, unused_variables, clippy::all)]
        const _: () = {
            use ::bind_core::{
                __private::template::{self as __template, Unprobed as _},
                gtk::subclass::prelude::{ObjectSubclass as __ObjectSubclass},
            };
            #tracking
            use ::bind_core::__private::scope::*;
            #guards
            #state_guards
            #contract

            #[automatically_derived]
            impl ::bind_core::gtk::subclass::widget::CompositeTemplate for #name {
                fn bind_template(#class: &mut Self::Class) {
                    #(#registrations)*
                    #install
                    #(#bindings)*
                    __template::add_own_callbacks::<Self>(#class);
                }

                fn check_template_children(#widget: &<Self as __ObjectSubclass>::Type) {
                    let #imp = <Self as ::bind_core::gtk::subclass::prelude::ObjectSubclassExt>::from_obj(#widget);
                    #expect_installed
                    #(#confirmations)*
                }
            }
        };
        #handover
    }
}

/// If the module does not export the type after all, the name stands for one that registers nothing.
fn registration(path: &TypePath) -> TokenStream {
    let word = |name: &String| {
        syn::parse_str::<syn::Ident>(name).or_else(|_| syn::parse_str(&format!("r#{name}")))
    };
    let module: Result<Vec<_>, _> = path.module.iter().map(word).collect();
    let (Ok(module), Ok(name)) = (module, word(&path.name)) else {
        return TokenStream::new();
    };
    quote! {{
        #[allow(dead_code, non_camel_case_types)]
        struct #name;
        {
            use crate::#(#module::)* *;
            __template::Probe::<#name>::REGISTER();
        }
    }}
}

fn install(checked: &Checked<'_>, context: &Context) -> TokenStream {
    let (name, class) = (&checked.template.input.ident, local("class"));
    let own_id = context.layout().template().map(|it| it.class_name.as_str());
    let ids = checked.children.iter().map(|it| it.id.as_str());
    let ids = BTreeSet::from_iter(ids.filter(|id| Some(*id) != own_id)).into_iter();
    let layout = table::layout_value(context.layout(), &context.plan);
    let (shown, is_initialized) = (name.to_string(), checked.setup.inits_template.is_some());
    let menus = context_menus(&shown, &checked.menus);
    let (bind_states, actions) = (
        states::bind(&checked.states),
        state::fields::actions(&checked.states.states),
    );
    let follow = live::of_template(checked, context);
    quote! {
        static __TEMPLATE: __template::Template = __template::Template {
            layout: #layout,
            children: &[#(#ids),*],
            wiring: &__bind::Wiring {
                name: #shown,
                has_layout: true,
                needs: &[],
                block: __bind::BlockProbe::<#name>::BLOCK,
                struct_handlers: &[#(#menus,)* #(#actions),*],
                bound: &[],
                flattened: &[],
            },
            bind_states: #bind_states,
            is_initialized: #is_initialized,
        };
        #follow
        __template::install::<Self>(#class, &__TEMPLATE);
    }
}

fn install_for_gtk(checked: &Checked<'_>) -> TokenStream {
    let class = local("class");
    let ext = quote!(::bind_core::gtk::subclass::widget::WidgetClassExt);
    match (&checked.origin, checked.scope.context()) {
        (Origin::UnseenResource(path) | Origin::Known(Source::Resource(path)), _) => {
            quote!(#ext::set_template_from_resource(#class, #path);)
        }
        (Origin::UnseenFile(path), _) => {
            let bytes = quote_spanned!(at(path)=> ::core::include_bytes!(#path));
            quote!(#ext::set_template_static(#class, #bytes);)
        }
        (_, context) => {
            let xml = context.map_or("", |it| it.layout().xml());
            quote!(#ext::set_template_static(#class, #xml.as_bytes());)
        }
    }
}

/// The template as the arguments of a `#[layout]`, for a `#[handlers]` block.
fn options(checked: &Checked<'_>, is_direct: bool) -> TokenStream {
    let allow = &checked.template.options.allow;
    let source = match &checked.origin {
        Origin::Known(Source::File(path)) if is_direct => quote!(#path),
        Origin::Known(Source::Resource(path)) if is_direct => quote!(resource = #path),
        Origin::Known(Source::Inline(text, keyword)) if is_direct => {
            quote_spanned!(*keyword=> inline = #text)
        }
        // Options that do not parse tell the block that the layout's error has been reported.
        _ => quote!(?),
    };
    quote!(#source, allow(#(#allow),*))
}
