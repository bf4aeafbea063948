//! What the user wrote, with the spans to blame.

mod handler;
mod shape;
mod types;
mod view;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;

pub use self::{handler::*, shape::*, types::*, view::*};

/// An id, or another name, given as an identifier or as a string.
#[derive(Clone)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

impl Name {
    /// The spelling that GObject uses for signals, properties and keys.
    pub fn dashed(&self) -> String {
        self.text.replace('_', "-")
    }
}

impl ToTokens for Name {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        syn::LitStr::new(&self.text, self.span).to_tokens(tokens);
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}
