//! Keeps the place of a lazy box's children, so that code can add others before and after them.

use gtk::{glib, prelude::*};

/// An invisible child that stands where the layout's children will be.
pub(super) struct Marker(glib::WeakRef<gtk::Box>);

impl Marker {
    pub fn append_to(container: &gtk::Box) -> Self {
        let marker = gtk::Box::default();
        marker.set_visible(false);
        container.append(&marker);
        Self(marker.downgrade())
    }

    /// Moves the children that `append` adds to the marker's place. If code has emptied the box,
    /// and so removed the marker, they are removed too.
    pub fn replace(&self, container: &gtk::Box, append: impl FnOnce()) {
        let last = container.last_child();
        append();
        let first = last.map_or_else(|| container.first_child(), |last| last.next_sibling());
        let appended: Vec<_> = std::iter::successors(first, WidgetExt::next_sibling).collect();
        let marker = self
            .0
            .upgrade()
            .filter(|it| it.parent().is_some_and(|parent| parent == *container));
        for child in appended {
            match &marker {
                Some(marker) => child.insert_before(container, Some(marker)),
                None => container.remove(&child),
            }
        }
        marker.inspect(|marker| container.remove(marker));
    }
}
