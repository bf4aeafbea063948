//! Layouts made from the catalogue, so that each rule is tried on every class.

use bind_layout::buildable::{self, ChildType};
use bind_layout::catalogue::{self, Class, Library};

/// Parts of the names of classes that reach outside the process: for printers, files or a bus.
const OUTWARD: [&str; 13] = [
    "AppChooser",
    "Bookmark",
    "Directory",
    "Emoji",
    "FileChooser",
    "GtkApplication",
    "IMContext",
    "Media",
    "Mount",
    "PageSetup",
    "Print",
    "Recent",
    "Settings",
];

/// The classes of GTK and libadwaita that the tests may build.
pub fn classes() -> impl Iterator<Item = &'static Class> {
    catalogue::classes().iter().filter(|class| {
        let is_outward =
            OUTWARD.iter().any(|part| class.name().contains(part)) || class.is_a("GApplication");
        let is_window = class.name() == "GtkApplicationWindow";
        matches!(class.library(), Library::Gtk | Library::Adw)
            && !class.name().starts_with("Gsk")
            && (is_window || !is_outward)
    })
}

pub fn lone_objects() -> impl Iterator<Item = String> {
    classes().map(|class| interface(&object(class.name(), "")))
}

/// Each class with a label, with a type that it lacks, and with a child for each of its slots.
pub fn parents_with_children() -> impl Iterator<Item = String> {
    let parents = classes().filter(|class| !class.is_abstract() && class.is_a("GtkBuildable"));
    parents.flat_map(|parent| {
        let slots = buildable::slots(parent)
            .filter(|slot| !matches!(slot.accepts, "" | "GtkEventController"));
        let fitting = slots.map(|slot| match slot.child_type {
            ChildType::Named(name) => (Some(name), slot.accepts),
            ChildType::Chosen => (Some("chosen"), slot.accepts),
            ChildType::Plain | ChildType::Ignored => (None, slot.accepts),
        });
        let children = fitting.chain([(None, "GtkWidget"), (Some("nowhere"), "GtkWidget")]);
        children.map(|(child_type, class)| {
            let attribute = child_type
                .map(|name| format!(" type='{name}'"))
                .unwrap_or_default();
            interface(&object(
                parent.name(),
                &format!("<child{attribute}>{}</child>", example(class)),
            ))
        })
    })
}

/// A valid object of a class, or of one that derives from it.
fn example(class: &str) -> String {
    let concrete = match class {
        "GtkWidget" => "GtkLabel",
        "GtkCellRenderer" => "GtkCellRendererText",
        "GtkScrollable" => "GtkTextView",
        "GtkFilter" => "GtkStringFilter",
        "GtkSorter" => "GtkStringSorter",
        class => class,
    };
    let needs_child = catalogue::class(class)
        .and_then(|it| it.property("child"))
        .is_some_and(|it| it.is_construct_only());
    object(
        concrete,
        if needs_child {
            "<property name='child'><object class='GtkLabel'/></property>"
        } else {
            ""
        },
    )
}

fn object(class: &str, contents: &str) -> String {
    format!("<object class='{class}'>{contents}</object>")
}

fn interface(contents: &str) -> String {
    format!("<interface>{contents}</interface>")
}
