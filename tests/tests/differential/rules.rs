//! Where we and GtkBuilder may differ, and why.

use bind_layout::{Diagnostic, Place};

/// Errors for what GtkBuilder loads in silence, but cannot do what its author meant: the error's
/// name, a part of its message, and the reason.
#[rustfmt::skip]
const STRICTER: &[(&str, &str, &str)] = &[
    ("child", "GtkTextTagTable cannot hold", "a child is dropped"),
    ("child-type", "GtkTextTagTable has no", "a child is dropped"),
    ("child", "so it is never shown", "a child is never given a size"),
    ("child", "AdwMultiLayoutView cannot hold", "a child is never given a size"),
    ("property", "cannot have both", "a child is replaced, and never shown"),
    ("too-many-children", "", "a child is replaced, and never shown"),
    ("element", "and this is its second", "a child is replaced, and never shown"),
    ("child-type", "in place of its own contents", "a misspelt type sends a child elsewhere"),
    ("class", "there is no class", "a class is found only because its case does not change its symbol"),
    ("class", "no Rust type", "a class is found only because its case does not change its symbol"),
    ("child", "the internal child", "a field would get the wrong type"),
    ("menu", "GTK does not read", "a menu item is blank or dead"),
    ("menu", "this link replaces", "a menu's items are dropped"),
    ("child-type", "takes this as a plain child", "a misspelt type sends a child elsewhere"),
    ("shortcut", "has no key", "a shortcut can never be typed"),
    ("shortcut", "is never closed", "a shortcut can never be typed"),
    ("value", "is not the name of a style class", "a style class can never match"),
    ("property", "so GTK drops it here", "a value is dropped"),
    ("layout", "", "a value is dropped"),
    ("value", "is abstract", "a value is dropped"),
    ("value", "is too large for GTK", "a value is dropped"),
    ("property", "an internal child is built already", "a value is dropped"),
    ("reference-type", "", "a value is dropped"),
    ("element", "`<object>` is not allowed in", "a value is dropped"),
    ("shortcut", "a shortcut's action", "a value is dropped"),
    ("value", "only from text", "a value is dropped"),
    ("too-new", "`<menu>` inside a property", "a value is dropped"),
    ("element", "not both", "a value is dropped"),
    ("attribute", "`<condition>` has no", "a value is dropped"),
    ("attribute", "`<accessibility>` has no", "a value is dropped"),
    ("property", "cannot have a `layout-manager`", "GTK logs a critical once the object is used"),
    ("reference", "a constraint reaches only", "GTK logs a critical once the object is used"),
    ("reference", "a size group has both", "GTK overflows its stack once the object is used"),
    ("child", "when the focus reaches it", "GTK crashes once the object is used"),
    ("child", "GtkShortcutsWindow needs inside", "GTK crashes once the object is used"),
    ("value", "cannot have this", "GTK logs a critical once the object is used"),
    ("value", ", )", "a number that is none is replaced by a default"),
    ("markup", "found nothing", "a number that is none is replaced by a default"),
    ("value", "for the number", "a value is dropped"),
    ("child", "already has a parent", "a widget is taken from one place to another"),
    ("child", "is a window", "a window inside a widget is never shown"),
    ("action", "the name of an action", "an action can never be found"),
    ("expression", "this lookup reads", "an expression never has a value"),
    ("expression", "is not an object", "an expression never has a value"),
    ("property", "needs its property", "an object is of no use without the property"),
    ("class", "only where GTK itself makes it", "an object is of no use, and crashes when used"),
    ("value", "not an object", "an object's id is taken for the value"),
    ("child", "is a dialog", "libadwaita aborts when the dialog gets a window"),
    ("property", "Window cannot have a", "libadwaita aborts when the window is shown"),
    ("syntax", "never", "the file ends inside an element, and GTK drops the rest"),
];

/// What GTK logs that does not depend on the layout alone: a part of its message, and the reason.
#[rustfmt::skip]
const BEYOND_A_LAYOUT: &[(&str, &str)] = &[
    ("gtk_box_remove", "a combo box logs this for any child, which it then shows"),
    ("Could not load image", "a file is missing"),
    ("Unable to load resource", "a file is missing"),
    ("isn't inside a toplevel window", "a popover is opened before there is a window"),
    ("Could not parse metadata file", "a file is missing"),
    ("'Other Apps by", "GTK trips over a valid value"),
    ("gdk_texture_new_for_pixbuf", "GTK trips over a valid value"),
    ("gtk_cell_view_set_displayed_row", "GTK trips over a valid value"),
    ("GTK_IS_CELL_AREA_BOX_CONTEXT", "GTK trips over a valid value"),
    ("(aspectframe) reported min width", "GTK trips over a valid value"),
    ("attempt to allocate GtkLabel", "GTK trips over a valid value"),
    ("Trying to measure GtkLabel", "GTK trips over a valid value"),
    ("No function named", "the code defines the functions"),
    ("Could not parse GdkContentFormats", "the code defines the types"),
    ("after the GApplication::startup", "the code starts the application"),
];

/// Values that GtkBuilder never reads: the error's name, a part of its tag or its object's, and
/// the reason.
#[rustfmt::skip]
const UNREAD: &[(&str, &str, &str)] = &[
    ("value", " constant=\"", "a number that is none is replaced by a default"),
    ("value", "-width=\"", "a number that is none is replaced by a default"),
    ("value", " position=\"", "a number that is none is replaced by a default"),
    ("shortcut", "name=\"accelerator\"", "a shortcut is shown wrongly"),
    ("property", "<signal name=\"", "a signal is never emitted"),
    ("shortcut", "name=\"accel\"", "an accelerator is parsed only when its menu is shown"),
    ("markup", "AdwToast", "markup is parsed only when it is shown"),
    ("markup", "tooltip-markup", "markup is parsed only when it is shown"),
];

pub fn stricter(error: &Diagnostic, xml: &str) -> Option<&'static str> {
    let (before, after) = xml.split_at(offset(xml, &error.place));
    if error.name == "syntax" && !after.trim_end_matches('<').contains('<') {
        return Some("the file ends inside an element, and GTK drops the rest");
    }
    let tags = before.rsplit('<').filter(|it| !it.starts_with(['!', '?']));
    let mut tags = tags
        .map(|it| it.split('>').next().unwrap_or_default())
        .peekable();
    let own = tags.peek().copied().unwrap_or_default();
    let tags = format!(
        "<{own} {}",
        tags.find(|it| it.starts_with("object")).unwrap_or_default()
    );
    let by_message = STRICTER
        .iter()
        .filter(|(_, part, _)| error.message.contains(part));
    let by_place = UNREAD.iter().filter(|(_, part, _)| tags.contains(part));
    by_message
        .chain(by_place)
        .find(|(name, ..)| error.name == *name)
        .map(|rule| rule.2)
}

fn offset(xml: &str, place: &Place) -> usize {
    let earlier = xml.split_inclusive('\n').take(place.line - 1);
    let start: usize = earlier.map(str::len).sum();
    let columns = xml[start..].chars().take(place.column - 1);
    start + columns.map(char::len_utf8).sum::<usize>()
}

pub fn beyond_a_layout(complaint: &str) -> Option<&'static str> {
    BEYOND_A_LAYOUT
        .iter()
        .find(|(part, _)| complaint.contains(part))
        .map(|rule| rule.1)
}
