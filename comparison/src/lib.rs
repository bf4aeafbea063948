//! One to-do list, written three ways. Each module's `open` shows its window.

pub mod with_bind;
pub mod with_relm4;
pub mod with_template;
