//! What went with GTK 3, and what took its place.

use crate::Fault;
use crate::catalogue::{self, Class};

/// Classes, and what to use instead.
#[rustfmt::skip]
const CLASSES: &[(&str, &str)] = &[
    (
        "GtkHBox GtkVBox GtkButtonBox GtkHButtonBox GtkVButtonBox",
        "use `GtkBox`, with an `orientation`",
    ),
    ("GtkHPaned GtkVPaned", "use `GtkPaned`, with an `orientation`"),
    ("GtkHScale GtkVScale", "use `GtkScale`, with an `orientation`"),
    ("GtkHScrollbar GtkVScrollbar", "use `GtkScrollbar`, with an `orientation`"),
    ("GtkHSeparator GtkVSeparator GtkSeparatorToolItem", "use `GtkSeparator`"),
    ("GtkTable", "use `GtkGrid`"),
    ("GtkAlignment GtkMisc", "set `halign`, `valign` and the margins on the child itself"),
    ("GtkBin GtkContainer", "use `GtkWidget`, `GtkBox` or `AdwBin`"),
    ("GtkEventBox", "add an event controller to the child itself"),
    ("GtkArrow", "use `GtkImage`, with an icon such as `pan-down-symbolic`"),
    ("GtkLayout", "use `GtkFixed`"),
    ("GtkAccelLabel", "use `GtkLabel`"),
    ("GtkAccelGroup GtkAccelMap", "use `GtkShortcutController`"),
    ("GtkRadioButton", "use `GtkCheckButton`, with a `group`"),
    ("GtkFileChooserButton", "use a `GtkButton` that opens a `GtkFileDialog`"),
    ("GtkMenu GtkRecentChooserMenu", "use `GtkPopoverMenu`, with a `<menu>`"),
    ("GtkMenuBar", "use `GtkPopoverMenuBar`, with a `<menu>`"),
    (
        "GtkMenuItem GtkCheckMenuItem GtkImageMenuItem GtkRadioMenuItem GtkSeparatorMenuItem",
        "use an `<item>` or a `<section>` of a `<menu>`",
    ),
    (
        "GtkToolbar GtkToolItem GtkToolPalette GtkToolItemGroup",
        "use `GtkBox`, with the style class `toolbar`",
    ),
    ("GtkToolButton", "use `GtkButton`"),
    ("GtkToggleToolButton GtkRadioToolButton", "use `GtkToggleButton`"),
    ("GtkMenuToolButton", "use `GtkMenuButton`"),
    (
        "GtkAction GtkToggleAction GtkRadioAction GtkActionGroup GtkUIManager",
        "use `GSimpleAction` and a `<menu>`",
    ),
    ("GtkGestureMultiPress", "use `GtkGestureClick`"),
    ("GtkColorSelection GtkColorSelectionDialog", "use `GtkColorDialog`"),
    ("GtkFontSelection GtkFontSelectionDialog", "use `GtkFontDialog`"),
    (
        "GtkStatusIcon GtkOffscreenWindow GtkPlug GtkSocket GtkHandleBox GtkInvisible \
         GtkRecentChooserDialog GtkRecentChooserWidget GtkRecentFilter GtkIconFactory AtkObject",
        "remove it: GTK 4 has nothing like it",
    ),
];

