//! One place in a list view, such as a `GtkListItem`, and the row that fills it.

use std::{
    any::{Any, type_name},
    cell::RefCell,
    rc::Rc,
};

use gtk::{glib, prelude::*};

use super::{
    Row,
    backlog::{Backlog, Waiting},
    shown::give,
};
use crate::{base::guard_against_panic, view::View};

pub(super) struct Cell<R: Row> {
    /// It owns this struct.
    object: glib::WeakRef<glib::Object>,
    inflate: Rc<dyn Fn() -> View<R>>,
    /// `None` if this cell must never wait.
    backlog: Option<Rc<Backlog>>,
    row: RefCell<Option<View<R>>>,
    /// What GTK wants shown.
    item: RefCell<Option<glib::Object>>,
    watch: RefCell<Option<Box<dyn Any>>>,
    is_waiting: std::cell::Cell<bool>,
}

impl<R: Row> Cell<R> {
    pub fn set_up(
        object: &glib::Object,
        inflate: Rc<dyn Fn() -> View<R>>,
        backlog: Option<Rc<Backlog>>,
    ) {
        let cell = Rc::new(Self {
            object: object.downgrade(),
            inflate,
            backlog,
            row: RefCell::default(),
            item: RefCell::default(),
            watch: RefCell::default(),
            is_waiting: false.into(),
        });
        if cell.backlog.is_none() {
            cell.make_row();
        }
        cell.follow(object);
        // Not on `bind`, which GTK 4.8 emits for every row whenever any item changes.
        object.connect_notify_local(Some("item"), move |object, _| cell.follow(object));
    }

    fn follow(self: &Rc<Self>, object: &glib::Object) {
        let item: Option<glib::Object> = object.property("item");
        // GTK 4.8 also notifies `item` when the child is set.
        if self.item.replace(item.clone()) == item {
            return;
        }
        self.give(None);
        if item.is_none() {
            self.is_waiting.set(false);
        } else if !self.is_waiting.replace(true) {
            match &self.backlog {
                Some(backlog) => backlog.add(self.clone()),
                None => self.catch_up(),
            }
        }
    }

    fn make_row(&self) {
        let row = guard_against_panic(type_name::<R>(), &*self.inflate);
        self.row.replace(row.clone());
        if let (Some(row), Some(object)) = (row, self.object.upgrade()) {
            object.set_property("child", row.root().as_ref());
        }
    }

    fn give(&self, item: Option<glib::Object>) {
        self.watch.take();
        let row = self.row.borrow().clone();
        let watch = guard_against_panic(type_name::<R>(), || give(&row?, item));
        self.watch.replace(watch.flatten());
    }
}

impl<R: Row> Waiting for Cell<R> {
    fn child(&self) -> Option<gtk::Widget> {
        self.object.upgrade()?.property("child")
    }

    fn set_child(&self, stand_in: &gtk::Widget) {
        if let Some(object) = self.object.upgrade() {
            object.set_property("child", stand_in);
        }
    }

    fn catch_up(&self) {
        if self.is_waiting.take() {
            if self.row.borrow().is_none() {
                self.make_row();
            }
            let item = self.item.borrow().clone();
            self.give(item);
        }
    }
}

impl<R: Row> Drop for Cell<R> {
    fn drop(&mut self) {
        self.give(None);
        if let (Some(backlog), Some(row)) = (&self.backlog, self.row.take()) {
            backlog.retire(row.root().as_ref());
        }
    }
}
