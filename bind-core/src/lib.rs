//! Compile-time view binding for GTK 4.

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;
mod bind;
mod handler;
mod inflate;
pub mod list;
mod listeners;
mod row;
pub mod testing;
mod view;

#[cfg(feature = "adw")]
#[doc(no_inline)]
pub use adw;
pub use bind_macros::{
    BindView, bind_all, handler, handlers, on, on_action, on_bind, on_checked_changed, on_click,
    on_editor_action, on_error, on_focus_change, on_item_click, on_item_long_click,
    on_item_selected, on_long_click, on_page_change, on_text_changed, on_touch, test,
};
#[doc(no_inline)]
pub use gtk;

pub use self::{
    bind::BindError,
    handler::QUIT_TIMEOUT,
    inflate::Lazy,
    list::List,
    row::{Row, factory},
    view::{Bind, BindView, Inflate, View, WeakView},
};

/// All that a module with views needs: `use bind_core::prelude::*;`.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        BindView, Lazy, Row, View, WeakView, bind_all, handler, handlers, on, on_action, on_bind,
        on_checked_changed, on_click, on_editor_action, on_error, on_focus_change, on_item_click,
        on_item_long_click, on_item_selected, on_long_click, on_page_change, on_text_changed,
        on_touch,
    };
}
