//! Layouts made from the catalogue, so that each rule is tried on every class.

use bind_layout::buildable::{self, ChildType};
use bind_layout::catalogue::{self, Class, Library, Property, ValueType};
use bind_tests::OUTWARD;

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

/// Each widget with a child, and a layout manager that places it.
pub fn parents_with_another_manager() -> impl Iterator<Item = String> {
    const CONTENTS: &str = "<property name='layout-manager'><object class='GtkConstraintLayout'>\
        <constraints><constraint target='a' target-attribute='width' relation='eq'/></constraints>\
        </object></property><child><object class='GtkLabel' id='a'/></child>";
    let widgets = classes().filter(|class| class.is_widget() && !class.is_abstract());
    widgets.map(|class| {
        let widget = object(class.name(), CONTENTS);
        // Constraints take effect when the widget gets a window.
        interface(&if class.is_a("GtkWindow") {
            widget
        } else {
            in_a_window(&widget)
        })
    })
}

/// Each widget in a window, where it has a root.
pub fn widgets_in_a_window() -> impl Iterator<Item = String> {
    let widgets = classes().filter(|class| class.is_widget() && !class.is_abstract());
    widgets.map(|class| interface(&in_a_window(&example(class.name()))))
}

/// The layout of one widget, with a window around that unless it is one.
pub fn with_a_window(xml: String) -> Option<String> {
    let widget = xml
        .strip_prefix("<interface>")?
        .strip_suffix("</interface>")?;
    let class = catalogue::class(widget.split('\'').nth(1)?)?;
    match class.is_a("GtkWindow") {
        true => Some(xml),
        false => class.is_widget().then(|| interface(&in_a_window(widget))),
    }
}

/// Each class with each of a few values for each property.
/// Those that all widgets share are tried on a box and a window.
pub fn objects_with_a_property() -> impl Iterator<Item = String> {
    let concrete = classes().filter(|class| !class.is_abstract());
    concrete.flat_map(|class| {
        let is_shared = |it: &Property| {
            matches!(it.owner.name(), "GtkWidget" | "GtkAccessible")
                && !matches!(class.name(), "GtkBox" | "GtkWindow")
        };
        let is_tried = move |it: &&Property| it.is_writable() && !is_shared(it);
        let tags = class.properties().filter(is_tried).flat_map(|property| {
            let tag = |value| format!("<property name='{}'>{value}</property>", property.name);
            samples(property).into_iter().map(tag)
        });
        let layouts = tags.map(|tag| interface(&object(class.name(), &tag)));
        layouts.collect::<Vec<_>>()
    })
}

/// Each property that takes a widget, with one that is in a box already.
pub fn objects_with_a_placed_widget() -> impl Iterator<Item = String> {
    let concrete = classes().filter(|class| !class.is_abstract());
    concrete.flat_map(|class| {
        let own = class
            .properties()
            .filter(move |it| it.owner == class && it.is_writable());
        own.filter_map(move |property| {
            let wanted = catalogue::class(property.type_name).filter(|it| it.is_widget())?;
            let widget = example(wanted.name()).replacen('>', " id='placed'>", 1);
            let holder = object("GtkBox", &format!("<child>{widget}</child>"));
            let tag = format!("<property name='{}'>placed</property>", property.name);
            Some(interface(&(holder + &object(class.name(), &tag))))
        })
    })
}

fn samples(property: &Property) -> Vec<String> {
    let texts = match property.value_type() {
        ValueType::Bool => vec!["true", "false"],
        ValueType::Enum(it) | ValueType::Flags(it) => {
            it.values().iter().map(|value| value.nick).collect()
        }
        ValueType::Object(class) => return vec![example(class.name())],
        _ if property.range().is_some() => vec!["-1", "0", "3", "500"],
        _ => vec!["", "a", "A &amp; b"],
    };
    texts.into_iter().map(str::to_owned).collect()
}

/// A label with each of many values for each attribute of a `<span>`.
pub fn spans() -> impl Iterator<Item = String> {
    const NAMES: &str = "allow_breaks alpha baseline_shift bgalpha color face font_scale gravity \
        gravity-hint letter_spacing line_height overline rise segment show size stretch style \
        text_transform underline variant weight";
    const VALUES: &str = ",0,1,3,-3,-2000,70000,1.5,2pt,0pt,2px,0%,50%,200%,yes,Yes,none,None,normal,\
        large,LARGE,Semi-Bold,semibold,bo-ld,italic,smallcaps,condensed,single,low,east,auto,line,word,\
        spaces|ignorables,uppercase,subscript,red";
    NAMES.split(' ').flat_map(|name| {
        VALUES.split(',').map(move |value| {
            let label = format!("<property name='label'>&lt;span {name}='{value}'/></property>");
            let markup = "<property name='use-markup'>1</property>";
            interface(&object("GtkLabel", &(label + markup)))
        })
    })
}

/// A valid object of a class, or of one that derives from it.
fn example(class: &str) -> String {
    let concrete = match class {
        "GtkWidget" => "GtkLabel",
        "GtkCellRenderer" => "GtkCellRendererText",
        "GtkScrollable" => "GtkTextView",
        "GListModel" => "GtkStringList",
        "GMenuModel" => "GMenu",
        "GtkLayoutManager" => "GtkBinLayout",
        "GtkListItemFactory" => "GtkSignalListItemFactory",
        "GtkSelectionModel" => "GtkNoSelection",
        "GtkTreeModel" => "GtkListStore",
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

fn in_a_window(widget: &str) -> String {
    object("GtkWindow", &format!("<child>{widget}</child>"))
}

fn object(class: &str, contents: &str) -> String {
    format!("<object class='{class}'>{contents}</object>")
}

fn interface(contents: &str) -> String {
    format!("<interface>{contents}</interface>")
}
