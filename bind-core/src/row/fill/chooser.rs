//! Fills a drop-down or a combo row. It has a selection of its own, which is never empty.

use std::rc::Rc;

use gtk::{gio, glib, prelude::*};

use crate::{base::Connection, list, view::Instance};

pub(super) fn fill(
    view: &Instance,
    chooser: &glib::Object,
    items: &gio::ListModel,
    selection: &gtk::SelectionModel,
) {
    let pair = Rc::new(Pair {
        chooser: chooser.downgrade(),
        selection: selection.clone(),
    });
    // Before the chooser's own handlers, so that its listeners find the two in agreement.
    for (model, signal) in [
        (items, "items-changed"),
        (selection.upcast_ref(), "selection-changed"),
    ] {
        let pair = pair.clone();
        view.keep(Connection::to(model, signal, move |_| {
            let later = pair.clone();
            list::once_settled(pair.selection.upcast_ref(), move || later.push());
        }));
    }
    chooser.set_property("model", items);
    pair.push();
    view.keep(Connection::to(chooser, "notify::selected", move |_| {
        pair.pull()
    }));
}

struct Pair {
    chooser: glib::WeakRef<glib::Object>,
    selection: gtk::SelectionModel,
}

impl Pair {
    fn push(&self) {
        match (
            self.chooser.upgrade(),
            list::positions(&self.selection).first(),
        ) {
            (Some(chooser), Some(&position)) if chooser.property::<u32>("selected") != position => {
                chooser.set_property("selected", position);
            }
            (_, None) => self.pull(),
            _ => {}
        }
    }

    fn pull(&self) {
        let chosen = self
            .chooser
            .upgrade()
            .map(|it| it.property::<u32>("selected"));
        if let Some(position) = chosen.filter(|&it| it < self.selection.n_items())
            && list::is_settled(self.selection.upcast_ref())
            && !self.selection.is_selected(position)
        {
            list::select_only(&self.selection, [position]);
        }
    }
}
