//! The slots of each class. The differential test compares them with the real GtkBuilder.

use super::{ChildType, Slot};

/// Rows of `"Class" | … => [TYPE "AcceptedClass" ("filled-property", …), …]`.
macro_rules! table {
    ($($($class:literal)|+ => [$($kind:tt $accepts:literal $(($($fills:literal),+))?),+],)*) => {
        /// The slots that a class adds to those of its parent.
        pub(super) fn own(class: &str) -> &'static [Slot] {
            match class {
                $($($class)|+ => &[$(Slot {
                    child_type: child_type!($kind),
                    accepts: $accepts,
                    fills: &[$($($fills),+)?],
                }),+],)*
                _ => &[],
            }
        }
    };
}

macro_rules! child_type {
    (plain) => {
        ChildType::Plain
    };
    (any) => {
        ChildType::Ignored
    };
    (chosen) => {
        ChildType::Chosen
    };
    ($name:literal) => {
        ChildType::Named($name)
    };
}

/// The classes that pass no child on to their parent class.
pub(super) const CLOSED: [&str; 2] = ["AdwShortcutsDialog", "AdwSidebar"];

/// The classes that are not the direct parent of a child, mostly because they wrap it in a widget.
pub(super) const WRAPPING: &str = "AdwActionRow AdwApplicationWindow AdwBottomSheet AdwEntryRow \
    AdwExpanderRow AdwHeaderBar AdwMessageDialog AdwOverlaySplitView AdwPreferencesGroup \
    AdwSplitButton AdwStatusPage AdwTabBar AdwTabOverview AdwTabView AdwWindow GtkActionBar \
    GtkExpander GtkFlowBox GtkHeaderBar GtkInfoBar GtkListBox GtkMenuButton GtkNotebook GtkPopover \
    GtkScrolledWindow GtkSearchBar GtkWindowControls";

