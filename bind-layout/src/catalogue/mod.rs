//! What the checks know of GTK and libadwaita.
//!
//! `catalogue-gen` writes the files in `data`. They are sorted text, and a class is parsed only
//! when a layout uses it, so that loading costs a macro next to nothing.

mod app;
mod class;
mod enumeration;
mod installed;
mod members;
mod record;
mod value_type;
mod version;

pub use app::{AppClass, AppProperty, AppSignal};
pub use class::{Class, RustType};
pub use enumeration::{EnumValue, Enumeration};
pub use members::{ClassAction, Property, Signal};
pub use value_type::ValueType;
pub use version::{History, Library, Version};

use std::sync::LazyLock;

static CLASSES: LazyLock<Vec<Class>> = LazyLock::new(|| {
    record::blocks(include_str!("data/classes.txt"))
        .map(Class::new)
        .collect()
});

static ENUMERATIONS: LazyLock<Vec<Enumeration>> = LazyLock::new(|| {
    record::blocks(include_str!("data/enums.txt"))
        .map(Enumeration::new)
        .collect()
});

/// Every class and interface, sorted by name.
pub fn classes() -> &'static [Class] {
    &CLASSES
}

/// The class or interface with a GType name, such as `GtkLabel`.
pub fn class(name: &str) -> Option<&'static Class> {
    let classes = classes();
    Some(
        &classes[classes
            .binary_search_by(|class| class.name().cmp(name))
            .ok()?],
    )
}

/// The class of a Rust type, given its crate's usual name (`gtk`, `adw`, `gio`, `glib`, `gdk`,
/// `gsk`, `pango`, `gdk_pixbuf`) and its own.
pub fn class_of_rust_type(crate_name: &str, name: &str) -> Option<&'static Class> {
    let library = Library::of_crate(crate_name)?;
    let class = class(&format!("{}{name}", library.prefix()))?;
    let rust = class.rust_type()?;
    (rust.crate_name == crate_name && rust.name == name).then_some(class)
}

/// The enumeration or flags with a GType name, such as `GtkAlign`.
pub fn enumeration(name: &str) -> Option<&'static Enumeration> {
    let all = &*ENUMERATIONS;
    Some(&all[all.binary_search_by(|it| it.name().cmp(name)).ok()?])
}

/// Every action that a widget class installs, such as `window.close`.
pub fn class_actions() -> impl Iterator<Item = &'static ClassAction> {
    classes()
        .iter()
        .filter(|class| class.has_actions())
        .flat_map(Class::own_actions)
}

/// The full name of every action that GTK or libadwaita defines.
pub fn action_names() -> impl Iterator<Item = &'static str> {
    /// Those that no class installs: they are added to an instance, at run time.
    const ADDED: [&str; 5] = [
        "app.shortcuts",
        "gtkinternal.hide",
        "gtkinternal.hide-others",
        "gtkinternal.show-all",
        "win.show-help-overlay",
    ];
    class_actions().map(|it| it.name).chain(ADDED)
}

/// The version of GTK that the catalogue describes.
pub fn gtk_version() -> Version {
    VERSIONS[0]
}

/// The version of libadwaita that the catalogue describes.
pub fn adw_version() -> Version {
    VERSIONS[1]
}

static VERSIONS: LazyLock<[Version; 2]> = LazyLock::new(|| {
    let mut versions = include_str!("data/versions.txt")
        .split(' ')
        .filter_map(Version::parse);
    std::array::from_fn(|_| versions.next().unwrap_or_default())
});

/// The name of every key.
pub(crate) fn key_names() -> impl Iterator<Item = &'static str> {
    include_str!("data/keys.txt").lines()
}

/// The name of every colour, in lower case.
pub(crate) fn colour_names() -> impl Iterator<Item = &'static str> {
    include_str!("data/colours.txt").lines()
}

/// The icons of GTK, libadwaita and the Adwaita theme, without endings such as `-symbolic`.
pub fn icon_names() -> impl Iterator<Item = &'static str> {
    include_str!("data/icons.txt").lines()
}

/// The style classes that the themes of GTK and libadwaita select.
pub fn style_classes() -> impl Iterator<Item = &'static str> {
    include_str!("data/style-classes.txt").lines()
}

/// Whether it is one of the [`icon_names`]. Nearly every layout asks, so this is quick.
pub(crate) fn has_icon(name: &str) -> bool {
    static SORTED: LazyLock<Vec<&str>> = LazyLock::new(|| icon_names().collect());
    SORTED.binary_search(&name).is_ok()
}

/// The same for the [`style_classes`].
pub(crate) fn has_style_class(name: &str) -> bool {
    static SORTED: LazyLock<Vec<&str>> = LazyLock::new(|| style_classes().collect());
    SORTED.binary_search(&name).is_ok()
}

/// The properties of GTK's CSS.
pub fn css_properties() -> impl Iterator<Item = &'static str> {
    include_str!("data/css-properties.txt").lines()
}

/// A class of the catalogue, or else of another library whose GIR file is installed.
pub(crate) fn any_class(name: &str) -> Option<&'static Class> {
    class(name).or_else(|| installed::class(name))
}
