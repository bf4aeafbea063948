//! Compile-time view binding for GTK 4.

mod inflate;
pub mod testing;

#[cfg(feature = "adw")]
pub use adw;
pub use bind_macros::test;
pub use gtk;
