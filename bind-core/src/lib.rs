//! Compile-time view binding for GTK 4: if it builds, the UI is wired.
//!
//! [`BindView`](macro@BindView) binds a struct's fields to the objects of a GtkBuilder or Blueprint
//! layout, and [`handlers`] connects its methods to them. A misspelt id, a wrong type, a missing
//! handler or a mistake in the layout itself stops the build.
//!
//! ```
//! use bind_core::prelude::*;
//! use gtk::prelude::*;
//! use std::cell::Cell;
//!
//! #[derive(BindView)]
//! #[layout(inline = r#"<interface>
//!   <object class="GtkWindow"><child><object class="GtkButton" id="count"/></child></object>
//! </interface>"#)]
//! struct Counter {
//!     #[bind_view]
//!     count: gtk::Button,
//!     clicks: Cell<u32>,
//! }
//!
//! #[handlers]
//! impl Counter {
//!     #[on_click(count)]
//!     fn add_one(&self) {
//!         self.clicks.set(self.clicks.get() + 1);
//!         self.count.set_label(&self.clicks.get().to_string());
//!     }
//! }
//!
//! # bind_core::testing::run(|| {
//! let counter: View<Counter> = Counter::inflate();
//! counter.root().present();
//! counter.count.emit_clicked();
//! assert_eq!(counter.clicks.get(), 1);
//! # });
//! ```
//!
//! | For | See |
//! |---|---|
//! | how long a view lives | [`View`] |
//! | values that the screen follows | [`State`], [`bind_to`], [`Computed`] |
//! | lists | [`Row`], [`factory`], [`List`] |
//! | building pages on first use | [`Lazy`] |
//! | existing widget subclasses | [`CompositeTemplate`] |
//! | tests | [`test`](macro@test), [`testing`] |
//!
//! The feature `adw` adds libadwaita's classes. With the feature `live`, a debug build follows the
//! edits to its layouts and style sheets. This crate turns on no version feature of gtk4.

#[doc(hidden)]
#[path = "private/mod.rs"]
pub mod __private;
mod base;
mod bind;
mod component;
mod handler;
mod inflate;
pub mod list;
mod listeners;
#[cfg(all(feature = "live", debug_assertions))]
mod live;
mod macros;
mod row;
#[cfg(feature = "live")]
mod saves;
mod state;
mod template;
pub mod testing;
mod view;

#[cfg(feature = "adw")]
#[doc(no_inline)]
pub use adw;
#[doc(no_inline)]
pub use gtk;

pub use self::{
    bind::{Answer, Bind, BindError, Inflate},
    component::{ClassView, Signal},
    handler::QUIT_TIMEOUT,
    inflate::Lazy,
    list::{List, Listing},
    macros::*,
    row::{Row, factory},
    state::{Choice, Computed, Markup, Setter, State, flush},
    view::{BindView, View, WeakView},
};

/// All that a module with views needs: `use bind_core::prelude::*;`.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        Answer, BindView, Choice, Computed, Lazy, List, Listing, Markup, Row, Signal, State, View,
        WeakView, bind_all, bind_to, column, handler, handlers, markup, on, on_action, on_bind,
        on_change, on_checked_changed, on_click, on_drag, on_draw, on_drop, on_editor_action,
        on_error, on_focus_change, on_item_click, on_item_long_click, on_item_selected,
        on_long_click, on_page_change, on_text_changed, on_touch,
    };
}
