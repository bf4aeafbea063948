//! The entry of a `#[context_menu]` among a struct's handlers.

use proc_macro2::TokenStream;
use quote::quote;

use crate::check::view::context_menus::MenuOn;

pub fn context_menus(view: &str, menus: &[MenuOn]) -> Vec<TokenStream> {
    let name = format!("#[context_menu] of {view}");
    let entry = |MenuOn { widget, menu }: &MenuOn| {
        quote! {
            ::bind_core::__private::Handler {
                name: #name,
                on: ::bind_core::__private::On::ContextMenu(#menu),
                id: #widget,
                classes: &["GtkWidget"],
                ..::bind_core::__private::Handler::PLAIN
            }
        }
    };
    menus.iter().map(entry).collect()
}
