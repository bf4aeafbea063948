//! Reads and checks GtkBuilder and Blueprint layouts, without GTK.
//!
//! Text becomes a tree of [`markup`], the tree becomes a typed [`Layout`], and [`check()`] holds
//! that against the [`catalogue`] of GTK and libadwaita.
//!
//! ```
//! use bind_layout::{Layout, Options, check};
//!
//! let xml = r#"<interface><object class="GtkLabl"/></interface>"#;
//! let layout = Layout::from_text(xml, "hello.ui", None).unwrap();
//! for diagnostic in check(&layout, &Options::default()) {
//!     println!("{diagnostic}");
//! }
//! ```
#![forbid(unsafe_code)]

mod blueprint;
pub mod buildable;
pub mod catalogue;
mod check;
pub mod css;
mod diagnostic;
pub mod limits;
mod load;
pub mod markup;
pub mod model;
pub mod plan;
mod project;
pub mod resources;
mod root;
pub mod schema;
mod source;
mod suggest;
pub mod takes;
pub mod target;
pub mod value;
mod warning;

pub use bind_table::names;
pub use catalogue::{AppClass, AppProperty, AppSignal, Version};
pub use check::{
    Action, Actions, Options, Parameter, check, check_actions, is_installed_class,
    is_misspelt_class, never_emitted,
};
pub use diagnostic::{Diagnostic, Fault, Severity};
pub use markup::{Location, Text};
pub use model::{Layout, Object, ObjectId};
pub use project::{Code, Project, icon_stem};
pub use source::{Place, placeholder};
pub use suggest::{choices, did_you_mean, nearest, within};
pub use value::{check_accelerator, check_action_name, check_markup};
pub use warning::Warning;
