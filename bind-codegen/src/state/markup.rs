//! `markup!`: `format!`, with each argument escaped.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::{
    Expr, LitStr, Token,
    parse::{Parse, ParseStream, Parser},
};

use crate::{
    expand::local,
    parse::{identifier, list},
    report::{refuse, with_help},
};

struct Argument {
    name: Option<Ident>,
    value: Expr,
}

enum Piece {
    Markup(String),
    /// What is before and after the colon of a placeholder.
    Placeholder(String, String),
}

impl Parse for Argument {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let is_named = input.peek(syn::Ident) && input.peek2(Token![=]) && !input.peek2(Token![==]);
        let name = is_named.then(|| input.parse()).transpose()?;
        if is_named {
            input.parse::<Token![=]>()?;
        }
        Ok(Self {
            name,
            value: input.parse()?,
        })
    }
}

pub fn markup(input: TokenStream) -> TokenStream {
    let read = |input: ParseStream<'_>| {
        let message = "`markup!` starts with a string literal\nhelp: for markup that is made at run time, use `Markup::trusted`";
        let template =
            <LitStr as Parse>::parse(input).map_err(|it| syn::Error::new(it.span(), message))?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
        expand(&template, &list(input)?)
    };
    read.parse2(input)
        .unwrap_or_else(syn::Error::into_compile_error)
}

fn split(template: &LitStr) -> syn::Result<Vec<Piece>> {
    let text = template.value();
    let (mut pieces, mut rest) = (Vec::new(), text.as_str());
    while let Some(start) = rest.find(['{', '}']) {
        let (before, from) = rest.split_at(start);
        pieces.push(Piece::Markup(before.into()));
        if from.starts_with("{{") || from.starts_with("}}") {
            pieces.push(Piece::Markup(from[..1].into()));
            rest = &from[2..];
        } else if let Some((inside, after)) =
            from.strip_prefix('{').and_then(|it| it.split_once('}'))
        {
            let (argument, format) = inside.split_once(':').unwrap_or((inside, ""));
            pieces.push(Piece::Placeholder(argument.trim().into(), format.into()));
            rest = after;
        } else {
            return refuse(
                template,
                "a brace has no partner\nhelp: write `{{` or `}}` for the brace itself",
            );
        }
    }
    pieces.push(Piece::Markup(rest.into()));
    Ok(pieces)
}

/// A placeholder inside a tag may stand for any value, so such markup is left to run time.
fn check(template: &LitStr, pieces: &[Piece]) -> syn::Result<()> {
    let mut fixed = String::new();
    for piece in pieces {
        match piece {
            Piece::Markup(markup) => fixed.push_str(markup),
            Piece::Placeholder(..) if fixed.rfind('<') > fixed.rfind('>') => return Ok(()),
            Piece::Placeholder(..) => fixed.push(' '),
        }
    }
    // The layout's advice is about escaping twice, for XML.
    let help = "close each tag, and write `&amp;` or `&lt;` for these characters in a text";
    let checked = bind_layout::check_markup(&fixed);
    checked.or_else(|fault| refuse(template, with_help(fault.message, Some(help))))
}

fn expand(template: &LitStr, arguments: &[Argument]) -> syn::Result<TokenStream> {
    let pieces = split(template)?;
    check(template, &pieces)?;
    let name_of = |(index, it): (usize, &Argument)| {
        it.name
            .clone()
            .unwrap_or_else(|| local(&format!("argument_{index}")))
    };
    let names = Vec::from_iter(arguments.iter().enumerate().map(name_of));
    let (mut unused, mut next, mut parts) = (names.clone(), 0.., Vec::new());
    for piece in pieces {
        let (argument, format) = match piece {
            Piece::Markup(markup) => {
                parts.push(quote!(::bind_core::Markup::trusted(#markup)));
                continue;
            }
            Piece::Placeholder(argument, format) => (argument, format),
        };
        let position = if argument.is_empty() {
            next.next()
        } else {
            argument.parse().ok()
        };
        let name = match position {
            Some(position) => names.get(position).cloned(),
            None => (names.iter().find(|it| **it == argument).cloned())
                .or_else(|| identifier(&argument, template.span())),
        };
        let Some(name) = name else {
            return refuse(
                template,
                format!("no argument for the placeholder `{{{argument}}}`"),
            );
        };
        if format.contains(".*") || format.split('$').rev().skip(1).any(ends_in_a_number) {
            return refuse(
                template,
                "give a width or a precision by name, as in `{:.digits$}`",
            );
        }
        unused.retain(|it| *it != name && !format.contains(&format!("{it}$")));
        let format = LitStr::new(&format!("{{0:{format}}}"), template.span());
        let borrow = (!names.contains(&name)).then(|| quote!(&));
        parts.push(quote!(::bind_core::__private::data::Argument(#borrow #name).piece(::std::format!(#format, #name))));
    }
    if let Some(index) = names.iter().position(|it| unused.contains(it)) {
        return refuse(
            &arguments[index].value,
            "no placeholder takes this argument",
        );
    }
    let values = arguments.iter().map(|it| it.value.to_token_stream());
    Ok(quote!({
        #[allow(unused_imports)]
        use ::bind_core::__private::data::TextArgument as _;
        match (#(&(#values),)*) {
            (#(#names,)*) => <::bind_core::Markup as ::core::iter::FromIterator<_>>::from_iter([#(#parts),*]),
        }
    }))
}

fn ends_in_a_number(text: &str) -> bool {
    let word = text
        .rsplit(|it: char| !it.is_alphanumeric() && it != '_')
        .next();
    word.is_some_and(|it| it.parse::<usize>().is_ok())
}
