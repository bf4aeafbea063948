//! The impls of a view.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::{Generics, Ident, Member, Type};

use super::{at, class_type, construct, guards, local, static_generics, table, track};
use crate::{
    check::{Filling, Form, context::Setting, view::Checked},
    model::{FieldKind, View},
    report::Report,
};

/// A parameter of `inflate` and `bind`, and the field that it is for.
pub struct Injected<'a> {
    pub name: Ident,
    pub ty: &'a Type,
    pub field: usize,
}

pub fn view(checked: &Checked<'_>, report: &Report) -> TokenStream {
    let view = checked.view;
    let (name, injected) = (&view.name, injected(view));
    let generics = static_generics(&view.generics);
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let constructible = with_default_bounds(view, &generics).where_clause;
    let (names, types): (Vec<_>, Vec<_>) = injected.iter().map(|it| (&it.name, it.ty)).unzip();
    let (values, tuple) = (quote!((#(#names,)*)), quote!((#(#types,)*)));
    let (visibility, binder, builder) = (&view.visibility, local("binder"), local("builder"));
    let (binding, body) = (
        binding(checked, report),
        construct::body(checked, &injected),
    );
    let (guards, late_guards) = guards::guards(checked, &quote!(#name #arguments));
    let inflation = (!matches!(checked.setting, Setting::NoLayout)).then(|| {
        let layout = layout(checked);
        let implementation = quote! {
            #[automatically_derived]
            impl #parameters ::bind_core::Inflate<#tuple> for #name #arguments #constructible {
                fn layout() -> &'static ::bind_core::__private::Layout { #layout }
            }
        };
        let function = quote! {
            /// Builds the layout, and binds the fields and handlers to it.
            #[must_use = "a view goes when nothing holds its root"]
            #visibility fn inflate(#(#names: #types),*) -> ::bind_core::View<Self> {
                ::bind_core::Inflate::inflate_with(#values)
            }
        };
        (implementation, function)
    });
    let (inflate_impl, inflate) = inflation.unzip();
    let layouts = checked
        .setting
        .context()
        .into_iter()
        .flat_map(|context| &context.loaded.files);
    let tracking = track(layouts.chain(checked.schema.as_ref().map(|schema| &schema.file)));
    quote! {
        #[allow(deprecated, dead_code, private_interfaces, unused_imports, clippy::all)]
        const _: () = {
            use ::bind_core::__private::{NoHandlersBlock as _, NoRowOfObjects as _, NotDefinedInRust as _};
            #tracking
            #guards

            #[automatically_derived]
            impl #parameters ::bind_core::BindView for #name #arguments #bounds { #binding }

            #[automatically_derived]
            impl #parameters ::bind_core::Bind<#tuple> for #name #arguments #constructible {
                fn construct(#binder: &mut ::bind_core::__private::Binder<'_>, #values: #tuple) -> ::core::option::Option<Self> {
                    #late_guards
                    #body
                }
            }

            #inflate_impl

            impl #parameters #name #arguments #constructible {
                #inflate

                /// Binds the fields and handlers to the objects of a builder.
                ///
                /// # Errors
                /// Lists every id that the builder lacks, or has with another class.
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
        let name = match &it.member {
            Member::Named(name) => Ident::new(name.to_string().trim_start_matches("r#"), at(name)),
            Member::Unnamed(index) => local(&format!("field_{}", index.index)),
        };
        if let FieldKind::Flatten(types) = &it.kind {
            let numbered = |(number, ty)| Injected {
                name: local(&format!("{name}_{number}")),
                ty,
                field,
            };
            injected.extend(types.iter().enumerate().map(numbered));
        } else if it.injected {
            // Raw, since a field may be named after a keyword.
            injected.push(Injected {
                name: Ident::new_raw(&name.to_string(), name.span()),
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
    let plain = view
        .fields
        .iter()
        .filter(|it| matches!(it.kind, FieldKind::Plain) && !it.injected);
    for ty in plain
        .map(|it| &it.ty)
        .filter(|_| !view.generics.params.is_empty())
    {
        generics
            .make_where_clause()
            .predicates
            .push(syn::parse_quote!(#ty: ::core::default::Default));
    }
    generics
}

fn binding(checked: &Checked<'_>, report: &Report) -> TokenStream {
    let (view, widget) = (checked.view, quote!(::bind_core::gtk::Widget));
    let root = match (&checked.root, report.error_as_type()) {
        (None | Some(crate::check::subject::ClassType::Unknown), Some(error)) => error,
        (root, _) => root
            .as_ref()
            .map_or_else(|| widget.clone(), |root| class_type(root, &widget)),
    };
    let root_id = match checked.setting.context() {
        Some(context) => context
            .root
            .map(|root| &context.layout()[root])
            .filter(|root| {
                context
                    .layout()
                    .template()
                    .is_none_or(|it| it.index != root.index)
            })
            .and_then(|root| root.id.as_deref()),
        None => view.layout.root.as_ref().map(|id| id.text.as_str()),
    };
    let root_id = root_id.map(|id| quote!(const ROOT_ID: ::core::option::Option<&'static str> = ::core::option::Option::Some(#id);));
    let (name, has_layout) = (
        view.name.to_string(),
        !matches!(checked.setting, Setting::NoLayout),
    );
    let needs = (!has_layout).then(|| needs(checked));
    let clicks = checked
        .clicks
        .iter()
        .map(|(id, method)| click(&name, id, method));
    let flattened = view
        .fields
        .iter()
        .filter(|it| matches!(it.kind, FieldKind::Flatten(_)))
        .map(|it| &it.ty);
    quote! {
        type Root = #root;
        #root_id
        const WIRING: &'static ::bind_core::__private::Wiring = &::bind_core::__private::Wiring {
            name: #name,
            has_layout: #has_layout,
            needs: &[#needs],
            block: Self::ONE_HANDLERS_BLOCK_PER_VIEW,
            struct_handlers: &[#(#clicks),*],
            flattened: &[#(<#flattened as ::bind_core::BindView>::WIRING),*],
        };
        const ITEM_FROM_OBJECT: ::bind_core::__private::ItemFromObject =
            ::bind_core::__private::RowProbe::<Self>::ITEM_FROM_OBJECT;
    }
}

fn needs(checked: &Checked<'_>) -> TokenStream {
    let need = |id: &str, optional: bool, lazy: bool, classes: Vec<&str>| quote!(::bind_core::__private::Need { id: #id, optional: #optional, lazy: #lazy, classes: &[#(#classes),*] },);
    let mut needs = TokenStream::new();
    for filling in &checked.fillings {
        if let Filling::Child { id, .. } = filling {
            needs.extend(need(id, false, false, vec!["GtkWidget"]));
        }
        needs.extend(filling.elements().iter().map(|it| {
            let classes = it
                .shape
                .likely_classes()
                .into_iter()
                .map(|class| class.name())
                .collect();
            need(
                &it.id,
                it.form == Form::Optional,
                it.form == Form::Lazy,
                classes,
            )
        }));
    }
    let settings = checked.schema.iter().flat_map(|schema| &schema.bindings);
    needs.extend(settings.map(|(_, [_, id, _])| need(id, false, true, Vec::new())));
    needs
}

fn click(view: &str, id: &str, method: &Ident) -> TokenStream {
    let (name, call) = (format!("{view}::{method}"), local("call"));
    let outcome = quote_spanned!(at(method)=> ::bind_core::__private::ClickOutcome::settle(Self::#method(#call.this::<Self>()), #call));
    quote! {
        ::bind_core::__private::Handler {
            name: #name,
            on: ::bind_core::__private::On::Listener(::bind_core::__private::listeners::on_click),
            id: #id,
            classes: &["GtkWidget"],
            run: ::bind_core::__private::Run::Now(|#call| { #outcome; ::core::option::Option::None }),
            ..::bind_core::__private::Handler::PLAIN
        }
    }
}

fn layout(checked: &Checked<'_>) -> TokenStream {
    let Some(context) = checked.setting.context().filter(|_| checked.sound) else {
        return quote!(::core::unreachable!());
    };
    let (types, value) = (
        checked.classes.iter().map(|it| it.ty.to_token_stream()),
        table::layout_value(context.layout(), &context.plan),
    );
    quote! {
        static LAYOUT: ::bind_core::__private::Layout = #value;
        #(::bind_core::__private::register::<#types>();)*
        &LAYOUT
    }
}