/// A class, its properties, and what to use instead.
#[rustfmt::skip]
const PROPERTIES: &[(&str, &str, &str)] = &[
    ("GtkWidget", "margin-left", "use `margin-start`"),
    ("GtkWidget", "margin-right", "use `margin-end`"),
    (
        "GtkWidget",
        "margin border-width xpad ypad",
        "use `margin-start`, `margin-end`, `margin-top` and `margin-bottom`",
    ),
    ("GtkWidget", "expand", "use `hexpand` and `vexpand`"),
    ("GtkWidget", "no-show-all", "remove it, and set `visible` to `false` to hide the widget"),
    ("GtkWidget", "can-default has-default", "set the window's `default-widget`"),
    ("GtkWidget", "is-focus", "set the window's `focus-widget`"),
    ("GtkWidget", "events app-paintable double-buffered resize-mode", "remove it"),
    ("GtkWidget", "shadow-type", "use `has-frame` or the style class `frame`"),
    ("GtkWidget", "relief", "use `has-frame`"),
    (
        "GtkWindow",
        "window-position type type-hint gravity role skip-taskbar-hint skip-pager-hint urgency-hint",
        "remove it",
    ),
    ("GtkWindow", "icon", "use `icon-name`"),
    (
        "GtkButton",
        "image always-show-image image-position use-stock",
        "use `icon-name`, or a `child`",
    ),
    ("GtkCheckButton", "draw-indicator", "use a `GtkToggleButton` for one without an indicator"),
    ("GtkHeaderBar", "show-close-button", "use `show-title-buttons`"),
    (
        "GtkHeaderBar",
        "title subtitle has-subtitle custom-title",
        "use `title-widget`, or the window's `title`",
    ),
    ("GtkImage", "stock", "use `icon-name`"),
    ("GtkImage", "pixbuf surface", "use `paintable`, `file` or `resource`"),
    ("GtkLabel", "angle pattern track-visited-links", "remove it"),
    ("GtkMenuButton", "popup use-popover", "use `popover` or `menu-model`"),
    ("GtkPopover", "relative-to", "make the popover a child of that widget"),
    ("GtkPopover", "modal", "use `autohide`"),
    ("GtkStack", "homogeneous", "use `hhomogeneous` and `vhomogeneous`"),
    ("GtkFrame", "label-yalign", "remove it"),
];

/// A class, its signals, and what to use instead.
#[rustfmt::skip]
const SIGNALS: &[(&str, &str, &str)] = &[
    ("GtkWindow", "delete-event", "use `close-request`"),
    ("GtkWidget", "button-press-event button-release-event", "add a `GtkGestureClick`"),
    ("GtkWidget", "key-press-event key-release-event", "add a `GtkEventControllerKey`"),
    ("GtkWidget", "focus-in-event focus-out-event", "add a `GtkEventControllerFocus`"),
    (
        "GtkWidget",
        "enter-notify-event leave-notify-event motion-notify-event",
        "add a `GtkEventControllerMotion`",
    ),
    ("GtkWidget", "scroll-event", "add a `GtkEventControllerScroll`"),
    ("GtkWidget", "drag-data-received drag-drop drag-motion", "add a `GtkDropTarget`"),
    ("GtkWidget", "drag-begin drag-data-get drag-end", "add a `GtkDragSource`"),
    ("GtkWidget", "draw", "give a `GtkDrawingArea` a draw function"),
    (
        "GtkWidget",
        "size-allocate configure-event",
        "use the `resize` of a `GtkDrawingArea`, or a subclass",
    ),
    ("GtkCheckButton", "clicked", "use `toggled`"),
];

/// Elements, and what to use instead.
#[rustfmt::skip]
const ELEMENTS: &[(&str, &str)] = &[
    ("packing", "set the child's own properties, such as `hexpand`, or give it a `<layout>`"),
    ("accelerator accel-groups", "add a `GtkShortcutController`"),
    ("initial-focus", "set the window's `focus-widget`"),
];

pub(super) fn class(name: &str) -> Option<Fault> {
    if let Some(class) = name
        .strip_prefix("Hdy")
        .and_then(|rest| catalogue::class(&format!("Adw{rest}")))
    {
        return Some(gone(&format!("`{name}`"), &format!("use `{class}`")));
    }
    let (_, help) = CLASSES.iter().find(|(names, _)| lists(names, name))?;
    Some(gone(&format!("`{name}`"), help))
}

pub(super) fn property(class: &'static Class, name: &str) -> Option<Fault> {
    Some(gone(
        &format!("the property `{name}`"),
        member(PROPERTIES, class, name)?,
    ))
}

pub(super) fn signal(class: &'static Class, name: &str) -> Option<Fault> {
    Some(gone(
        &format!("the signal `{name}`"),
        member(SIGNALS, class, name)?,
    ))
}

pub(super) fn element(name: &str) -> Option<Fault> {
    let (_, help) = ELEMENTS.iter().find(|(names, _)| lists(names, name))?;
    Some(gone(&format!("`<{name}>`"), help))
}

fn member(
    table: &[(&str, &str, &'static str)],
    class: &'static Class,
    name: &str,
) -> Option<&'static str> {
    let name = name.replace('_', "-");
    table
        .iter()
        .find(|(owner, names, _)| class.is_a(owner) && lists(names, &name))
        .map(|row| row.2)
}

fn lists(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|listed| listed == name)
}

fn gone(what: &str, help: &str) -> Fault {
    Fault::error("gtk3", format!("{what} went with GTK 3")).help(help)
}
