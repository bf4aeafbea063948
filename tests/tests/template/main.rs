//! The drop-ins for gtk4-rs's `CompositeTemplate` and `template_callbacks`.

#[macro_use]
mod support;

mod handlers;
mod parity;
mod setup;
