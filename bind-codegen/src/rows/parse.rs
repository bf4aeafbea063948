//! The arguments of `#[bind_rows]` and `#[column]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{
    Attribute, Data, DeriveInput, Ident, LitInt, LitStr, Token,
    ext::IdentExt,
    parse::{Parse, ParseStream},
    token::Paren,
};

use super::model::{Cells, Column, Filled, Lent, Rows, Select};
use crate::{
    model::Name,
    parse::{arguments, assign, each_argument, parenthesized_list, unknown_option, value},
    report::refuse,
};

const FORM: &str = "expected `#[bind_rows(id, Row)]`, or `#[bind_rows(id)]` for a column view";

/// The id that an attribute begins with, and the comma after it.
fn leading_id(input: ParseStream<'_>, form: &str) -> syn::Result<Name> {
    if input.is_empty() || input.peek2(Token![=]) {
        return Err(syn::Error::new(input.span(), form));
    }
    let id = input.parse()?;
    if !input.is_empty() {
        input.parse::<Token![,]>()?;
    }
    Ok(id)
}

impl Parse for Rows {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let mut rows = Self {
            container: leading_id(input, FORM)?,
            row: None,
            header: None,
            cells: Vec::new(),
            inject: Vec::new(),
            select: None,
        };
        each_argument(input, || rows.read_argument(input))?;
        Ok(rows)
    }
}

impl Rows {
    fn read_argument(&mut self, input: ParseStream<'_>) -> syn::Result<()> {
        let word = input.cursor().ident().map(|it| it.0.to_string());
        let word = word.unwrap_or_default();
        let key = || input.call(Ident::parse_any);
        if input.peek2(Paren) && !word.is_empty() {
            let key = key()?;
            if key != "inject" {
                return unknown_option(&key, "bind_rows", &["inject", "header", "select", "sort"]);
            }
            self.inject.extend(parenthesized_list(input)?);
        } else if !input.peek2(Token![=]) && !input.peek(LitStr) {
            let row = input.parse()?;
            if self.row.is_some() {
                return refuse(
                    row,
                    "a container has one kind of row\nhelp: for the cells of a column, write `column = Row`",
                );
            }
            self.row = Some(row);
        } else if word == "header" {
            assign(input, &key()?, &mut self.header)?;
        } else if word == "select" {
            let key = key()?;
            if self.select.replace((value(input)?, key.span())).is_some() {
                return refuse(key, "`select` is given twice");
            }
        } else if word == "sort" {
            let key = key()?;
            let Some(cells) = self.cells.last_mut() else {
                return refuse(
                    key,
                    "`sort` comes after the `column = Row` that it sorts\nhelp: to sort the whole list, call `sort_by` on a `Listing`",
                );
            };
            assign(input, &key, &mut cells.sort)?;
        } else {
            let (column, view, sort) = (input.parse()?, value(input)?, None);
            self.cells.push(Cells { column, view, sort });
        }
        Ok(())
    }
}

impl Parse for Select {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let error = input.error("`select` is `none`, `one` or `several`");
        match input.parse::<Ident>().map(|it| it.to_string()).as_deref() {
            Ok("none") => Ok(Self::None),
            Ok("one") => Ok(Self::One),
            Ok("several") => Ok(Self::Several),
            _ => Err(error),
        }
    }
}

impl Parse for Lent {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let error =
            input.error("a row is given `self.field`, which is cloned, or `self`, as a `WeakView`");
        let this = input.parse::<Token![self]>().map_err(|_| error.clone())?;
        if input.parse::<Option<Token![.]>>()?.is_none() {
            return Ok(Self::Host(this.span));
        }
        let path = input.parse()?;
        match input.peek(Paren) {
            true => Err(error),
            false => Ok(Self::Field(path)),
        }
    }
}

impl Parse for Column {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let id = leading_id(
            input,
            "`#[column]` needs the id of a column, as in `#[column(name_column)]`",
        )?;
        let (mut sort, mut is_numeric) = (None, false);
        each_argument(input, || {
            let key = input.call(Ident::parse_any)?;
            match key.to_string().as_str() {
                "numeric" => is_numeric = true,
                "sort" if input.peek(Token![=]) => assign(input, &key, &mut sort)?,
                "sort" => {
                    return refuse(key, "`sort` needs a key, as in `sort = |item| &item.name`");
                }
                _ => return unknown_option(&key, "column", &["sort", "numeric"]),
            }
            Ok(())
        })?;
        Ok(Self {
            id,
            sort,
            is_numeric,
        })
    }
}

/// The `#[bind_rows]` of a struct, each with the index of its field before its arguments.
pub fn hand_over(input: &DeriveInput) -> TokenStream {
    let Data::Struct(data) = &input.data else {
        return TokenStream::new();
    };
    let of_field = |(index, field): (usize, &syn::Field)| {
        let attributes = field
            .attrs
            .iter()
            .filter(|it| it.path().is_ident("bind_rows"));
        let arguments = attributes.map(|it| it.meta.require_list().ok().map(|list| &list.tokens));
        quote!(#(#[bind_rows(#index #arguments)])*)
    };
    data.fields.iter().enumerate().map(of_field).collect()
}

/// Reads them again. `None` if one has a mistake, which the struct's own macro has reported.
pub fn filled(attributes: &[Attribute]) -> Option<Filled> {
    let read =
        |input: ParseStream<'_>| Ok((input.parse::<LitInt>()?.base10_parse()?, input.parse()?));
    attributes
        .iter()
        .map(|it| arguments(it, read).ok())
        .collect()
}
