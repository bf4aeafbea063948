//! A `#[handlers]` block must cover every form of a generic view, or the derive would miss it.

use quote::ToTokens;
use syn::{GenericParam, Generics, TypeParamBound, WherePredicate};

use crate::{
    model::{Block, Owner, arguments, spelling},
    report::Report,
};

pub fn check(owner: &Owner, block: &Block, report: &mut Report) {
    let (own, of_struct) = (names(&block.generics), names(&owner.generics));
    let (view, help) = (
        &owner.name,
        "help: make the block generic, as the struct is",
    );
    let mut used = Vec::new();
    for argument in arguments(&block.self_type) {
        let name = spelling(argument);
        if !own.contains(&name) || used.contains(&name) {
            let message = format!(
                "`#[handlers]` must cover every `{view}`, and not only those of `{name}`\n{help}"
            );
            return report.error(argument, message);
        }
        used.push(name);
    }
    if used.len() < of_struct.len() {
        let message = format!("`#[handlers]` must cover every `{view}`\n{help}");
        return report.error(&block.self_type, message);
    }
    let promised = bounds(&owner.generics, &of_struct);
    for (key, bound) in bounds(&block.generics, &used) {
        if !promised.iter().any(|(promised, _)| *promised == key) {
            let message = format!(
                "`#[handlers]` has the bound `{}`, but `{view}` does not\nhelp: add this bound to the struct",
                spelling(bound)
            );
            report.error(bound, message);
        }
    }
}

fn names(generics: &Generics) -> Vec<String> {
    let name = |parameter: &GenericParam| match parameter {
        GenericParam::Type(it) => it.ident.to_string(),
        GenericParam::Const(it) => it.ident.to_string(),
        GenericParam::Lifetime(it) => it.lifetime.to_string(),
    };
    generics.params.iter().map(name).collect()
}

/// Each trait bound, keyed so that neither the parameters' names nor the trait's path matter.
fn bounds<'a>(
    generics: &'a Generics,
    parameters: &[String],
) -> Vec<([String; 2], &'a TypeParamBound)> {
    let inline = generics
        .type_params()
        .map(|it| (it.ident.to_token_stream(), &it.bounds));
    let predicates = generics
        .where_clause
        .iter()
        .flat_map(|clause| &clause.predicates)
        .filter_map(|it| match it {
            WherePredicate::Type(it) => Some((it.bounded_ty.to_token_stream(), &it.bounds)),
            _ => None,
        });
    let mut found = Vec::new();
    for (bounded, list) in inline.chain(predicates) {
        let traits = list
            .iter()
            .filter(|it| matches!(it, TypeParamBound::Trait(_)));
        found.extend(
            traits.map(|bound| ([key(&bounded, parameters), key(bound, parameters)], bound)),
        );
    }
    found
}

/// The names in a type or a bound, each without its module, and a parameter's as its position.
fn key(tokens: &impl ToTokens, parameters: &[String]) -> String {
    let short = |path: &str| {
        let (first, rest) = path.split_once("::").unwrap_or((path, ""));
        match parameters.iter().position(|name| name == first) {
            Some(position) => format!("#{position}{rest} "),
            None => format!("{} ", path.rsplit("::").next().unwrap_or(path)),
        }
    };
    let is_between = |it: char| !it.is_alphanumeric() && !"_:".contains(it);
    let spelt = spelling(tokens);
    spelt
        .split(is_between)
        .filter(|it| !it.is_empty())
        .map(short)
        .collect()
}
