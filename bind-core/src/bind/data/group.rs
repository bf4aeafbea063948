//! Grouped buttons, of which the active one stands for a position or a variant.

use std::rc::Rc;

use bind_table::names::Spelling;
use gtk::{glib, prelude::*};

use super::{
    Datum, Kind,
    outlet::{Input, Outlet},
    property,
};
use crate::base::Connection;

pub(super) struct Group(Vec<glib::WeakRef<glib::Object>>);

impl Group {
    /// If the ids are the names of the variants, their order does not matter.
    pub(super) fn new(ids: &[&str], buttons: &[glib::Object], kind: Kind) -> Result<Self, String> {
        for button in buttons {
            property::find(button, "active")?;
        }
        let button_named = |name| {
            let index = ids.iter().position(|id| Spelling::Dashed.matches(id, name));
            Some(buttons[index?].downgrade())
        };
        let by_name = kind.variants().iter().map(|it| button_named(it.name));
        let by_name = by_name.collect::<Option<Vec<_>>>();
        let by_position = || buttons.iter().map(ObjectExt::downgrade).collect();
        let ordered = by_name.filter(|it| it.len() == buttons.len());
        Ok(Self(ordered.unwrap_or_else(by_position)))
    }

    fn buttons(&self) -> impl Iterator<Item = glib::Object> {
        self.0.iter().map_while(glib::WeakRef::upgrade)
    }

    fn active(&self) -> Option<i128> {
        let position = self.buttons().position(|it| it.property("active"));
        position.map(|it| it as i128)
    }
}

impl Outlet for Group {
    fn write(&self, datum: &Datum) -> bool {
        let Some(position) = datum.whole() else {
            self.buttons()
                .for_each(|it| it.set_property("active", false));
            return true;
        };
        let button = usize::try_from(position).ok();
        let button = button.and_then(|index| self.buttons().nth(index));
        button.map(|it| it.set_property("active", true)).is_some()
    }

    fn shows(&self, datum: &Datum) -> Option<bool> {
        Some(self.active() == datum.whole())
    }
}

impl Input for Group {
    fn read(&self) -> Option<Datum> {
        Some(self.active().map_or(Datum::Nothing, Datum::Whole))
    }

    fn watch(&self, changed: Rc<dyn Fn(bool)>) -> Vec<Connection> {
        let watch = |button: glib::Object| {
            let changed = changed.clone();
            // One button is released before the next is pressed.
            let report = move |it: &glib::Object, _: &_| changed(it.property("active"));
            Connection::new(&button, button.connect_notify_local(Some("active"), report))
        };
        self.buttons().map(watch).collect()
    }
}
