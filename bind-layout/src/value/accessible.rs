//! The elements of `<accessibility>`.

pub(crate) use bind_table::accessible::{Takes, takes};

/// The enumeration whose values are the names that an element may have.
pub(crate) fn names_of(element: &str) -> Option<&'static str> {
    match element {
        "property" => Some("GtkAccessibleProperty"),
        "relation" => Some("GtkAccessibleRelation"),
        "state" => Some("GtkAccessibleState"),
        _ => None,
    }
}
