//! A handler with the full signature compiles for every signal in the catalogue.

use bind_layout::catalogue::{self, Class, History, Library, Property, Signal, Version};
use bind_layout::{Diagnostic, Layout, Options, check};
use bind_tests::Scratch;

/// The parameters that gtk4-rs builds from memory which no `glib::Value` describes. A handler of
/// these signals can take all the others.
const UNTYPED: [(&str, &str, &str); 3] = [
    ("GApplication", "open", "&[gio::File]"),
    (
        "GdkDragSurface",
        "compute-size",
        "&mut gdk::DragSurfaceSize",
    ),
    ("GdkToplevel", "compute-size", "&mut gdk::ToplevelSize"),
];

fn is_in_the_bindings(history: History) -> bool {
    let newest = match history.library {
        _ if cfg!(feature = "newest") => return true,
        Library::Gtk | Library::Gdk | Library::Gsk => Version::new(4, 8),
        Library::Adw => Version::new(1, 2),
        _ => return true,
    };
    history.since.is_none_or(|since| since <= newest)
}

fn own_signals(class: &'static Class) -> Vec<&'static Signal> {
    let is_own = |signal: &&Signal| signal.owner.name() == class.name();
    let signals = class.signals().filter(is_own);
    signals
        .filter(|it| is_in_the_bindings(class.history()) && is_in_the_bindings(it.history))
        .collect()
}

fn rust_type(class: &Class) -> String {
    // gtk4's features do not turn on the newer classes of GLib and GIO.
    let is_off = |it: &catalogue::RustType| {
        it.feature
            .is_some_and(|feature| feature > "v2_66" && feature < "v3")
    };
    let rust = class.rust_type().filter(|it| !is_off(it));
    rust.map_or_else(
        || "glib::Object".into(),
        |it| format!("{}::{}", it.crate_name, it.name),
    )
}

fn handler(target: &str, signal: &Signal) -> String {
    let is_typed = |it: &&&str| !UNTYPED.contains(&(signal.owner.name(), signal.name, it));
    let values = signal.rust_parameters.iter().filter(is_typed);
    let values: Vec<_> = values.map(|it| format!("_: {it}")).collect();
    format!(
        "    #[on({target}, {:?})] fn on_{}(&self, _: &{}, {}) -> {} {{ loop {{}} }}\n",
        signal.name,
        signal.name.replace('-', "_"),
        rust_type(signal.owner),
        values.join(", "),
        signal.rust_return.unwrap_or("()"),
    )
}

fn is_refused(class: &str) -> bool {
    let xml = format!("<interface><object class='{class}'/></interface>");
    let layout = Layout::from_text(&xml, "bare.ui", None).unwrap();
    check(&layout, &Options::default())
        .iter()
        .any(Diagnostic::is_error)
}

/// An object that a bare `<object>` cannot make is reached through a field.
fn view(class: &'static Class, signals: &[&Signal]) -> String {
    let name = class.name();
    let needs_more = !class.is_widget()
        && class.properties().any(Property::is_construct_only)
        && rust_type(class) != "glib::Object";
    let (target, object, field) = if needs_more || is_refused(name) {
        (
            "self.object",
            String::new(),
            format!("#[inject] object: {}", rust_type(class)),
        )
    } else {
        (
            "object",
            format!("<object class='{name}' id='object'/>"),
            String::new(),
        )
    };
    let layout = format!("<interface><object class='GtkBox' id='root'/>{object}</interface>");
    let handlers: String = signals.iter().map(|it| handler(target, it)).collect();
    format!(
        "#[derive(BindView)] #[layout(inline = {layout:?}, root = root)] struct {name} {{ {field} }}\n\
         #[handlers] impl {name} {{\n{handlers}}}\n"
    )
}

#[test]
fn each_has_a_handler_that_takes_all_of_its_values() {
    let mut source = "#![allow(dead_code, deprecated)]\n\
        use bind_core::prelude::*;\n\
        use gtk::{cairo, gdk, gdk_pixbuf, gio, glib};\n\
        fn main() {}\n"
        .to_owned();
    let mut count = 0;
    for class in catalogue::classes() {
        let signals = own_signals(class);
        if !signals.is_empty() {
            count += signals.len();
            source += &view(class, &signals);
        }
    }
    assert!(count > 450, "the catalogue has only {count} signals");
    let scratch = Scratch::new("every-signal");
    scratch
        .write("src/main.rs", source)
        .succeeds(&["build", "--message-format", "short"]);
}
