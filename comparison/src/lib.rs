//! One to-do list, written three ways. Each module's `open` shows its window.
//! [`seven_guis`] has four smaller tasks in Relm4.

pub mod seven_guis;
pub mod with_bind;
pub mod with_relm4;
pub mod with_template;
