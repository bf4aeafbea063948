//! Holds the model against the layout, and decides all that is to be generated.

mod actions;
pub mod all;
mod answers;
pub mod block;
mod callbacks;
mod classes;
mod closures;
pub mod context;
mod css;
mod elements;
mod fields;
mod generics;
mod handlers;
pub mod load;
mod pairing;
mod parameters;
mod resources;
mod rivals;
mod root;
mod schema_file;
mod settings;
mod signals;
pub mod subject;
mod timing;
mod values;
pub mod view;
pub mod wire;

pub use self::{
    classes::{Classes, NamedClass},
    closures::rust_name,
    elements::{Element, Form},
    fields::{Fields, Filling},
    resources::{Resource, ResourceKind},
    settings::Schema,
};
