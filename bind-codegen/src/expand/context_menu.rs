//! The entry of a `#[context_menu]` among a struct's handlers.

use proc_macro2::TokenStream;
use quote::quote;

use crate::check::view::context_menus::MenuOn;

pub fn context_menus(view: &str, menus: &[MenuOn]) -> Vec<TokenStream> {
    let name = format!("#[context_menu] of {view}");
    let entry = |MenuOn { widget, menu }: &MenuOn| {
        quote! {
            __bind::Handler {
                name: #name,
                on: __bind::On::ContextMenu(#menu),
                id: #widget,
                classes: &["GtkWidget"],
                ..__bind::Handler::PLAIN
            }
        }
    };
    menus.iter().map(entry).collect()
}
