//! From states to widgets and back: `#[bind_to]` and `#[bind_state]`.
//!
//! A user's value becomes a [`Datum`], so that all that follows is compiled once. A [`Target`] in
//! the generated table becomes an `Outlet` when its object exists.

mod accessible;
pub(crate) mod audit;
mod datum;
mod drawing;
mod editor;
mod fields;
mod fit;
mod flattened;
mod follow;
mod group;
mod key;
mod markup;
mod one_way;
mod outlet;
mod probes;
mod property;
mod setters;
mod target;
mod two_way;
mod values;

pub use self::{
    datum::Datum,
    drawing::on_draw,
    fields::Codec,
    fit::{Fit, Items, Kind, Takes, VariantAt},
    flattened::{Offered, Offers, fit_flattened},
    follow::{FieldProbe, Follower, HoldsNoObject, HoldsObjects},
    one_way::Binding,
    probes::*,
    target::{Bound, Target},
};
pub(crate) use self::{one_way::connect_binding, two_way::Pending};
