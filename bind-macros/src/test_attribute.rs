use proc_macro2::TokenStream;

pub fn expand(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    item
}
