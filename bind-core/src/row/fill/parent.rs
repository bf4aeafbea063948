//! The containers that hold a widget for every item, and how each takes and selects one.

#[cfg(feature = "adw")]
use adw::prelude::PreferencesGroupExt;
use gtk::{glib, prelude::*};

use super::Select;

pub(super) enum Parent {
    List(gtk::ListBox),
    Flow(gtk::FlowBox),
    Box(gtk::Box),
    #[cfg(feature = "adw")]
    Group(adw::PreferencesGroup),
}

pub(super) fn selects_several(container: &glib::Object) -> bool {
    Parent::of(container).is_some_and(|it| it.mode() == gtk::SelectionMode::Multiple)
}

impl Parent {
    pub fn of(container: &glib::Object) -> Option<Self> {
        #[cfg(feature = "adw")]
        if let Some(group) = container.downcast_ref() {
            return Some(Self::Group(Clone::clone(group)));
        }
        let list = container.downcast_ref().cloned().map(Self::List);
        list.or_else(|| container.downcast_ref().cloned().map(Self::Flow))
            .or_else(|| container.downcast_ref().cloned().map(Self::Box))
    }

    pub fn object(&self) -> &glib::Object {
        match self {
            Self::List(it) => it.upcast_ref(),
            Self::Flow(it) => it.upcast_ref(),
            Self::Box(it) => it.upcast_ref(),
            #[cfg(feature = "adw")]
            Self::Group(it) => it.upcast_ref(),
        }
    }

    /// `root`, or the widget around it that this container would add by itself.
    pub fn child_for(&self, root: &gtk::Widget) -> gtk::Widget {
        match self {
            Self::List(_) if !root.is::<gtk::ListBoxRow>() => {
                gtk::ListBoxRow::builder().child(root).build().upcast()
            }
            Self::Flow(_) if !root.is::<gtk::FlowBoxChild>() => {
                gtk::FlowBoxChild::builder().child(root).build().upcast()
            }
            _ => root.clone(),
        }
    }

    /// Whether it can place a child anywhere but at its end.
    pub fn can_insert(&self) -> bool {
        matches!(self, Self::List(_) | Self::Flow(_) | Self::Box(_))
    }

    /// Adds or moves `child` before `next`, or to the end. It stays selected.
    pub fn place(&self, child: &gtk::Widget, next: Option<&gtk::Widget>) {
        let was_selected = child.state_flags().contains(gtk::StateFlags::SELECTED);
        if child.parent().is_some() && !matches!(self, Self::Box(_)) {
            self.remove(child);
        }
        match self {
            Self::List(it) => it.insert(
                child,
                next.and_then(Cast::downcast_ref)
                    .map_or(-1, gtk::ListBoxRow::index),
            ),
            Self::Flow(it) => it.insert(
                child,
                next.and_then(Cast::downcast_ref)
                    .map_or(-1, gtk::FlowBoxChild::index),
            ),
            Self::Box(it) => child.insert_before(it, next),
            #[cfg(feature = "adw")]
            Self::Group(it) => it.add(child),
        }
        if was_selected {
            self.select(child, true);
        }
    }

    pub fn remove(&self, child: &gtk::Widget) {
        // A removed child would go on calling itself selected.
        self.select(child, false);
        match self {
            Self::List(it) => it.remove(child),
            Self::Flow(it) => it.remove(child),
            Self::Box(it) => it.remove(child),
            #[cfg(feature = "adw")]
            Self::Group(it) => it.remove(child),
        }
    }

    pub fn mode(&self) -> gtk::SelectionMode {
        match self {
            Self::List(it) => it.selection_mode(),
            Self::Flow(it) => it.selection_mode(),
            _ => gtk::SelectionMode::None,
        }
    }

    pub fn set_mode(&self, select: Select) {
        let mode = match select {
            Select::None => gtk::SelectionMode::None,
            Select::One => gtk::SelectionMode::Single,
            Select::Several => gtk::SelectionMode::Multiple,
        };
        match self {
            Self::List(it) => it.set_selection_mode(mode),
            Self::Flow(it) => it.set_selection_mode(mode),
            _ => {}
        }
    }

    /// Any of these may be the first to tell of a new selection.
    pub fn selection_signals(&self) -> &'static [&'static str] {
        match self {
            Self::List(_) => &["row-selected", "selected-rows-changed"],
            Self::Flow(_) => &["selected-children-changed"],
            _ => &[],
        }
    }

    pub fn selected(&self) -> Vec<gtk::Widget> {
        match self {
            Self::List(it) => it.selected_rows().into_iter().map(Cast::upcast).collect(),
            Self::Flow(it) => it
                .selected_children()
                .into_iter()
                .map(Cast::upcast)
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn select(&self, child: &gtk::Widget, selected: bool) {
        let (row, tile) = (
            child.downcast_ref::<gtk::ListBoxRow>(),
            child.downcast_ref::<gtk::FlowBoxChild>(),
        );
        match (self, row, tile) {
            (Self::List(it), Some(row), _) if selected => it.select_row(Some(row)),
            (Self::List(it), Some(row), _) if row.is_selected() => it.unselect_row(row),
            (Self::Flow(it), _, Some(tile)) if selected => it.select_child(tile),
            (Self::Flow(it), _, Some(tile)) if tile.is_selected() => it.unselect_child(tile),
            _ => {}
        }
    }
}
