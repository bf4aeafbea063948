//! The selection of a `Listing`.

use super::Listing;
use super::addresses::address;
use super::selected::{positions, select_only};
use crate::state::Source;
use gtk::{gio, prelude::*};
use std::cell::OnceCell;
use std::rc::Rc;

pub(super) struct Selections {
    single: gtk::SingleSelection,
    several: OnceCell<gtk::MultiSelection>,
    changes: Source,
}

impl Selections {
    pub fn of(model: &gio::ListModel) -> Rc<Self> {
        let single = gtk::SingleSelection::builder().autoselect(false).build();
        single.set_model(Some(model));
        let this = Rc::new(Self {
            single,
            several: OnceCell::new(),
            changes: Source::default(),
        });
        this.watch_current();
        this
    }

    pub fn current(&self) -> &gtk::SelectionModel {
        (self.several.get()).map_or(self.single.upcast_ref(), Cast::upcast_ref)
    }

    fn watch_current(self: &Rc<Self>) {
        let this = Rc::downgrade(self);
        self.current().connect_selection_changed(move |_, _, _| {
            this.upgrade().inspect(|this| this.changes.changed());
        });
    }
}

impl<T> Listing<T> {
    /// The model of a listing that selects one item at most. It goes on working without the listing.
    #[must_use]
    pub fn selection(&self) -> &gtk::SingleSelection {
        // A binding may go on to ask the model itself.
        self.read_selection();
        &self.selections.single
    }

    /// Lets the listing select several items from now on, and returns the model that does. It takes
    /// the place of [`selection`](Self::selection). `#[bind_rows(…, select = several)]` calls this.
    pub fn select_several(&self) -> &gtk::MultiSelection {
        let Selections {
            single, several, ..
        } = &*self.selections;
        let is_new = several.get().is_none();
        let several = several.get_or_init(|| gtk::MultiSelection::new(single.model()));
        if is_new {
            select_only(several.upcast_ref(), positions(single.upcast_ref()));
            select_only(single.upcast_ref(), []);
            self.follower.selection.set(Some(several.upcast_ref()));
            self.selections.watch_current();
        }
        several
    }

    /// The model of whichever kind the listing has now.
    pub(crate) fn current_selection(&self) -> &gtk::SelectionModel {
        self.selections.current()
    }

    fn read_selection(&self) -> &gtk::SelectionModel {
        self.follower.read();
        self.selections.changes.read();
        self.current_selection()
    }

    /// The selected item; of several, the first.
    #[must_use]
    pub fn selected(&self) -> Option<Rc<T>> {
        self.get(self.read_selection().selection().minimum())
    }

    /// The selected items, in the order in which they are shown.
    #[must_use]
    pub fn selected_items(&self) -> Vec<Rc<T>> {
        let places = positions(self.read_selection()).into_iter();
        self.follower.values(places.map(|place| place as usize))
    }

    /// Where the [list](Self::list) keeps the selected item; of several, the first.
    #[must_use]
    pub fn selected_in_list(&self) -> Option<u32> {
        self.list().read();
        self.list().selected_position(self.read_selection())
    }

    /// Selects just the item that the [list](Self::list) keeps at `position`, or nothing if the
    /// filter hides it.
    ///
    /// # Panics
    ///
    /// If there is no such item.
    #[track_caller]
    pub fn select_in_list(&self, position: u32) {
        let item = self.list().item_at(position);
        self.follower.catch_up();
        self.follower.run(move |it| {
            it.finish_sorting();
            let (entries, likely) = (it.entries.borrow(), position as usize);
            let index = (it.identities()).find(&*entries, entries.len(), address(&item), likely);
            drop(entries);
            it.select(index.map(|index| index as u32).as_slice());
        });
    }

    /// Selects all that is shown, if the listing [selects several](Self::select_several).
    pub fn select_all(&self) {
        self.read_in_order();
        self.current_selection().select_all();
    }

    /// Selects nothing.
    pub fn unselect_all(&self) {
        self.follower.run(|it| it.select(&[]));
    }

    /// Removes the selected items from the [list](Self::list), and returns them in its order.
    pub fn remove_selected(&self) -> Vec<Rc<T>> {
        self.follower.catch_up();
        self.list().remove_selected(self.current_selection())
    }
}
