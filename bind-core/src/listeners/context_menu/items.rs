//! The item of a list that a context menu is for.

use gtk::prelude::*;

use crate::listeners::{
    hit::{self, Point},
    item_position::is_item,
};

pub(super) fn is_list(widget: &gtk::Widget) -> bool {
    widget.is::<gtk::ListBase>()
        || widget.is::<gtk::ColumnView>()
        || widget.is::<gtk::ListBox>()
        || widget.is::<gtk::FlowBox>()
}

pub(super) fn item_at(list: &gtk::Widget, point: Point) -> Option<gtk::Widget> {
    hit::under(list, point).filter(is_item).last()
}

pub(super) fn focused_item(list: &gtk::Widget) -> Option<gtk::Widget> {
    std::iter::successors(list.focus_child(), WidgetExt::focus_child).find(is_item)
}

pub(super) fn item_around(widget: &gtk::Widget) -> Option<gtk::Widget> {
    let outwards = std::iter::successors(Some(widget.clone()), WidgetExt::parent);
    (outwards.take_while(|it| !it.is::<gtk::Native>())).find(is_item)
}

/// Makes `item` the only selected one, unless it is among the selected already.
pub(super) fn select(item: &gtk::Widget) {
    if !item.state_flags().contains(gtk::StateFlags::FOCUS_WITHIN) {
        item.grab_focus();
    }
    if item.state_flags().contains(gtk::StateFlags::SELECTED) {
        return;
    }
    let parent = item.parent();
    if let Some(list) = parent.and_downcast_ref::<gtk::ListBox>() {
        if list.selection_mode() == gtk::SelectionMode::Multiple {
            list.unselect_all();
        }
        list.select_row(item.downcast_ref::<gtk::ListBoxRow>());
    } else if let Some(flow) = parent.and_downcast_ref::<gtk::FlowBox>() {
        if flow.selection_mode() == gtk::SelectionMode::Multiple {
            flow.unselect_all();
        }
        (item.downcast_ref::<gtk::FlowBoxChild>()).inspect(|child| flow.select_child(*child));
    } else {
        _ = item.activate_action("listitem.select", Some(&(false, false).to_variant()));
    }
}
