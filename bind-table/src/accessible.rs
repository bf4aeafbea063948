//! The types of accessible attributes.

/// What an accessible property, relation or state takes.
#[derive(Clone, Copy)]
pub enum Takes {
    /// A text.
    Text,
    /// One widget, or a relation that GTK derives from its opposite.
    Widget,
    /// A list of widgets, of which an element gives one.
    Widgets,
    /// A value of this GType.
    Value(&'static str),
    /// That, or `undefined`.
    Optional(&'static str),
}

/// `name` is that of any property, relation or state.
pub fn takes(name: &str) -> Takes {
    match name {
        "busy" | "disabled" | "has-popup" | "hidden" | "modal" | "multi-line"
        | "multi-selectable" | "read-only" | "required" => Takes::Value("gboolean"),
        "expanded" | "selected" | "visited" => Takes::Optional("gboolean"),
        "checked" | "pressed" => Takes::Optional("GtkAccessibleTristate"),
        "orientation" => Takes::Optional("GtkOrientation"),
        "invalid" => Takes::Value("GtkAccessibleInvalidState"),
        "autocomplete" => Takes::Value("GtkAccessibleAutocomplete"),
        "sort" => Takes::Value("GtkAccessibleSort"),
        "value-max" | "value-min" | "value-now" => Takes::Value("gdouble"),
        "level" | "col-count" | "col-index" | "col-span" | "pos-in-set" | "row-count"
        | "row-index" | "row-span" | "set-size" => Takes::Value("gint"),
        "active-descendant" | "controlled-by" | "description-for" | "details-for"
        | "error-message" | "error-message-for" | "flow-from" | "label-for" => Takes::Widget,
        "controls" | "described-by" | "details" | "flow-to" | "labelled-by" | "owns" => {
            Takes::Widgets
        }
        _ => Takes::Text,
    }
}
