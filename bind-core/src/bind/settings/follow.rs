//! Keeps one key and one property equal.
//!
//! `g_settings_bind` is not used: it aborts on a default that does not fit and when it is undone
//! during a change, and it overwrites `sensitive`.

use std::{cell::Cell, rc::Rc};

use gtk::{gio, glib, prelude::*};

use super::convert::Mapping;
use crate::base::{Connection, LOG_DOMAIN};

/// The properties that a user edits through the widget itself. A widget that only follows a key,
/// as with `visible`, is not that key's control.
const EDITED: [&str; 9] = [
    "active",
    "active-id",
    "active-name",
    "enable-expansion",
    "font",
    "selected",
    "state",
    "text",
    "value",
];

struct Pair {
    settings: gio::Settings,
    key: gio::SettingsSchemaKey,
    object: glib::WeakRef<glib::Object>,
    property: glib::ParamSpec,
    mapping: Mapping,
    /// Set while one side is copied to the other, so that the change is not copied back.
    is_copying: Cell<bool>,
}

/// Gives `property` the value of `key`. Each follows the other while the connections are kept.
pub(super) fn follow(
    settings: &gio::Settings,
    key: gio::SettingsSchemaKey,
    object: &glib::Object,
    property: glib::ParamSpec,
    inverted: bool,
) -> [Connection; 3] {
    let pair = Rc::new(Pair {
        settings: settings.clone(),
        mapping: Mapping::of(&key, &property, inverted),
        key,
        object: object.downgrade(),
        property,
        is_copying: Cell::new(false),
    });
    let on = |emitter: &glib::Object, signal: String, step: fn(&Pair, &glib::Object)| {
        let pair = pair.clone();
        Connection::to(emitter, &signal, move |_| pair.run(step))
    };
    let (key, property) = (pair.key.name(), pair.property.name());
    // GLib reports changes only of keys that are read after the handler is connected.
    let connections = [
        on(settings.upcast_ref(), format!("changed::{key}"), Pair::load),
        on(
            settings.upcast_ref(),
            format!("writable-changed::{key}"),
            Pair::obey_lock,
        ),
        on(object, format!("notify::{property}"), Pair::store),
    ];
    pair.run(Pair::load);
    pair.run(Pair::obey_lock);
    connections
}

impl Pair {
    fn run(&self, step: fn(&Self, &glib::Object)) {
        if let Some(object) = self.object.upgrade()
            && !self.is_copying.replace(true)
        {
            step(self, &object);
            self.is_copying.set(false);
        }
    }

    /// Anyone can write to the store, so a value that does not fit gives way to the default.
    fn load(&self, object: &glib::Object) {
        let (key, property) = (self.key.name(), self.property.name());
        let fitting = |stored| self.mapping.to_property(&stored, &self.property);
        match fitting(self.settings.value(&key)).or_else(|| fitting(self.key.default_value())) {
            Some(value) => object.set_property_from_value(property, &value),
            None => glib::g_critical!(
                LOG_DOMAIN,
                "the property `{property}` of {} cannot take {}, the default of the key `{key}`",
                object.type_(),
                self.key.default_value()
            ),
        }
    }

    fn store(&self, object: &glib::Object) {
        let (key, property) = (self.key.name(), self.property.name());
        let value = object.property_value(property);
        // What the key's type cannot hold stands for no value, such as a list with nothing selected.
        let Some(stored) = self.mapping.to_key(&value, &self.key.default_value()) else {
            return;
        };
        if stored.type_() == &*self.key.value_type() && self.key.range_check(&stored) {
            // This fails only for a locked key, which keeps its value.
            self.settings.set_value(&key, &stored).ok();
        } else {
            glib::g_critical!(
                LOG_DOMAIN,
                "the property `{property}` of {} is {stored}, which the key `{key}` does not allow",
                object.type_()
            );
        }
    }

    /// Never enables: the layout or the program may have its own reason to disable the control.
    fn obey_lock(&self, object: &glib::Object) {
        if let Some(control) = object.downcast_ref::<gtk::Widget>()
            && EDITED.contains(&self.property.name())
            && !control.is::<gtk::Root>()
            && !self.settings.is_writable(&self.key.name())
        {
            control.set_sensitive(false);
        }
    }
}
