//! Keeps the model and the selection of a listing in step with its list.

use super::List;
use super::arrangement::{Arrangement, Step};
use super::change::Change;
use super::item::Slot;
use gtk::glib;
use gtk::prelude::*;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

/// When one signal both removes and adds, GTK reuses its rows, but looks through all that is added
/// for the items that they showed. So the items beyond this many get a signal of their own.
const SEARCHED_IN_A_FRAME: usize = 2_000;
const SORTING_BETWEEN_FRAMES: Duration = Duration::from_millis(4);

type Job<T> = Box<dyn FnOnce(&Follower<T>)>;

pub(super) struct Follower<T: 'static> {
    pub list: List<T>,
    pub shown: List<T>,
    selection: glib::WeakRef<gtk::SingleSelection>,
    arrangement: RefCell<Arrangement<T>>,
    /// A handler that hears of one change may ask for another, which waits its turn here.
    jobs: RefCell<VecDeque<Job<T>>>,
    working: Cell<bool>,
    /// The number of items that will be shown once they are sorted.
    pub waiting: Cell<u32>,
    sorting_later: Cell<bool>,
    this: Weak<Self>,
    listener: Cell<Option<glib::SignalHandlerId>>,
}

impl<T> Follower<T> {
    /// Gives `selection` its model, and follows `list` for as long as the selection lives.
    pub fn start(list: &List<T>, selection: &gtk::SingleSelection) -> Rc<Self> {
        let shown = List::new();
        shown.store().share_wrappers_of(list.store());
        selection.set_model(Some(&shown));
        let follower = Rc::new_cyclic(|this| Self {
            list: list.clone(),
            shown,
            selection: selection.downgrade(),
            arrangement: RefCell::new(Arrangement::new()),
            jobs: RefCell::default(),
            working: Cell::new(false),
            waiting: Cell::new(0),
            sorting_later: Cell::new(false),
            this: this.clone(),
            listener: Cell::new(None),
        });
        let weak = Rc::downgrade(&follower);
        let listener = list.connect_items_changed(move |_, position, removed, added| {
            if let Some(follower) = weak.upgrade() {
                follower.follow(position as usize, removed as usize, added as usize);
            }
        });
        follower.listener.set(Some(listener));
        follower.follow(0, 0, list.n_items() as usize);
        let kept = follower.clone();
        selection.add_weak_ref_notify_local(move || drop(kept));
        follower
    }

    fn follow(&self, position: usize, removed: usize, added: usize) {
        let added = self.list.store().visible_slots()[position..][..added].to_vec();
        self.rearrange(move |it| it.splice(position..position + removed, &added));
    }

    pub fn rearrange(&self, change: impl FnOnce(&mut Arrangement<T>) -> Vec<Step> + 'static) {
        self.run(Box::new(|this| {
            let steps = change(&mut this.arrangement.borrow_mut());
            this.plan_sorting();
            let selected = this.selected_id();
            steps.into_iter().for_each(|step| this.take(step));
            if selected.is_some() && this.selected_id() != selected {
                this.select_if_shown(selected);
            }
        }));
    }

    pub fn finish_sorting(&self) {
        self.rearrange(Arrangement::finish_sorting);
    }

    fn plan_sorting(&self) {
        let arrangement = self.arrangement.borrow();
        self.waiting.set(arrangement.waiting() as u32);
        if arrangement.is_sorting() && !self.sorting_later.replace(true) {
            let this = self.this.clone();
            glib::idle_add_local_once(move || {
                let Some(this) = this.upgrade() else { return };
                let deadline = Instant::now() + SORTING_BETWEEN_FRAMES;
                this.sorting_later.set(false);
                this.rearrange(move |it| it.go_on_sorting(|| Instant::now() >= deadline));
            });
        }
    }

    pub fn select(&self, id: u64) {
        self.finish_sorting();
        self.run(Box::new(move |this| {
            if !this.select_if_shown(Some(id))
                && let Some(selection) = this.selection.upgrade()
            {
                // Newer GTK holds programs too to `can-unselect`.
                let can_unselect = selection.can_unselect();
                selection.set_can_unselect(true);
                selection.set_selected(gtk::INVALID_LIST_POSITION);
                selection.set_can_unselect(can_unselect);
            }
        }));
    }

    fn run(&self, job: Job<T>) {
        self.jobs.borrow_mut().push_back(job);
        if self.working.replace(true) {
            return;
        }
        // Handlers see the selection once it has come to rest.
        let _frozen = self.selection.upgrade().map(|it| it.freeze_notify());
        let next = || self.jobs.borrow_mut().pop_front();
        while let Some(job) = next() {
            job(self);
        }
        self.working.set(false);
    }

    fn take(&self, step: Step) {
        let store = self.shown.store();
        match step {
            Step::Remove(place) => drop(store.splice(place..place + 1, Vec::new())),
            Step::Insert(place, slot) => drop(store.splice(place..place, vec![slot])),
            Step::Edit(place, slot) => store.edit(slot, place),
            Step::ReplaceAll(slots) => self.replace_all(slots),
        }
    }

    fn replace_all(&self, mut slots: Vec<Slot>) {
        let store = self.shown.store();
        let change = Change::between(&store.slots(), &slots);
        slots.truncate(change.position + change.added);
        slots.drain(..change.position);
        let rest = slots.split_off(change.added.min(SEARCHED_IN_A_FRAME));
        let end = change.position + slots.len();
        store.splice(change.position..change.position + change.removed, slots);
        store.splice(end..end, rest);
    }

    fn selected_id(&self) -> Option<u64> {
        let item = self.selection.upgrade()?.selected_item()?;
        self.shown.store().id_of(&item)
    }

    fn select_if_shown(&self, id: Option<u64>) -> bool {
        let place = (self.shown.store().slots().iter()).position(|slot| Some(slot.id) == id);
        if let (Some(place), Some(selection)) = (place, self.selection.upgrade()) {
            selection.set_selected(place as u32);
        }
        place.is_some()
    }
}

impl<T> Drop for Follower<T> {
    fn drop(&mut self) {
        if let Some(listener) = self.listener.take() {
            self.list.disconnect(listener);
        }
    }
}
