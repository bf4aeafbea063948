//! One showing of a context menu. Its popover has a parent only for that long.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gtk::{gdk, gio, graphene, prelude::*};

use crate::{base::Connection, handler::once_settled};

pub(super) struct Popup {
    popover: RefCell<Option<gtk::PopoverMenu>>,
    connections: Cell<Vec<Connection>>,
}

impl Popup {
    pub(super) fn open(
        model: &gio::MenuModel,
        parent: &gtk::Widget,
        place: &graphene::Rect,
    ) -> Rc<Self> {
        let popover = gtk::PopoverMenu::from_model(Some(model));
        popover.set_has_arrow(false);
        popover.set_halign(gtk::Align::Start);
        popover.set_pointing_to(Some(&pointing_to(place, parent)));
        popover.set_parent(parent);
        let popup = Rc::new(Self {
            popover: RefCell::new(Some(popover.clone())),
            connections: Cell::default(),
        });
        let focus = parent.root().and_then(|root| root.focus());
        let (focus, closed) = (focus.map(|it| it.downgrade()), Rc::downgrade(&popup));
        let on_closed = Connection::to(&popover, "closed", move |_| {
            let focus = focus.as_ref().and_then(|it| it.upgrade());
            focus.filter(WidgetExt::is_mapped).inspect(refocus);
            // The chosen action is activated after this signal, and is found through the parent.
            let closed = closed.clone();
            once_settled(move || _ = closed.upgrade().inspect(|it| it.close()));
        });
        let hidden = Rc::downgrade(&popup);
        let on_hidden = Connection::to(parent, "unmap", move |_| {
            hidden.upgrade().inspect(|it| it.close());
        });
        let mut connections = vec![on_closed, on_hidden];
        connections.extend(follow_size(&popover, parent));
        popup.connections.set(connections);
        popover.popup();
        popup
    }

    pub(super) fn is_open(&self) -> bool {
        self.popover
            .borrow()
            .as_ref()
            .is_some_and(|it| it.get_visible())
    }

    pub(super) fn close(&self) {
        if let Some(popover) = self.popover.take() {
            // GTK 4.8 leaks a widget that is hidden and then unparented with the focus inside.
            if let Some(root) = popover.root()
                && root
                    .focus()
                    .is_some_and(|it| it.is_ancestor(&popover) || it == popover)
            {
                root.set_focus(gtk::Widget::NONE);
            }
            popover.set_visible(false);
            drop(self.connections.take());
            popover.unparent();
            // One of its items may be in the middle of a click.
            once_settled(move || drop(popover));
        }
    }
}

impl Drop for Popup {
    fn drop(&mut self) {
        self.close();
    }
}

/// The menu must not come up under the pointer, or GTK takes the button's release for its own.
fn pointing_to(place: &graphene::Rect, parent: &gtk::Widget) -> gdk::Rectangle {
    // Older versions measure from the parent's border, not from its content.
    let border = parent
        .compute_bounds(parent)
        .filter(|_| gtk::minor_version() < 12);
    let place = border.map_or(*place, |it| place.offset_r(-it.x(), -it.y()));
    let [x, y, width, height] =
        [place.x(), place.y(), place.width(), place.height()].map(|it| it as i32);
    gdk::Rectangle::new(x, y - 1, width + 1, height + 3)
}

fn refocus(widget: &gtk::Widget) {
    match widget.downcast_ref::<gtk::Text>() {
        Some(text) => text.grab_focus_without_selecting(),
        None => widget.grab_focus(),
    };
}

/// Only a layout manager resizes the popovers of its widget, and lists, labels and drawing areas
/// have none. A menu changes size when its separators arrive, and when its model changes.
fn follow_size(popover: &gtk::PopoverMenu, parent: &gtk::Widget) -> Option<Connection> {
    let clock = (parent.frame_clock()).filter(|_| parent.layout_manager().is_none())?;
    let (popover, last) = (popover.downgrade(), Cell::new((0, 0)));
    Some(Connection::to(&clock, "layout", move |_| {
        if let Some(popover) = popover.upgrade().filter(WidgetExt::is_mapped) {
            let (_, natural) = popover.preferred_size();
            let size = (natural.width(), natural.height());
            if last.replace(size) != size {
                popover.present();
            }
        }
    }))
}
