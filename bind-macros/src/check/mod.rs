//! Holds the model against the layout, and decides all that is to be generated.

mod actions;
pub mod all;
mod answers;
pub mod block;
mod callbacks;
mod classes;
mod closures;
pub mod context;
mod fields;
mod generics;
mod handlers;
pub mod load;
mod parameters;
mod resources;
mod root;
mod settings;
mod signals;
pub mod subject;
pub mod view;
pub mod wire;

pub use self::{
    classes::{Classes, NamedClass},
    closures::rust_name,
    fields::{Element, Fields, Filling, Form},
    resources::{Resource, ResourceKind},
    settings::Schema,
};
