//! `<accessibility>`.

use crate::check::Checker;
use crate::markup::Element;
use crate::value::accessible;

/// What an accessible property, relation or state takes.
enum Takes {
    Text,
    Widget,
    /// A value of this GType.
    Value(&'static str),
    /// That, or `undefined`.
    Optional(&'static str),
}

fn takes(name: &str) -> Takes {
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
        "active-descendant" | "controlled-by" | "controls" | "described-by" | "description-for"
        | "details" | "details-for" | "error-message" | "error-message-for" | "flow-from"
        | "flow-to" | "label-for" | "labelled-by" | "owns" => Takes::Widget,
        _ => Takes::Text,
    }
}

impl Checker<'_> {
    pub(super) fn accessible(&mut self, item: &Element) {
        let text = &item.text;
        let Some(name) = self.accessible_name(item) else {
            return;
        };
        match takes(name) {
            Takes::Text => {}
            Takes::Widget => self.object_of(text, &format!("`{name}`"), "GtkAccessible"),
            Takes::Optional(_) if text.starts_with("undefined") => {}
            Takes::Value(type_name) | Takes::Optional(type_name) => {
                _ = self.member_of(type_name, text)
            }
        }
    }

    fn accessible_name(&mut self, item: &Element) -> Option<&'static str> {
        let names = accessible::names_of(&item.name)?;
        self.member_of(names, item.attribute("name")?)
    }
}
