//! `#[derive(Choice)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Fields, Ident, LitStr, ext::IdentExt, parse::Parse};

use crate::{expand::local, parse::arguments, report::Report};

pub fn choice(input: TokenStream) -> TokenStream {
    let mut report = Report::default();
    let input = report.ok(syn::parse2::<DeriveInput>(input));
    let impls = input.and_then(|input| {
        let variants = variants(&input, &mut report);
        (!report.has_errors()).then(|| expand(&input.ident, &variants))
    });
    quote!(#report #impls)
}

/// Each with its name.
fn variants(input: &DeriveInput, report: &mut Report) -> Vec<(Ident, String)> {
    let variants = match &input.data {
        Data::Enum(it) if !it.variants.is_empty() && input.generics.params.is_empty() => {
            &it.variants
        }
        _ => {
            report.error(
                &input.ident,
                "a `Choice` is an enum with at least one variant, and no parameters",
            );
            return Vec::new();
        }
    };
    let mut named: Vec<(Ident, String)> = Vec::new();
    for variant in variants {
        if !matches!(variant.fields, Fields::Unit) {
            report.error(&variant.fields, "the variants of a `Choice` have no fields");
        }
        let given = variant.attrs.iter().find(|it| it.path().is_ident("choice"));
        let given = given.and_then(|it| report.ok(arguments(it, <LitStr as Parse>::parse)));
        let name = given.map_or_else(
            || kebab_case(&variant.ident.unraw().to_string()),
            |it| it.value(),
        );
        if let Some((other, _)) = named.iter().find(|it| it.1 == name) {
            let message = format!(
                "`{other}` has the name `{name}` too\nhelp: give one of them another with `#[choice(\"…\")]`"
            );
            report.error(&variant.ident, message);
        }
        named.push((variant.ident.clone(), name));
    }
    named
}

/// `AllOrders` gives `all-orders`, and `HTTPProxy` gives `http-proxy`.
fn kebab_case(ident: &str) -> String {
    let letters = Vec::from_iter(ident.trim_matches('_').chars());
    let mut name = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let before = index
            .checked_sub(1)
            .map(|it| letters[it])
            .filter(|it| *it != '_');
        let is_before_lowercase = letters.get(index + 1).is_some_and(|it| it.is_lowercase());
        if letter.is_uppercase()
            && before.is_some_and(|it| !it.is_uppercase() || is_before_lowercase)
        {
            name.push('-');
        }
        name.extend(letter.to_lowercase());
    }
    name.replace('_', "-")
}

fn expand(name: &Ident, variants: &[(Ident, String)]) -> TokenStream {
    let (idents, names): (Vec<_>, Vec<_>) = variants.iter().map(|it| (&it.0, &it.1)).unzip();
    let (shown, positions) = (
        idents.iter().map(ToString::to_string),
        Vec::from_iter(0..idents.len()),
    );
    let (value, option) = (local("value"), quote!(::core::option::Option));
    quote! {
        #[allow(deprecated, unused_imports, clippy::all)]
        const _: () = {
            use ::bind_core::{
                __private::data::{KindProbe as __Probe, OtherKind as _, Variant as __Variant, VariantAt as __VariantAt},
                gtk::glib::{self as __glib, prelude as __prelude},
            };

            #[automatically_derived]
            impl ::bind_core::Choice for #name {
                const NAMES: &'static [&'static str] = &[#(#names),*];
                const VARIANTS: &'static [__Variant] =
                    &[#(__Variant { ident: #shown, name: #names, label: || __Probe::<Self>::label(&Self::#idents) }),*];
                const HAS_LABELS: bool = __Probe::<Self>::HAS_LABELS;

                fn position(&self) -> usize {
                    match self { #(Self::#idents => #positions,)* }
                }

                fn at(#value: usize) -> #option<Self> {
                    match #value { #(#positions => #option::Some(Self::#idents),)* _ => #option::None }
                }
            }

            #[allow(dead_code, non_camel_case_types, unreachable_pub)]
            mod __variants { #(pub struct #idents {})* }
            #(impl __VariantAt<true, #positions> for #name { type Name = __variants::#idents; })*

            #[automatically_derived]
            impl __prelude::StaticVariantType for #name {
                fn static_variant_type() -> ::std::borrow::Cow<'static, __glib::VariantTy> {
                    ::std::borrow::Cow::Borrowed(__glib::VariantTy::STRING)
                }
            }

            #[automatically_derived]
            impl __prelude::ToVariant for #name {
                fn to_variant(&self) -> __glib::Variant {
                    __prelude::ToVariant::to_variant(::bind_core::Choice::name(self))
                }
            }

            #[automatically_derived]
            impl __prelude::FromVariant for #name {
                fn from_variant(#value: &__glib::Variant) -> #option<Self> {
                    ::bind_core::Choice::named(#value.str()?)
                }
            }

            #[automatically_derived]
            impl ::core::convert::From<#name> for __glib::Variant {
                fn from(#value: #name) -> Self {
                    __prelude::ToVariant::to_variant(&#value)
                }
            }
        };
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn variants_are_named_in_kebab_case() {
        let idents = [
            "AllOrders",
            "HTTPProxy",
            "A4",
            "Utf8Text",
            "Two_Words",
            "ÄÖl",
        ];
        let names = [
            "all-orders",
            "http-proxy",
            "a4",
            "utf8-text",
            "two-words",
            "ä-öl",
        ];
        assert_eq!(idents.map(super::kebab_case), names);
    }
}
