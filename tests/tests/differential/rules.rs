//! Where we and GtkBuilder may differ, and why.

use bind_layout::Diagnostic;

/// Errors for what GtkBuilder loads in silence, but cannot do what its author meant: the error's
/// name, a part of its message, and the reason.
const STRICTER: &[(&str, &str, &str)] = &[
    (
        "too-many-children",
        "",
        "a child is replaced, and never shown",
    ),
    (
        "element",
        "and this is its second",
        "a child is replaced, and never shown",
    ),
    (
        "child",
        "so it is never shown",
        "a child is never given a size",
    ),
    ("child", "GtkTextTagTable cannot hold", "a child is dropped"),
    ("child-type", "GtkTextTagTable has no", "a child is dropped"),
    (
        "child-type",
        "Row has no child type",
        "a child replaces the row's own contents",
    ),
    (
        "child",
        "the internal child",
        "a field would get the wrong type",
    ),
    (
        "class",
        "there is no class",
        "a class is found only because its case does not change its symbol",
    ),
    (
        "class",
        "no Rust type",
        "a class is found only because its case does not change its symbol",
    ),
    (
        "property",
        "needs its property",
        "an object is of no use without the property",
    ),
    ("property", "so GTK drops it here", "a value is dropped"),
    (
        "child",
        "AdwMultiLayoutView cannot hold",
        "a child is never given a size",
    ),
    (
        "child",
        "is a window",
        "a window inside a widget is never shown",
    ),
    (
        "child",
        "has its place already",
        "a widget is taken from one place to another",
    ),
    (
        "child-type",
        "takes this as a plain child",
        "a misspelt type sends a child elsewhere",
    ),
    ("layout", "", "a value is dropped"),
    ("value", "is abstract", "a value is dropped"),
    (
        "expression",
        "this looks into",
        "an expression never has a value",
    ),
    (
        "expression",
        "is no object",
        "an expression never has a value",
    ),
    (
        "value",
        "is not the name of a style class",
        "a style class can never match",
    ),
    ("value", "is beyond the numbers", "a value is dropped"),
    (
        "property",
        "an internal child is built already",
        "a value is dropped",
    ),
    (
        "property",
        "Window cannot have a",
        "libadwaita aborts when the window is shown",
    ),
    ("reference-type", "", "a value is dropped"),
    (
        "value",
        "not an object",
        "an object's id is taken for the value",
    ),
    (
        "element",
        "`<object>` cannot stand in",
        "a value is dropped",
    ),
    ("shortcut", "a shortcut's action", "a value is dropped"),
    ("value", "only from text", "a value is dropped"),
    (
        "too-new",
        "`<menu>` inside a property",
        "a value is dropped",
    ),
    ("element", "not both", "a value is dropped"),
    ("attribute", "`<condition>` has no", "a value is dropped"),
    (
        "attribute",
        "`<accessibility>` has no",
        "a value is dropped",
    ),
    ("menu", "GTK does not read", "a menu item is blank or dead"),
    (
        "action",
        "the name of an action",
        "an action can never be found",
    ),
    ("shortcut", "has no key", "a shortcut can never be typed"),
    (
        "syntax",
        "never",
        "the file ends inside an element, and GTK drops the rest",
    ),
];

/// What GTK logs that does not depend on the layout alone: a part of its message, and the reason.
const BEYOND_A_LAYOUT: &[(&str, &str)] = &[
    (
        "isn't inside a toplevel window",
        "a popover is opened before there is a window",
    ),
    ("No function named", "the code defines the functions"),
    ("Could not load image", "a file is missing"),
    (
        "gtk_box_remove",
        "a combo box logs this for any child, which it then shows",
    ),
    (
        "to 'GtkHeaderBar'",
        "GTK 4.8 assumes that a dialog's title bar is a header bar",
    ),
];

/// Values that GtkBuilder never reads: the error's name, what stands before it, and the reason.
const UNREAD: &[(&str, &str, &str)] = &[
    (
        "shortcut",
        "name=\"accel\"",
        "an accelerator is parsed only when its menu is shown",
    ),
    (
        "shortcut",
        "name=\"accelerator\">",
        "a shortcut is shown wrongly",
    ),
    ("property", "<signal name=\"", "a signal is never emitted"),
    (
        "value",
        " constant=\"",
        "a number that is none is replaced by a default",
    ),
    (
        "value",
        "-width=\"",
        "a number that is none is replaced by a default",
    ),
];

pub fn stricter(error: &Diagnostic) -> Option<&'static str> {
    let before: String = error
        .place
        .excerpt
        .chars()
        .take(error.place.highlight.start)
        .collect();
    if error.name == "syntax"
        && !error.place.excerpt[before.len()..]
            .trim_end_matches('<')
            .contains('<')
    {
        return Some("the file ends inside an element, and GTK drops the rest");
    }
    let by_message = STRICTER
        .iter()
        .filter(|(_, part, _)| error.message.contains(part));
    let by_place = UNREAD.iter().filter(|(_, part, _)| before.contains(part));
    by_message
        .chain(by_place)
        .find(|(name, ..)| error.name == *name)
        .map(|rule| rule.2)
}

pub fn beyond_a_layout(complaint: &str) -> Option<&'static str> {
    BEYOND_A_LAYOUT
        .iter()
        .find(|(part, _)| complaint.contains(part))
        .map(|rule| rule.1)
}
