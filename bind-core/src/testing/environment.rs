//! Keeps a test apart from the desktop of whoever runs it.

use super::{display, raw, windows};
use gtk::glib;
use gtk::prelude::*;
use std::env;

const REQUIRED: [(&str, &str); 5] = [
    ("GSETTINGS_BACKEND", "memory"),
    ("GDK_BACKEND", "x11"),
    ("GDK_SCALE", "1"),
    ("GTK_IM_MODULE", "gtk-im-context-simple"),
    ("ADW_DISABLE_PORTAL", "1"),
];
const REMOVED: [&str; 2] = ["GTK_THEME", "GTK_USE_PORTAL"];
const DEFAULTS: [(&str, &str); 2] = [("GSK_RENDERER", "cairo"), ("GTK_A11Y", "test")];

/// Starts the private display, and sets the variables of this process and its future children.
pub(super) fn enter() -> Result<(), String> {
    // The user's own folder may hold a `gtk.css`, which no setting turns off.
    let configuration = env::temp_dir().join(format!("bind-test-{}", glib::uuid_string_random()));
    set("DISPLAY", display::start(&configuration)?);
    set("XDG_CONFIG_HOME", configuration);
    let unset = DEFAULTS
        .iter()
        .filter(|(name, _)| env::var_os(name).is_none());
    for (name, value) in REQUIRED.iter().chain(unset) {
        set(name, value);
    }
    for name in REMOVED {
        raw::set_variable(name, None);
    }
    // A newer GTK asks the desktop's portal for a file chooser, even outside a sandbox.
    if gtk::minor_version() >= 14 {
        let flags = env::var("GDK_DEBUG").map_or(String::new(), |flags| flags + ",");
        set("GDK_DEBUG", flags + "no-portals");
    }
    Ok(())
}

fn set(name: &str, value: impl AsRef<std::ffi::OsStr>) {
    raw::set_variable(name, Some(value.as_ref()));
}

/// Undoes the system's `settings.ini`: its theme, font, window buttons and the rest.
pub(super) fn use_default_settings() {
    let settings = windows::settings();
    for property in settings.list_properties() {
        // How text is smoothed moves nothing, and has no useful default.
        if !property.name().starts_with("gtk-xft-") {
            settings.set_property_from_value(property.name(), property.default_value());
        }
    }
    settings.set_gtk_xft_dpi(96 * 1024);
}
