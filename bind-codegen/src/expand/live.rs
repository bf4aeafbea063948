//! With the feature `live`: what a running program has to know to check and plan a layout again.

use bind_layout::Version;
use proc_macro2::TokenStream;
use quote::quote;

use super::optional;
use crate::{
    check::{
        layout::{context::Context, load},
        view::{checked::Checked, fields::Filling},
    },
    compiler::crate_folder,
    model::LayoutOptions,
    state::expand::fields::entries,
    template,
};

/// What a struct has from its layout, beyond what its `Wiring` says.
#[derive(Default)]
struct Held<'a> {
    ids: Vec<&'a str>,
    hosts: Vec<&'a str>,
    bound: TokenStream,
}

pub fn of_view(checked: &Checked<'_>, context: &Context) -> Option<TokenStream> {
    cfg!(feature = "live").then(|| {
        let mut held = Held::default();
        for filling in &checked.fillings {
            held.ids.extend(filling.elements().iter().map(|it| &*it.id));
            if let Filling::Child(child) = filling {
                held.hosts.push(&child.id);
            }
        }
        let place = quote!(&LAYOUT, <Self as ::bind_core::__private::Wired>::WIRING);
        follow(&place, context, &checked.view.layout, &held)
    })
}

pub fn of_template(
    checked: &template::check::Checked<'_>,
    context: &Context,
) -> Option<TokenStream> {
    cfg!(feature = "live").then(|| {
        let states = &checked.states;
        let held = Held {
            ids: checked.children.iter().map(|it| &*it.id).collect(),
            hosts: Vec::new(),
            bound: entries(
                &states.view.name.to_string(),
                &states.states,
                states.schema.as_ref(),
            ),
        };
        let place = quote!(&__TEMPLATE.layout, __TEMPLATE.wiring);
        follow(&place, context, &states.view.layout, &held)
    })
}

fn follow(
    place: &TokenStream,
    context: &Context,
    given: &LayoutOptions,
    held: &Held<'_>,
) -> TokenStream {
    let folder = crate_folder().to_string_lossy().into_owned();
    let source = source(context, given, held).map(|source| {
        quote!(::bind_core::__private::live::follow_layout(#place, { static SOURCE: ::bind_core::__private::live::Source = #source; &SOURCE });)
    });
    quote!(
        ::bind_core::__if_live! { ::bind_core::__private::live::follow_style_sheets(#folder); #source }
    )
}

/// `None` for an inline layout.
fn source(context: &Context, given: &LayoutOptions, held: &Held<'_>) -> Option<TokenStream> {
    let (layout, plan, options) = (context.layout(), &context.plan, load::options(given));
    let text_or_none = |text: Option<&str>| optional(text.map(|it| quote!(#it)));
    let version = |Version { major, minor }| quote!(::bind_core::__private::live::Version::new(#major, #minor));

    let file = layout.file()?.canonicalize().ok()?;
    let (file, name, text) = (file.to_str()?, layout.name(), layout.text());
    let xml = text_or_none(layout.is_blueprint().then(|| layout.xml()));
    let parent = text_or_none(layout.template().and_then(|it| Some(it.class?.name())));
    let root = text_or_none(given.root.as_ref().map(|it| &*it.text));
    let lazy = given.lazy.iter().map(|it| &it.text);
    let (drop_in, own_signals) = (plan.drop_in, plan.own_signals);
    let resource_prefix = text_or_none(plan.resource_prefix.as_deref());
    let (gtk, adw) = (version(options.gtk), version(options.adw));
    let [pango, stated_gtk, stated_adw] =
        [options.pango, options.stated.gtk, options.stated.adw].map(|it| optional(it.map(version)));
    let (allow, deprecations, accessibility) =
        (&options.allow, options.deprecations, options.accessibility);
    let Held { ids, hosts, bound } = held;
    Some(quote! {
        ::bind_core::__private::live::Source {
            file: #file, name: #name, text: #text, xml: #xml, template_parent: #parent,
            root: #root, lazy: &[#(#lazy),*], drop_in: #drop_in, own_signals: #own_signals, resource_prefix: #resource_prefix,
            gtk: #gtk, adw: #adw, pango: #pango, stated: [#stated_gtk, #stated_adw],
            allow: &[#(#allow),*], deprecations: #deprecations, accessibility: #accessibility,
            ids: &[#(#ids),*], hosts: &[#(#hosts),*], bound: &[#bound],
        }
    })
}
