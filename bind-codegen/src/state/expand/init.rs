//! `#[init(expr)]`: the first value of a field, which may name other fields.

use std::collections::{BTreeMap, HashMap, HashSet};

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::{Expr, Lit, Type, ext::IdentExt};

use crate::{
    expand::{at, local},
    model::{Field, Shape, View, literal, wrapped},
    state::reads::variables,
};

/// `ready` has the local of each field that has its value already, by the field's name.
pub fn value(init: &Expr, ty: &Type, ready: &HashMap<String, &Ident>) -> TokenStream {
    let named = variables(init.to_token_stream()).into_iter();
    let named = BTreeMap::from_iter(named.map(|it| (it.unraw().to_string(), it)));
    // Each expression has its own clones, so that a closure in it can move them.
    let clones = named.iter().filter_map(|(name, variable)| {
        let field = ready.get(name)?;
        Some(quote!(#[allow(unused_variables)] let #variable = __data::Lent(&#field).lend();))
    });
    let (span, state) = (at(init), wrapped(ty, "State"));
    let is_text = matches!(literal(init), Some(Lit::Str(_)))
        && Shape::of(state.unwrap_or(ty)).name == "String";
    let value = match is_text {
        true => quote_spanned!(span=> ::core::convert::From::from(#init)),
        false => init.to_token_stream(),
    };
    let value = match state {
        Some(_) if may_be_a_state(init) => {
            quote_spanned!(span=> <#ty as ::core::convert::From<_>>::from(#value))
        }
        Some(_) => quote_spanned!(span=> <#ty>::new(#value)),
        None => value,
    };
    quote!({ use __data::LentByReference as _; #(#clones)* #value })
}

/// A conversion would keep rustc from inferring the type of any other expression, such as `a.into()`.
fn may_be_a_state(init: &Expr) -> bool {
    match init {
        Expr::Path(_) | Expr::Field(_) => true,
        Expr::MethodCall(call) => call.method == "clone",
        Expr::Call(call) => {
            matches!(&*call.func, Expr::Path(it) if it.path.segments.iter().any(|it| it.ident == "State"))
        }
        _ => false,
    }
}

/// A statement that reads the fields which are bound or named by an `#[init]`. Those uses come
/// before the struct exists, so rustc would take the fields for dead code.
pub fn count_as_read(view: &View) -> Option<TokenStream> {
    let inits = view.fields.iter().filter_map(|it| it.init.as_ref());
    let named = inits.flat_map(|init| variables(init.to_token_stream()));
    let named: HashSet<_> = named.map(|it| it.unraw()).collect();
    let is_named = |field: &Field| field.name().is_some_and(|it| named.contains(&it.unraw()));
    let used = view
        .fields
        .iter()
        .filter(|it| !it.targets.is_empty() || is_named(it));
    let (members, this) = (Vec::from_iter(used.map(|it| &it.member)), local("this"));
    (!members.is_empty()).then(|| quote!(_ = |#this: &Self| { #(_ = &#this.#members;)* };))
}
