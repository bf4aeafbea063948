//! Brings up to date the sizes and styles that GTK leaves stale after an edit. A model cannot show
//! these, as it is in no window.

use gtk::prelude::*;

use super::containers::{children_of, parent_of, tree_of};
use super::difference::Edit;
use crate::{base::is_a, inflate::pass::Pass};

const RESTYLED: &str = "bind-restyled";

pub(super) fn redraw(edit: &Edit, pass: &Pass) {
    // Some setters of GTK are only ever used before a widget has a size, and ask for no new one.
    let top_level = (edit.new.top().into_iter()).chain(edit.new.table.top_level.iter().copied());
    let widgets = top_level.filter_map(|it| pass.get(it)).flat_map(tree_of);
    widgets.for_each(|it| it.queue_resize());

    let parents = edit.touched.iter();
    for parent in parents.filter_map(|&it| pass.get(it)?.downcast_ref()) {
        // GTK does not see that a widget has become the first, if hidden ones come before it.
        for child in children_of(parent) {
            child.add_css_class(RESTYLED);
            child.remove_css_class(RESTYLED);
        }
        restyle_button_around(parent);
    }
}

/// An `AdwButtonContent` that leaves takes this class from its button, even if another stays.
fn restyle_button_around(widget: &gtk::Widget) -> Option<()> {
    let button_of = |it: &gtk::Widget| it.ancestor(gtk::Button::static_type());
    widget.root()?;
    let button = button_of(widget)?;
    (tree_of(button.upcast_ref()).iter()).find(|it| {
        is_a(it.type_(), "AdwButtonContent") && button_of(it).as_ref() == Some(&button)
    })?;
    let split = parent_of(&button).filter(|it| is_a(it.type_(), "AdwSplitButton"));
    split.unwrap_or(button).add_css_class("image-text-button");
    Some(())
}
