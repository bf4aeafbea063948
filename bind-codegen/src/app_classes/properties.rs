//! The properties of a subclass: those that `derive(glib::Properties)` makes, or a hand-written list.

use std::collections::BTreeSet;

use bind_layout::AppProperty;
use proc_macro2::{TokenStream, TokenTree};

use syn::{
    Field, Token, Type,
    parse::{ParseStream, Parser},
};

use super::builders::{self, Entry};
use crate::{
    model::{Shape, path_of, wrapped},
    parse::{
        item::Item,
        tokens::{is_punct, is_word},
    },
};

/// The types that hold a property's value.
const CELLS: &[&str] = &[
    "Arc",
    "Cell",
    "Mutex",
    "OnceCell",
    "OnceLock",
    "Option",
    "PhantomData",
    "Rc",
    "RefCell",
    "RwLock",
    "WeakRef",
];

pub(super) struct Property {
    pub described: AppProperty,
    /// The Rust type of its value, which may be one of the application's classes.
    pub type_path: Vec<String>,
    pub is_derived: bool,
}

/// `None` unless they are all in sight. `members` are those of the `object_impl`.
pub(super) fn read(
    definition: &Item,
    object_impl: &Item,
    members: &[Item],
) -> Option<Vec<Property>> {
    let is_derived = match members.iter().find(|it| it.is("fn", "properties")) {
        Some(own) if own.body().to_string().replace(' ', "") == "Self::derived_properties()" => {
            true
        }
        Some(own) if own.attributes.is_empty() => {
            let entries = builders::entries(own.body(), "ParamSpec")?;
            return Some(entries.iter().map(by_hand).collect());
        }
        Some(_) => return None,
        None if object_impl.has_attribute("derived_properties") => true,
        // Another attribute may be a macro that adds them.
        None => object_impl.attributes.is_empty().then_some(false)?,
    };
    if !is_derived {
        return Some(Vec::new());
    }
    let fields = |input: ParseStream<'_>| input.parse_terminated(Field::parse_named, Token![,]);
    let mut properties = Vec::new();
    for field in fields.parse2(definition.body()).ok()? {
        for attribute in &field.attrs {
            if attribute.path().is_ident("cfg_attr") {
                return None;
            } else if attribute.path().is_ident("property") {
                let options = attribute.meta.require_list().ok()?.tokens.clone();
                properties.push(property(&field, options)?);
            }
        }
    }
    // Two properties of one name are under different `#[cfg]`s, so neither is certain.
    let names = BTreeSet::from_iter(properties.iter().map(|it| &it.described.name));
    (definition.has_attribute("properties") && names.len() == properties.len())
        .then_some(properties)
}

fn property(field: &Field, options: TokenStream) -> Option<Property> {
    let options: Vec<_> = options.into_iter().collect();
    let option = |key: &str| {
        let mut options = options.split(|token| is_punct(token, ','));
        options.find(|option| option.first().is_some_and(|it| is_word(it, key)))
    };
    let has = |key| option(key).is_some();
    let value = |key| Some(TokenStream::from_iter(option(key)?.iter().skip(2).cloned()));
    let name = match value("name") {
        Some(name) => syn::parse2::<syn::LitStr>(name).ok()?.value(),
        None => field
            .ident
            .as_ref()?
            .to_string()
            .trim_matches('_')
            .to_owned(),
    };
    // An overridden property has the flags and the type of the original, and a builder may set any.
    let has_builder = option("builder").is_some_and(|it: &[TokenTree]| it.len() > 2);
    let is_open = has("override_class") || has("override_interface") || has_builder;
    let ty = value("type").map_or(Some(field.ty.clone()), |ty| syn::parse2(ty).ok());
    let limit = |key, otherwise| value(key).map_or(Some(otherwise), number);
    let ty = ty.as_ref().map(held).filter(|_| !is_open);
    let type_name = ty.and_then(type_name);
    let is_unsigned = matches!(type_name, Some("guint" | "guint64"));
    let range =
        limit("minimum", if is_unsigned { 0.0 } else { f64::MIN }).zip(limit("maximum", f64::MAX));
    let described = AppProperty {
        name: name.trim_start_matches("r#").replace('_', "-"),
        type_name: type_name.map(str::to_owned),
        readable: is_open || has("get"),
        writable: is_open || has("set") || has("construct_only"),
        construct_only: !is_open && has("construct_only"),
        range: range
            .filter(|_| !is_open && !has("lax_validation") && (has("minimum") || has("maximum"))),
    };
    Some(Property {
        described,
        type_path: ty.map(path_of).unwrap_or_default(),
        is_derived: true,
    })
}

fn number(tokens: TokenStream) -> Option<f64> {
    tokens.to_string().replace([' ', '_'], "").parse().ok()
}

fn held(ty: &Type) -> &Type {
    let inner = CELLS.iter().find_map(|cell| wrapped(ty, cell));
    inner.map_or(ty, held)
}

fn type_name(ty: &Type) -> Option<&'static str> {
    // A layout writes a character as itself, and not as the number that GLib keeps.
    Some(Shape::of(ty))
        .filter(|shape| shape.name != "char")?
        .gtype()
}

/// Of one that is written by hand, only the name is read, and the class of an object.
fn by_hand(entry: &Entry) -> Property {
    let is_object = is_word(&entry.tokens[0], "ParamSpecObject");
    let ty = entry.type_argument("builder").filter(|_| is_object);
    Property {
        described: AppProperty {
            name: entry.name.clone(),
            type_name: ty.as_ref().and_then(type_name).map(str::to_owned),
            readable: true,
            writable: true,
            construct_only: false,
            range: None,
        },
        type_path: ty.as_ref().map(path_of).unwrap_or_default(),
        is_derived: false,
    }
}
