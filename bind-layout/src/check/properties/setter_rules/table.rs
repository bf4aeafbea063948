//! The values that each setter accepts, as data. The differential test compares it with GTK.

#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// An object of this class, which is narrower than the property's type.
    Class(&'static str),
    /// One of the object's own children, or the widget of one of its pages.
    OwnChild,
    /// Any object but itself. This is the fix.
    NotItself(&'static str),
    /// An expression that gives this type.
    Gives(&'static str),
    /// A number between these two bounds, which are narrower than the property's range.
    Within(i64, i64),
    /// Any value but these, and the fix.
    Except(&'static [&'static str], &'static str),
    /// If true, that this other property is set.
    Beside(&'static str),
    /// That this other property is not set.
    Without(&'static str),
    /// A model whose items are models.
    Models,
    /// The number of a column of the object's `model`.
    Column,
    /// If the value is true, each child that has this property must set it to this value.
    OfChildren(&'static str, &'static str),
}

use Rule::{
    Beside, Class, Column, Except, Gives, Models, NotItself, OfChildren, OwnChild, Within, Without,
};

/// Pango counts in 1024ths of a point.
const FONT_SIZE: Rule = Within(0, i32::MAX as i64 / 1024);
const JOIN_GROUP: Rule = NotItself("remove it, and name this button in the others");

/// A class, one of its properties, and what that asks.
#[rustfmt::skip]
pub(super) const RULES: &[(&str, &str, Rule)] = &[
    ("AdwClampScrollable", "child", Class("GtkScrollable")),
    ("AdwComboRow", "expression", Gives("gchararray")),
    ("AdwLeaflet", "visible-child", OwnChild),
    ("AdwPreferencesDialog", "visible-page", OwnChild),
    ("AdwPreferencesWindow", "visible-page", OwnChild),
    ("AdwTabOverview", "open", Beside("view")),
    ("AdwTabView", "selected-page", OwnChild),
    ("AdwViewStack", "visible-child", OwnChild),
    ("GListModel", "model", NotItself("name the model that it wraps")),
    ("GtkBoolFilter", "expression", Gives("gboolean")),
    ("GtkCellRendererText", "size-points", FONT_SIZE),
    ("GtkCheckButton", "group", JOIN_GROUP),
    ("GtkComboBox", "entry-text-column", Column),
    ("GtkComboBox", "entry-text-column", Within(0, i64::MAX)),
    ("GtkComboBox", "id-column", Column),
    ("GtkComboBoxText", "id-column", Within(0, i64::MAX)),
    ("GtkDropDown", "expression", Gives("gchararray")),
    ("GtkFlattenListModel", "model", Models),
    ("GtkNamedAction", "action-name", Except(&[""], "name the action")),
    ("GtkPopoverMenu", "child", Without("menu-model")),
    ("GtkSignalAction", "signal-name", Except(&[""], "name the signal")),
    ("GtkStack", "visible-child", OwnChild),
    ("GtkStringFilter", "expression", Gives("gchararray")),
    ("GtkStringSorter", "expression", Gives("gchararray")),
    ("GtkSvg", "state", Within(0, 63)),
    ("GtkTextTag", "size-points", FONT_SIZE),
    ("GtkToggleButton", "group", JOIN_GROUP),
    ("GtkTreeView", "expander-column", OwnChild),
    ("GtkTreeView", "fixed-height-mode", OfChildren("sizing", "fixed")),
    ("GtkWindow", "accessible-role", Except(&["none", "presentation"], "remove it")),
    ("GtkWindow", "transient-for", NotItself("name the window that it is shown over")),
];

/// Classes that make their own model, and its number of columns.
pub(super) const OWN_MODELS: [(&str, i64); 1] = [("GtkComboBoxText", 2)];

/// The models whose items are those of their `model`.
pub(super) const PASSING_ON: [&str; 4] = [
    "GtkFilterListModel",
    "GtkSelectionModel",
    "GtkSliceListModel",
    "GtkSortListModel",
];
