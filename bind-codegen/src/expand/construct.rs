//! The function that fills a view's fields.

use std::collections::HashMap;

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use syn::ext::IdentExt;

use super::{at, class_type, local, local_at, optional, respan, view::Injected};
use crate::{
    check::layout::subject::ClassType,
    check::view::{
        checked::Checked,
        children::ChildView,
        elements::{Element, Form},
        fields::Filling,
        resources::{Resource, ResourceKind},
        settings::{BoundKey, Schema},
    },
    model::{Field, FieldKind, Passed, Role, View, spelling, wrapped},
    state::expand as state,
};

/// All that the binder is asked for. It is asked for everything first, so that one error lists all.
#[derive(Default)]
struct Lookups {
    names: Vec<Ident>,
    options: Vec<TokenStream>,
}

impl Lookups {
    /// The value in `lookup`, an `Option`, for use once all lookups have been made.
    fn add(&mut self, lookup: &TokenStream) -> TokenStream {
        let name = local(&format!("found_{}", self.names.len()));
        self.names.push(name.clone());
        self.options.push(lookup.clone());
        quote!(__Option::unwrap(#name))
    }

    /// There is one way out for all. With a `?` for each value, or one pattern for all, the build
    /// would take time and memory with the square of their number.
    fn statements(&self) -> TokenStream {
        let Self { names, options } = self;
        quote! {
            #(let #names = #options;)*
            if [#(#names.is_some()),*].contains(&false) {
                return __Option::None;
            }
        }
    }

    fn object(&mut self, element: &Element) -> TokenStream {
        let (id, ty, binder) = (&element.id, &element.shape.core, local("binder"));
        let class = class_type(&element.class, ty);
        let function = match element.form {
            Form::Required => quote!(object),
            Form::Optional => quote!(optional),
            Form::Lazy => quote!(lazy),
        };
        if let Some(view) = wrapped(ty, "View") {
            return self.add(&quote_spanned!(at(view)=> <#view as ::bind_core::ClassView>::#function(#binder, #id)));
        }
        // Where the field's own type stands for the class, it only has to be a GObject.
        let is_own_type = || match &element.class {
            ClassType::Named(named) => spelling(named) == spelling(ty),
            ClassType::Unknown => true,
            ClassType::Catalogue(_) => false,
        };
        if element.form != Form::Lazy && is_own_type() {
            return self.add(
                &quote_spanned!(at(ty)=> <#ty as __bind::LayoutObject>::#function(#binder, #id)),
            );
        }
        // rustc blames the class if it does not fit, so the class gets the span of the user's type.
        let class = respan(class, ty);
        self.add(&quote!(#binder.#function::<#ty, #class>(#id)))
    }
}

pub fn body(checked: &Checked<'_>, injected: &[Injected<'_>]) -> TokenStream {
    if !checked.view.is_struct {
        return quote!(__Option::None);
    }
    let mut lookups = Lookups::default();
    let own_settings = own_settings(checked.view, checked.schema.as_ref());
    if own_settings.is_some() {
        let settings = state::fields::settings();
        lookups.add(&quote!(#settings.as_ref()));
    }
    let mut fields: Vec<_> = checked
        .view
        .fields
        .iter()
        .zip(&checked.fillings)
        .enumerate()
        .collect();
    // Actions are looked up last, as they may belong to a flattened struct.
    fields.sort_by_key(|(_, (_, filling))| matches!(filling, Filling::Action(_)));
    let mut values = vec![TokenStream::new(); fields.len()];
    for (index, (field, filling)) in fields {
        let given = given(checked.view, index, injected);
        values[index] = value(checked, (index, field), filling, &given, &mut lookups);
    }
    let lookups = lookups.statements();
    let names = Vec::from_iter((0..values.len()).map(value_of));
    // An `#[init]` comes after other fields, so that it can name them, and `inject(…)` after that.
    let mut fields = Vec::from_iter(checked.view.fields.iter().zip(&names).zip(values));
    fields.sort_by_key(|((field, _), _)| (!field.shared.is_empty(), field.init.is_some()));
    let (mut ready, mut statements) = (HashMap::new(), TokenStream::new());
    for ((field, name), value) in fields {
        let ty = &field.ty;
        let value = field
            .init
            .as_ref()
            .map_or(value, |it| state::init::value(it, ty, &ready));
        statements.extend(quote!(let #name: #ty = #value;));
        ready.extend(field.name().map(|it| (it.unraw().to_string(), name)));
    }
    let bindings = checked.states.iter().map(|state| {
        let (field, name) = (&checked.view.fields[state.field], &names[state.field]);
        state::fields::bind(
            state,
            &quote!(#name),
            !field.injected && field.init.is_none(),
        )
    });
    let members = checked.view.fields.iter().map(|it| &it.member);
    quote! {
        #own_settings
        #lookups
        #statements
        #(#bindings)*
        __Option::Some(Self { #(#members: #names),* })
    }
}

fn value_of(field: usize) -> Ident {
    local(&format!("value_{field}"))
}

/// The statement that opens the struct's own settings, if it has any.
pub fn own_settings(view: &View, schema: Option<&Schema>) -> Option<TokenStream> {
    let is_own =
        |it: &&Schema| !it.state_keys.is_empty() || it.bindings.iter().any(|it| it.field.is_none());
    let (name, opened) = (
        state::fields::settings(),
        settings(view, schema.filter(is_own)?, None, None),
    );
    Some(quote!(let #name = #opened;))
}

/// The injected values that go into a field.
fn given(view: &View, field: usize, injected: &[Injected<'_>]) -> Vec<TokenStream> {
    let mut own = injected
        .iter()
        .filter(|it| it.field == field)
        .map(|it| it.name.to_token_stream());
    let FieldKind::Flatten(passed) = &view.fields[field].kind else {
        return own.collect();
    };
    let value = |passed: &Passed| match passed {
        Passed::Parameter(_) => own.next(),
        Passed::Shared(name) => {
            let shared = &injected
                .iter()
                .find(|it| view.fields[it.field].is_injected_as(name))?
                .name;
            Some(quote_spanned!(at(name)=> ::core::clone::Clone::clone(&#shared)))
        }
    };
    passed.iter().filter_map(value).collect()
}

fn value(
    checked: &Checked<'_>,
    (index, field): (usize, &Field),
    filling: &Filling,
    given: &[TokenStream],
    lookups: &mut Lookups,
) -> TokenStream {
    let (ty, member, binder, span) = (&field.ty, &field.member, local("binder"), at(&field.ty));
    let typed = |lookup: TokenStream| quote_spanned!(span=> ::core::convert::identity::<__Option<#ty>>(#lookup));
    match (filling, given.first(), &checked.schema) {
        (Filling::Plain, Some(given), _) => given.clone(),
        (Filling::Plain, ..) if field.init.is_some() => TokenStream::new(),
        (Filling::Plain, ..) if field.role == Some(Role::Answer) => {
            let answer = checked
                .component
                .answer
                .as_ref()
                .filter(|it| Some(it.field) == field.name());
            lookups.add(&typed(optional(answer.map(|_| quote!(#binder.answer())))))
        }
        (Filling::Plain, ..) if !field.targets.is_empty() => {
            let state = checked
                .states
                .binary_search_by_key(&index, |it| it.field)
                .ok();
            let state = state.map(|it| state::fields::new_state(&checked.states[it]));
            lookups.add(&typed(state.unwrap_or_else(|| optional(None))))
        }
        (Filling::Plain, None, _) => {
            quote_spanned!(span=> <#ty as __bind::PlainField>::default_value())
        }
        (Filling::Object(element), ..) => lookups.object(element),
        (Filling::Array(elements), ..) => {
            let elements = elements.iter().map(|it| lookups.object(it));
            quote_spanned!(span=> [#(#elements),*])
        }
        (Filling::Vec(elements), ..) => {
            let elements = elements.iter().map(|it| lookups.object(it));
            quote_spanned!(span=> ::std::vec::Vec::from([#(#elements),*]))
        }
        (Filling::Action(name), ..) => {
            lookups.add(&typed(quote_spanned!(span=> #binder.action(#name))))
        }
        (Filling::Child(ChildView { id, view, .. }), given, _) => {
            let shared = field.shared.iter().map(|name| {
                let Some(index) = checked
                    .view
                    .fields
                    .iter()
                    .position(|it| it.name() == Some(name) && it.shared.is_empty())
                else {
                    return quote!(__Option::None.unwrap());
                };
                let value = respan(value_of(index).into_token_stream(), name);
                let clone = local_at("clone", at(name));
 quote_spanned!(at(name)=> { let #clone = ::core::clone::Clone::clone(&#value); #clone })
            });
            let inflated = || match field.shared.is_empty() {
                true => quote_spanned!(span=> <#view as ::bind_core::Inflate>::inflate_with(())),
                false => {
                    quote_spanned!(span=> <#view as ::bind_core::Inflate<_>>::inflate_with((#(#shared,)*)))
                }
            };
            let child = given.cloned().unwrap_or_else(inflated);
            let place = lookups.add(&quote!(#binder.place(#id)));
            quote!(#binder.fill(#place, #child))
        }
        (Filling::Flatten, ..) => {
            let host = local("host");
            lookups.add(&quote_spanned!(span=> #binder.flatten::<Self, #ty, _>(|#host| &#host.#member, (#(#given,)*))))
        }
        (Filling::Resource(file), ..) => resource(file, span),
        (Filling::Settings, given, Some(schema)) => {
            lookups.add(&typed(settings(checked.view, schema, Some(index), given)))
        }
        (Filling::Settings | Filling::Broken, ..) => lookups.add(&typed(quote!(__Option::None))),
    }
}

fn resource(Resource { name, file, kind }: &Resource, span: proc_macro2::Span) -> TokenStream {
    let path = file.to_string_lossy();
    let (text, bytes) = (
        quote!(::core::include_str!(#path)),
        quote!(::core::include_bytes!(#path)),
    );
    match kind {
        ResourceKind::Text => quote_spanned!(span=> __bind::resource::text(#text)),
        ResourceKind::Slice => bytes,
        ResourceKind::Bytes => {
            quote_spanned!(span=> ::bind_core::gtk::glib::Bytes::from_static(#bytes))
        }
        ResourceKind::Texture => {
            quote_spanned!(span=> __bind::resource::texture(#name, #bytes))
        }
        ResourceKind::Css => {
            quote_spanned!(span=> __bind::resource::css(#name, #text))
        }
    }
}

/// The `Option<gio::Settings>` of the struct or of one `field`, with its keys bound.
pub fn settings(
    view: &View,
    schema: &Schema,
    field: Option<usize>,
    given: Option<&TokenStream>,
) -> TokenStream {
    let binder = local("binder");
    let bindings = schema.bindings.iter().filter(|it| it.field == field).map(
        |BoundKey {
             key,
             id,
             property,
             inverted,
             ..
         }| quote!((#key, #id, #property, #inverted)),
    );
    let bindings = quote!(&[#(#bindings),*]);
    if let Some(given) = given {
        return quote!(__bind::settings::bind(#binder, #given, #bindings));
    }
    let id = view
        .layout
        .schema_id
        .as_ref()
        .map_or_else(|| schema.id.to_token_stream(), ToTokens::to_token_stream);
    let compiled = Literal::byte_string(&schema.compiled);
    quote!(__bind::settings::open(#binder, #id, #compiled, #bindings))
}
