//! Signals that the user's input never emits.

use super::Reach;
use crate::{Fault, Layout, Object, Options, Warning};

/// What keeps a signal from being emitted.
#[derive(Clone, Copy)]
enum Cause {
    /// Only a key emits it. This one follows the pointer too.
    Keybinding(&'static str),
    /// Only the `GtkText` inside emits it.
    Delegated,
    /// The button around the gesture claims the click.
    Claimed,
    /// It needs the first of these properties to be true, or another to be set.
    Off(&'static [&'static str]),
    /// It needs one of these properties.
    Unset(&'static [&'static str]),
    /// The list activates the row's action instead.
    Action,
    NoSelection,
    NoActivatableRow,
}

use Cause::{Action, Claimed, Delegated, Keybinding, NoActivatableRow, NoSelection, Off, Unset};

pub(super) const ACTIVATES_ROW: &[&str] = &["activatable", "activatable-widget"];
const ENTRY_ICONS: &[&str] = &[
    "secondary-icon-name",
    "secondary-icon-gicon",
    "secondary-icon-paintable",
    "primary-icon-name",
    "primary-icon-gicon",
    "primary-icon-paintable",
];

/// A class, its signals, and why they may be dead. The first row that applies is reported.
#[rustfmt::skip]
const SIGNALS: &[(&str, &[&str], Cause)] = &[
    ("GtkCheckButton", &["activate"], Keybinding("`toggled`")),
    ("GtkToggleButton", &["activate"], Keybinding("`toggled`")),
    ("GtkButton", &["activate"], Keybinding("`clicked`")),
    ("AdwSplitButton", &["activate"], Keybinding("`clicked`")),
    ("GtkSwitch", &["activate"], Keybinding("`notify::active`")),
    ("GtkMenuButton", &["activate"], Keybinding("the `show` of its popover")),
    ("GtkDropDown", &["activate"], Keybinding("`notify::selected`")),
    ("GtkComboBox", &["activate"], Keybinding("`changed`")),
    ("GtkColorButton", &["activate"], Keybinding("`color-set`")),
    ("GtkFontButton", &["activate"], Keybinding("`font-set`")),
    ("GtkColorDialogButton", &["activate"], Keybinding("`notify::rgba`")),
    ("GtkFontDialogButton", &["activate"], Keybinding("`notify::font-desc`")),
    ("AdwActionRow", &["activate"], Keybinding("`activated`")),
    ("AdwButtonRow", &["activate"], Keybinding("`activated`")),
    ("GtkListBoxRow", &["activate"], Keybinding("the `row-activated` of its list")),
    ("GtkFlowBoxChild", &["activate"], Keybinding("the `child-activated` of its box")),
    ("GtkRange", &["move-slider"], Keybinding("`value-changed`")),
    ("GtkSpinButton", &["change-value"], Keybinding("`value-changed`")),
    ("GtkNotebook", &["change-current-page", "select-page"], Keybinding("`switch-page`")),
    ("GtkPaned", &["move-handle"], Keybinding("`notify::position`")),
    ("GtkEditable", &["insert-text", "delete-text"], Delegated),
    ("GtkGestureClick", &["released"], Claimed),
    ("AdwActionRow", &["activated"], Off(ACTIVATES_ROW)),
    ("AdwActionRow", &["activated"], Action),
    ("AdwButtonRow", &["activated"], Action),
    ("AdwEntryRow", &["apply"], Off(&["show-apply-button"])),
    ("GtkWidget", &["query-tooltip"], Off(&["has-tooltip", "tooltip-text", "tooltip-markup"])),
    ("GtkEntry", &["icon-press", "icon-release"], Unset(ENTRY_ICONS)),
    ("AdwBanner", &["button-clicked"], Unset(&["button-label"])),
    ("GtkListBox", &["row-selected", "selected-rows-changed", "on_item_selected"], NoSelection),
    ("GtkFlowBox", &["selected-children-changed", "on_item_selected"], NoSelection),
    ("GtkListBase", &["on_item_selected"], NoSelection),
    ("GtkColumnView", &["on_item_selected"], NoSelection),
    ("GtkNoSelection", &["selection-changed", "on_item_selected"], NoSelection),
    ("GtkListBox", &["row-activated", "on_item_click"], NoActivatableRow),
];

/// What code calls to set a property above, beside its own setter.
const OTHER_SETTERS: &[&str] = &[
    "set_icon_from_icon_name",
    "set_icon_from_gicon",
    "set_icon_from_paintable",
];

/// What code mentions to give a list box more rows.
const ADDS_ROWS: &[&str] = &[
    "append",
    "prepend",
    "insert",
    "bind_model",
    "bind_rows",
    "bind_child",
];

