//! The listener table. A new listener is a new row here, and a function of its name in
//! `bind_core::listeners`.

pub struct Listener {
    pub name: &'static str,
    /// It fires on these classes and interfaces.
    pub classes: &'static [&'static str],
    /// The same, in a user's words.
    pub fires_on: &'static str,
    /// The Rust types of its event's values.
    pub values: &'static [&'static str],
    /// What a handler may return.
    pub answer: Option<&'static str>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Any number of methods may hear of the event, at once or later.
    Hear,
    /// The one method is called again when what it read changes.
    Draw,
    /// The one method returns a value of any type.
    Drag,
    /// A method takes a value of any type, before the event's own. There is one method for each type.
    Drop,
}

const ANY_WIDGET: Listener = Listener {
    name: "",
    classes: &["GtkWidget"],
    fires_on: "widgets",
    values: &[],
    answer: None,
    role: Role::Hear,
};

const LISTS: Listener = Listener {
    classes: &[
        "GtkListView",
        "GtkGridView",
        "GtkColumnView",
        "GtkListBox",
        "GtkFlowBox",
    ],
    fires_on: "list, grid and column views, list boxes and flow boxes",
    values: &["u32"],
    ..ANY_WIDGET
};

pub const LISTENERS: &[Listener] = &[
    Listener {
        name: "on_click",
        ..ANY_WIDGET
    },
    Listener {
        name: "on_long_click",
        values: &["f64", "f64"],
        ..ANY_WIDGET
    },
    Listener {
        name: "on_touch",
        values: &["&gdk::Event"],
        answer: Some("glib::Propagation"),
        ..ANY_WIDGET
    },
    Listener {
        name: "on_focus_change",
        values: &["bool"],
        ..ANY_WIDGET
    },
    Listener {
        name: "on_checked_changed",
        classes: &[
            "GtkCheckButton",
            "GtkToggleButton",
            "GtkSwitch",
            "AdwSwitchRow",
        ],
        fires_on: "check buttons, toggle buttons, switches and switch rows",
        values: &["bool"],
        ..ANY_WIDGET
    },
    Listener {
        name: "on_editor_action",
        classes: &[
            "GtkEntry",
            "GtkSearchEntry",
            "GtkPasswordEntry",
            "GtkText",
            "GtkSpinButton",
            "AdwEntryRow",
            "AdwSpinRow",
        ],
        fires_on: "entries, spin buttons, entry rows and spin rows",
        values: &["&str"],
        ..ANY_WIDGET
    },
    Listener {
        name: "on_text_changed",
        classes: &["GtkEditable", "GtkTextView"],
        fires_on: "editables and text views",
        values: &["&str"],
        ..ANY_WIDGET
    },
    Listener {
        name: "on_item_click",
        ..LISTS
    },
    Listener {
        name: "on_item_long_click",
        ..LISTS
    },
    Listener {
        name: "on_item_selected",
        classes: &[
            "GtkDropDown",
            "AdwComboRow",
            "GtkListView",
            "GtkGridView",
            "GtkColumnView",
            "GtkListBox",
            "GtkFlowBox",
            "GtkSelectionModel",
            "AdwSidebar",
            "AdwToggleGroup",
        ],
        fires_on: "drop-downs, combo rows, lists, selection models, sidebars and toggle groups",
        values: &["Option<u32>"],
        ..ANY_WIDGET
    },
    Listener {
        name: "on_page_change",
        classes: &[
            "GtkStack",
            "AdwViewStack",
            "GtkNotebook",
            "AdwCarousel",
            "AdwNavigationView",
            "AdwTabView",
        ],
        fires_on: "stacks, view stacks, notebooks, carousels, navigation views and tab views",
        values: &["u32", "Option<&str>"],
        ..ANY_WIDGET
    },
    Listener {
        name: "on_draw",
        classes: &["GtkDrawingArea"],
        fires_on: "drawing areas",
        values: &["&cairo::Context", "i32", "i32"],
        role: Role::Draw,
        ..ANY_WIDGET
    },
    Listener {
        name: "on_drag",
        values: &["f64", "f64"],
        role: Role::Drag,
        ..ANY_WIDGET
    },
    Listener {
        name: "on_drop",
        values: &["f64", "f64"],
        answer: Some("bool"),
        role: Role::Drop,
        ..ANY_WIDGET
    },
];

/// The attributes of a method that are not listeners.
pub const OTHER_ATTRIBUTES: &[&str] = &[
    "on",
    "on_action",
    "on_bind",
    "on_error",
    "handler",
    "bind_to",
    "on_change",
    "column",
];

pub fn named(name: &str) -> Option<&'static Listener> {
    LISTENERS.iter().find(|listener| listener.name == name)
}

pub fn attribute_names() -> impl Iterator<Item = &'static str> {
    LISTENERS
        .iter()
        .map(|listener| listener.name)
        .chain(OTHER_ATTRIBUTES.iter().copied())
}
