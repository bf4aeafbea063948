//! Why a step failed.

/// The build rules mistakes out, except in classes that it cannot see. An empty one is not logged.
pub(super) type Mistake = String;

/// The `mistake` that a class lacks something, with its likely cause if the class is GTK's own.
pub(super) fn lacking(class: &str, mistake: Mistake) -> Mistake {
    match too_old(class) {
        Some(cause) => format!("{mistake}; {cause}"),
        None => mistake,
    }
}

/// The build has checked what a layout asks of GTK's and libadwaita's types. So if such a `type_name`
/// is missing or lacks something, the likely cause is that the program runs on older ones.
pub(super) fn too_old(type_name: &str) -> Option<String> {
    let is_in = |prefix| type_name.starts_with(prefix);
    let gtk = format!("GTK {}.{}", gtk::major_version(), gtk::minor_version());
    let running = match () {
        // GtkSourceView is another library, whose types the program has to register.
        () if is_in("GtkSource") => return None,
        () if is_in("Gtk") || is_in("Gdk") || is_in("Gsk") => gtk,
        #[cfg(feature = "adw")]
        () if is_in("Adw") => format!(
            "libadwaita {}.{} and {gtk}",
            adw::major_version(),
            adw::minor_version()
        ),
        () => return None,
    };
    Some(format!(
        "the program runs on {running}, and this layout may need a newer version"
    ))
}
