//! The two halves that meet in `wire!`: what the struct's macro said, and the `#[handlers]` block.

use proc_macro2::{Delimiter, TokenStream};
use syn::{
    Attribute, Generics, Ident, Token, Type,
    parse::{ParseStream, Parser},
};

use super::{layout_options, method, tokens::group};
use crate::{
    model::{Block, LayoutOptions, Owner, OwnerKind, bare},
    report::{Report, refuse},
    rows,
    state::target,
};

pub const MISPLACED: &str = "`#[handlers]` goes on the `impl` block of a view";

/// Reads `impl<…> Type where …`.
pub fn header(input: ParseStream<'_>) -> syn::Result<(Generics, Type)> {
    input.call(Attribute::parse_outer)?;
    input
        .parse::<Token![impl]>()
        .map_err(|error| syn::Error::new(error.span(), MISPLACED))?;
    let mut generics: Generics = input.parse()?;
    let self_type = input.parse()?;
    if input.peek(Token![for]) {
        return Err(
            input.error("`#[handlers]` goes on a view's own `impl` block, not on that of a trait")
        );
    }
    generics.where_clause = input.parse()?;
    Ok((generics, self_type))
}

/// The path of a type without its arguments, which also names the macro that its derive left.
pub fn macro_of(self_type: &Type) -> syn::Result<syn::Path> {
    let mut path = match bare(self_type) {
        Type::Path(it) if it.qself.is_none() => it.path.clone(),
        _ => return refuse(self_type, "`#[handlers]` needs the view's own name here"),
    };
    for segment in &mut path.segments {
        segment.arguments = syn::PathArguments::None;
    }
    Ok(path)
}

/// Reads `kind Name {generics} {layout options} {fields} {attributes} {header} {method}…`.
pub fn handover(tokens: TokenStream, report: &mut Report) -> Option<(Owner, Block)> {
    let mut tokens = tokens.into_iter();
    let mut word = || syn::parse2::<Ident>(tokens.next()?.into()).ok();
    let (kind, name) = (word()?, word()?);
    let mut groups = tokens.filter_map(|it| Some(group(&it, Delimiter::Brace)?.stream()));
    let generics = |input: ParseStream<'_>| {
        let generics = input.parse::<Generics>()?;
        Ok(Generics {
            where_clause: input.parse()?,
            ..generics
        })
    };
    let struct_generics = generics.parse2(groups.next()?).ok()?;
    let (options, fields) = (groups.next()?, groups.next()?);
    let passed = Attribute::parse_outer
        .parse2(groups.next()?)
        .unwrap_or_default();
    let (filled, passed): (Vec<_>, Vec<_>) = passed
        .into_iter()
        .partition(|it| it.path().is_ident("bind_rows"));
    let (views, passed): (Vec<_>, Vec<_>) = passed
        .into_iter()
        .partition(|it| it.path().is_ident("bind_view"));
    let (properties, bound): (Vec<_>, Vec<_>) =
        passed.iter().partition(|it| it.path().is_ident("property"));
    // The struct's own macro has reported what is wrong with these.
    let layout = if options.is_empty() {
        LayoutOptions::default()
    } else {
        layout_options
            .parse2(options)
            .unwrap_or_else(|_| LayoutOptions::broken())
    };
    let kind = match kind.to_string().as_str() {
        "host" => OwnerKind::Host,
        "subclass" => OwnerKind::Subclass,
        _ => OwnerKind::View,
    };
    let (generics, self_type) = header.parse2(groups.next()?).ok()?;
    let methods: Vec<_> = groups
        .map(|tokens| method::method(tokens, report))
        .collect();
    let broken = methods.iter().any(Option::is_none) || report.has_errors();
    let methods: Vec<_> = methods.into_iter().flatten().collect();
    let mut attributes = methods.iter().flat_map(|method| &method.attributes);
    let names_field = attributes.any(|it| !it.fields.is_empty() || it.busy.is_some())
        || methods.iter().any(|it| !it.reads.is_empty());
    let fields = names_field.then(|| names_and_types(fields));
    let owner = Owner {
        name,
        generics: struct_generics,
        layout,
        kind,
        fields: fields.unwrap_or_default(),
        targets: bound.into_iter().flat_map(target::taken_by).collect(),
        filled: rows::parse::filled(&filled),
        views: crate::component::signals::handed_over(&views),
        properties: properties
            .iter()
            .filter_map(|it| it.parse_args().ok())
            .collect(),
    };
    let block = Block {
        generics,
        self_type,
        methods,
        broken,
    };
    Some((owner, block))
}

fn names_and_types(fields: TokenStream) -> Vec<(Ident, Type)> {
    let list = |input: ParseStream<'_>| input.parse_terminated(syn::Field::parse_named, Token![,]);
    let fields = list.parse2(fields).into_iter().flatten();
    fields
        .filter_map(|field| Some((field.ident?, field.ty)))
        .collect()
}
