//! A layout as a constant that `bind-core` inflates.

use bind_layout::{Layout, plan};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

/// A constant expression of the type `::bind_core::__private::Layout`, for a `static`.
pub fn layout_value(layout: &Layout, options: &plan::Options) -> TokenStream {
    let table = Literal::string(&plan::table(layout, options));
    let value = quote!(__bind::Layout::new(#table));
    let watches = plan::watches(layout);
    if watches.is_empty() {
        return value;
    }
    let watches = (watches.iter()).map(|(object, line, name)| quote!((#object, #line, #name)));
    quote!({
        let layout = #value;
        #[cfg(debug_assertions)]
        let layout = layout.watched(&[#(#watches),*]);
        layout
    })
}
