//! The procedural macros of `bind-core`, which re-exports and documents them.
#![forbid(unsafe_code)]

use bind_codegen::{front_ends, state, template, test_attribute};
use proc_macro::TokenStream;

#[proc_macro_derive(
    BindView,
    attributes(
        layout,
        bind_view,
        bind_views,
        bind_action,
        bind_child,
        bind_resource,
        bind_rows,
        bind_setting,
        context_menu,
        bind_state,
        flatten,
        init,
        inject,
        property,
        signal,
        answer,
        on_click
    )
)]
pub fn bind_view(input: TokenStream) -> TokenStream {
    front_ends::bind_view(input.into()).into()
}

#[proc_macro_attribute]
pub fn bind_all(options: TokenStream, item: TokenStream) -> TokenStream {
    front_ends::bind_all(&options.into(), item.into()).into()
}

#[proc_macro_attribute]
pub fn handlers(arguments: TokenStream, item: TokenStream) -> TokenStream {
    front_ends::handlers(&arguments.into(), item.into()).into()
}

#[proc_macro_derive(
    CompositeTemplate,
    attributes(template, template_child, context_menu, bind_state, bind_setting)
)]
pub fn composite_template(input: TokenStream) -> TokenStream {
    template::composite_template(input.into()).into()
}

#[proc_macro_attribute]
pub fn template_callbacks(options: TokenStream, item: TokenStream) -> TokenStream {
    template::template_callbacks(options.into(), item.into()).into()
}

#[proc_macro_derive(Choice, attributes(choice))]
pub fn choice(input: TokenStream) -> TokenStream {
    state::choice(input.into()).into()
}

#[proc_macro]
pub fn markup(input: TokenStream) -> TokenStream {
    state::markup(input.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn wire(input: TokenStream) -> TokenStream {
    front_ends::wire(input.into()).into()
}

#[proc_macro_attribute]
pub fn test(arguments: TokenStream, item: TokenStream) -> TokenStream {
    test_attribute::expand(arguments.into(), item.into()).into()
}

/// `#[handlers]` takes these attributes off its methods. They exist as macros to be documented, and
/// to explain themselves where the block is forgotten.
macro_rules! handler_attributes {
    ($($name:ident)*) => {$(
        #[proc_macro_attribute]
        pub fn $name(_arguments: TokenStream, item: TokenStream) -> TokenStream {
            front_ends::misplaced_handler(stringify!($name), item.into()).into()
        }
    )*};
}

handler_attributes! {
    on_click on_long_click on_touch on_focus_change on_checked_changed on_editor_action on_text_changed
    on_draw on_drag on_drop
    on_item_click on_item_long_click on_item_selected on_page_change on on_action on_bind on_error handler bind_to on_change
    column
}
