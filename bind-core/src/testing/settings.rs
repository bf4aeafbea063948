//! Gives each test the default GSettings, whatever an earlier test has written.

use crate::base::hook::{self, Hook};
use gtk::prelude::*;
use gtk::{gio, glib};
use std::cell::RefCell;
use std::collections::HashMap;

thread_local! {
    /// The schema of each path and key. Holding the settings themselves would look like a leak.
    static CHANGED: RefCell<HashMap<(String, String), gio::SettingsSchema>> = RefCell::default();
}

pub(super) fn watch() {
    const NOTE: Hook = |values| _ = note(values);
    hook::before_handlers(gio::Settings::static_type(), "changed", &NOTE);
}

fn note(values: &[glib::Value]) -> Option<()> {
    let settings: &gio::Settings = values.first()?.get().ok()?;
    let place = (settings.path()?.into(), values.get(1)?.get().ok()?);
    let schema = settings.settings_schema()?;
    CHANGED.with_borrow_mut(|changed| changed.insert(place, schema));
    Some(())
}

pub(super) fn reset() {
    for ((path, key), schema) in CHANGED.take() {
        gio::Settings::new_full(&schema, gio::SettingsBackend::NONE, Some(&path)).reset(&key);
    }
    // The resets were changes too.
    CHANGED.take();
}
