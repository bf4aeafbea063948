//! Live reload: a debug build follows the edits to its layouts and style sheets.

mod classes;
mod layouts;
mod needs;
mod old_errors;
mod providers;
mod reading;
mod sheets;
mod source;

pub use bind_layout::Version;

pub use self::{layouts::follow_layout, sheets::follow_style_sheets, source::Source};