table! {
    "GtkWidget" => [plain "GtkEventController"],
    "GtkBox" | "GtkFixed" | "GtkFlowBox" | "GtkGrid" | "AdwCarousel" | "AdwWrapBox" => [any "GtkWidget"],
    "GtkAspectFrame" | "GtkButton" | "GtkComboBox" | "GtkFlowBoxChild" | "GtkListBoxRow"
    | "GtkMenuButton" | "GtkPopover" | "GtkPopoverBin" | "GtkRevealer" | "GtkScrolledWindow" | "GtkSearchBar"
    | "GtkViewport" | "GtkWindowHandle" | "AdwBin" | "AdwClamp"
    | "AdwNavigationPage" | "AdwStatusPage" | "AdwTabOverview" => [any "GtkWidget" ("child")],

    "GListStore" => [plain "GObject"],
    "GtkActionBar" => [
        "start" "GtkWidget", "center" "GtkWidget" ("center-widget"), "end" "GtkWidget", plain "GtkWidget"
    ],
    "GtkAssistant" => [any "GtkAssistantPage"],
    "GtkCellLayout" => [any "GtkCellRenderer"],
    "GtkCenterBox" => [
        "start" "GtkWidget" ("start-widget"),
        "center" "GtkWidget" ("center-widget"),
        "end" "GtkWidget" ("end-widget")
    ],
    "GtkColumnView" => [plain "GtkColumnViewColumn"],
    "GtkDialog" => ["titlebar" "GtkWidget" ("titlebar"), "action" "GtkWidget", chosen ""],
    "GtkExpander" | "GtkFrame" => ["label" "GtkWidget" ("label-widget"), any "GtkWidget" ("child")],
    "GtkHeaderBar" | "AdwHeaderBar" => [
        "start" "GtkWidget", "title" "GtkWidget" ("title-widget"), "end" "GtkWidget", plain "GtkWidget"
    ],
    "GtkInfoBar" => ["action" "GtkWidget", plain "GtkWidget"],
    "GtkListBox" => ["placeholder" "GtkWidget" ("placeholder"), any "GtkWidget"],
    "GtkMultiFilter" => [any "GtkFilter"],
    "GtkMultiSorter" => [any "GtkSorter"],
    "GtkNotebook" => [
        any "GtkNotebookPage",
        "tab" "GtkWidget",
        "action-start" "GtkWidget" ("action-start"),
        "action-end" "GtkWidget" ("action-end"),
        plain "GtkWidget"
    ],
    "GtkOverlay" => ["overlay" "GtkWidget", plain "GtkWidget" ("child")],
    "GtkPaned" => [
        "start" "GtkWidget" ("start-child"),
        "end" "GtkWidget" ("end-child"),
        plain "GtkWidget" ("start-child", "end-child")
    ],
    "GtkPopoverMenu" | "GtkPopoverMenuBar" => [chosen "GtkWidget", plain ""],
    "GtkShortcutController" => [plain "GtkShortcut"],
    "GtkShortcutsGroup" => [any "GtkShortcutsShortcut"],
    "GtkShortcutsSection" => [any "GtkShortcutsGroup"],
    "GtkShortcutsWindow" => [any "GtkShortcutsSection"],
    "GtkStack" => [any "GtkStackPage", any "GtkWidget"],
    "GtkTextTagTable" => ["tag" "GtkTextTag"],
    "GtkTreeView" => [any "GtkTreeViewColumn"],
    "GtkWindow" => ["titlebar" "GtkWidget" ("titlebar"), any "GtkWidget" ("child")],

    "AdwActionRow" | "AdwEntryRow" => ["prefix" "GtkWidget", "suffix" "GtkWidget", plain "GtkWidget"],
    "AdwAlertDialog" | "AdwMessageDialog" => [any "GtkWidget" ("extra-child")],
    "AdwApplicationWindow" | "AdwWindow" => ["titlebar" "", any "GtkWidget" ("content"), any "AdwBreakpoint"],
    "AdwBottomSheet" => [
        "sheet" "GtkWidget" ("sheet"),
        "bottom-bar" "GtkWidget" ("bottom-bar"),
        "content" "GtkWidget" ("content"),
        plain "GtkWidget" ("content")
    ],
    "AdwBreakpointBin" | "AdwDialog" => [any "GtkWidget" ("child"), any "AdwBreakpoint"],
    "AdwClampScrollable" => [any "GtkScrollable" ("child"), any ""],
    "AdwExpanderRow" => [
        "prefix" "GtkWidget", "suffix" "GtkWidget", "action" "GtkWidget", plain "GtkWidget"
    ],
    "AdwFlap" => [
        "content" "GtkWidget" ("content"),
        "flap" "GtkWidget" ("flap"),
        "separator" "GtkWidget" ("separator"),
        plain "GtkWidget" ("content")
    ],
    "AdwLayout" => [any "GtkWidget" ("content")],
    "AdwLeaflet" => [any "AdwLeafletPage", any "GtkWidget"],
    "AdwMultiLayoutView" => [any "AdwLayout", chosen "GtkWidget", plain ""],
    "AdwNavigationSplitView" => [
        "sidebar" "AdwNavigationPage" ("sidebar"),
        "content" "AdwNavigationPage" ("content"),
        plain "AdwNavigationPage" ("content"),
        any ""
    ],
    "AdwNavigationView" => [any "AdwNavigationPage", any ""],
    "AdwOverlaySplitView" => [
        "sidebar" "GtkWidget" ("sidebar"), "content" "GtkWidget" ("content"), plain "GtkWidget" ("content")
    ],
    "AdwPreferencesDialog" | "AdwPreferencesWindow" => [any "AdwPreferencesPage", any "AdwToast"],
    "AdwPreferencesGroup" => ["header-suffix" "GtkWidget" ("header-suffix"), any "GtkWidget"],
    "AdwPreferencesPage" => [any "AdwPreferencesGroup"],
    "AdwShortcutsDialog" => [any "AdwShortcutsSection", any ""],
    "AdwShortcutsSection" => [any "AdwShortcutsItem"],
    "AdwSidebar" => [any "AdwSidebarSection", any ""],
    "AdwSidebarSection" => [any "AdwSidebarItem"],
    "AdwSplitButton" => [any "GtkPopover" ("popover"), any "GtkWidget" ("child")],
    "AdwSqueezer" => [any "AdwSqueezerPage", any "GtkWidget"],
    "AdwTabBar" => [
        "start" "GtkWidget" ("start-action-widget"),
        "end" "GtkWidget" ("end-action-widget"),
        plain "GtkWidget" ("start-action-widget")
    ],
    "AdwTabView" => [plain "GtkWidget", plain "AdwTabPage"],
    "AdwToastOverlay" => [plain "GtkWidget" ("child"), plain "AdwToast"],
    "AdwToggleGroup" => [any "AdwToggle", any ""],
    "AdwToolbarView" => ["top" "GtkWidget", "bottom" "GtkWidget", plain "GtkWidget" ("content")],
    "AdwViewStack" => [any "AdwViewStackPage", any "GtkWidget"],
}
