//! The drop-ins for gtk4-rs's `CompositeTemplate` and `template_callbacks`.

#[macro_use]
mod support;

mod buildable;
mod cells;
mod corpus;
mod handlers;
mod own_classes;
mod parity;
mod projects;
mod setup;
mod teardown;
