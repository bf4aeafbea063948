//! The sink that collects every error and warning of one expansion.

use std::{collections::BTreeSet, fmt::Display};

pub use bind_layout::nearest;
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};

use crate::model::Name;

#[derive(Default)]
pub struct Report {
    output: Vec<TokenStream>,
    /// The place, text and condition of each error.
    said: Vec<[String; 3]>,
    /// Where in `output` the first error is that no `#[cfg]` can remove.
    first: Option<usize>,
    /// The `#[cfg]`s of the item at hand. Its errors get them too, and so go when the item does.
    condition: TokenStream,
}

impl Report {
    pub fn error(&mut self, at: impl ToTokens, message: impl Display) {
        self.push(syn::Error::new_spanned(at, message));
    }

    pub fn error_at(&mut self, at: Span, message: impl Display) {
        self.push(syn::Error::new(at, message));
    }

    pub fn push(&mut self, errors: syn::Error) {
        for error in errors {
            // A handler on several objects is judged once for each.
            let said = [
                format!("{:?}", error.span()),
                error.to_string(),
                self.condition.to_string(),
            ];
            if !self.said.contains(&said) {
                self.said.push(said);
                if self.condition.is_empty() {
                    self.first.get_or_insert(self.output.len());
                }
                let (condition, error) = (&self.condition, error.into_compile_error());
                self.output.push(quote!(#condition #error));
            }
        }
    }

    pub fn ok<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    /// Stable Rust lets a macro warn only by using something deprecated, and puts that first. A
    /// macro gives the shortest such opening: "use of deprecated macro `warning`".
    pub fn warning(&mut self, at: Span, message: impl Display) {
        let (note, condition) = (message.to_string(), &self.condition);
        let (name, call) = (
            quote_spanned!(at=> warning),
            quote_spanned!(at=> warning!();),
        );
        self.output.push(quote! {
            #condition
            const _: () = { #[deprecated(note = #note)] macro_rules! #name { () => {} } #call };
        });
    }

    /// Reports each name that `names` has had before, and says whether there was one.
    pub fn repeated(&mut self, names: &[Name]) -> bool {
        let mut seen = BTreeSet::new();
        for name in names.iter().filter(|name| !seen.insert(&name.text)) {
            self.error(name, format!("`{name}` is named twice"));
        }
        seen.len() < names.len()
    }

    /// Adds `condition` to the `#[cfg]`s of all that `judge` reports.
    pub fn under<R>(&mut self, condition: &TokenStream, judge: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.condition.clone();
        self.condition.extend(condition.clone());
        let result = judge(self);
        self.condition = outer;
        result
    }

    /// Reports what `judge` finds only in the builds where none of `conditions` holds.
    pub fn unless(&mut self, conditions: &[&TokenStream], judge: impl FnOnce(&mut Self)) {
        let each = conditions.iter().map(|&condition| {
            let predicates = condition.clone().into_iter().filter_map(|tree| match tree {
                TokenTree::Group(attribute) => attribute.stream().into_iter().last(),
                _ => None,
            });
            quote!(all(#(all #predicates),*))
        });
        self.under(&quote!(#[cfg(not(any(#(#each),*)))]), judge);
    }

    /// Reports a clash with an item that has the `#[cfg]`s `other`, wherever both are compiled.
    pub fn clash(&mut self, other: &TokenStream, at: Span, message: impl Display) {
        self.under(other, |report| report.error_at(at, message));
    }

    /// Takes out the first error, as a type. rustc reports no further errors for values of that type.
    pub fn error_as_type(&mut self) -> Option<TokenStream> {
        // rustc reads an error in the place of a type as `()`, so it goes in the length of an array.
        let error = std::mem::take(&mut self.output[self.first?]);
        Some(quote!(<[(); #error] as ::bind_core::__private::AfterError>::Root))
    }

    /// Whether an error was reported that no `#[cfg]` can remove.
    pub fn has_errors(&self) -> bool {
        self.first.is_some()
    }
}

impl ToTokens for Report {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(self.output.iter().cloned());
    }
}

/// An error that points at some of the user's tokens.
pub fn refuse<T>(at: impl ToTokens, message: impl Display) -> syn::Result<T> {
    Err(syn::Error::new_spanned(at, message))
}

pub fn refuse_at<T>(at: Span, message: impl Display) -> syn::Result<T> {
    Err(syn::Error::new(at, message))
}

/// A message, and on a line of its own the fix, if there is one.
pub fn with_help(message: impl Display, help: Option<impl Display>) -> String {
    help.map_or_else(
        || message.to_string(),
        |help| format!("{message}\nhelp: {help}"),
    )
}
