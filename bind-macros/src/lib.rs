//! The procedural macros of `bind-core`.
#![forbid(unsafe_code)]

mod test_attribute;

use proc_macro::TokenStream;

#[proc_macro_attribute]
pub fn test(arguments: TokenStream, item: TokenStream) -> TokenStream {
    test_attribute::expand(arguments.into(), item.into()).into()
}
