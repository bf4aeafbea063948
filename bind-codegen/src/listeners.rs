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
}

const ANY_WIDGET: Listener = Listener {
    name: "",
    classes: &["GtkWidget"],
    fires_on: "widgets",
    values: &[],
    answer: None,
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
        answer: None,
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
        answer: None,
    },
    Listener {
        name: "on_text_changed",
        classes: &["GtkEditable", "GtkTextView"],
        fires_on: "editables and text views",
        values: &["&str"],
        answer: None,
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
        ],
        fires_on: "drop-downs, combo rows, lists and selection models",
        values: &["Option<u32>"],
        answer: None,
    },
    Listener {
        name: "on_page_change",
        classes: &["GtkStack", "AdwViewStack", "GtkNotebook", "AdwCarousel"],
        fires_on: "stacks, view stacks, notebooks and carousels",
        values: &["u32", "Option<&str>"],
        answer: None,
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