/// The warning for a handler that input never calls. `event` is a signal or a listener's name.
pub fn never_emitted(
    layout: &Layout,
    object: &Object,
    event: &str,
    options: &Options,
) -> Option<Fault> {
    let fault = Reach::new(layout, options).never_emitted(object, event);
    fault.filter(|it| !options.silences(it.severity, it.name))
}

impl Reach<'_> {
    pub(super) fn never_emitted(&self, object: &Object, event: &str) -> Option<Fault> {
        let dashed = event.replace('_', "-");
        let (why, help) = SIGNALS.iter().find_map(|&(class, events, cause)| {
            let is_it = events.contains(&event) || events.contains(&dashed.as_str());
            (is_it && object.is_a(class)).then(|| self.explain(object, &dashed, cause))?
        })?;
        let message = format!("`{event}` of {} {why}", object.class_name);
        Some(Fault::warning(Warning::DeadSignal, message).help(help))
    }

    fn explain(&self, object: &Object, signal: &str, cause: Cause) -> Option<(String, String)> {
        let never = |why: &str, help: &str| (format!("never fires, since {why}"), help.to_owned());
        match cause {
            // A widget that the pointer cannot hit is activated through its row or label.
            Keybinding(_) if object.flag("can-target") == Some(false) => None,
            Keybinding(instead) => {
                let is_meant = self.code_may_use(object, &[&format!("emit_{signal}")]);
                let why = "fires for a key, but never for a click";
                (!is_meant).then(|| (why.into(), format!("use {instead}")))
            }
            Delegated => {
                let why = "never fires for what the user types";
                let help = "use `changed`, or connect to this signal of its `delegate()` in code";
                (object.has_exact_class() && !object.is_a("GtkText"))
                    .then(|| (why.into(), help.into()))
            }
            Claimed => {
                let settings = ["button", "propagation-phase"];
                let is_claimed = self.layout[object.parent?].is_a("GtkButton")
                    && object.property_text("button").is_none_or(|it| *it == "1")
                    && object.property("propagation-phase").is_none()
                    && !settings.iter().any(|it| self.may_change(object, it));
                let help = "use the button's `clicked`, or set `propagation-phase` to `capture`";
                is_claimed.then(|| never("the button claims the click", help))
            }
            Off(properties) => self.is_off(object, properties).then(|| {
                let name = properties[0];
                never(
                    &format!("`{name}` is off"),
                    &format!("set `{name}` to true"),
                )
            }),
            Unset(properties) => {
                let is_set =
                    self.may_have(object, properties) || self.code_may_use(object, OTHER_SETTERS);
                let help = format!("set `{}`", properties[0]);
                (!is_set).then(|| never("there is nothing to click", &help))
            }
            Action => object.property_text("action-name").map(|action| {
                let help = format!("handle `{action}`, or remove `action-name`");
                never("the row activates its action instead", &help)
            }),
            NoSelection => self.why_no_selection(object).map(|it| never(it.0, it.1)),
            NoActivatableRow => {
                let rows = self.layout.children_of(object);
                let mut rows = rows.filter(|it| it.class.is_none_or(|it| it.is_widget()));
                let is_off = |row| Self::is_plain_row(row) && self.is_off(row, ACTIVATES_ROW);
                let is_dead = rows.next().is_some_and(is_off)
                    && rows.all(is_off)
                    && !self.code_may_use(object, ADDS_ROWS);
                let help = "set `activatable` to true on the rows";
                is_dead.then(|| never("none of its rows is `activatable`", help))
            }
        }
    }

    fn why_no_selection(&self, object: &Object) -> Option<(&'static str, &'static str)> {
        let model = object
            .property("model")
            .filter(|_| !object.is_a("GListModel"));
        let model = model.and_then(|it| self.layout.value_of(it));
        if model.unwrap_or(object).is_a("GtkNoSelection") {
            let why = "a GtkNoSelection selects nothing";
            return (model.is_none()
                || !(self.may_change(object, "model")
                    || self.code_may_use(object, &["bind_rows"])))
            .then_some((why, "use a GtkSingleSelection"));
        }
        let is_none = object.enum_is("selection-mode", "none");
        (is_none && !self.may_change(object, "selection-mode")).then_some((
            "`selection-mode` is `none`",
            "set it to `single`, or handle the activation of an item",
        ))
    }

    /// Other action rows, such as a combo row, make themselves activatable.
    pub(super) fn is_plain_row(object: &Object) -> bool {
        object.class.is_some_and(|it| it.name() == "AdwActionRow")
    }

    /// Whether the first property stays false, and none of the others is set.
    pub(super) fn is_off(&self, object: &Object, properties: &[&str]) -> bool {
        let is_off_by_default = properties != ACTIVATES_ROW || Self::is_plain_row(object);
        !object.flag(properties[0]).unwrap_or(!is_off_by_default)
            && !self.may_have(object, &properties[1..])
            && !self.may_change(object, properties[0])
    }
}
