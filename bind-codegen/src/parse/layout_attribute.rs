//! `#[layout(…)]`.

use syn::{
    LitStr, Token,
    parse::{Parse, ParseStream},
};

use super::{assign, each_argument, option_name, parenthesized_list, unknown_option, value};
use crate::{
    model::{LayoutOptions, NamedType, Source},
    report::{refuse, refuse_at},
};

const OPTIONS: &[&str] = &[
    "inline",
    "resource",
    "root",
    "class",
    "types",
    "lazy",
    "actions",
    "allow",
    "warn",
    "schema",
    "schema_id",
];

pub fn layout_options(input: ParseStream<'_>) -> syn::Result<LayoutOptions> {
    if input.is_empty() {
        return refuse_at(
            input.span(),
            "name the layout, as in `#[layout(\"ui/login.ui\")]`",
        );
    }
    let mut options = LayoutOptions::default();
    each_argument(input, || {
        if input.peek(LitStr) {
            return set_source(&mut options, Source::File(input.parse()?));
        }
        let key = option_name(
            input,
            "expected the layout's path as a string, or an option",
        )?;

        match key.to_string().as_str() {
            "inline" => set_source(&mut options, Source::Inline(value(input)?, key.span()))?,
            "resource" => set_source(&mut options, Source::Resource(value(input)?))?,
            "class" => options.class = Some(key.span()),
            "root" => assign(input, &key, &mut options.root)?,
            "schema" => assign(input, &key, &mut options.schema)?,
            "schema_id" => assign(input, &key, &mut options.schema_id)?,
            "types" => options.types.extend(parenthesized_list(input)?),
            "lazy" => options.lazy.extend(parenthesized_list(input)?),
            "actions" => options.actions.extend(parenthesized_list(input)?),
            "allow" => options.allow.extend(parenthesized_list(input)?),
            "warn" => options.warn.extend(parenthesized_list(input)?),
            _ if input.peek(Token![/]) || input.peek(Token![.]) => {
                return refuse(&key, "write the layout's path in quotes");
            }
            _ => return unknown_option(&key, "layout", OPTIONS),
        }
        Ok(())
    })?;
    Ok(options)
}

fn set_source(options: &mut LayoutOptions, source: Source) -> syn::Result<()> {
    let span = source.span();
    match options.source.replace(source) {
        Some(_) => refuse_at(
            span,
            "a view has one layout: a path, `inline` or `resource`",
        ),
        None => Ok(()),
    }
}

impl Parse for NamedType {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let mut class = None;
        if input.peek2(Token![=]) {
            class = Some(input.parse()?);
            input.parse::<Token![=]>()?;
        }
        Ok(Self {
            class,
            ty: input.parse()?,
        })
    }
}
