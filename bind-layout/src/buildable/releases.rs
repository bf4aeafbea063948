//! How each class lets go of a child, which `GtkBuildable` cannot do.

use super::{ChildType, Slot, slots};
use crate::catalogue::Class;

/// How a child leaves its [`Slot`]. Each name is that of a C function, which first takes the parent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Release {
    /// The property that it fills is set to null.
    Unset,
    /// The function takes the child, or the row that the parent has put around it.
    Remove(&'static str),
    /// The function takes the `child` of the child, which is a page and cannot be used again.
    RemovePage(&'static str),
    /// The function takes the child's position in the parent, which is a list model.
    RemoveAt(&'static str),
    /// The function takes null.
    Clear(&'static str),
    /// The function takes null and this number.
    ClearAt(&'static str, i32),
    /// The function takes the child, but belongs to an `AdwBreakpointBin` in the parent.
    RemoveFromBin(&'static str),
    /// It is unparented, from a box that the parent has made.
    Unparent,
    /// It goes with the child before it, as a tab goes with its page.
    WithPrevious,
    /// The class has no way.
    Never,
}

/// How a child leaves one of the [`slots`](super::slots()) of `parent`.
pub fn release(parent: &'static Class, slot: &Slot) -> Release {
    use Release::*;
    let is_it = |it: &Slot| (it.child_type, it.accepts) == (slot.child_type, slot.accepts);
    let mut classes = parent.supertypes().iter().map(|it| it.name());
    let class = classes.find(|class| slots::own(class).iter().any(is_it));
    let child_type = match slot.child_type {
        ChildType::Named(name) => name,
        _ => "",
    };
    let function = match (class.unwrap_or_default(), child_type) {
        _ if slot.accepts == "AdwBreakpoint" => {
            return RemoveFromBin("adw_breakpoint_bin_remove_breakpoint");
        }
        ("GListStore", _) => return RemoveAt("g_list_store_remove"),
        ("GtkMultiFilter", _) => return RemoveAt("gtk_multi_filter_remove"),
        ("GtkMultiSorter", _) => return RemoveAt("gtk_multi_sorter_remove"),
        ("GtkCenterBox", "start") => return Clear("gtk_center_box_set_start_widget"),
        ("GtkCenterBox", "center") => return Clear("gtk_center_box_set_center_widget"),
        ("GtkCenterBox", "end") => return Clear("gtk_center_box_set_end_widget"),
        ("GtkListBox", "placeholder") => return Clear("gtk_list_box_set_placeholder"),
        ("GtkNotebook", "action-start") => return ClearAt("gtk_notebook_set_action_widget", 0),
        ("GtkNotebook", "action-end") => return ClearAt("gtk_notebook_set_action_widget", 1),
        ("GtkNotebook", "tab") => return WithPrevious,
        // In libadwaita 1.2, its function finds only the rows.
        ("AdwExpanderRow", "prefix" | "suffix" | "action") => return Unparent,
        // Its function crashes on a widget that has no response.
        ("GtkInfoBar", "action") => return Unparent,
        ("AdwLayout", _) => return Never,
        ("GtkActionBar", _) => "gtk_action_bar_remove",
        _ if !slot.fills.is_empty() => return Unset,

        ("GtkWidget", _) => "gtk_widget_remove_controller",
        ("GtkBox" | "GtkShortcutsGroup", _) => "gtk_box_remove",
        ("GtkColumnView", _) => "gtk_column_view_remove_column",
        ("GtkFixed", _) => "gtk_fixed_remove",
        ("GtkFlowBox", _) => "gtk_flow_box_remove",
        ("GtkGrid", _) => "gtk_grid_remove",
        ("GtkHeaderBar", _) => "gtk_header_bar_remove",

        ("GtkInfoBar", _) => "gtk_info_bar_remove_child",
        ("GtkListBox", _) => "gtk_list_box_remove",
        ("GtkNotebook", _) => "gtk_notebook_detach_tab",
        ("GtkOverlay", _) => "gtk_overlay_remove_overlay",
        ("GtkPopoverMenu", _) => "gtk_popover_menu_remove_child",
        ("GtkPopoverMenuBar", _) => "gtk_popover_menu_bar_remove_child",
        ("GtkShortcutController", _) => "gtk_shortcut_controller_remove_shortcut",
        ("GtkStack", _) => "gtk_stack_remove",
        ("GtkTextTagTable", _) => "gtk_text_tag_table_remove",
        ("GtkTreeView", _) => "gtk_tree_view_remove_column",

        ("AdwActionRow", _) => "adw_action_row_remove",
        ("AdwCarousel", _) => "adw_carousel_remove",
        ("AdwEntryRow", _) => "adw_entry_row_remove",
        ("AdwExpanderRow", _) => "adw_expander_row_remove",
        ("AdwHeaderBar", _) => "adw_header_bar_remove",
        ("AdwLeaflet", _) => "adw_leaflet_remove",
        ("AdwNavigationView", _) => "adw_navigation_view_remove",
        ("AdwPreferencesDialog" | "AdwPreferencesWindow", _) if slot.accepts == "AdwToast" => {
            return Never;
        }
        ("AdwPreferencesDialog", _) => "adw_preferences_dialog_remove",
        ("AdwPreferencesGroup", _) => "adw_preferences_group_remove",
        ("AdwPreferencesPage", _) => "adw_preferences_page_remove",
        ("AdwPreferencesWindow", _) => "adw_preferences_window_remove",
        ("AdwSidebar", _) => "adw_sidebar_remove",
        ("AdwSidebarSection", _) => "adw_sidebar_section_remove",
        ("AdwSqueezer", _) => "adw_squeezer_remove",
        ("AdwToggleGroup", _) => "adw_toggle_group_remove",
        ("AdwToolbarView", _) => "adw_toolbar_view_remove",
        ("AdwViewStack", _) => "adw_view_stack_remove",
        ("AdwWrapBox", _) => "adw_wrap_box_remove",
        _ => return Never,
    };
    let child = crate::catalogue::class(slot.accepts).and_then(|it| it.property("child"));
    match child.is_some_and(|it| it.is_construct_only()) {
        true => RemovePage(function),
        false => Remove(function),
    }
}
