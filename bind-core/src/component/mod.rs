//! Views that are used by other views: their signals, and their widget classes.

mod class;
mod property;
mod raw;
mod signal;

pub use self::{
    class::{Class, ClassView, of_same_class},
    property::{ClassProperty, ClassSignal, NoGlibValue, PropertyValue, SignalProbe},
    signal::{HasSignal, Signal, Through, listen, sender, sent},
};
