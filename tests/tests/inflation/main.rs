//! Holds direct inflation against GtkBuilder, and tests what it adds: lazy parts, the order of
//! binding and callbacks, and its messages.

mod callbacks;
mod corpus;
mod lazy;
mod lazy_fallback;
mod lazy_order;
mod lazy_views;
mod lifetime;
mod live;
mod mistakes;
mod older_gtk;
mod own_layouts;
mod plugin;
mod random;
mod resources;
mod stand_in;
mod support;
mod translations;
mod typed_values;
mod unparenting;
